import type { WebGLRenderer } from 'three';
import { checkFunction, reject } from '../../errors.js';
import type { AnyStage } from '../../stage/stage.js';
import { type AttachOptions as CommonOptions, attachTo } from '../common/attachment.js';
import { lifetimes } from './lifetimes.js';

/** What `setAnimationLoop` takes. In an XR session, it is also given the frame. */
type Loop = NonNullable<Parameters<WebGLRenderer['setAnimationLoop']>[0]>;

/** A `WebGLRenderer` or a `WebGPURenderer`. */
interface Renderer {
  setAnimationLoop(loop: ((milliseconds: number, frame?: unknown) => void) | null): unknown;
}

/** Options of `attach`. */
export interface AttachOptions extends CommonOptions {
  /** Renders, after the stage has advanced. It is given what `setAnimationLoop` gives. */
  draw?: Loop | undefined;
}

interface Turn {
  readonly advance: (seconds: number) => void;
  readonly draw: Loop | undefined;
  lastMilliseconds?: number;
}

/** A renderer has room for one loop, which its stages share. */
const turnsOf = new WeakMap<Renderer, Set<Turn>>();

/**
 * Sets the renderer's animation loop to one that advances the stage and then calls `draw`, and ends
 * the animations of each object that is disposed. Returns a function that detaches the stage.
 */
export function attach(stage: AnyStage, renderer: Renderer, options?: AttachOptions): () => void {
  if (typeof renderer?.setAnimationLoop !== 'function') {
    reject('attach(): renderer', 'a three.js renderer', renderer);
  }
  const draw = options?.draw;
  if (draw !== undefined) checkFunction('attach(): draw', draw);
  if (draw && options.drive === false) reject('attach(): draw', 'left out with drive: false', draw);
  const onFrame = (advance: Turn['advance']): (() => void) => join(renderer, { advance, draw });
  return attachTo(stage, { lifetimes, onFrame }, options);
}

function join(renderer: Renderer, turn: Turn): () => void {
  const turns = turnsOf.get(renderer) ?? new Set();
  turnsOf.set(renderer, turns.add(turn));
  renderer.setAnimationLoop((milliseconds, frame) => {
    for (const each of [...turns]) {
      const since = each.lastMilliseconds ?? milliseconds;
      each.lastMilliseconds = milliseconds;
      each.advance((milliseconds - since) / 1000);
    }
    for (const { draw } of [...turns]) draw?.(milliseconds, frame as Parameters<Loop>[1]);
  });
  return () => {
    turns.delete(turn);
    if (!turns.size) renderer.setAnimationLoop(null);
  };
}
