// All that the netcode knows of a game, and the brawler as such a game.
import { type AnyStage, track } from 'cueframe';
import { Brawl } from '../brawler/brawl.js';
import type { BrawlMoves } from '../brawler/moves.js';

/** It starts on frame 0. Whatever it changes is on the stage, or tracked. */
export interface Game {
  readonly stage: AnyStage;
  /** Steps the stage once. `inputs` has a byte for each of the two players. */
  step(inputs: readonly number[]): void;
}

export function createBrawl(moves: BrawlMoves): Brawl {
  const brawl = new Brawl(moves);
  for (const [name, body] of Object.entries(brawl.bodies)) track(brawl.stage, name, body);
  return brawl;
}
