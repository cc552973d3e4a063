import { castOf } from '../../actor/actor-core.js';
import { release } from '../../stage/release.js';
import { type AnyStage, coreOf } from '../../stage/stage.js';

/** Stops all writing to these targets, and runs no callback. */
export function markDestroyed(stage: AnyStage, targets: readonly object[]): void {
  const released = (coreOf('attach', stage).released ??= new WeakSet());
  for (const target of targets) released.add(target);
}

/** Releases targets together, so that the cleanups of one cannot write to the next. */
export function releaseAll(stage: AnyStage, targets: readonly object[]): void {
  markDestroyed(stage, targets);
  coreOf('attach', stage).guard.perform(() => {
    for (const target of targets) release(stage, target);
  });
}

/** Ends all that a stage plays, so that every cleanup runs and every `done` settles. */
export function endEverything(stage: AnyStage, destroyed: readonly object[]): void {
  const core = coreOf('attach', stage);
  markDestroyed(stage, destroyed);
  core.guard.perform(() => {
    // Scripts first: one whose animation ended would go on to its next line.
    for (const script of [...core.scripts]) script.cancel();
    releaseAll(stage, destroyed);
    for (const target of actorTargets(stage)) core.cast?.dismiss(target);
    for (const animation of core.roster.live()) animation.cancel();
  });
}

export function actorTargets(stage: AnyStage): object[] {
  return [...(castOf(coreOf('attach', stage))?.byTarget.keys() ?? [])];
}
