// Joins a match to Colyseus: two seats, a clock and the messages.
import { type Client, CloseCode, Room } from '@colyseus/core';
import { loadBrawlMoves } from '../brawler/load.js';
import { Match } from './match.js';
import { FPS, type ServerMessages, isInput } from './protocol.js';

type Guest = Client<{ messages: ServerMessages }>;

/** Moves are immutable, so all rooms share them. */
const MOVES = loadBrawlMoves();

/** A stage has no timer and no global state, so it is freed with its room when the last player leaves. */
export class BrawlRoom extends Room<{ client: Guest }> {
  readonly match = new Match(MOVES);
  /** Who plays each fighter. */
  private readonly seats: (Guest | undefined)[] = this.match.brawl.fighters.map(() => undefined);

  override maxClients = this.seats.length;
  override maxMessagesPerSecond = 4 * FPS;

  override onCreate(): void {
    this.onMessage('input', (guest: Guest, message: unknown) => {
      if (isInput(message)) this.match.addInput(this.seats.indexOf(guest), message);
      else this.expel(guest, 'An input must be a whole number from 0 to 255.');
    });
    this.onMessage('*', (guest: Guest) => this.expel(guest, 'The only message is "input".'));

    this.setFixedTimestep(() => this.step(), FPS);
    // There is no schema state to patch. Set any earlier, this would start a second clock.
    this.patchRate = null;
  }

  override onJoin(guest: Guest): void {
    const player = this.seats.indexOf(undefined);
    this.seats[player] = guest;
    guest.send('welcome', { player });
  }

  override onLeave(guest: Guest): void {
    const player = this.seats.indexOf(guest);
    this.seats[player] = undefined;
    this.match.resetInputs(player);
  }

  step(): void {
    const update = this.match.step();
    if (update) this.broadcast('update', update);
  }

  private expel({ sessionId }: Guest, reason: string): void {
    this.kickClient(sessionId, CloseCode.WITH_ERROR, reason);
  }
}
