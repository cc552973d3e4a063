import type { Outcome } from '../runtime/context.js';

/** Whether an animation is playing or paused, or else how it ended. */
export type AnimationState = 'playing' | 'paused' | Outcome;

/** One play of an action. Once it has ended, its methods do nothing. */
export interface Animation {
  readonly state: AnimationState;
  /** Seconds into the action. */
  readonly time: number;
  /**
   * A factor, 1 by default. At 0 it holds. Below 0 it goes back, firing no calls, and holds at the
   * start.
   */
  speed: number;
  /** Settles however the animation ends, and never rejects. */
  readonly done: Promise<Outcome>;
  /**
   * Holds it where it is, until `resume`. Inside a tick, it does not play the rest of that tick.
   *
   * @example
   * const stage = new Stage();
   * const animation = stage.play({ x: 0 }, to({ x: 100 }, 2));
   * stage.advance(0.5);
   * animation.pause();
   * stage.advance(1);
   * console.log(animation.state, animation.time); // paused 0.5
   */
  pause(): void;
  /**
   * Lets it go on after `pause`.
   *
   * @example
   * const animation = new Stage().play({ x: 0 }, to({ x: 100 }, 2));
   * animation.pause();
   * animation.resume();
   * console.log(animation.state); // playing
   */
  resume(): void;
  /**
   * Ends it where it is. Its cleanups and `onEnd` run, but it writes, calls and emits no more.
   *
   * @example
   * const stage = new Stage();
   * const coin = { x: 0 };
   * const animation = stage.play(coin, to({ x: 100 }, 1));
   * stage.advance(0.5);
   * animation.cancel();
   * console.log(animation.state, coin.x); // cancelled 50
   */
  cancel(): void;
  /**
   * Skips to the end: all remaining steps play now, calls included, and no `until` waits. It throws
   * if the action is endless.
   *
   * @example
   * const coin = { x: 0 };
   * new Stage().play(coin, to({ x: 100 }, 1)).finish();
   * console.log(coin.x); // 100
   */
  finish(): void;
  /**
   * Makes each repeat that is under way end with its present pass.
   *
   * @example
   * const stage = new Stage();
   * const wheel = { angle: 0 };
   * const spin = stage.play(wheel, repeat(by({ angle: 360 }, 0.5)));
   * stage.advance(0.75);
   * spin.stopLooping();
   * stage.advance(1);
   * console.log(spin.state, wheel.angle); // finished 720
   */
  stopLooping(): void;
  /**
   * Jumps to a time in seconds, or to a label of a timeline, and writes the values that playing
   * would have given there. It fires no calls, stops at an `until`, and does not end the animation.
   *
   * @example
   * const coin = { x: 0 };
   * new Stage().play(coin, to({ x: 100 }, 2)).seek(1.5);
   * console.log(coin.x); // 75
   */
  seek(secondsOrLabel: number | string): void;
}

/** Options of `play`, on a stage or in a group. */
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
