import { castOf } from '../../actor/cast.js';
import { release } from '../../stage/release.js';
import { type AnyStage, engineOf } from '../../stage/stage.js';

/** Stops all writing to these targets, and runs no callback. */
export function markDestroyed(stage: AnyStage, targets: readonly object[]): void {
  const released = (engineOf('attach', stage).released ??= new WeakSet());
  for (const target of targets) released.add(target);
}

/** Releases targets together, so that the cleanups of one cannot write to the next. */
export function releaseAll(stage: AnyStage, targets: readonly object[]): void {
  markDestroyed(stage, targets);
  engineOf('attach', stage).perform(() => {
    for (const target of targets) release(stage, target);
  });
}

/** Ends all that a stage plays, so that every cleanup runs and every `done` settles. */
export function endEverything(stage: AnyStage, destroyed: readonly object[]): void {
  const engine = engineOf('attach', stage);
  markDestroyed(stage, destroyed);
  engine.perform(() => {
    // Scripts first: one whose animation ended would go on to its next line.
    for (const script of [...engine.scripts]) script.cancel();
    releaseAll(stage, destroyed);
    for (const target of actorTargets(stage)) engine.cast?.dismiss(target);
    for (const playback of engine.roster.live()) playback.cancel();
  });
}

export function actorTargets(stage: AnyStage): object[] {
  const engine = engineOf('attach', stage);
  return engine.cast ? [...castOf(engine).performers.keys()] : [];
}
