import type { Scope } from './context.js';
import { Passes, forgetOldPasses, sameNotes, withCount } from './history.js';
import { Run } from './run.js';
import { sameState } from './state.js';
import type { TrackAction } from './track.js';
import { TrackRun, type TrackState } from './track-run.js';
import type { Undone } from './undone.js';

/** How many differing passes a repeat remembers for going back. A loop must not grow for ever. */
const MEMORY_WHEN_ENDLESS = 8;
const MEMORY_WHEN_COUNTED = 10_000;

/** Plays a track pass after pass, and remembers how the passes behind it ended. */
export class RepeatRun extends TrackRun {
  /** The action's, or fewer after `stopLooping`. */
  private times: number;
  /** The passes behind. The newest's count stands in `passesAlike`, so that counting makes no garbage. */
  private passes: Passes | undefined = undefined;
  private passesAlike = 0;
  /** How many have been remembered since old ones were last forgotten. */
  private differingPasses = 0;

  constructor(action: TrackAction, scope: Scope) {
    super(action, scope);
    this.times = action.times;
    this.refresh();
  }

  private get passesLeft(): number {
    return this.times - this.pass - 1;
  }

  override get length(): number {
    const { passesLeft } = this;
    return passesLeft ? super.length + passesLeft * this.action.track.passLength : super.length;
  }

  override get isEndless(): boolean {
    if (this.loopsForEver || super.isEndless) return true;
    return this.passesLeft > 0 && this.action.track.lastEndless >= 0;
  }

  get loopsForEver(): boolean {
    return this.times === Infinity;
  }

  protected override hasNextStep(): boolean {
    return super.hasNextStep() || this.passesLeft > 0;
  }

  override get hasLearnt(): boolean {
    return this.times < this.action.times || super.hasLearnt;
  }

  override stopLooping(): void {
    this.times = this.pass + 1;
    super.stopLooping();
  }

  protected override endPass(): void {
    const { passes } = this;
    const notes = this.notes!;
    this.pass++;
    this.index = 0;
    this.notes = undefined;
    if (passes && !passes.forgotten && sameNotes(passes.notes, notes)) {
      // Notes made afresh, as after a restore, are what the next pass will guess.
      if (passes.notes !== notes) this.passes = new Passes(notes, 1, false, passes.earlier);
      this.passesAlike++;
      this.leap(Math.max(0, Math.floor(this.passesToSkip()) - 1));
      return;
    }
    let newest = new Passes(notes, 1, false, this.passesBehind());
    const memory = this.loopsForEver ? MEMORY_WHEN_ENDLESS : MEMORY_WHEN_COUNTED;
    if (++this.differingPasses >= memory) {
      this.differingPasses = 0;
      newest = forgetOldPasses(newest, memory);
    }
    this.setPasses(newest);
  }

  protected override undoEndOfPass(): Undone {
    const passes = this.passes!;
    this.leap(Math.min(0, Math.max(Math.ceil(this.passesToSkip()) + 1, 1 - this.passesAlike)));
    this.setPasses(withCount(passes, this.passesAlike - 1));
    this.pass--;
    this.index = this.action.track.steps.length;
    this.notes = passes.notes;
    return passes.forgotten ? 'passForgotten' : undefined;
  }

  /**
   * How many passes away the goal of a skip is; negative if it is behind. A server may hand over an
   * actor that has idled for days, and passes that end alike need not each be played to get there.
   */
  private passesToSkip(): number {
    const { scope } = this;
    const { skipsTo } = scope.animation;
    if (skipsTo === undefined || !this.loopsForEver || this.action.traits.isOpenEnded) return 0;
    if ((scope.slope ?? 0) <= 0) return 0;
    return (scope.localTime(skipsTo) - this.start) / this.action.track.passLength;
  }

  private leap(passes: number): void {
    if (passes === 0) return;
    this.pass += passes;
    this.passesAlike += passes;
    this.start += passes * this.action.track.passLength;
  }

  private passesBehind(): Passes | undefined {
    return (this.passes &&= withCount(this.passes, this.passesAlike));
  }

  private setPasses(passes: Passes | undefined): void {
    this.passes = passes;
    this.passesAlike = passes ? passes.count : 0;
  }

  override save(): TrackState {
    const { index, start, notes, step } = super.save();
    const { pass, times, differingPasses } = this;
    return { index, start, pass, times, notes, passes: this.passesBehind(), differingPasses, step };
  }

  override load(state: TrackState): void {
    this.pass = state.pass;
    this.times = state.times;
    this.setPasses(state.passes);
    this.differingPasses = state.differingPasses;
    super.load(state);
  }

  override isIn(state: TrackState): boolean {
    return (
      this.pass === state.pass &&
      this.times === state.times &&
      this.differingPasses === state.differingPasses &&
      sameState(this.passesBehind(), state.passes) &&
      super.isIn(state)
    );
  }

  override restart(): void {
    this.pass = this.differingPasses = 0;
    this.times = this.action.times;
    this.setPasses(undefined);
    super.restart();
  }
}

export function isInEndlessLoop(scope: Scope): boolean {
  for (let outer = scope; outer instanceof Run; outer = outer.scope)
    if (outer instanceof RepeatRun && outer.loopsForEver) return true;
  return false;
}
