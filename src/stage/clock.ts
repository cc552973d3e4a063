import type { Outcome, TimeLine } from '../runtime/context.js';
import { NO_GROUP_SLOT } from '../runtime/group-lines.js';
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
  /** 1 if its time goes forward, -1 if back, 0 if it stands. */
  readonly direction: number;
  /** Most go at speed 1 in no group. Their time is then the stage's less this, which spares a division. */
  readonly lag: number | undefined;
  /** What `endedAt` last gave. Animations that start together often end together. */
  private lastEnding: Clock | undefined = undefined;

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
    this.direction = this.stopped || pace?.rate === 0 ? 0 : speed > 0 ? 1 : speed < 0 ? -1 : 0;
    const isInStep = this.direction > 0 && speed === 1 && !group && Number.isInteger(base);
    this.lag = isInStep ? anchor - base : undefined;
  }

  /** The clock of an animation that has ended at its own `time`. */
  endedAt(time: number, outcome: Outcome): Clock {
    const { lastEnding, stage } = this;
    if (lastEnding?.base === time && lastEnding.state === outcome) return lastEnding;
    const ending = new Clock(stage, this.group, outcome, this.speed, time, stage.scheduler.time);
    return (this.lastEnding = ending);
  }

  get groupSlot(): number {
    return this.group ? this.group.slot : NO_GROUP_SLOT;
  }

  timeAt(stageTime: number): number {
    if (stageTime <= this.anchor || this.stopped) return this.base;
    const groupTime = this.group ? this.group.pace.timeAt(stageTime) : stageTime;
    return Math.max(0, this.base + (groupTime - this.groupAnchor) * this.speed);
  }

  wholeTimeAt(stageTime: number): number {
    const { lag } = this;
    return lag !== undefined && stageTime > this.anchor
      ? stageTime - lag
      : Math.round(this.timeAt(stageTime));
  }

  stageTimeOf(time: number): number {
    const { lag, group } = this;
    if (lag !== undefined) return time + lag;
    const groupTime = this.groupAnchor + (time - this.base) / this.speed;
    if (!group) return Math.round(groupTime);
    const { base, anchor, rate } = group.pace;
    return Math.round(anchor + (groupTime - base) / rate);
  }

  earliestStageTimeOf(time: number, now: number): number {
    const { lag, group } = this;
    if (lag !== undefined) return time + lag - 1;
    // Time is rounded, so it is reached half a unit early.
    const groupTime = this.groupAnchor + (time - 0.5 - this.base) / this.speed;
    if (!group) return Math.floor(groupTime);
    return Math.floor(now + (groupTime - group.pace.timeAt(now)) / group.rateLimit(now));
  }
}
