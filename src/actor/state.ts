import type { AnimationCore } from '../stage/animation-core.js';
import type { Rule } from './moves.js';

/** All that changes in an actor. A shallow copy of it is a checkpoint. */
export interface ActorState {
  move: Rule | undefined;
  /** The move's animation. Between ticks it is live, or unset: over, or unable even to start. */
  animation: AnimationCore | undefined;
  /** The move has been entered and has not yet exited. */
  entered: boolean;
  requests: readonly Rule[];
  buffered: Rule | undefined;
  bufferFramesLeft: number;
  /** The last tick of hit-stop. */
  frozenUntil: number;
  /** Whether the move's clock stands, as of the last tick boundary. */
  frozen: boolean;
  speed: number;
  restFailed: boolean;
  disposed: boolean;
}

export const initialState = (): ActorState => ({
  move: undefined,
  animation: undefined,
  entered: false,
  requests: [],
  buffered: undefined,
  bufferFramesLeft: 0,
  frozenUntil: 0,
  frozen: false,
  speed: 1,
  restFailed: false,
  disposed: false,
});
