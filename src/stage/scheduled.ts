import type { Link } from '../dispatcher/list.js';

/** What the scheduler is doing with an animation. */
export type Status =
  /** It has no turn in this tick. If it has a mark to come, it waits for that in the wheel. */
  | 'asleep'
  /** The same, but it has values to write at the end of every tick. */
  | 'writing'
  /** It has come out of the wheel with no mark in this tick, and waits to be settled. */
  | 'woken'
  /** It has just been played, and its first step begins as the next tick does. */
  | 'starting'
  | 'queued'
  | 'acting';

/** How an animation's time follows the stage's. */
export interface Timing {
  /** The stage's time at which it starts, or last changed its pace. */
  readonly anchor: number;
  /** 1 if its time goes forward, -1 if back, 0 if it stands. */
  readonly direction: number;
  /** How far it is behind the stage's time, if it goes in step with that. */
  readonly lag: number | undefined;
  /** When it shows `time`, going forward. These are whole numbers, since a fraction would be boxed. */
  stageTimeOf(time: number): number;
  /** No later than that, even if its group speeds up meanwhile. `now` is the stage's time. */
  earliestStageTimeOf(time: number, now: number): number;
}

export type Watcher = (target: object) => void;

/** What the scheduler needs of an animation. */
export interface Scheduled extends Link {
  status: Status;
  /** Its place in the order in which animations were started. */
  readonly order: number;
  readonly clock: Timing;
  readonly target: object;
  /** Its `onUpdate`, if calling that is all that it has to do at the end of a tick. */
  readonly soleWatcher: Watcher | undefined;
  /** The key of its next mark, or of its end. */
  nextMark(): number;
  /** The last key that it may cross in this tick. */
  reach(): number;
  /** Whether the next tick will find it at another time. */
  isMoving(): boolean;
  /** Hands what it can to the lanes. True if it has more to write at the end of each tick. */
  settle(): boolean;
  /** True if it has settled as well, and has nothing to write for itself. */
  playMark(key: number): boolean;
  playTickEnd(): void;
  /** Runs any `seek` or `finish` that its own callback asked for. */
  runDeferred(): void;
  abort(error: unknown): void;
  touch(): void;
  prefetch(): number;
}
