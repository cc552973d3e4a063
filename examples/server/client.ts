// Joins a prediction to Colyseus. It imports nothing of Node's, so a page can use it too.
import { Client, type Room } from '@colyseus/sdk';
import type { BrawlMoves } from '../brawler/moves.js';
import { Prediction } from './prediction.js';
import { ROOM_NAME } from './protocol.js';
import type { BrawlRoom } from './room.js';

export class BrawlClient extends Prediction {
  readonly room: Room<BrawlRoom>;

  /** Takes a free seat, in a new room if need be. */
  static async join(url: string, moves: BrawlMoves): Promise<BrawlClient> {
    const room = await new Client(url).joinOrCreate<BrawlRoom>(ROOM_NAME);
    // The server keeps no seat for a player who has dropped out.
    room.reconnection.enabled = false;
    return new Promise((resolve, reject) => {
      room.onMessage('welcome', ({ player }) => resolve(new BrawlClient(room, moves, player)));
      room.onLeave((code) => reject(new Error(`The room closed with code ${code}.`)));
    });
  }

  private constructor(room: Room<BrawlRoom>, moves: BrawlMoves, player: number) {
    super(moves, player);
    this.room = room;
    room.onMessage('update', (update) => this.correct(update));
  }

  /** Call it 60 times a second. While the server is silent, the fight soon stands still. */
  play(buttons: number): void {
    if (this.isTooFarAhead) return;
    this.room.send('input', buttons);
    this.step(buttons);
  }
}
