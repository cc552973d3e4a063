// How many two-player rooms one core simulates at 60 frames a second: npm run measure -- --rooms 500
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Protocol, getMessageBytes } from '@colyseus/core';
import { botInput } from '../brawler/bot.js';
import { Brawl } from '../brawler/brawl.js';
import { loadBrawlMoves } from '../brawler/load.js';
import { Match } from './match.js';
import { FPS } from './protocol.js';

const MOVES = loadBrawlMoves();
const ROUNDS = 5;
const ROUND_SECONDS = 3;
/** Rooms begin up to this many frames apart, so that they are not all in the same move. */
const SPREAD = 450;

const { values } = parseArgs({ options: { rooms: { type: 'string', default: '300' } } });
const roomCount = Number(values.rooms);
if (!Number.isInteger(roomCount) || roomCount < 1)
  throw new Error('--rooms must be a whole number of 1 or more.');

interface BotRoom {
  readonly brawl: Brawl;
  /** Plays one frame, and returns the number of bytes that each client would be sent. */
  step(): number;
}

function rulesAlone(): BotRoom {
  const brawl = new Brawl(MOVES);
  const step = (): number => {
    brawl.step([botInput(brawl, 0, 1), botInput(brawl, 1, 0)]);
    return 0;
  };
  return { brawl, step };
}

function withEncoding(): BotRoom {
  const match = new Match(MOVES);
  const { brawl } = match;
  const step = (): number => {
    match.addInput(0, botInput(brawl, 0, 1));
    match.addInput(1, botInput(brawl, 1, 0));
    const update = match.step();
    // What `broadcast` does before it writes to the sockets.
    return update ? getMessageBytes.raw(Protocol.ROOM_DATA, 'update', update).length : 0;
  };
  return { brawl, step };
}

/** Of all the process's threads, so the garbage collector's helpers count. */
function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

class Trial {
  private readonly rooms: BotRoom[];
  private readonly roomsPerCore: number[] = [];
  private hits = 0;
  private bytes = 0;

  constructor(createRoom: () => BotRoom) {
    this.rooms = Array.from({ length: roomCount }, createRoom);
    this.rooms.forEach((room, index) => {
      // This also warms the compiler up.
      for (let frame = 0; frame < (index * 7) % SPREAD; frame++) room.step();
      room.brawl.arena.on('hit', () => this.hits++);
    });
  }

  /** Every room plays a frame before any plays the next, as on a server. */
  playRound(): void {
    const start = processorSeconds();
    for (let frame = 0; frame < ROUND_SECONDS * FPS; frame++) {
      for (const room of this.rooms) this.bytes += room.step();
    }
    this.roomsPerCore.push(Math.round((roomCount * ROUND_SECONDS) / (processorSeconds() - start)));
  }

  summary(): Record<string, number> {
    const sorted = this.roomsPerCore.toSorted((a, b) => a - b);
    const roomSeconds = roomCount * ROUND_SECONDS * sorted.length;
    return {
      'rooms a core': sorted[Math.floor(sorted.length / 2)]!,
      worst: sorted[0]!,
      best: sorted.at(-1)!,
      'hits a minute': Math.round((this.hits / roomSeconds) * 60),
      'bytes a second': Math.round(this.bytes / roomSeconds),
    };
  }
}

const [rules, encoded] = [new Trial(rulesAlone), new Trial(withEncoding)];
for (let round = 0; round < ROUNDS; round++) {
  rules.playRound();
  encoded.playRound();
}
console.log(`${roomCount} rooms, Node ${process.version}, ${cpus()[0]?.model}`);
console.table({ 'rules alone': rules.summary(), 'with updates encoded': encoded.summary() });
