import type { FiniteTimeAction } from './action.js';
import { type Bookmark, REMEMBERED_PASSES, bookmark, failForgotten, resume } from './bookmark.js';
import { gate } from './gate.js';
import { reached } from './numbers.js';

type Body = FiniteTimeAction & { getElapsed(): number };

/** One play of a RepeatForever, whose body has been started. */
export class Loop {
  private readonly body: Body;
  private readonly target: object;
  private interrupted = false;
  private passesDone = 0;
  /** The latest finished passes; null while a rewind stops at the pass's start, as the engine's does. */
  private marks: Bookmark[] | null = null;

  constructor(body: Body, target: object) {
    this.body = body;
    this.target = target;
  }

  /** Lets negative steps go back into earlier passes. */
  remember(): void {
    this.marks = [];
  }

  /** Ends the step under way, so that a callback that removes the action is not called again. */
  interrupt(): void {
    this.interrupted = true;
  }

  step(seconds: number): void {
    const { body } = this;
    this.interrupted = false;
    body.step(seconds);
    if (body.getDuration() === 0) return;
    if (seconds < 0) while (this.marks && this.isBeforePass()) this.previousPass(this.marks);
    else while (body.isDone() && !this.interrupted && !gate.holding && this.nextPass());
  }

  /** Returns whether there is time left for yet another pass. */
  private nextPass(): boolean {
    const { body, marks } = this;
    const leftOver = body.getElapsed() - body.getDuration();
    if (marks && marks.push(bookmark(body)) > REMEMBERED_PASSES) marks.shift();
    this.passesDone++;
    // The engine does not stop the body between passes.
    body.startWithTarget(this.target);
    body.step(0);
    if (this.interrupted) return false;
    // A body with its own isDone() may end early, and then has nothing to hand on.
    body.step(reached(leftOver, 0) ? leftOver : 0);
    return reached(leftOver, body.getDuration());
  }

  private isBeforePass(): boolean {
    return this.passesDone > 0 && !reached(this.body.getElapsed(), 0);
  }

  private previousPass(marks: Bookmark[]): void {
    const { body } = this;
    const mark = marks.pop() ?? failForgotten();
    const elapsed = body.getElapsed() + body.getDuration();
    body._rewind();
    body.stop();
    this.passesDone--;
    resume(mark);
    body.step(elapsed - body.getElapsed());
  }
}
