import type { WebGLRenderer } from 'three';
import { checkFunction, reject } from '../../errors.js';
import type { AnyStage } from '../../stage/stage.js';
import { attachTo } from '../common/attachment.js';
import { lifetimes } from './lifetimes.js';
import { SharedLoop, type Turn } from './loop.js';

/** What `setAnimationLoop` takes. In an XR session, it is also given the frame. */
export type Loop = NonNullable<Parameters<WebGLRenderer['setAnimationLoop']>[0]>;

/** A `WebGLRenderer` or a `WebGPURenderer`. */
export interface Renderer {
  /** Sets the function that the renderer calls for each frame. Null stops the loop. */
  setAnimationLoop(loop: ((milliseconds: number, frame?: unknown) => void) | null): unknown;
}

/** Options of `attach`. */
export interface AttachOptions {
  /** False if the game steps the stage itself, as rollback netcode does. True by default. */
  drive?: boolean | undefined;
  /** Renders, after the stage has advanced. It is given what `setAnimationLoop` gives. */
  draw?: Loop | undefined;
}

/**
 * Sets the renderer's animation loop to one that advances the stage and then calls `draw`, and ends
 * the animations of each object that is disposed. Returns a function that detaches the stage.
 *
 * @example
 * // In a browser:
 * import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
 *
 * const [renderer, scene, camera] = [new WebGLRenderer(), new Scene(), new PerspectiveCamera()];
 * const detach = attach(new Stage(), renderer, { draw: () => renderer.render(scene, camera) });
 */
export function attach(stage: AnyStage, renderer: Renderer, options?: AttachOptions): () => void {
  if (typeof renderer?.setAnimationLoop !== 'function') {
    reject('attach(): renderer', 'a three.js renderer', renderer);
  }
  const draw = options?.draw;
  if (draw !== undefined) checkFunction('attach(): draw', draw);
  if (draw && options.drive === false) reject('attach(): draw', 'left out with drive: false', draw);
  const onFrame = (advance: Turn['advance']): (() => void) =>
    SharedLoop.of(renderer).join({ advance, draw: draw as Turn['draw'] });
  return attachTo(stage, { lifetimes, onFrame }, options);
}
