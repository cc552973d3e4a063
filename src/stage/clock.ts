import type { TimeLine } from '../runtime/context.js';
import { NO_GROUP_SLOT } from '../runtime/lanes.js';
import type { AnimationState } from './animation.js';
import type { Pace, PacedGroup } from './pace.js';
import type { Timing } from './scheduled.js';
import type { StageServices } from './services.js';

/**
 * How an animation's time follows its group's, or else the stage's: a straight line, so nothing
 * builds up tick by tick. Immutable, so animations started together share one, and so do checkpoints.
 */
export class Clock implements TimeLine, Timing {
  readonly stage: StageServices;
  readonly group: PacedGroup | undefined;
  readonly state: AnimationState;
  /** The animation's own speed. */
  readonly speed: number;
  /** Its time, with any fraction of a unit, up to when the stage's is `anchor`. */
  readonly base: number;
  readonly anchor: number;
  /** The group's time at that moment. */
  readonly groupAnchor: number;
  /** It is paused, or one of its groups is, or it has ended. */
  readonly stopped: boolean;

  constructor(
    stage: StageServices,
    group: PacedGroup | undefined,
    state: AnimationState,
    speed: number,
    base: number,
    anchor: number,
    pace: Pace | undefined = group?.pace,
    groupAnchor: number = pace ? pace.timeAt(anchor) : anchor,
  ) {
    this.stage = stage;
    this.group = group;
    this.state = state;
    this.speed = speed;
    this.base = base;
    this.anchor = anchor;
    this.groupAnchor = groupAnchor;
    this.stopped = state !== 'playing' || pace?.stopped === true;
  }

  get groupSlot(): number {
    return this.group ? this.group.slot : NO_GROUP_SLOT;
  }

  /** Its speed times its groups' speeds; 0 if stopped. */
  get rate(): number {
    if (this.stopped) return 0;
    return this.group ? this.speed * this.group.pace.rate : this.speed;
  }

  timeAt(stageTime: number): number {
    if (stageTime <= this.anchor || this.stopped) return this.base;
    const groupTime = this.group ? this.group.pace.timeAt(stageTime) : stageTime;
    return Math.max(0, this.base + (groupTime - this.groupAnchor) * this.speed);
  }

  stageTimeOf(time: number): number {
    const groupTime = this.groupTimeOf(time);
    if (!this.group) return groupTime;
    const { base, anchor, rate } = this.group.pace;
    return anchor + (groupTime - base) / rate;
  }

  earliestStageTimeOf(time: number, now: number): number {
    const { group } = this;
    const groupTime = this.groupTimeOf(time);
    return group ? now + (groupTime - group.pace.timeAt(now)) / group.rateLimit(now) : groupTime;
  }

  private groupTimeOf(time: number): number {
    return this.groupAnchor + (time - this.base) / this.speed;
  }
}
