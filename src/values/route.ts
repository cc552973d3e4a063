// The geometry of `bezier` and `catmullRom`. A *place* counts segments along the path.

import { register } from '../runtime/access.js';

// A constant of its own, for the reason given in access.ts.
const passing = register;

export interface Shape {
  /** `bezier` or `catmullRom`. */
  readonly curve: string;
  /** The points, as one list for each axis. */
  readonly axes: readonly (readonly number[])[];
  readonly constantSpeed: boolean;
}

export const SAMPLES_PER_SEGMENT = 128;

// One axis of a segment, written down: its four control points, and then which segment it is.
export const SEGMENT = 4;
const SEGMENT_SIZE = 5;

const scratch = /* @__PURE__ */ new Float64Array(SEGMENT_SIZE);

/** Turns the place in the register into a coordinate. */
export function followSegment(numbers: Float64Array, at: number): void {
  const t = passing[0]! - numbers[at + SEGMENT]!;
  const u = 1 - t;
  // `bezierAt`, written out: unless the compiler takes a call in, its five fractions are garbage.
  passing[0] =
    u * u * (u * numbers[at]! + 3 * t * numbers[at + 1]!) +
    t * t * (3 * u * numbers[at + 2]! + t * numbers[at + 3]!);
}

/** The last sample, but for the path's end, that is no further than the distance in the register. */
export function sampleBefore(distances: readonly number[], guess: number): number {
  const distance = passing[0]!;
  let low = guess;
  let high = low + 1;
  // In strides that double, so that a near sample is found in the memory nearby.
  for (let stride = 1; low > 0 && distances[low]! > distance; stride *= 2) {
    high = low;
    low = Math.max(low - stride, 0);
  }
  for (let stride = 1; high < distances.length - 1 && distances[high]! <= distance; stride *= 2) {
    low = high;
    high = Math.min(high + stride, distances.length - 1);
  }
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (distances[middle]! <= distance) low = middle;
    else high = middle;
  }
  return low;
}

/** A shape made ready to follow. */
export class Route {
  readonly segments: number;
  private readonly isBezier: boolean;
  private readonly pointCount: number;
  /** All the axes in one list, one after another. */
  private readonly coordinates: Float64Array;
  /** For a constant speed: how far along the path each sample lies. */
  readonly distances: number[] | undefined;
  /** 0 unless it has a constant speed. */
  readonly totalDistance: number;
  /** The sample that it last found: the next tick asks nearly the same. */
  private lastSample = 0;

  constructor({ curve, axes, constantSpeed }: Shape) {
    this.isBezier = curve === 'bezier';
    this.pointCount = axes[0]!.length;
    this.segments = (this.pointCount - 1) / (this.isBezier ? 3 : 1);
    this.coordinates = Float64Array.from(axes.flat());
    this.distances = constantSpeed ? this.measure(axes.length) : undefined;
    this.totalDistance = this.distances?.at(-1) ?? 0;
  }

  private measure(axisCount: number): number[] {
    const distances = [0];
    let total = 0;
    for (let sample = 0; sample < this.segments * SAMPLES_PER_SEGMENT; sample++) {
      let squares = 0;
      for (let axis = 0; axis < axisCount; axis++) {
        const step =
          this.coordinate(axis, (sample + 1) / SAMPLES_PER_SEGMENT) -
          this.coordinate(axis, sample / SAMPLES_PER_SEGMENT);
        squares += step * step;
      }
      distances.push((total += Math.sqrt(squares)));
    }
    return distances;
  }

  /** Writes down the segment that the place in the register lies on, as a Bézier curve in one axis. */
  copySegment(axis: number, numbers: Float64Array, at: number): void {
    const { coordinates: values, pointCount } = this;
    const segment = Math.max(0, Math.min(Math.floor(passing[0]!), this.segments - 1)) | 0;
    const first = axis * pointCount + (this.isBezier ? segment * 3 : segment);
    numbers[at + SEGMENT] = segment;
    if (this.isBezier) {
      for (let point = 0; point < 4; point++) numbers[at + point] = values[first + point]!;
      return;
    }
    // A Catmull-Rom curve leaves each point along the line between its neighbours.
    const start = (numbers[at] = values[first]!);
    const end = (numbers[at + 3] = values[first + 1]!);
    numbers[at + 1] = start + (end - values[segment > 0 ? first - 1 : first]!) * (1 / 6);
    numbers[at + 2] =
      end - (values[segment + 2 < pointCount ? first + 2 : first + 1]! - start) * (1 / 6);
  }

  /** One coordinate, `place` segments along the path. */
  coordinate(axis: number, place: number): number {
    passing[0] = place;
    this.copySegment(axis, scratch, 0);
    followSegment(scratch, 0);
    return passing[0];
  }

  /** Turns the progress in the register into segments along the path. */
  findPlace(): void {
    const progress = passing[0]!;
    if (this.totalDistance === 0 || progress <= 0 || progress >= 1) {
      passing[0] = progress * this.segments;
      return;
    }
    const distances = this.distances!;
    passing[0] = progress * this.totalDistance;
    const sample = (this.lastSample = sampleBefore(distances, this.lastSample));
    const within =
      (passing[0] - distances[sample]!) / (distances[sample + 1]! - distances[sample]!);
    passing[0] = (sample + within) / SAMPLES_PER_SEGMENT;
  }
}
