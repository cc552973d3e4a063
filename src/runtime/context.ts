// What runs can see of the animation and the stage around them.

import type { Claims } from './claims.js';
import type { Lanes } from './lanes.js';
import type { Mode } from './modes.js';
import type { TakeoverObserver } from './property.js';

/** How an animation ended. */
export type Outcome = 'finished' | 'cancelled' | 'failed';

/** Where a run stands: its target, and how the animation's time becomes its own. */
export interface Scope {
  readonly animation: AnimationContext;
  readonly target: object;
  /** How fast time goes here, against the animation's. Undefined if that is no straight line. */
  readonly slope: number | undefined;
  localTime(animationTime: number): number;
  /** Brings the animation's values up to the present instant, before something reads them. */
  catchUp(mode: Mode): void;
}

export type LaneName = 'plain' | 'turn';

export type Cleanup = (target: object, outcome: Outcome) => void;

/** A cleanup that was armed, and whose step was then left without playing its end. */
export interface OwedCleanup {
  readonly target: object;
  readonly cleanup: Cleanup;
}

/** An animation's time is `base` when its group's is `groupAnchor`, and goes `speed` times as fast. */
export interface TimeLine {
  readonly base: number;
  readonly groupAnchor: number;
  readonly speed: number;
  /** Where the lanes keep its group's time. */
  readonly groupSlot: number;
}

export interface AnimationContext extends Scope {
  readonly stage: StageContext;
  readonly clock: TimeLine;
  /** The run of its whole action. The branches of a `parallel` have it as their scope too. */
  readonly root: object;
  /** The present instant, in units since the animation began. */
  readonly now: number;
  /** Its place in the order in which animations were started. */
  readonly order: number;
  /** False while it stands or goes back. */
  readonly isAdvancing: boolean;
  /** It has an `onUpdate`, so its values must be written in its own turn. */
  readonly isWatched: boolean;
  /** What its `by` steps add to `x` is multiplied by its target's `facing`. */
  readonly isMirrored: boolean;
  /** The goal of a seek under way in which its `by` steps only note how far they have come. */
  readonly skipsTo: number | undefined;
  /** True once a callback has ended the animation, or dropped the rest of its tick. */
  readonly halted: boolean;
  /** The time of the latest mark crossed before going back. Undefined if it never went back. */
  readonly furthest: number | undefined;
  owedCleanups: readonly OwedCleanup[];
  /** `finish` is playing it. */
  readonly isFinishing: boolean;
  /** Whether its part on this object has been ended by `recycle`. */
  hasLetGoOf(target: object): boolean;
  emit(name: string, data: unknown, target: object): void;
  /** Works on its runs from outside its turn, as of the present instant. It waits for a mark under way. */
  act<Subject>(work: (subject: Subject) => void, subject: Subject): void;
  /** Has all its runs find their keys again, and wakes it. */
  refresh(): void;
  /** The same, but once for any number of calls, when it next settles. */
  refreshAtSettling(): void;
  /** Counts a mark against the limit for one tick. */
  countMark(): void;
  /** Notes that its state has changed, so that the next checkpoint saves it anew. */
  touch(): void;
  /** Has its runs settled again, because something outside has changed what they must do. */
  wake(): void;
  /** Changes at each `wake`. Until then, a run that has not moved need not settle again. */
  readonly timesWoken: number;
  /** As `wake`, for a run that a lane was going to write, and now will not. */
  wakeOffLane(run: { render(mode: Mode, isCatchUp: boolean): void }, lane: LaneName): void;
  /** Fails the animation. */
  abort(error: unknown): void;
}

/** A run in one of the stage's lists, or the last work of one that has ended. */
export interface ListedRun {
  readonly scope: Scope;
}

/** A run that moves an object other than its animation's target. */
export interface Borrower extends ListedRun {
  /** The object has been released or recycled. */
  letGo(): void;
  /** Runs the cleanups of its part, if that has been let go and they have not run yet. */
  cleanUp(): void;
}

export interface RunObserver extends TakeoverObserver {
  /** The object is about to be animated. */
  targeted?(target: object): void;
  /** A `defer` has made its action, or has been resumed with it. */
  made?(defer: Scope): void;
  /** It plays that action no longer. */
  unmade?(defer: Scope): void;
  called?(animation: AnimationContext, callback: (target: never) => void): void;
}

/** What all the animations of one stage share. */
export interface StageContext {
  readonly claims: Claims;
  readonly lanes: Lanes;
  /** Targets that were destroyed: nothing may be written to them. */
  readonly released: WeakSet<object> | undefined;
  readonly borrowers: WeakMap<object, Set<Borrower>>;
  readonly observer: RunObserver | undefined;
  emit(name: string, data: unknown, target: object, skipped: boolean): void;
  /** Runs the game's code, and reports what it throws without failing anything. */
  isolate(work: () => void): void;
  isReleased(target: object): boolean;
}
