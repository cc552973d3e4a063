import type { Action } from '../actions/action.js';
import type { Animation, PlayOptions } from './animation.js';

/** A set of animations that pause, change speed and cancel together. Groups nest. */
export interface Group {
  readonly state: 'playing' | 'paused';
  /** 0 or more. It multiplies the speeds of its animations and inner groups. */
  speed: number;
  /** Like `stage.play`, inside this group. */
  play<Target extends object>(
    target: Target,
    action: Action<NoInfer<Target>>,
    options?: PlayOptions<Target>,
  ): Animation;
  /** Holds its animations, and any played into it, without changing their own `state`. */
  pause(): void;
  resume(): void;
  /** Cancels its animations. The group can still be used. */
  cancel(): void;
  group(options?: GroupOptions): Group;
  /** Cancels its animations and gives up its id. A group with no id is freed without this. */
  dispose(): void;
}

export interface GroupOptions {
  /** A name for `stage.find`. Asking again for the same id gives the same group. */
  id?: string | undefined;
}
