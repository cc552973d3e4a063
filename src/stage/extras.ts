import type { Outcome, OwedCleanup } from '../runtime/context.js';
import type { RecycledTargets } from '../runtime/host.js';
import type { PlayOptions } from './animation.js';

export const NO_CLEANUPS: readonly OwedCleanup[] = [];

/** What few animations need. Kept apart, so that a plain tween does not pay for the fields. */
export class Extras {
  options: PlayOptions<object> | undefined = undefined;
  furthest: number | undefined = undefined;
  owedCleanups: readonly OwedCleanup[] = NO_CLEANUPS;
  /** Run when the animation ends. */
  waiters: (() => void)[] | undefined = undefined;
  /** A `seek` or `finish` from inside its own callback waits until that has returned. */
  deferred: (() => void)[] | undefined = undefined;
  /** A `seek` or `finish` is under way, which a pause does not stop. */
  isForced = false;
  isFinishing = false;
  /** Counted from when the extras were made. */
  timesWoken = 0;
  /** How many of its runs write after the animations' turns, as a follower does. Its `onUpdate` waits for them. */
  lateWriterCount = 0;
  /** The objects whose parts in it `recycle` has ended. */
  recycled: RecycledTargets | undefined = undefined;
  /** Its runs must find their keys again before it settles. */
  hasStaleKeys = false;
  /** Held at time 0, its first step still begins. So a move shows its first image in hit-stop. */
  beginsWhenHeld = false;
  /** These two are for an actor's move: see `AnimationContext`. */
  isMirrored = false;
  skipsTo: number | undefined = undefined;
  /** Tells a move's actor that holds have heard, just before they are passed. */
  onHeard?(animation: object): void;
  /** Its turn at a tick's end is only for its `onUpdate`, and need not visit its runs. */
  isAllOnLanes = false;
  /** The first outcome, which `done` keeps through any rollback. */
  outcome: Outcome | undefined = undefined;
  done: Promise<Outcome> | undefined = undefined;
  resolve: ((outcome: Outcome) => void) | undefined = undefined;
}
