import type { FiniteTimeAction } from './action.js';
import { type Bookmark, REMEMBERED_PASSES, bookmark, failForgotten, resume } from './bookmark.js';
import { gate } from './gate.js';
import { reached } from './numbers.js';

/** Actions that follow one another: the children of a Sequence, or the passes of a Repeat. */
export interface Steps {
  readonly count: number;
  /** Too many to keep a bookmark of each, even for the length of one move. */
  readonly countless?: boolean;
  at(index: number): FiniteTimeAction;
  /** In seconds. `startOf(count)` is the length of the whole. */
  startOf(index: number): number;
  /** Sees each update first, and takes it over by returning true. */
  intercept?(progress: number, step: FiniteTimeAction): boolean;
}

/** One play of some steps, in either direction. A move costs only the steps that it crosses. */
export class Playhead {
  private readonly steps: Steps;
  private readonly target: object;
  /** False once a callback has stopped or restarted the owner; the move then ends at once. */
  private readonly isLive: () => boolean;
  private index = 0;
  /** The step at `index`, while it is started. */
  current: FiniteTimeAction | null = null;
  private justEntered = false;
  /** Each visited step as it was left, from `oldest` on. */
  private readonly marks: Bookmark[] = [];
  private oldest = 0;

  constructor(steps: Steps, target: object, isLive: () => boolean) {
    this.steps = steps;
    this.target = target;
    this.isLive = isLive;
  }

  moveTo(progress: number): void {
    const { steps } = this;
    if (!steps.count) return;
    const seconds = progress * steps.startOf(steps.count);
    // A wind-up before 0 belongs to the first step that takes time, past any opening instants.
    const place = Math.max(seconds, 0);
    if (!reached(place, steps.startOf(this.oldest))) failForgotten();

    let step = this.current ?? this.enter(this.index);
    while (!reached(place, steps.startOf(this.index))) {
      if (!this.undo(step)) return;
      step = this.enter(this.index - 1);
    }
    while (this.index + 1 < steps.count && reached(place, steps.startOf(this.index + 1))) {
      if (!steps.intercept?.(1, step)) step._advance(1);
      if (gate.holding || !this.leave()) return;
      step = this.enter(this.index + 1);
    }

    if (!this.justEntered && step.isDone()) return;
    this.justEntered = false;
    const local = progress === 1 ? 1 : this.progressOfStep(seconds);
    if (!steps.intercept?.(local, step)) step._advance(local);
  }

  /** Undoes every step so far, the opening instants included. */
  rewind(): void {
    if (!this.current && !this.marks.length) return;
    if (this.oldest) failForgotten();
    let step = this.current ?? this.enter(this.index);
    while (this.undo(step) && this.index > 0) step = this.enter(this.index - 1);
  }

  /** Starts a step, or resumes it if it has been visited. */
  enter(index: number): FiniteTimeAction {
    const step = this.steps.at(index);
    const mark = this.marks[index - this.oldest];
    this.index = index;
    if (mark) resume(mark);
    else step.startWithTarget(this.target);
    this.justEntered = true;
    return (this.current = step);
  }

  /** Stops the current step. Returns whether the play goes on. */
  leave(): boolean {
    const step = this.current;
    if (step && this.isLive()) {
      this.marks[this.index - this.oldest] = bookmark(step);
      if (this.steps.countless) this.forget();
      this.current = null;
      step.stop();
    }
    return this.isLive();
  }

  /** Drops the bookmarks of old steps, so that a very long repeat takes no more and more memory. */
  forget(): void {
    const excess = this.index - this.oldest - REMEMBERED_PASSES;
    if (excess > 0) this.oldest += this.marks.splice(0, excess).length;
  }

  private undo(step: FiniteTimeAction): boolean {
    if (!this.steps.intercept?.(0, step)) step._rewind();
    return this.leave();
  }

  private progressOfStep(seconds: number): number {
    const start = this.steps.startOf(this.index);
    const length = this.steps.startOf(this.index + 1) - start;
    if (length === 0) return 1;
    return (seconds < 0 ? seconds : Math.max(seconds - start, 0)) / length;
  }
}
