// One player's end of a match. It needs only a way to send bytes, which may lose or reorder them.
import type { Game } from './game.js';
import { MAX_CHECKSUMS, MAX_INPUTS, type Packet, readPacket, writePacket } from './packet.js';
import { writeReplay } from './replay.js';
import { Timeline } from './timeline.js';

export interface PeerOptions {
  /** 0 on one machine, and 1 on the other. */
  readonly player: number;
  readonly send: (packet: Uint8Array<ArrayBuffer>) => void;
  /** A 32-bit number that both have agreed on, so that an earlier match's packets are dropped. */
  readonly matchId?: number;
  /** How many frames an input waits before it counts. More means shorter rollbacks. 2 by default. */
  readonly inputDelay?: number;
  /** How many frames may be played on guesses, before the game stalls. 8 by default. */
  readonly maxPrediction?: number;
}

/** The first frame on which the two games differed. On frame 0, their rules or set-ups do. */
export interface Desync {
  readonly frame: number;
  readonly localChecksum: string;
  readonly remoteChecksum: string;
}

/** The most that `inputDelay` and `maxPrediction` may be. */
const MAX_FRAMES = 60;
/** The two leads are compared on average, over about this many packets. */
const SMOOTHING = 30;
/** A peer that is this many frames ahead of the other waits for it. */
const MAX_ADVANTAGE = 1.5;

export class Peer {
  readonly timeline: Timeline;
  /** Once it is set, the game stands still. Go on calling `tick`, so that the other finds it too. */
  desync: Desync | undefined = undefined;
  /** How many ticks have passed since the last packet. It is for the game to say when to give up. */
  silentTicks = 0;
  /** How many checksums, from that of frame 0 on, have been found equal to the other peer's. */
  checksumsAgreed = 0;

  /** What the other peer has acknowledged, which need not be sent again. */
  private inputsAcknowledged = 0;
  private checksumsAcknowledged = 0;
  /** In frames: how far this game is ahead of the other. */
  private advantage = 0;
  private readonly options: Required<PeerOptions>;

  constructor(game: Game, options: PeerOptions) {
    const { player, send, matchId = 0, inputDelay = 2, maxPrediction = 8 } = options;
    checkRange('player', player, 0, 1);
    checkRange('matchId', matchId, 0, 0xffffffff);
    checkRange('inputDelay', inputDelay, 0, MAX_FRAMES);
    checkRange('maxPrediction', maxPrediction, 1, MAX_FRAMES);
    if (game.stage.frame !== 0) throw new RangeError('A match must start with a game on frame 0.');
    this.options = { player, send, matchId, inputDelay, maxPrediction };
    this.timeline = new Timeline(game, player);
    for (let frame = 0; frame < inputDelay; frame++) this.timeline.local.push(0);
  }

  /**
   * Call it 60 times a second, with the buttons that are down. It plays one frame, or returns false
   * if it must wait for the other player. The input is then not used.
   */
  tick(input: number): boolean {
    checkRange('An input', input, 0, 255);
    const { timeline } = this;
    timeline.correct();
    const canPlay = !this.desync && this.lead < this.options.maxPrediction && !this.givesWay();
    if (canPlay) {
      timeline.local.push(input);
      timeline.playFrame();
    }
    this.send();
    return canPlay;
  }

  /** Call it in place of `tick` once the match is over, so that the last frames are confirmed. */
  idle(): void {
    this.timeline.correct();
    this.send();
  }

  /** Takes whatever the transport has delivered. If that is no valid packet, it only returns false. */
  receive(data: unknown): boolean {
    const packet = readPacket(data, this.options.matchId);
    if (!packet || !this.isPossible(packet)) return false;
    const { remote } = this.timeline;
    const news = packet.inputs.slice(remote.length - packet.inputsBefore);
    remote.push(...news);
    // Each lead is the same travel time, plus or minus the advantage.
    if (news.length > 0)
      this.advantage += ((this.lead - packet.lead) / 2 - this.advantage) / SMOOTHING;
    this.inputsAcknowledged = Math.max(this.inputsAcknowledged, packet.inputsReceived);
    this.checksumsAcknowledged = Math.max(this.checksumsAcknowledged, packet.checksumsAgreed);
    this.compareChecksums(packet);
    this.silentTicks = 0;
    return true;
  }

  /** The text of a replay file, with all the confirmed frames. */
  replay(): string {
    return writeReplay(this.timeline.inputs, this.timeline.checksums);
  }

  private get lead(): number {
    return this.timeline.frame - this.timeline.remote.length;
  }

  /** Otherwise the player who began first, or whose clock is faster, would have all the rollbacks. */
  private givesWay(): boolean {
    if (this.advantage < MAX_ADVANTAGE) return false;
    this.advantage--;
    return true;
  }

  private send(): void {
    const { local, remote, checksums } = this.timeline;
    const { inputsAcknowledged, checksumsAcknowledged, options } = this;
    const packet = {
      player: options.player,
      lead: Math.max(this.lead, -2 * MAX_FRAMES),
      inputsReceived: remote.length,
      checksumsAgreed: this.checksumsAgreed,
      inputsBefore: inputsAcknowledged,
      inputs: local.slice(inputsAcknowledged, inputsAcknowledged + MAX_INPUTS),
      checksumsBefore: checksumsAcknowledged,
      checksums: checksums.slice(checksumsAcknowledged, checksumsAcknowledged + MAX_CHECKSUMS),
    };
    this.silentTicks++;
    options.send(writePacket(packet, options.matchId));
  }

  /** Whether a peer that keeps to these rules could have sent it, now or earlier. */
  private isPossible(packet: Packet): boolean {
    const { local, remote, checksums } = this.timeline;
    const { inputs, inputsBefore } = packet;
    return (
      packet.player === 1 - this.options.player &&
      packet.inputsReceived <= local.length &&
      packet.checksumsAgreed <= checksums.length &&
      packet.checksumsBefore <= this.checksumsAgreed &&
      inputsBefore <= remote.length &&
      inputsBefore + inputs.length <= packet.inputsReceived + 2 * MAX_FRAMES &&
      inputs.every((input, index) => input === (remote[inputsBefore + index] ?? input))
    );
  }

  /** In order, so that the first difference is found. One that comes too early is sent again. */
  private compareChecksums({ checksums, checksumsBefore }: Packet): void {
    while (!this.desync) {
      const frame = this.checksumsAgreed;
      const localChecksum = this.timeline.checksums[frame];
      const remoteChecksum = checksums[frame - checksumsBefore];
      if (!localChecksum || !remoteChecksum) return;
      if (localChecksum === remoteChecksum) this.checksumsAgreed++;
      else this.desync = { frame, localChecksum, remoteChecksum };
    }
  }
}

function checkRange(what: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new RangeError(`${what} must be a whole number from ${least} to ${most}, not ${value}.`);
}
