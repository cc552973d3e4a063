import type { Action as CoreAction } from '../actions/action.js';
import { type Calls, custom } from '../actions/custom.js';
import { checkPositive, reject } from '../errors.js';
import { UNITS_PER_SECOND, toUnits } from '../time.js';
import { Action, FiniteTimeAction } from './action.js';
import { type Bookmark, bookmark, resume } from './bookmark.js';
import { gate, underGate } from './gate.js';
import { RepeatForever, Speed } from './interval.js';

/** One play of a Cocos action, told the time where a manager would tell it the step. */
class Play {
  private readonly action: Action;
  /** Null before the first step. */
  private seconds: number | null = null;
  private stopped = false;
  /** Where the last play or seek left it, which tells a seek's direction. */
  private settled = 0;
  private rewinds = 0;
  /** The action as it was at its end, in case time comes back. */
  private end: Bookmark | null = null;

  constructor(action: Action, target: object) {
    this.action = action;
    action.startWithTarget(target);
    if (action instanceof RepeatForever) action._loop?.remember();
  }

  moveTo(seconds: number, calls: Calls): void {
    underGate({ calls, rewinds: this.rewinds, holding: false }, () => this.step(seconds));
    if (calls === 'undo' || (calls === 'seek' && seconds < this.settled)) this.rewinds++;
    if (calls !== 'hold') this.settled = seconds;
  }

  private step(seconds: number): void {
    const { action } = this;
    const before = this.seconds;
    const back = before !== null && seconds < before;
    if (back && this.end) this.reopen(this.end);
    if (this.stopped) return;
    this.seconds = seconds;
    // The stage's first tick counts, so the engine's tick at time zero is taken along with it.
    if (before === null) action.step(0);
    const doneAtOnce = before === null && action.isDone();
    if (!this.stopped && !doneAtOnce) action.step(seconds - (before ?? 0));
    if (back && seconds === 0) {
      if (action instanceof FiniteTimeAction) action._rewind();
    } else if (!this.stopped && !gate.holding && action.isDone()) {
      if (action instanceof FiniteTimeAction) this.end = bookmark(action);
      this.stop();
    }
  }

  stop(): void {
    if (this.stopped) return;
    this.stopped = true;
    this.action.stop();
  }

  private reopen(end: Bookmark): void {
    resume(end);
    this.end = null;
    this.stopped = false;
  }
}

/**
 * A core action that plays a Cocos one, on a stage or as an actor's move. Each play has a clone of
 * its own, so it can run on many targets at once. It cannot be saved while it plays.
 */
export function fromCocos<Target extends object = object>(action: Action): CoreAction<Target> {
  if (!(action instanceof Action)) reject('fromCocos(): action', 'a Cocos action', action);
  const isSped = action instanceof Speed;
  const speed = isSped ? checkPositive('fromCocos(): the speed', action.getSpeed()) : 1;
  const model = (isSped ? action.getInnerAction() : action).clone();
  const length =
    model instanceof FiniteTimeAction && !model._endless ? model.getDuration() : Infinity;
  const endless = length === Infinity;
  // The stage rounds the duration, and its progress is a part of that.
  const rounded = endless ? 1 : toUnits('fromCocos(): duration', length / speed) / UNITS_PER_SECOND;

  function secondsAt(progress: number): number {
    // An action of no length has no time to tell its end from its start, so it is lent a second.
    if (!endless && progress >= 1) return length || 1;
    return Math.max(progress, 0) * rounded * speed;
  }

  return custom<Target, Play>({
    duration: length / speed,
    mutableState: 'fromCocos',
    start: (target) => new Play(model.clone(), target),
    updateWithCalls: (play, progress, calls) => play.moveTo(secondsAt(progress), calls),
    stop: (_target, _outcome, play) => play.stop(),
  });
}
