import type { Scope } from './context.js';
import type { Run } from './run.js';

/** A set of objects that never changes, so that checkpoints can share it. */
export interface RecycledTargets extends Iterable<object> {
  has(target: object): boolean;
}

/**
 * What knows which guests have been recycled: the animation, or a `defer` for the action that it has
 * made. So an action that is made after a `recycle` moves the object again.
 */
export interface Host {
  hasLetGoOf(target: object): boolean;
}

export function hostOf(scope: Scope): Host {
  while (!('hasLetGoOf' in scope)) scope = (scope as Scope & Run).scope;
  return scope as Host;
}
