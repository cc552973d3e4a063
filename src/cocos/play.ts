import { type Action, FiniteTimeAction } from './action.js';
import { type Bookmark, bookmark, resume } from './bookmark.js';
import { type Calls, gate, underGate } from './gate.js';
import { RepeatForever } from './interval.js';

/** One play of a Cocos action, told the time where a manager would tell it the step. */
export class Play {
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
