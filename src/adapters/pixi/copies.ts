// Cocos actions are mapped by class, so the Container of each copy of PixiJS has to be known.
import { Container } from 'pixi.js';
import { classDefining } from './shapes.js';

type ContainerClass = typeof Container;

const known = new Set<ContainerClass>([Container]);
const listeners = new Set<(kind: ContainerClass) => void>();

/** Runs on every play, and does little for a container of a known copy. */
export function noteCopyOf(container: Container): void {
  if (container instanceof Container) return;
  const kind = classDefining<ContainerClass>('addChild', container);
  if (known.has(kind)) return;
  known.add(kind);
  for (const listener of listeners) listener(kind);
}

/** Tells `listener` of each copy, now and as more are met. Returns a function that stops. */
export function forEachCopy(listener: (kind: ContainerClass) => void): () => void {
  listeners.add(listener);
  for (const kind of known) listener(kind);
  return () => listeners.delete(listener);
}
