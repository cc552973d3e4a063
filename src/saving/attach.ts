import { type Run, attach } from '../runtime/run.js';
import type { AnimationCore } from '../stage/animation-core.js';
import type { StageCore } from '../stage/stage-core.js';

interface Unattached {
  readonly animation: AnimationCore;
  /** The run that waits. The animation may have been dropped, or revived again, since. */
  readonly root: Run;
}

/** The revived animations that wait to find their properties again. */
const unattached = new WeakMap<StageCore, Unattached[]>();

/** Finding a nested property reads the target, so it waits until the game has put its own back. */
export function attachLater(stage: StageCore, animations: readonly AnimationCore[]): void {
  const waiting = (unattached.get(stage) ?? []).filter(
    ({ animation, root }) => animation.root === root,
  );
  for (const animation of animations) waiting.push({ animation, root: animation.root });
  unattached.set(stage, waiting);
  stage.reattach = () => {
    stage.reattach = undefined;
    unattached.delete(stage);
    // A failure runs the game's callbacks, which must find all the others attached.
    const failures = new Map<AnimationCore, unknown>();
    for (const { animation, root } of waiting) {
      try {
        root.visit(attach);
      } catch (error) {
        failures.set(animation, error);
      }
    }
    for (const [animation, error] of failures) animation.abort(error);
  };
}
