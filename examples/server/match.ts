// The fight that counts. It knows nothing of sockets or clocks.
import { Brawl } from '../brawler/brawl.js';
import type { BrawlMoves } from '../brawler/moves.js';
import { InputQueue } from './input-queue.js';
import type { HitReport, Update } from './protocol.js';
import { saveState } from './state.js';

export const FRAMES_PER_UPDATE = 3;

export class Match {
  readonly brawl: Brawl;
  private readonly queues: InputQueue[];
  private readonly hits: HitReport[] = [];

  constructor(moves: BrawlMoves) {
    this.brawl = new Brawl(moves);
    const { arena, fighters } = this.brawl;
    this.queues = fighters.map(() => new InputQueue());
    arena.on('hit', ({ move, victim }) => {
      this.hits.push({ move, victim: fighters.indexOf(victim) });
    });
  }

  addInput(player: number, buttons: number): void {
    this.queues[player]!.add(buttons);
  }

  /** The fighter lets go of its buttons, and its next player counts from the start. */
  resetInputs(player: number): void {
    this.queues[player] = new InputQueue();
  }

  /** Plays one frame, and returns an update if one is due. */
  step(): Update | undefined {
    const { brawl, queues } = this;
    brawl.step(queues.map((queue) => queue.take()));
    if (brawl.stage.frame % FRAMES_PER_UPDATE !== 0) return undefined;
    return {
      actors: saveState(brawl),
      inputsUsed: queues.map(({ used }) => used),
      hits: this.hits.splice(0),
    };
  }
}
