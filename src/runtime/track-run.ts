import { register } from './access.js';
import type { AnimationContext, Scope } from './context.js';
import { type Note, type Passes, noteOf, sameNotes } from './history.js';
import { type KeptStep, hasLearnt, showsOpening } from './kept-steps.js';
import { endKey, instantKey } from './keys.js';
import { DETOUR, type Mode, PLAY } from './modes.js';
import {
  type LabelTime,
  type Opening,
  type PlayableAction,
  Run,
  attach,
  discard,
  resume,
} from './run.js';
import type { Track, TrackAction } from './track.js';
import { labelsOfPass } from './track-labels.js';
import type { Undone } from './undone.js';
import { Wrapper } from './wrapper.js';

/** A sequence stands as a repeat of one pass does, so that the two are stored alike. */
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

/**
 * Plays one pass of a track: one step is under way at a time, and passing to the next is a mark of
 * its own. Each step starts where the run before it ended, so its length need not be known in advance.
 */
export class TrackRun extends Wrapper<TrackAction, TrackState> {
  /** The track's, kept here to save a cache miss at each step. */
  private readonly steps: Track['steps'];
  private readonly forms: Track['forms'];
  private readonly numbers: Track['numbers'];
  private readonly stride: number;
  protected index = 0;
  /** When the current step began. */
  protected start = 0;
  /** `ahead`, which is asked for far more often than it changes. */
  private nextKey = 0;
  /** The current step has no mark ahead, so the next is that of passing on from it. */
  private isStepOver = false;
  /** A run that has ended, and that a later step may use again. */
  private spare: Run | undefined = undefined;
  /** The steps behind, in this pass. */
  protected notes: Note | undefined = undefined;
  /** The guess at a pass's first note. Each later one is guessed by the note before it. */
  private firstGuess: Note | undefined = undefined;
  /** The guess at the current step's note, kept here to save a cache miss. */
  private guess: Note | undefined = undefined;
  /** How many passes lie behind. Only a `RepeatRun` has any. */
  protected pass = 0;
  /** The nearest ahead. There are none once a seek is over. */
  private kept: KeptStep | undefined = undefined;

  constructor(action: TrackAction, scope: Scope) {
    const { track } = action;
    super(action, scope, track.steps[0]!);
    this.steps = track.steps;
    this.forms = track.forms;
    this.numbers = track.numbers;
    this.stride = track.stride;
    this.refresh();
  }

  get length(): number {
    return this.start + this.inner.length + this.action.track.lengthAfter(this.index);
  }

  override get isEndless(): boolean {
    return this.inner.isEndless || this.action.track.lastEndless > this.index;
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
    if (mode === PLAY && this.isStepOver && this.canPassAtOnce()) {
      this.stepForward();
      this.refresh();
    }
    return undone;
  }

  /**
   * Passing from one plain tween to another shows nothing, so it needs no turn of its own.
   * Passing to the next pass does, since a `stopLooping` may come in between.
   */
  private canPassAtOnce(): boolean {
    const { animation, forms, index } = this;
    if (index + 1 === forms.length || forms[index] === undefined) return false;
    return forms[index + 1] !== undefined && animation.root === this && !animation.halted;
  }

  override launch(animation: AnimationContext, base: number): boolean {
    const hasSettled = this.inner.launch(animation, base - this.start);
    this.refresh();
    return hasSettled;
  }

  override refresh(): void {
    const { inner } = this;
    // Stored at once: a key that was kept past the call below would be boxed, which is garbage.
    this.nextKey = instantKey(this.start) + inner.ahead;
    this.isStepOver = this.nextKey === Infinity;
    if (this.isStepOver && this.hasNextStep()) this.nextKey = instantKey(this.start + inner.length);
  }

  override prefetch(): number {
    const { guess, spare, forms, index } = this;
    const { length } = this.inner;
    const staysInStep = this.nextKey < endKey(this.start + length);
    if (staysInStep) return length;
    const next = index + 1 < forms.length ? index + 1 : 0;
    register[0] = forms[next] ? this.numbers[next * this.stride]! : this.steps[next]!.length;
    if (guess && Array.isArray(guess.state)) register[0] += guess.state.length;
    return length + (spare ? spare.length : 0);
  }

  protected hasNextStep(): boolean {
    return this.index + 1 < this.forms.length;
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
    this.notes = note;
    if (++this.index === this.forms.length) this.endPass?.();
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
    return this.kept !== undefined;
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

  /** Goes from after the last step to the first step of the next pass. */
  protected endPass?(): void;

  /** The inverse of that. */
  protected undoEndOfPass?(): Undone;

  private stepBack(mode: Mode): Undone {
    const { pass, index, start, inner: run, kept: later } = this;
    const wasOpened = mode === DETOUR && showsOpening(run);
    if (this.action.traits.isOpenEnded) run.open('withdrawn');
    if (wasOpened || (mode === DETOUR && hasLearnt(run)))
      this.kept = { pass, index, start, run, wasOpened, later };
    else run.visit(discard);
    const undone = index === 0 ? this.undoEndOfPass?.() : undefined;
    const { state, earlier } = this.notes!;
    this.notes = earlier;
    this.resumeStep(this.index - 1, state);
    this.inner.visit(attach);
    // What stands in for a forgotten pass may be of another length.
    this.start = this.isAtFirstStep() ? 0 : Math.max(0, this.start - this.inner.length);
    return undone;
  }

  private resumeStep(index: number, state: unknown): void {
    this.index = index;
    this.findGuess();
    this.inner = resume(this.steps[index]!, this, state);
  }

  override open(why: Opening): void {
    if (this.isAtFirstStep()) this.inner.open(why);
  }

  override stopLooping(): void {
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

  override labels(): readonly LabelTime[] {
    const { steps, index, start, notes, inner } = this;
    return labelsOfPass(this, { steps, index, start, notes, inner });
  }

  override detach(): void {
    this.spare?.visit(discard);
    this.spare = undefined;
    for (; this.kept; this.kept = this.kept.later) this.kept.run.visit(discard);
  }

  save(): TrackState {
    const { index, start, notes } = this;
    const step = this.inner.save();
    return { index, start, pass: 0, times: 1, notes, passes: undefined, differingPasses: 0, step };
  }

  load(state: TrackState): void {
    this.start = state.start;
    this.notes = state.notes;
    this.inner.visit(discard);
    this.resumeStep(state.index, state.step);
    this.refresh();
  }

  override isIn(state: TrackState): boolean {
    return (
      this.index === state.index &&
      this.start === state.start &&
      sameNotes(this.notes, state.notes) &&
      this.inner.isIn(state.step)
    );
  }

  override canRestart(action: PlayableAction): boolean {
    return action === this.action;
  }

  override restart(): void {
    this.index = this.start = 0;
    this.notes = undefined;
    this.findGuess();
    this.turnTo(0);
    this.refresh();
  }
}
