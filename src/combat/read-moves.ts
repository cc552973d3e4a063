import type { Show } from '../actions/flipbook-run.js';
import { checkFields } from '../actor/fields.js';
import { type Move, defineMoves } from '../actor/moves.js';
import { checkFunction, checkPositive, fail } from '../errors.js';
import type { Field } from '../sheets/syntax/field.js';
import type { Sheet } from '../sheets/types.js';
import { checkSheet } from './boxes-from.js';
import { readBox, readMove } from './file/move.js';
import { checkKeys, entriesOf, failAt, mapEntries, parseFile } from './file/syntax.js';

/** A file of moves: its text, its bytes, or its JSON already parsed. */
export type MovesSource = string | ArrayBuffer | ArrayBufferView | { readonly moves: object };

/** The options of `readMoves`. */
export interface ReadMovesOptions<Target = unknown> {
  /** Where the clips are found. A file that names none needs no sheet. */
  sheet?: Sheet | undefined;
  /** The stage's ticks per second, which the file's frames count. 60 by default. */
  fps?: number | undefined;
  /** Shows a clip's image, as for `flipbook`. Without it, `target.image` is set. */
  show?: ((target: Target, image: string) => void) | undefined;
  /** For boxes that come from slices, as in `boxesFrom`. */
  scale?: number | undefined;
  yUp?: boolean | undefined;
}

const FORMAT = 'cueframe-moves';
const VERSION = 1;
export const FILE_FIELDS: readonly string[] = ['$schema', 'format', 'version', 'boxes', 'moves'];

/**
 * Reads moves from JSON, which may have comments and trailing commas. The file counts in frames,
 * except that an `action` has durations in seconds. A fault is refused with its place. `Name` and
 * `Data` are not checked against the file.
 *
 * @example
 * import { gridSheet } from 'cueframe/sheets';
 *
 * const sheet = gridSheet({ width: 96, height: 32, cellWidth: 32, cellHeight: 32 });
 * const file = '{ "version": 1, "moves": { "jab": { "clip": "default", "frames": [4, 4, 10] } } }';
 * const moves = readMoves<'jab'>(file, { sheet });
 * console.log(frameData(moves.jab).length); // 18
 */
export function readMoves<Name extends string = string, Data = unknown, Target = unknown>(
  source: MovesSource,
  options: ReadMovesOptions<Target> = {},
): Readonly<Record<Name, Move<Target, Name, Data>>> {
  checkFields('readMoves(): options', options, ['sheet', 'fps', 'show', 'scale', 'yUp']);
  const { sheet, fps = 60, show, scale, yUp } = options;
  checkPositive('readMoves(): fps', fps);
  if (scale !== undefined) checkPositive('readMoves(): scale', scale);
  if (sheet !== undefined) checkSheet('readMoves(): sheet', sheet);
  if (show !== undefined) checkFunction('readMoves(): show', show);

  const file = parseFile(source);
  checkHead(file);
  const boxes = new Map(entriesOf(file.get('boxes')));
  for (const box of boxes.values()) readBox(box, Infinity);
  const moveNames = Array.from(file.get('moves').entries(), ([name]) => name);
  if (moveNames.length === 0) failAt(file.get('moves'), 'there are none.');
  const around = { sheet, fps, show: show as Show, slices: { scale, yUp }, moveNames, boxes };
  const moves = mapEntries(file.get('moves'), (move) => readMove(move, around));
  return defineMoves(moves) as object as Record<Name, Move<Target, Name, Data>>;
}

/** The version comes first, since a newer file may have fields that this release does not know. */
function checkHead(file: Field): void {
  if (!file.isDictionary) file.reject('an object with "version" and "moves"');
  if (file.get('meta').optional && file.get('frames').optional)
    fail('This is a sprite sheet, not a file of moves. Read it with readSheet().');
  const format = file.get('format').optional;
  if (format && format.text() !== FORMAT) format.reject(`"${FORMAT}"`);
  const version = file.get('version');
  if (version.optional && version.whole(1) > VERSION)
    failAt(
      version,
      `it is ${version.text()}, and this release reads up to ${VERSION}. Upgrade cueframe.`,
    );
  checkKeys(file, FILE_FIELDS);
  if (!version.optional) version.reject(String(VERSION));
}
