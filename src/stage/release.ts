import { checkObject } from '../errors.js';
import type { Borrower } from '../runtime/context.js';
import { endBorrowing } from './borrowers.js';
import { type AnyStage, coreOf } from './stage.js';
import type { StageCore } from './stage-core.js';

/**
 * Tells the stage that a target is destroyed. Its actors are disposed and its animations are
 * cancelled; cleanups run, but the stage never writes to it again, not even `exit` values. Where it
 * is one of several targets, as in a `stagger`, the others play on.
 *
 * @example
 * const stage = new Stage();
 * const bat = { x: 0 };
 * const flight = stage.play(bat, by({ x: 500 }, 1));
 * release(stage, bat);
 * console.log(flight.state); // cancelled
 */
export function release(stage: AnyStage, target: object): void {
  const core = coreOf('release', stage);
  checkObject('release(): target', target);
  (core.released ??= new WeakSet()).add(target);
  core.guard.perform(() => {
    core.observer?.released?.(target);
    const borrowers = endBorrowing(core, target);
    if (borrowers.length > 0) cleanUpByNextTick(core, borrowers);
    for (const part of core.savedParts.values()) part.letGo?.(target);
    core.cast?.dismiss(target);
    stage.cancel(target);
  });
}

/** A part cleans up in its animation's next turn, but one that is paused has none. */
function cleanUpByNextTick(stage: StageCore, borrowers: readonly Borrower[]): void {
  const releaseFrame = stage.frame;
  const stop = stage.tickListeners.add((frame) => {
    if (frame === releaseFrame) return;
    stop();
    for (const borrower of borrowers) borrower.cleanUp();
  });
}
