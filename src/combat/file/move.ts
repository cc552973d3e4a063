// One move of a file. docs/move-files.md and moves.schema.json describe its fields.

import type { Action, ActionCore } from '../../actions/action.js';
import { type Clip, type FlipbookOptions, flipbook } from '../../actions/flipbook.js';
import type { Show } from '../../actions/flipbook-run.js';
import { parallel } from '../../actions/parallel.js';
import { repeat } from '../../actions/repeat.js';
import type { Box, Boxes } from '../../actor/boxes.js';
import { type Move, RULE_FIELDS } from '../../actor/moves.js';
import type { FrameRange } from '../../actor/ranges.js';
import type { Field } from '../../sheets/syntax/field.js';
import type { Sheet } from '../../sheets/types.js';
import { UNITS_PER_SECOND } from '../../time.js';
import { type BoxesFromOptions, boxesFrom, retimed } from '../boxes-from.js';
import { readAction } from './action.js';
import { checkFlag, checkKind, checkWindow } from './near-misses.js';
import { at, checkKeys, checkName, failAt, mapEntries, readData } from './syntax.js';

/** What the moves of one file share. */
export interface Surroundings {
  readonly sheet: Sheet | undefined;
  readonly fps: number;
  readonly show: Show | undefined;
  readonly slices: Pick<BoxesFromOptions, 'scale' | 'yUp'>;
  readonly moveNames: readonly string[];
  /** The file's named boxes. */
  readonly boxes: ReadonlyMap<string, Field>;
}

const CLIP_FIELDS = ['frames', 'events', 'slices'];
export const MOVE_FIELDS: readonly string[] = [
  'clip',
  ...CLIP_FIELDS,
  'action',
  'loop',
  ...RULE_FIELDS,
];
export const BOX_FIELDS: readonly string[] = ['x', 'y', 'w', 'h', 'frames', 'strike'];

export function readMove(field: Field, around: Surroundings): Move<unknown> {
  checkKeys(field, MOVE_FIELDS);
  const clip = readClip(field, around);
  const action = readWholeAction(field, clip, around);
  const length = Math.ceil((action.length * around.fps) / UNITS_PER_SECOND);
  const optional = <Value>(key: string, read: (given: Field) => Value): object | undefined =>
    field.get(key).optional && { [key]: read(field.get(key)) };
  const moveName = (where: Field, name: string = where.text()): string =>
    checkName(where, 'move', name, around.moveNames);
  const cancels = (ranges: Field): object =>
    mapEntries(ranges, (range, name) => (moveName(range, name), readRange(range)));
  const cancelsOnFlag = (ranges: Field, flag: string): object => {
    checkFlag(ranges, flag);
    return cancels(ranges);
  };
  const boxes = {
    ...boxesOfClip(field, clip, around),
    ...readBoxes(field.get('boxes'), length, around),
  };

  return {
    action,
    ...optional('priority', (given) => given.number()),
    ...optional('restart', (given) => given.flag()),
    ...optional('interruptible', (given) => given.flag()),
    ...optional('final', (given) => given.flag()),
    ...optional('mirror', (given) => given.flag()),
    ...optional('bufferFrames', (given) => given.whole(0)),
    ...optional('next', (given) => moveName(given)),
    ...optional('onlyFrom', (given) => Array.from(given.items(), (name) => moveName(name))),
    ...optional('cancelInto', cancels),
    ...optional('cancelOn', (given) => mapEntries(given, cancelsOnFlag)),
    ...optional('windows', (given) => readWindows(given, length)),
    ...optional('exit', (given) => mapEntries(given, readData)),
    ...optional('data', readData),
    ...(Object.keys(boxes).length > 0 && { boxes }),
  };
}

function readClip(move: Field, { sheet, fps }: Surroundings): Clip | undefined {
  const name = move.get('clip').optional;
  if (!name) {
    const stray = CLIP_FIELDS.find((key) => move.get(key).optional);
    return stray === undefined ? undefined : failAt(move.get(stray), 'it needs a "clip".');
  }
  const clipName = name.text();
  if (!sheet) failAt(name, 'a clip needs a sheet, and none was given.');
  const clip = at(name, () => sheet.clip(clipName));
  const frames = move.get('frames');
  const counts = frames.isList
    ? Array.from(frames.items(), (count) => count.whole(1))
    : frames.optional?.whole(1);
  return retimed(frames.place, clip, counts, fps);
}

function readWholeAction(move: Field, clip: Clip | undefined, { show }: Surroundings): ActionCore {
  const parts: Action[] = [];
  if (clip) {
    const events = mapEntries(move.get('events'), readEvents);
    const options = { events, show } as FlipbookOptions;
    parts.push(at(move, () => flipbook(clip, options)) as Action);
  }
  if (move.get('action').optional) parts.push(readAction(move.get('action')));
  if (parts.length === 0) failAt(move, 'a move needs a "clip" or an "action".');
  const loop = move.get('loop');
  const played = loop.flag() ? parts.map((part) => at(loop, () => repeat(part))) : parts;
  return (played.length > 1 ? parallel(played) : played[0]) as ActionCore;
}

/** Those of one image. `flipbook` checks the rest. */
function readEvents(field: Field): unknown {
  for (const event of field.isList ? field.items() : [field]) {
    if (event.isDictionary) checkKeys(event, ['name', 'data']);
  }
  return readData(field);
}

function boxesOfClip(move: Field, clip: Clip | undefined, around: Surroundings): Boxes {
  const { sheet, fps, slices } = around;
  const takesSlices = move.get('slices').optional?.flag() ?? true;
  return clip && takesSlices ? boxesFrom(sheet!, clip, { fps, ...slices }) : {};
}

/** A `last` of null stands for Infinity, which JSON lacks. */
function readRange(field: Field, length: number = Infinity): FrameRange {
  const ends = field.isList ? field.firstItems(3) : [];
  if (ends.length !== 2) field.reject('[first, last]');
  const first = ends[0]!.whole(0);
  const last = ends[1]!.optional?.whole(first);
  if ((last ?? first) > length) {
    failAt(field, `frame ${last ?? first} is outside the move, which has ${length} frames.`);
  }
  return [first, last ?? Infinity];
}

function readWindows(field: Field, length: number): Record<string, FrameRange> {
  return mapEntries(field, (range, name) => {
    checkWindow(range, name);
    return readRange(range, length);
  });
}

function readBoxes(field: Field, length: number, around: Surroundings): Boxes {
  return mapEntries(field, (list, kind) => {
    checkKind(list, kind);
    return Array.from(list.items(), (box) => {
      if (typeof box.value !== 'string') return readBox(box, length);
      const name = checkName(box, 'box', box.value, [...around.boxes.keys()]);
      return at(box, () => readBox(around.boxes.get(name)!, length));
    });
  });
}

function readBoxFrames(field: Field, length: number): FrameRange {
  const range = readRange(field, length);
  if (range[1] === 0) failAt(field, "frame 0 is never shown. A move's first frame is 1.");
  return range;
}

export function readBox(field: Field, length: number): Box {
  checkKeys(field, BOX_FIELDS);
  const frames = field.get('frames').optional;
  const strike = field.get('strike').optional;
  return {
    x: field.get('x').number(),
    y: field.get('y').number(),
    w: field.get('w').positive(),
    h: field.get('h').positive(),
    ...(frames && { frames: readBoxFrames(frames, length) }),
    ...(strike && { strike: strike.whole(0) }),
  };
}
