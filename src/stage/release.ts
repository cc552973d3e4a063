import { checkObject } from '../errors.js';
import { type AnyStage, engineOf } from './stage.js';

/**
 * Tells the stage that a target is destroyed. Its actors are disposed and its animations are
 * cancelled; cleanups run, but the stage never writes to it again, not even `exit` values. Where
 * it is one of several targets, as in a `stagger`, the others play on.
 */
export function release(stage: AnyStage, target: object): void {
  const engine = engineOf('release', stage);
  checkObject('release(): target', target);
  (engine.released ??= new WeakSet()).add(target);
  engine.perform(() => {
    engine.observer?.('release', target);
    // Each looks at its targets again when it settles, and then rejoins the set.
    for (const borrower of engine.borrowers) borrower.unsettle();
    engine.borrowers.clear();
    engine.cast?.dismiss(target);
    stage.cancel(target);
  });
}
