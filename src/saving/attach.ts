import { type Run, attach } from '../runtime/run.js';
import type { AnimationCore } from '../stage/animation-core.js';
import type { StageCore } from '../stage/stage-core.js';

/** The revived animations that wait to find their properties again, each with the run that waits. */
const unattached = new WeakMap<StageCore, Map<AnimationCore, Run>>();

/** Finding a nested property reads the target, so it waits until the game has put its own back. */
export function attachLater(stage: StageCore, animations: readonly AnimationCore[]): void {
  const waiting = unattached.get(stage) ?? new Map<AnimationCore, Run>();
  for (const [animation, root] of waiting) if (animation.root !== root) waiting.delete(animation);
  for (const animation of animations) waiting.set(animation, animation.root);
  unattached.set(stage, waiting);
  stage.reattach = () => {
    stage.reattach = undefined;
    unattached.delete(stage);
    // A failure runs the game's callbacks, which must find all the others attached.
    const failures = new Map<AnimationCore, unknown>();
    for (const [animation, root] of waiting) {
      try {
        root.visit(attach);
      } catch (error) {
        failures.set(animation, error);
      }
    }
    for (const [animation, error] of failures) animation.abort(error);
  };
}
