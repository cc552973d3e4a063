import { frameData } from '../../actor/frame-data.js';
import type { Move } from '../../actor/moves.js';
import type { FrameRange } from '../../actor/ranges.js';
import { readMoves } from '../../combat/read-moves.js';
import { CueframeError, fail } from '../../errors.js';
import {
  type Command,
  type Terminal,
  UsageError,
  parseOptions,
  parseRate,
  parseTickRate,
} from '../command.js';
import { align, count } from '../table.js';
import { loadSheet } from './sheet.js';

const HELP = `Usage: cueframe moves FILE [--sheet FILE]... [options]

Checks a file of moves, and prints each move's startup, active and recovery frames: those
before its first hit box, from that to its last, and after. The three add up to its length.

Options:
  --sheet FILE         the sprite sheet that has its clips; may be repeated
  --fps N              images per second where the sheet gives no timing (default 12)
  --tick-rate N        ticks per second of the stage (default 60)
  --json               print JSON, for tools`;

export const movesCommand: Command = { help: HELP, run };

/** In frames. One that has no end is Infinity, and a move that never hits has only a length. */
interface MoveReport {
  name: string;
  length: number;
  startup?: number;
  active?: number;
  recovery?: number;
  /** When it can hit, with the gaps between its strikes. */
  activeFrames: FrameRange[];
}

async function run(args: string[], terminal: Terminal): Promise<void> {
  const { values, positionals: files } = parseOptions(args, {
    sheet: { type: 'string', multiple: true },
    fps: { type: 'string' },
    'tick-rate': { type: 'string' },
    json: { type: 'boolean' },
  });
  if (files.length !== 1) {
    const cause = files.length ? 'one file of moves at a time' : 'no file given';
    throw new UsageError(`${cause}. Try: cueframe moves FILE --sheet FILE`);
  }
  const tickRate = parseTickRate(values['tick-rate']);
  const fps = parseRate('--fps', values.fps);
  const sheet = values.sheet && (await loadSheet(values.sheet, terminal, { fps }));
  const { label, bytes } = await terminal.read(files[0]!);
  let moves;
  try {
    const entries = Object.entries(readMoves(bytes, { sheet, fps: tickRate }));
    moves = entries.map(([name, move]) => reportOn(name, move, tickRate));
  } catch (error) {
    if (error instanceof CueframeError) fail(`${label}: ${error.message}`);
    throw error;
  }
  if (values.json) terminal.print(JSON.stringify({ tickRate, moves }, null, 2).split('\n'));
  else terminal.print(tableLines(moves, tickRate));
  terminal.warn(sheet?.warnings ?? []);
}

function reportOn(name: string, move: Move, tickRate: number): MoveReport {
  const { length } = frameData(move, { fps: tickRate });
  const activeFrames = joined(rangesOfHits(move), length);
  if (activeFrames.length === 0) return { name, length, activeFrames };
  const startup = activeFrames[0]![0] - 1;
  const last = activeFrames.at(-1)![1];
  const recovery = last === length ? 0 : length - last;
  return { name, length, startup, active: last - startup, recovery, activeFrames };
}

/** A game that judges its hits itself has a window named `active` in place of boxes. */
function rangesOfHits({ boxes, windows }: Move): FrameRange[] {
  if (boxes?.hit?.length) return boxes.hit.map(({ frames }) => frames ?? [1, Infinity]);
  return windows?.active ? [windows.active] : [];
}

/** In order, inside the move, and with those that touch made one. */
function joined(ranges: FrameRange[], length: number): FrameRange[] {
  const result: [first: number, last: number][] = [];
  for (const range of ranges.sort((a, b) => a[0] - b[0])) {
    const [first, last] = [Math.max(range[0], 1), Math.min(range[1], length)];
    const before = result.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else if (first <= last) result.push([first, last]);
  }
  return result;
}

function tableLines(moves: readonly MoveReport[], tickRate: number): string[] {
  const cell = (frames: number | undefined): string | number =>
    frames === Infinity ? 'open' : (frames ?? '-');
  const span = ([first, last]: FrameRange): string =>
    first === last ? `${first}` : `${first}-${last < Infinity ? last : ''}`;
  const rows = moves.map(({ name, startup, active, recovery, length, activeFrames }) => [
    name,
    ...[startup, active, recovery, length].map(cell),
    activeFrames.map(span).join(', '),
  ]);
  const headings = ['move', 'startup', 'active', 'recovery', 'total', 'hits on'];
  return [
    `${count(moves.length, 'move')}, in frames at ${tickRate} ticks a second`,
    '',
    ...align([headings, ...rows], (column) => column > 0 && column < headings.length - 1),
  ];
}
