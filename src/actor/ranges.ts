import { checkObject, checkWhole, reject } from '../errors.js';

/** Frames that a move has run, from `first` to `last` inclusive. `last` may be `Infinity`. */
export type FrameRange = readonly [first: number, last: number];

export type Ranges = ReadonlyMap<string, FrameRange>;

export function toRange(what: string, range: unknown): FrameRange {
  if (!Array.isArray(range) || range.length !== 2) reject(what, '[first, last]', range);
  const first = checkWhole(`${what}: first`, range[0], 0);
  return [first, range[1] === Infinity ? Infinity : checkWhole(`${what}: last`, range[1], first)];
}

/** Checks each value of an object that may be left out. `check` is told how to name the value. */
export function toMap<Value>(
  what: string,
  given: unknown,
  check: (what: string, value: unknown) => Value,
): Map<string, Value> {
  const entries = given === undefined ? [] : Object.entries(checkObject(what, given as object));
  return new Map(entries.map(([name, value]) => [name, check(`${what}.${name}`, value)]));
}

export const toRanges = (what: string, ranges: unknown): Ranges => toMap(what, ranges, toRange);

export const within = (range: FrameRange | undefined, frame: number): boolean =>
  !!range && frame >= range[0] && frame <= range[1];
