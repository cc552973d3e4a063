import type { Outcome } from '../timeline/run.js';
import type { Engine } from './engine.js';
import type { PlayGroup } from './group.js';

export type AnimationState = 'playing' | 'paused' | Outcome;

/**
 * How an animation's time follows the stage's: a straight line, so nothing builds up tick by
 * tick. Immutable, so animations started together share one, and so do checkpoints.
 */
export class Clock {
  readonly engine: Engine;
  readonly group: PlayGroup | undefined;
  readonly state: AnimationState;
  /** The animation's own speed. */
  readonly speed: number;
  /** Its time, with any fraction of a unit, when the stage's time is `anchor`. */
  readonly base: number;
  readonly anchor: number;
  /** It is paused, or one of its groups is, or it has ended. */
  readonly stopped: boolean;
  /** Its speed times its groups' speeds; 0 if stopped. */
  readonly rate: number;

  constructor(
    engine: Engine,
    group: PlayGroup | undefined,
    state: AnimationState,
    speed: number,
    base: number,
    anchor: number,
    groupSettings: Engine['groupSettings'] = engine.groupSettings,
  ) {
    this.engine = engine;
    this.group = group;
    this.state = state;
    this.speed = speed;
    this.base = base;
    this.anchor = anchor;
    let stopped = state !== 'playing';
    let rate = speed;
    for (let outer = group; outer; outer = outer.parent) {
      const settings = groupSettings.get(outer);
      stopped ||= settings?.state === 'paused';
      rate *= settings?.speed ?? 1;
    }
    this.stopped = stopped;
    this.rate = stopped ? 0 : rate;
  }

  timeAt(stageTime: number): number {
    const { base, anchor, rate } = this;
    return stageTime > anchor ? Math.max(0, base + (stageTime - anchor) * rate) : base;
  }

  /** The inverse of `timeAt`, for a rate above 0. */
  stageTimeOf(time: number): number {
    return this.anchor + (time - this.base) / this.rate;
  }
}
