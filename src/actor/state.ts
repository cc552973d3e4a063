import type { AnimationCore } from '../stage/animation-core.js';
import type { Rule, Rules } from './moves.js';
import type { PassedHold } from './passed-holds.js';
import type { Request } from './request.js';

/** That a play has hit someone: the number that an arena gave the victim, and the box's `strike`. */
export interface Struck {
  readonly victim: number;
  readonly strike: number;
}

/** What belongs to one play of a move, and is forgotten when it exits. */
export interface PlayState {
  /** How many frames it lasts, if its request said so. */
  frames: number | undefined;
  /** Sorted, so that the order in which they were set makes no difference. */
  flags: readonly string[];
  /** It has stood through a tick at its very start, with an action that keeps no trace of that. */
  hasBegun: boolean;
  passedHolds: readonly PassedHold[];
  struck: readonly Struck[];
  /** An arena has tried each box that begins on this frame of the move, or before it. */
  boxesTriedTo: number;
}

/** All that changes in an actor. A shallow copy of it is a checkpoint. */
export interface ActorState extends PlayState {
  rules: Rules;
  rest: Rule;
  move: Rule | undefined;
  /** The move's animation. Between ticks it is live, or unset: over, or unable even to start. */
  animation: AnimationCore | undefined;
  /** The move has been entered and has not yet exited. */
  entered: boolean;
  requests: readonly Request[];
  buffered: Request | undefined;
  bufferFramesLeft: number;
  /** The last tick of hit-stop. */
  frozenUntil: number;
  /** Whether the move's clock stands, as of the last tick boundary. */
  frozen: boolean;
  speed: number;
  restFailed: boolean;
  disposed: boolean;
}

export const NONE: readonly never[] = [];

export function clearPlay(state: PlayState): void {
  state.frames = undefined;
  state.flags = state.passedHolds = state.struck = NONE;
  state.hasBegun = false;
  state.boxesTriedTo = 0;
}

export const initialState = (rules: Rules, rest: Rule): ActorState => ({
  rules,
  rest,
  move: undefined,
  animation: undefined,
  entered: false,
  frames: undefined,
  flags: NONE,
  hasBegun: false,
  passedHolds: NONE,
  struck: NONE,
  boxesTriedTo: 0,
  requests: NONE,
  buffered: undefined,
  bufferFramesLeft: 0,
  frozenUntil: 0,
  frozen: false,
  speed: 1,
  restFailed: false,
  disposed: false,
});
