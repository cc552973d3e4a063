import type { AnimationContext, LaneName, Outcome, Scope } from './context.js';
import { type Mode, PLAY } from './modes.js';
import { sameState } from './state.js';
import type { Traits } from './traits.js';
import type { Undone } from './undone.js';

/** Why a step that opens its action is asked to show its start values. */
export type Opening =
  /** The animation is being played or has gone back to its start, or a hold has just been passed. */
  | 'play'
  /** The same, for a part of a `stagger` whose turn comes later. */
  | 'delayed'
  /** A yoyo has come home. */
  | 'return'
  /** That is being undone. */
  | 'returnUndone'
  /** The animation is going back over the hold that opened this step, which must leave no trace. */
  | 'withdrawn';

/** A plain tween, as a track compiles it. */
export interface RowStep {
  /** All of it but its numbers, shared by steps that are alike. */
  readonly form: object;
  readonly goals: readonly number[];
}

/** A label of a timeline, and its time: Infinity if a hold that has not been passed comes first. */
export interface LabelTime {
  readonly name: string;
  readonly time: number;
}

/** What runs need to know of an action. */
export interface PlayableAction {
  /** In units. */
  readonly length: number;
  readonly isEndless: boolean;
  readonly traits: Traits;
  spawn(scope: Scope): Run;
  /** Set on a step that a row can hold whole. */
  readonly inRow?: RowStep | undefined;
}

/**
 * One play of one action: a playhead that crosses the action's marks, either way. Runs nest as
 * their actions do, but exist only for the parts that are under way. Times and keys count from
 * the run's own start. The defaults here are those of a run that does nothing.
 */
export abstract class Run<State = unknown> {
  readonly scope: Scope;
  abstract readonly action: PlayableAction;
  /** The action's length, or less after `stopLooping`. Infinity while its end is not known. */
  abstract readonly length: number;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  /** It would not end even if all its holds were passed. */
  get isEndless(): boolean {
    return this.length === Infinity;
  }

  /** The key of the next mark ahead, or Infinity. */
  get ahead(): number {
    return Infinity;
  }

  /** The key of the last mark crossed, or -Infinity. */
  get behind(): number {
    return -Infinity;
  }

  /** Crosses the mark ahead, or goes back over the one behind. */
  cross(_forward: boolean, _mode: Mode): Undone {
    return undefined;
  }

  /**
   * Plays the mark ahead, which is a beginning. A plain tween settles in the same breath, which
   * spares a second visit, and returns true. `base` is the run's own time at its clock's base.
   */
  launch(_animation: AnimationContext, _base: number): boolean {
    this.cross(true, PLAY);
    return false;
  }

  /** It is the whole of an animation that has just been played. It notes its target, and opens. */
  prepare(animation: AnimationContext): void {
    animation.stage.claims.noteTarget(animation.target);
    this.open('play');
  }

  open(_why: Opening): void {}

  /** Hands what it can to the lanes. True if the rest needs `render` on each tick. */
  settle(): boolean {
    return false;
  }

  /** Writes the values of the present instant. A catch-up skips those already written for it. */
  render(_mode: Mode, _isCatchUp: boolean): void {}

  stopLooping(): void {}

  /** Passes from each hold that has heard to the step after it, and plays nothing. True if that ends it. */
  passHolds(): boolean {
    return false;
  }

  labels(): readonly LabelTime[] {
    return [];
  }

  /** Visits this run and those inside it, inner ones first. */
  visit(visitor: (run: Run) => void): void {
    visitor(this);
  }

  /** Where it stands, as data that nothing will alter: for going back, and for checkpoints. */
  abstract save(): State;

  /** Takes a saved state, without touching a target. `attach` must follow before it plays. */
  abstract load(state: State): void;

  /** Whether `save` would give the like of `state`. Runs that loops are made of answer without saving. */
  isIn(state: State): boolean {
    return sameState(this.save(), state);
  }

  /**
   * Reads what its next mark will need, and returns a meaningless sum of it. Asked of all that are
   * due before any acts, it has their cache misses overlap, where they would come one by one.
   */
  prefetch(): number {
    return 0;
  }

  /** Whether `restart` would take this action. Using a run again spares a loop its garbage. */
  canRestart(_action: PlayableAction): boolean {
    return false;
  }

  /** Having ended, becomes what `action.spawn` would give. */
  restart(_action: PlayableAction): void {}

  /**
   * The same for a compiled step, whose length is `numbers[at]`, and whose goals follow that. False
   * if it has no row that fits, and then nothing has changed.
   */
  restartInRow(_form: object, _numbers: readonly number[], _at: number): boolean {
    return false;
  }

  /** True if it is at its start, and restarting as its own action would change nothing. */
  get isAsNew(): boolean {
    return false;
  }

  /** True if it can restart as other actions than its own, so that a track should keep it by. */
  get isWorthKeeping(): boolean {
    return false;
  }

  // Each of the rest concerns this run alone, and is reached through `visit`.

  /** Finds its keys again, after something outside has changed it or a run inside it. */
  refresh(): void {}

  /** Takes its place among the writers of its properties. */
  attach(): void {}

  /** Gives that place up for good. `ending` is false when the run is only being thrown away. */
  detach(_ending: boolean): void {}

  /** Stops the lanes from writing for it, until it next settles. Returns the one that was, if any. */
  leaveLane(): LaneName | undefined {
    return undefined;
  }

  /** Runs what must run however the animation ends. */
  cleanUp(_outcome: Outcome): void {}

  /** Takes back what it has only lent to a property. */
  takeBackLoans(): void {}

  /** It has lost a race. Unlike at a cancel it is saved afterwards, since going back may resume it. */
  cutShort(_mode: Mode): void {
    this.cleanUp('cancelled');
  }

  /** It is attached again where it was cut short, since going back has reopened its race. */
  resumeFromCut(): void {}

  /** Crosses its start ahead of its turn, if that has been reached and plays nothing. */
  enterQuietly(): void {}

  /** `finish` has been called, so a hold waits no longer. */
  skipHold(): void {}

  /** It is a hold whose start has been reached, and which has not been passed. */
  get isHolding(): boolean {
    return false;
  }

  /** It is a race that a branch with no hold in its way is going to end. */
  get bypassesHolds(): boolean {
    return false;
  }

  /** It is a tween that has been opened, and so has shown its start values ahead of its beginning. */
  get showsOpening(): boolean {
    return false;
  }

  /** It has learnt something from outside, which a new run in its place would not know. */
  get hasLearnt(): boolean {
    return false;
  }

  /** The name of its maker, while it holds something that `save` cannot capture. */
  get unsavable(): string | undefined {
    return undefined;
  }

  /** True while its state depends on other animations, so that no saved copy may be used twice. */
  get sharesState(): boolean {
    return false;
  }
}

// Made once: games end thousands of animations a second.
export const attach = (run: Run): void => run.attach();
export const refresh = (run: Run): void => run.refresh();
export const detachAtEnd = (run: Run): void => run.detach(true);
export const discard = (run: Run): void => run.detach(false);

/** A run continued from a saved state. */
export function resume(action: PlayableAction, scope: Scope, state: unknown): Run {
  const run = action.spawn(scope);
  run.load(state);
  return run;
}

/** A run's labels, with their times as the run around it counts them. */
export function labelsIn(run: Run, outerTime: (time: number) => number): LabelTime[] {
  return run.labels().map(({ name, time }) => ({ name, time: outerTime(time) }));
}
