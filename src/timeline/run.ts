import type { Claims } from './claims.js';
import type { Lane } from './lane.js';

/** How an animation ended. */
export type Outcome = 'finished' | 'cancelled' | 'failed';

/**
 * A run changes only at its marks. A mark's key is its time in units, with a quarter added where
 * a timed step begins and taken off where one ends. So of one moment, ends come first, then
 * instants, then beginnings, and that order holds in the mirror too.
 */
export const EDGE = 0.25;

/** Why time is moving: a sum of the flags below. */
export type Mode = number;
/** Calls and events fire. */
export const FIRE = 1;
/** Time is being taken back, as opposed to played (a yoyo plays its way back). */
export const UNDO = 2;
/** This stretch has been played before, so it arms no cleanup. */
export const RETRACE = 4;
/** Values are wanted in the middle of a tick: write those not yet written for this instant. */
export const SYNC = 8;

/** Why a run is opened ahead of its first mark. */
export type Opening = 'play' | 'delayed' | 'return';

/** What all the animations of one stage share. */
export interface World {
  readonly claims: Claims;
  readonly lane: Lane;
  /** Targets that were destroyed: nothing may be written to them. */
  readonly released: WeakSet<object> | undefined;
  /** Animations that move some object besides their own target. */
  readonly borrowers: Set<Host>;
  readonly observer: Observer | undefined;
  emit(name: string, data: unknown, target: object): void;
  /** Runs the user's code, and reports what it throws without failing anything. */
  isolate(work: () => void): void;
}

/** Lets an adapter or the inspector watch a stage. */
export type Observer = (happening: string, subject: object, detail?: unknown) => void;

/** What an animation remembers about having been scrubbed. */
export interface Rewinds {
  /** The latest mark crossed before going back, or -1. */
  furthest: number;
  /** Cleanups that were armed, and whose steps were then left without playing their end. */
  owed: readonly Owed[];
  /** Undoing could not tell what came before: go further back, and play forward from there. */
  dig: 'image' | 'start' | undefined;
}

export interface Owed {
  readonly target: object;
  readonly cleanup: (target: object, outcome: Outcome) => void;
}

/** Where a run stands: its target, and how the animation's time becomes its own. */
export interface Scope {
  readonly host: Host;
  readonly target: object;
  /** How fast the time of the runs inside goes, against the stage's. NaN under an `ease`. */
  readonly slope: number;
  innerTime(hostTime: number): number;
  /** Brings the animation's values up to the present instant. */
  sync(mode: Mode): void;
}

/** The animation, as its runs see it. */
export interface Host extends Scope {
  readonly world: World;
  readonly root: Run;
  /** The animation's time is `base` when the stage's is `anchor`. */
  readonly clock: { readonly base: number; readonly anchor: number };
  readonly rewinds: Rewinds;
  /** True once a callback has ended the animation, or dropped the rest of its tick. */
  readonly halted: boolean;
  /** The present instant, in units since the animation began. */
  hostTime(): number;
  /** Counts a mark against the limit for one tick. */
  countMark(): void;
  /** Notes that the state of one of its runs has been changed from outside. */
  touch(): void;
  /** Another animation has taken this run off the lane. */
  evicted(run: Run): void;
  /** Takes all its tweens off the lane, to be settled afresh. */
  unsettle(): void;
  abort(error: unknown): void;
}

/** What a run needs to know of its action. */
export interface Plan {
  /** In units. */
  readonly length: number;
  spawn(scope: Scope): Run;
}

/**
 * One play of one action: a playhead that crosses the action's marks, either way. Runs nest as
 * their actions do, but exist only for the parts that are under way. Times and keys count from
 * the run's own start. This base class is a whole `wait`: it has a length and no marks.
 */
export class Run<A extends Plan = Plan> {
  readonly action: A;
  readonly scope: Scope;

  constructor(action: A, scope: Scope) {
    this.action = action;
    this.scope = scope;
  }

  /** The action's length, or less after `stopLooping`. */
  get length(): number {
    return this.action.length;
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
  cross(_forward: boolean, _mode: Mode): void {}

  /** Does what an opening step does before its first tick. */
  open(_why: Opening): void {}

  /** Hands what it can to the lane. True if the rest needs `render` on each tick. */
  settle(): boolean {
    return false;
  }

  /** Writes the values of the present instant. */
  render(_mode: Mode): void {}

  stopLooping(): void {}

  /** Visits this run and those inside it, inner ones first. */
  visit(visitor: (run: Run) => void): void {
    visitor(this);
  }

  /** Its state as nested arrays that nothing will alter: for undoing, checkpoints and snapshots. */
  save(): unknown {
    return 0;
  }

  /** Takes a saved state, without touching a target. `attach` must follow before it plays. */
  load(_state: unknown): void {}

  // Each of the rest concerns this run alone, and is reached through `visit`.

  /** Takes its place among the writers of its properties. */
  attach(): void {}

  /** Gives that place up. `ending` is false when history is being rewritten instead. */
  detach(_ending: boolean): void {}

  /** Comes off the lane. True if it was on it. */
  leaveLane(): boolean {
    return false;
  }

  /** Runs what must run however the animation ends. */
  cleanUp(_outcome: Outcome): void {}
}

/** A run continued from a saved state. */
export function resume(action: Plan, scope: Scope, state: unknown): Run {
  const run = action.spawn(scope);
  run.load(state);
  return run;
}
