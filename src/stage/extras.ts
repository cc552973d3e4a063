import type { Outcome, Owed, Rewinds } from '../timeline/run.js';
import type { PlayOptions } from './animation.js';

/** What few animations need. Kept apart, so that a plain tween does not pay for the fields. */
export class Extras implements Rewinds {
  options: PlayOptions<object> | undefined = undefined;
  furthest = -1;
  owed: readonly Owed[] = [];
  dig: Rewinds['dig'] = undefined;
  /** Run when the animation ends. */
  waiters: (() => void)[] = [];
  /** A `seek` or `finish` from inside its own callback waits until that has returned. */
  deferred: (() => void)[] = [];
  /** A `seek` or `finish` is under way, which a pause does not stop. */
  forced = false;
  /** An actor's move: held at time 0, as in hit-stop, it still shows its first image. */
  isMove = false;
  /** The first outcome, which `done` keeps through any rollback. */
  outcome: Outcome | undefined = undefined;
  done: Promise<Outcome> | undefined = undefined;
  resolve: ((outcome: Outcome) => void) | undefined = undefined;
  /** Its entry in the last checkpoint, for as long as that is still true of it. */
  saved: unknown = undefined;
}
