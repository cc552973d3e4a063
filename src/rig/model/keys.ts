// A clip's keys, packed so that sampling it reads two neighbouring rows of one array.

import { register } from '../../runtime/access.js';
import type { Interpolation } from './draft.js';
import type { Locals, Slots } from './locals.js';
import { normalise, slerpAll } from './slerp.js';

/** The keys of one quaternion, or of one other number. */
export interface Curve {
  readonly slot: number;
  readonly isRotation: boolean;
  readonly interpolation: Interpolation;
  readonly times: ArrayLike<number>;
  /** Its numbers start at `first`, and each row of them is `stride` after the last. */
  readonly values: ArrayLike<number>;
  readonly first: number;
  readonly stride: number;
}

const widthOf = (curve: Curve): number => (curve.isRotation ? 4 : 1);

/** What the curve starts with. */
export function firstValueOf(curve: Curve): number[] {
  const at = curve.first + (curve.interpolation === 'cubic' ? curve.stride : 0);
  return Array.from({ length: widthOf(curve) }, (_, part) => curve.values[at + part]!);
}

export function isConstant(curve: Curve): boolean {
  const { values, stride, interpolation } = curve;
  const value = firstValueOf(curve);
  for (let at = curve.first, row = 0; at < values.length; at += stride, row++) {
    const isSlope = interpolation === 'cubic' && row % 3 !== 1;
    for (let part = 0; part < value.length; part++) {
      if (values[at + part] !== (isSlope ? 0 : value[part])) return false;
    }
  }
  return true;
}

/** Curves that have the same times and interpolation. A row holds the rotations, then the rest. */
class KeyTable implements Slots {
  readonly rotations: Int32Array;
  readonly numbers: Int32Array;
  /** Where each rotation is in a row. */
  private readonly sources: Int32Array;
  /** The slot of each number in a row. */
  private readonly columns: Int32Array;
  private readonly interpolation: Interpolation;
  private readonly times: Float64Array;
  private readonly rows: Float64Array;

  constructor(curves: readonly Curve[]) {
    const rotations = curves.filter((curve) => curve.isRotation);
    const numbers = curves.filter((curve) => !curve.isRotation);
    this.rotations = Int32Array.from(rotations, ({ slot }) => slot);
    this.numbers = Int32Array.from(numbers, ({ slot }) => slot);
    this.sources = this.rotations.map((_, index) => index * 4);
    this.interpolation = curves[0]!.interpolation;
    this.times = Float64Array.from(curves[0]!.times);
    this.columns = new Int32Array(rotations.length * 4 + numbers.length);

    const width = this.columns.length;
    const rowCount = this.times.length * (this.interpolation === 'cubic' ? 3 : 1);
    this.rows = new Float64Array(rowCount * width);
    let column = 0;
    for (const curve of [...rotations, ...numbers]) {
      for (let part = 0; part < widthOf(curve); part++, column++) {
        this.columns[column] = curve.slot + part;
        for (let row = 0; row < rowCount; row++) {
          this.rows[row * width + column] = curve.values[curve.first + row * curve.stride + part]!;
        }
      }
    }
  }

  sample(when: Moment, out: Locals): void {
    const { times, interpolation } = this;
    const { seconds } = when;
    let key = 0;
    for (let last = times.length - 1; key < last;) {
      const middle = (key + last + 1) >> 1;
      if (times[middle]! <= seconds) key = middle;
      else last = middle - 1;
    }
    const isHeld = interpolation === 'step' || key === times.length - 1 || seconds < times[key]!;
    if (isHeld) return this.copyRow(interpolation === 'cubic' ? key * 3 + 1 : key, out);
    register[0] = (seconds - times[key]!) / (times[key + 1]! - times[key]!);
    if (interpolation === 'linear') this.followLine(key, out);
    else this.followCubic(key, out);
  }

  private copyRow(row: number, out: Locals): void {
    const { columns, rows } = this;
    const at = row * columns.length;
    for (let column = 0; column < columns.length; column++) {
      out[columns[column]!] = rows[at + column]!;
    }
  }

  /** The progress from `key` to the next is in the register, here and below. */
  private followLine(key: number, out: Locals): void {
    const { rotations, numbers, rows } = this;
    const width = this.columns.length;
    const t = register[0]!;
    const start = key * width;
    if (rotations.length) slerpAll(out, rotations, this.sources, rows, start, rows, start + width);
    for (let n = 0, at = start + rotations.length * 4; n < numbers.length; n++, at++) {
      out[numbers[n]!] = rows[at]! + (rows[at + width]! - rows[at]!) * t;
    }
  }

  private followCubic(key: number, out: Locals): void {
    const { columns, rotations, rows, times } = this;
    const width = columns.length;
    const t = register[0]!;
    const span = times[key + 1]! - times[key]!;
    const ofEnd = t * t * (3 - 2 * t);
    const ofStartSlope = t * (t - 1) * (t - 1) * span;
    const ofEndSlope = t * t * (t - 1) * span;
    for (let column = 0, at = (key * 3 + 1) * width; column < width; column++, at++) {
      out[columns[column]!] =
        rows[at]! * (1 - ofEnd) +
        rows[at + width]! * ofStartSlope +
        rows[at + 2 * width]! * ofEndSlope +
        rows[at + 3 * width]! * ofEnd;
    }
    for (let n = 0; n < rotations.length; n++) normalise(out, rotations[n]!);
  }
}

/** A time in a clip. It is passed in an object, because a fraction as an argument is garbage. */
export interface Moment {
  readonly seconds: number;
}

/** Curves, ready to be sampled. Those that never change are stored once. */
export class Keys {
  private readonly tables: KeyTable[];
  private readonly constantSlots: Int32Array;
  private readonly constants: Float64Array;

  constructor(curves: readonly Curve[]) {
    const constants = new Map<number, number>();
    const alike = new Map<string, Curve[]>();
    const spellings = new Map<ArrayLike<number>, string>();
    for (const curve of curves) {
      const { slot, times, interpolation } = curve;
      if (isConstant(curve)) {
        firstValueOf(curve).forEach((value, part) => constants.set(slot + part, value));
        continue;
      }
      if (!spellings.has(times)) spellings.set(times, Array.from(times).join());
      const kind = interpolation + spellings.get(times);
      if (!alike.has(kind)) alike.set(kind, []);
      alike.get(kind)!.push(curve);
    }
    this.tables = Array.from(alike.values(), (group) => new KeyTable(group));
    this.constantSlots = Int32Array.from(constants.keys());
    this.constants = Float64Array.from(constants.values());
  }

  get isStill(): boolean {
    return this.tables.length === 0;
  }

  writeConstants(out: Locals): void {
    const { constantSlots, constants } = this;
    for (let n = 0; n < constants.length; n++) out[constantSlots[n]!] = constants[n]!;
  }

  /** Writes all but the constants. */
  sample(when: Moment, out: Locals): void {
    const { tables } = this;
    for (let n = 0; n < tables.length; n++) tables[n]!.sample(when, out);
  }
}
