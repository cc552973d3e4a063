import { checkNumber, checkObject, reject } from '../errors.js';

/** A position or an offset: the engine's `Vec2`, or with `z` its `Vec3`. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** A width and a height. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle, from its lower left corner. */
export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** A point, or its two coordinates as Cocos2d-JS allows. */
export type PointArguments = [point: Point] | [x: number, y: number];

/** A checked copy of some numeric fields, so that later changes to `source` have no effect. */
export function readFields<Key extends string>(
  what: string,
  source: unknown,
  keys: readonly Key[],
): Record<Key, number> {
  const fields = checkObject(what, source) as Record<Key, unknown>;
  const copy = {} as Record<Key, number>;
  for (const key of keys) copy[key] = checkNumber(`${what}.${key}`, fields[key]);
  return copy;
}

export function readPoint(what: string, point: unknown, y?: unknown): Point {
  if (typeof point === 'number') return readFields(what, { x: point, y }, ['x', 'y']);
  const flat = (checkObject(what, point) as Point).z === undefined;
  return readFields(what, point, flat ? ['x', 'y'] : ['x', 'y', 'z']);
}

export function readPoints(what: string, points: readonly Point[]): Point[] {
  if (!Array.isArray(points) || !points.length) reject(what, 'one or more points', points);
  return Array.from(points, (point, index) => readFields(`${what}[${index}]`, point, ['x', 'y']));
}

/** The same keys, each with a changed number. */
export function mapFields<Fields extends object>(
  fields: Fields,
  change: (value: number, key: keyof Fields) => number,
): Fields {
  const entries = Object.entries(fields) as [keyof Fields, number][];
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value, key)])) as Fields;
}
