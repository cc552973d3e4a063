import { register } from './access.js';
import type { Scope } from './context.js';
import { type Note, Passes, forgetOldPasses, noteOf, sameNotes, withCount } from './history.js';
import { instantKey } from './keys.js';
import { DETOUR, type Mode } from './modes.js';
import {
  type LabelTime,
  type Opening,
  type PlayableAction,
  Run,
  attach,
  discard,
  labelsIn,
  resume,
} from './run.js';
import { sameState } from './state.js';
import type { Track, TrackAction } from './track.js';
import type { Undone } from './undone.js';
import { Wrapper } from './wrapper.js';

/** How many differing passes a repeat remembers for going back. A loop must not grow for ever. */
const MEMORY_WHEN_ENDLESS = 8;
const MEMORY_WHEN_COUNTED = 10_000;

export interface TrackState {
  readonly index: number;
  readonly start: number;
  readonly pass: number;
  readonly times: number;
  readonly notes: Note | undefined;
  readonly passes: Passes | undefined;
  readonly differingPasses: number;
  readonly step: unknown;
}

/** A step that a detour has backed out of. A new run in its place would not know what it has learnt. */
interface KeptStep {
  readonly pass: number;
  readonly index: number;
  readonly start: number;
  readonly run: Run;
  /** A hold had opened it, and will not again. */
  readonly wasOpened: boolean;
  readonly later: KeptStep | undefined;
}

function isTrueOfAnyPart(step: Run, trait: 'hasLearnt' | 'showsOpening'): boolean {
  let isTrue = false;
  step.visit((run) => (isTrue ||= run[trait]));
  return isTrue;
}

/**
 * Plays a track: one step is under way at a time, and passing to the next is a mark of its own.
 * Each step starts where the run before it ended, so a step's length need not be known in advance.
 */
export class TrackRun extends Wrapper<TrackAction, TrackState> {
  /** The track's, kept here to save a cache miss at each step. */
  private readonly steps: Track['steps'];
  private readonly forms: Track['forms'];
  private readonly numbers: Track['numbers'];
  private readonly stride: number;
  private index = 0;
  /** When the current step began. */
  private start = 0;
  /** `ahead`, which is asked for far more often than it changes. */
  private nextKey = 0;
  /** The current step has no mark ahead, so the next is that of passing on from it. */
  private isStepOver = false;
  /** A run that has ended, and that a later step may use again. */
  private spare: Run | undefined = undefined;
  /** The steps behind, in this pass. */
  private notes: Note | undefined = undefined;
  /** The guess at a pass's first note. Each later one is guessed by the note before it. */
  private firstGuess: Note | undefined = undefined;
  /** The guess at the current step's note, kept here to save a cache miss. */
  private guess: Note | undefined = undefined;
  private pass = 0;
  /** The track's, or fewer after `stopLooping`. */
  private times: number;
  /** The passes behind. The newest's count stands in `passesAlike`, so that counting makes no garbage. */
  private passes: Passes | undefined = undefined;
  private passesAlike = 0;
  /** How many have been remembered since old ones were last forgotten. */
  private differingPasses = 0;
  /** The nearest ahead. There are none once a seek is over. */
  private kept: KeptStep | undefined = undefined;

  constructor(action: TrackAction, scope: Scope) {
    const { track } = action;
    super(action, scope, track.steps[0]!);
    this.steps = track.steps;
    this.forms = track.forms;
    this.numbers = track.numbers;
    this.stride = track.stride;
    this.times = action.times;
    this.refresh();
  }

  get length(): number {
    const { track } = this.action;
    const passesLeft = this.times - this.pass - 1;
    const endOfPass = this.start + this.inner.length + track.lengthAfter(this.index);
    return passesLeft ? endOfPass + passesLeft * track.passLength : endOfPass;
  }

  override get isEndless(): boolean {
    if (this.times === Infinity || this.inner.isEndless) return true;
    const { lastEndless } = this.action.track;
    return this.pass + 1 < this.times ? lastEndless >= 0 : lastEndless > this.index;
  }

  get loopsForEver(): boolean {
    return this.times === Infinity;
  }

  override get ahead(): number {
    return this.nextKey;
  }

  override get behind(): number {
    const key = this.inner.behind;
    return instantKey(this.start) + (this.isAtFirstStep() ? key : Math.max(key, 0));
  }

  override localTime(animationTime: number): number {
    return this.scope.localTime(animationTime) - this.start;
  }

  override cross(forward: boolean, mode: Mode): Undone {
    const { inner } = this;
    let undone: Undone;
    if (forward && this.isStepOver) this.stepForward();
    else if (forward || inner.behind > -Infinity) undone = inner.cross(forward, mode);
    else undone = this.stepBack(mode);
    this.refresh();
    return undone;
  }

  override refresh(): void {
    const { inner } = this;
    let key = inner.ahead;
    this.isStepOver = key === Infinity;
    if (this.isStepOver && this.hasNextStep()) key = instantKey(inner.length);
    this.nextKey = instantKey(this.start) + key;
  }

  override prefetch(): number {
    const { guess, spare, forms, index } = this;
    const next = index + 1 < forms.length ? index + 1 : 0;
    register[0] = forms[next] ? this.numbers[next * this.stride]! : this.steps[next]!.length;
    if (guess && Array.isArray(guess.state)) register[0] += guess.state.length;
    return this.inner.length + (spare ? spare.length : 0);
  }

  private hasNextStep(): boolean {
    return this.index + 1 < this.forms.length || this.pass + 1 < this.times;
  }

  private isAtFirstStep(): boolean {
    return this.index === 0 && this.pass === 0;
  }

  private stepForward(): void {
    const { inner, notes } = this;
    const note = noteOf(inner, notes, this.guess);
    if (note !== this.guess) {
      if (notes) notes.guess = note;
      else this.firstGuess = note;
    }
    this.start += inner.length;
    if (++this.index < this.forms.length) this.notes = note;
    else this.endPass(note);
    this.findGuess();
    const { kept } = this;
    if (kept?.index === this.index && kept.pass === this.pass) this.returnTo(kept);
    else this.turnTo(this.index);
  }

  private returnTo({ start, run, wasOpened, later }: KeptStep): void {
    this.inner.visit(discard);
    this.start = start;
    this.inner = run;
    this.kept = later;
    if (wasOpened) run.open('play');
  }

  override get hasLearnt(): boolean {
    return this.times < this.action.times || this.kept !== undefined;
  }

  private findGuess(): void {
    this.guess = this.notes ? this.notes.guess : this.firstGuess;
  }

  /** Makes a step the current one: with the run that has just ended if it can, or else the spare. */
  private turnTo(index: number): void {
    const { inner: ended, spare, numbers } = this;
    const form = this.forms[index];
    const at = index * this.stride;
    if (form && ended.restartInRow(form, numbers, at)) return;
    if (form && spare?.restartInRow(form, numbers, at)) this.takeSpare();
    else {
      const step = this.steps[index]!;
      if (ended.canRestart(step)) return ended.restart(step);
      if (spare?.canRestart(step)) this.takeSpare().restart(step);
      else this.inner = step.spawn(this);
    }
    if (ended.isWorthKeeping && !this.spare) this.spare = ended;
    else ended.visit(discard);
  }

  private takeSpare(): Run {
    this.inner = this.spare!;
    this.spare = undefined;
    return this.inner;
  }

  private endPass(notes: Note): void {
    this.pass++;
    this.index = 0;
    this.notes = undefined;
    const { passes } = this;
    if (passes && !passes.forgotten && sameNotes(passes.notes, notes)) {
      // Notes made afresh, as after a restore, are what the next pass will guess.
      if (passes.notes !== notes) this.passes = new Passes(notes, 1, false, passes.earlier);
      this.passesAlike++;
      return;
    }
    let newest = new Passes(notes, 1, false, this.passesBehind());
    const memory = this.times < Infinity ? MEMORY_WHEN_COUNTED : MEMORY_WHEN_ENDLESS;
    if (++this.differingPasses >= memory) {
      this.differingPasses = 0;
      newest = forgetOldPasses(newest, memory);
    }
    this.setPasses(newest);
  }

  private stepBack(mode: Mode): Undone {
    const { pass, index, start, inner: run, kept: later } = this;
    const wasOpened = mode === DETOUR && isTrueOfAnyPart(run, 'showsOpening');
    if (this.action.traits.isOpenEnded) run.open('withdrawn');
    if (wasOpened || (mode === DETOUR && isTrueOfAnyPart(run, 'hasLearnt')))
      this.kept = { pass, index, start, run, wasOpened, later };
    else run.visit(discard);
    let undone: Undone;
    if (this.index === 0) {
      const passes = this.passes!;
      if (passes.forgotten) undone = 'passForgotten';
      this.setPasses(withCount(passes, this.passesAlike - 1));
      this.pass--;
      this.index = this.forms.length;
      this.notes = passes.notes;
    }
    const { state, earlier } = this.notes!;
    this.notes = earlier;
    this.resumeStep(this.index - 1, state);
    this.inner.visit(attach);
    // What stands in for a forgotten pass may be of another length.
    this.start = this.isAtFirstStep() ? 0 : Math.max(0, start - this.inner.length);
    return undone;
  }

  private resumeStep(index: number, state: unknown): void {
    this.index = index;
    this.findGuess();
    this.inner = resume(this.steps[index]!, this, state);
  }

  private passesBehind(): Passes | undefined {
    return (this.passes &&= withCount(this.passes, this.passesAlike));
  }

  private setPasses(passes: Passes | undefined): void {
    this.passes = passes;
    this.passesAlike = passes ? passes.count : 0;
  }

  override open(why: Opening): void {
    if (this.isAtFirstStep()) this.inner.open(why);
  }

  override stopLooping(): void {
    this.times = this.pass + 1;
    super.stopLooping();
    this.refresh();
  }

  override passHolds(): boolean {
    let hasEndedStep = this.inner.passHolds();
    while (hasEndedStep && this.hasNextStep()) {
      this.stepForward();
      this.inner.open('play');
      // Such as the labels at the end of a timeline.
      hasEndedStep = this.inner.length === 0 && this.inner.ahead === Infinity;
    }
    this.refresh();
    return hasEndedStep;
  }

  /** Those of the present pass, up to any endless step. */
  override labels(): readonly LabelTime[] {
    const { steps, inner } = this;
    const byStep: LabelTime[][] = [];
    const note = (index: number, run: Run, start: number): void => {
      byStep[index] = labelsIn(run, (time) => start + time);
    };
    let { start, notes } = this;
    for (let index = this.index - 1; notes; index--, notes = notes.earlier) {
      const ended = resume(steps[index]!, this, notes.state);
      note(index, ended, (start -= ended.length));
    }
    note(this.index, inner, this.start);
    start = this.start + inner.length;
    let isReached = !inner.isEndless;
    for (let index = this.index + 1; isReached && index < steps.length; index++) {
      const step = steps[index]!;
      if (step.traits.hasLabels) note(index, step.spawn(this), start);
      start += step.length;
      isReached = !step.isEndless;
    }
    return byStep.flat();
  }

  override detach(): void {
    this.spare?.visit(discard);
    this.spare = undefined;
    for (; this.kept; this.kept = this.kept.later) this.kept.run.visit(discard);
  }

  save(): TrackState {
    const { index, start, pass, times, notes, differingPasses } = this;
    const passes = this.passesBehind();
    return { index, start, pass, times, notes, passes, differingPasses, step: this.inner.save() };
  }

  load(state: TrackState): void {
    this.start = state.start;
    this.pass = state.pass;
    this.times = state.times;
    this.notes = state.notes;
    this.setPasses(state.passes);
    this.differingPasses = state.differingPasses;
    this.inner.visit(discard);
    this.resumeStep(state.index, state.step);
    this.refresh();
  }

  override isIn(state: TrackState): boolean {
    return (
      this.index === state.index &&
      this.start === state.start &&
      this.pass === state.pass &&
      this.times === state.times &&
      this.differingPasses === state.differingPasses &&
      sameNotes(this.notes, state.notes) &&
      sameState(this.passesBehind(), state.passes) &&
      this.inner.isIn(state.step)
    );
  }

  override canRestart(action: PlayableAction): boolean {
    return action === this.action;
  }

  override restart(): void {
    this.index = this.start = this.pass = this.differingPasses = 0;
    this.times = this.action.times;
    this.notes = undefined;
    this.setPasses(undefined);
    this.findGuess();
    this.turnTo(0);
    this.refresh();
  }
}

export function isInEndlessLoop(scope: Scope): boolean {
  for (let outer = scope; outer instanceof Run; outer = outer.scope)
    if (outer instanceof TrackRun && outer.loopsForEver) return true;
  return false;
}
