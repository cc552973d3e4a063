// A client's own brawl, which runs ahead of the server's. It knows nothing of sockets or clocks.
import { type Checkpoint, checkpoint, rollback, track } from 'cueframe';
import { Brawl } from '../brawler/brawl.js';
import type { BrawlMoves } from '../brawler/moves.js';
import type { Update } from './protocol.js';
import { loadState } from './state.js';

/** How many frames a client plays without an answer, before it waits. */
export const MAX_AHEAD = 30;

/** A frame that the server has not answered yet. */
interface Guess {
  readonly buttons: number;
  readonly before: Checkpoint;
}

export class Prediction {
  /** Draw this. Its stage's `frame` is the number of inputs played. */
  readonly brawl: Brawl;
  readonly player: number;
  private guesses: Guess[] = [];

  constructor(moves: BrawlMoves, player: number) {
    this.brawl = new Brawl(moves);
    this.player = player;
    track(this.brawl.stage, 'bodies', this.brawl.bodies);
    // Only the server decides hits, so a player never sees damage taken back.
    this.brawl.arena.dispose();
  }

  get isTooFarAhead(): boolean {
    return this.guesses.length >= MAX_AHEAD;
  }

  /** Plays one frame at once, guessing that the others keep holding what they held. */
  step(buttons: number): void {
    const { brawl, player } = this;
    this.guesses.push({ buttons, before: checkpoint(brawl.stage) });
    brawl.step(brawl.fighters.map(({ target }) => target.held).with(player, buttons));
  }

  /** Takes the server's state, and plays on top of it the inputs that the server has yet to use. */
  correct({ actors, inputsUsed }: Update): void {
    const { brawl, player } = this;
    const unanswered = this.guesses.filter(({ before }) => before.frame >= inputsUsed[player]!);
    // Going back first marks the events that come again as `replayed`, so that no sound plays twice.
    if (unanswered[0]) rollback(brawl.stage, unanswered[0].before);
    loadState(brawl, actors);
    this.guesses = [];
    for (const { buttons } of unanswered) this.step(buttons);
  }
}
