import type { Outcome } from '../runtime/context.js';

export type AnimationState = 'playing' | 'paused' | Outcome;

/** One play of an action. Once it has ended, its methods do nothing. */
export interface Animation {
  readonly state: AnimationState;
  /** Seconds into the action. */
  readonly time: number;
  /** 1 by default. At 0 it holds; below 0 it goes back, firing no calls, and holds at the start. */
  speed: number;
  /** Settles however the animation ends, and never rejects. */
  readonly done: Promise<Outcome>;
  /** Acts at once: inside a tick, the rest of that tick is dropped. */
  pause(): void;
  resume(): void;
  /** Acts at once: nothing more is written, called or emitted, except cleanups. */
  cancel(): void;
  /** Plays all remaining steps now, calls included, and passes its holds. Refused if endless. */
  finish(): void;
  /** Running repeats end with their current pass. */
  stopLooping(): void;
  /**
   * Moves values to what plain play gives at that time, in seconds, or at that label of a timeline.
   * Fires no calls, stops at a hold, and does not end it.
   */
  seek(secondsOrLabel: number | string): void;
}

export interface PlayOptions<Target = unknown> {
  /** A name for `stage.find`, which no other live animation or group may have. */
  id?: string | undefined;
  /** It waits at its end, at no cost, until `cancel` or `finish`. So `speed = -1` can take it back. */
  keep?: boolean | undefined;
  /** Runs exactly once, however the animation ends. */
  onEnd?: ((outcome: Outcome) => void) | undefined;
  /** Runs after the animation's values are written: once a tick while it plays, and on `seek`. */
  onUpdate?: ((target: Target) => void) | undefined;
}
