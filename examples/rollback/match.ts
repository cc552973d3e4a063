// Two machines in one process, each with its own game and a computer player.
import { botInput } from '../brawler/bot.js';
import type { Brawl } from '../brawler/brawl.js';
import type { BrawlMoves } from '../brawler/moves.js';
import { createBrawl } from './game.js';
import type { Network } from './network.js';
import { Peer, type PeerOptions } from './peer.js';
import { type Score, type Sound, keepScores, playSounds } from './presentation.js';

export interface Machine {
  readonly brawl: Brawl;
  readonly peer: Peer;
  readonly sounds: readonly Sound[];
  readonly scores: readonly Score[];
  /** How many ticks it has spent waiting for the other. */
  stalls: number;
}

/** After ten silent seconds, the other player has gone. */
const TIMEOUT_TICKS = 600;

export class Match {
  readonly machines: readonly Machine[];
  readonly network: Network;

  constructor(moves: BrawlMoves, network: Network, options: Partial<PeerOptions> = {}) {
    this.network = network;
    this.machines = [0, 1].map((player) => {
      const brawl = createBrawl(moves);
      const sounds: Sound[] = [];
      playSounds(brawl, (sound) => sounds.push(sound));
      const send = (packet: Uint8Array): void =>
        network.send(() => this.machines[1 - player]!.peer.receive(packet));
      const peer = new Peer(brawl, { ...options, player, send });
      return { brawl, peer, sounds, scores: keepScores(brawl), stalls: 0 };
    });
  }

  /** A sixtieth of a second, on both machines. */
  tick(lastFrame = Infinity): void {
    this.machines.forEach((machine, player) => {
      const { brawl, peer } = machine;
      if (brawl.stage.frame >= lastFrame) peer.idle();
      else if (!peer.tick(botInput(brawl, player, 1 - player))) machine.stalls++;
    });
    this.network.step();
  }

  /** Until each has checked that frame against the other, found a desync, or lost the other. */
  playTo(lastFrame: number): void {
    const isDone = ({ peer }: Machine): boolean =>
      peer.checksumsAgreed > lastFrame || !!peer.desync || peer.silentTicks > TIMEOUT_TICKS;
    do this.tick(lastFrame);
    while (!this.machines.every(isDone));
  }
}
