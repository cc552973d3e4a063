// A replay file holds a match's inputs. The game is deterministic, so they give the same fight again.
import { checksum, confirmFrame } from 'cueframe';
import { digest } from './digest.js';
import type { Game } from './game.js';

export interface Replay {
  readonly frames: number;
  /** For each player, two hexadecimal digits a frame. */
  readonly inputs: readonly string[];
  /** By frame: the first, the last, and one each second. */
  readonly checksums: Readonly<Record<number, string>>;
}

const FORMAT = 'brawl-replay';
const VERSION = 1;
const CHECKSUM_EVERY = 60;

const hasChecksum = (frame: number, frames: number): boolean =>
  frame % CHECKSUM_EVERY === 0 || frame === frames;

const digestOf = ({ frames, inputs, checksums }: Replay): number =>
  digest(new TextEncoder().encode(JSON.stringify([frames, inputs, checksums])));

/** `checksums` starts with that of frame 0, and the replay ends with the last. */
export function writeReplay(
  inputs: readonly (readonly number[])[],
  checksums: readonly string[],
): string {
  const frames = checksums.length - 1;
  const toHex = (input: number): string => input.toString(16).padStart(2, '0');
  const replay = {
    frames,
    inputs: inputs.map((list) => list.slice(0, frames).map(toHex).join('')),
    checksums: Object.fromEntries(
      [...checksums.entries()].filter(([frame]) => hasChecksum(frame, frames)),
    ),
  };
  const file = { format: FORMAT, version: VERSION, ...replay, digest: digestOf(replay) };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

/** Throws an error that says what is wrong with the file. */
export function readReplay(text: string): Replay {
  const file = parse(text);
  if (file.format !== FORMAT) throw new Error(`This is no replay: its format is not "${FORMAT}".`);
  if (file.version !== VERSION) {
    const version = JSON.stringify(file.version);
    throw new Error(`The replay is of version ${version}, and this game reads version ${VERSION}.`);
  }
  const { frames, inputs, checksums } = file;
  if (typeof frames !== 'number' || !Number.isInteger(frames) || frames < 0)
    damaged('"frames" is not a whole number');
  if (!Array.isArray(inputs) || inputs.length !== 2) damaged('"inputs" is not a list of two');
  inputs.forEach((digits: unknown, player) => {
    if (typeof digits !== 'string' || digits.length !== 2 * frames || /[^0-9a-f]/.test(digits))
      damaged(`player ${player} does not have two hexadecimal digits for each of ${frames} frames`);
  });
  const replay = { frames, inputs, checksums: Object(checksums) as Replay['checksums'] };
  for (let frame = 0; frame <= frames; frame++) {
    if (hasChecksum(frame, frames) && typeof replay.checksums[frame] !== 'string')
      damaged(`frame ${frame} has no checksum`);
  }
  if (file.digest !== digestOf(replay)) damaged('its contents do not match its digest');
  return replay;
}

function parse(text: string): Record<string, unknown> {
  try {
    // Trimming also takes off the byte order mark that some editors add.
    return Object(JSON.parse(text.trim())) as Record<string, unknown>;
  } catch {
    damaged('it is cut short, or is not JSON');
  }
}

function damaged(cause: string): never {
  throw new Error(`The replay is damaged: ${cause}.`);
}

/**
 * Plays a replay on a new game, and yields after each frame, so that the caller can draw it. It throws
 * if the game does not go as it was recorded.
 */
export function* playReplay(game: Game, replay: Replay): Generator<number, void> {
  const { stage } = game;
  if (checksum(stage) !== replay.checksums[0])
    throw new Error('The replay was recorded with other moves, another set-up or another release.');
  let lastAgreed = 0;
  for (let frame = 1; frame <= replay.frames; frame++) {
    game.step(replay.inputs.map((digits) => parseInt(digits.slice(2 * frame - 2, 2 * frame), 16)));
    confirmFrame(stage, frame);
    if (hasChecksum(frame, replay.frames)) {
      if (checksum(stage) !== replay.checksums[frame])
        throw new Error(`The game left the replay between frames ${lastAgreed} and ${frame}.`);
      lastAgreed = frame;
    }
    yield frame;
  }
}
