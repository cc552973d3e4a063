// What the server and its clients say to each other. A client sends one `input` for each frame that
// it plays: its buttons, and nothing else. The socket keeps them in order, so both sides count them.
import type { ActorState } from './state.js';

export const ROOM_NAME = 'brawl';
export const DEFAULT_PORT = 2567;
export const FPS = 60;

/** An input is a sum of `Button`s, which fits in a byte. */
export const isInput = (message: unknown): message is number =>
  typeof message === 'number' && Number.isInteger(message) && message >= 0 && message <= 255;

export interface HitReport {
  readonly move: string;
  /** The player who was hit. */
  readonly victim: number;
}

/** The whole fight, as the server has it. */
export interface Update {
  readonly actors: readonly ActorState[];
  /** For each player, how many of its inputs this state has taken into account. */
  readonly inputsUsed: readonly number[];
  /** Those since the last update. Loading an actor fires nothing, so sounds and sparks need these. */
  readonly hits: readonly HitReport[];
}

export interface ServerMessages {
  /** Sent once, first: which fighter is yours. */
  welcome: { readonly player: number };
  update: Update;
}
