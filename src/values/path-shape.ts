// The geometry of `bezier` and `catmullRom`, one property at a time.

import { atan2 } from '../easing/math.js';
import { bezierAt } from '../easing/splines.js';
import { Blend, type Mixing } from '../actions/blend.js';
import { checkNumber } from '../errors.js';
import { register } from '../runtime/access.js';
import type { Formula, FormulaRow } from '../runtime/formula.js';
import { FormulaBlend } from './numbers.js';

// A constant of its own, for the reason given in access.ts.
const passing = register;

export interface Shape {
  /** `bezier` or `catmullRom`. */
  readonly curve: string;
  /** The points, as one list for each axis. */
  readonly axes: readonly (readonly number[])[];
  readonly constantSpeed: boolean;
}

const SAMPLES_PER_SEGMENT = 128;

// A row's numbers: the four control points of one segment, then these.
const SEGMENT = 4;
const SEGMENT_COUNT = 5;
const EVEN_TIMES_SIZE = 6;
// At a constant speed, it also has a window on its route's table of distances.
const ROUTE_ID = 6;
const TOTAL_DISTANCE = 7;
const FIRST_SAMPLE = 8;
/** The index in the window of the last sample found. */
const CURSOR = 9;
const WINDOW = 10;
/** A visit to the route misses the cache several times, so a window should last many ticks. */
const WINDOW_SIZE = 64;

let routeCount = 0;

/** Stands in for a row, off the lane. */
const scratch = /* @__PURE__ */ new Float64Array(6);

/** Turns the place in the register into a coordinate. */
function followSegment(numbers: Float64Array, at: number): void {
  const t = passing[0]! - numbers[at + SEGMENT]!;
  passing[0] = bezierAt(numbers[at]!, numbers[at + 1]!, numbers[at + 2]!, numbers[at + 3]!, t);
}

/** A shape made ready to follow. */
class Route {
  readonly id = routeCount++;
  readonly segments: number;
  private readonly isBezier: boolean;
  private readonly pointCount: number;
  /** All the axes in one list, one after another. */
  private readonly coordinates: Float64Array;
  /** For a constant speed: how far along the path each sample lies. */
  private readonly distances: number[] | undefined;
  /** 0 unless it has a constant speed. */
  readonly totalDistance: number;
  /** The last answer of `sampleBefore`: the next tick asks nearly the same. */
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
    const sample = this.sampleBefore();
    const within =
      (passing[0] - distances[sample]!) / (distances[sample + 1]! - distances[sample]!);
    passing[0] = (sample + within) / SAMPLES_PER_SEGMENT;
  }

  /** The last sample, but for the path's end, that is no further than the distance in the register. */
  private sampleBefore(): number {
    const distances = this.distances!;
    const distance = passing[0]!;
    let low = this.lastSample;
    let high = low + 1;
    if (distances[low]! > distance) low = 0;
    // In strides that double, so that a near sample is found in the memory nearby.
    for (let stride = 1; high < distances.length - 1 && distances[high]! <= distance; stride *= 2) {
      low = high;
      high = Math.min(high + stride, distances.length - 1);
    }
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (distances[middle]! <= distance) low = middle;
      else high = middle;
    }
    return (this.lastSample = low);
  }

  /** Writes down the distances from just before the one in the register. */
  copyWindow(numbers: Float64Array, at: number): void {
    const distances = this.distances!;
    const first = (numbers[at + FIRST_SAMPLE] = this.sampleBefore());
    for (let index = 0; index < WINDOW_SIZE; index++)
      numbers[at + WINDOW + index] = distances[Math.min(first + index, distances.length - 1)]!;
  }
}

/** A row keeps the segment that it is on, and visits its route only to find the next. */
const AT_EVEN_TIMES: Formula = {
  size: EVEN_TIMES_SIZE,
  apply(numbers, at, row, index) {
    passing[0]! *= numbers[at + SEGMENT_COUNT]!;
    followRow(numbers, at, row!, index!);
  },
};

/** The last question and its answer: the axes of a path ask the same in turn. */
const last = { routeId: -1, progress: NaN, place: NaN };

const AT_CONSTANT_SPEED: Formula = {
  size: WINDOW + WINDOW_SIZE,
  apply(numbers, at, row, index) {
    const progress = passing[0]!;
    if (progress <= 0 || progress >= 1) passing[0] = progress * numbers[at + SEGMENT_COUNT]!;
    else if (progress === last.progress && numbers[at + ROUTE_ID] === last.routeId)
      passing[0] = last.place;
    else {
      findPlaceInWindow(numbers, at, row!, index!);
      last.routeId = numbers[at + ROUTE_ID]!;
      last.progress = progress;
      last.place = passing[0]!;
    }
    followRow(numbers, at, row!, index!);
  },
};

/** `Route.findPlace`, for a row. It visits its route only when it leaves its window. */
function findPlaceInWindow(
  numbers: Float64Array,
  at: number,
  row: FormulaRow,
  index: number,
): void {
  const distance = (passing[0]! *= numbers[at + TOTAL_DISTANCE]!);
  const first = at + WINDOW;
  const end = first + WINDOW_SIZE - 1;
  let low = first + (numbers[at + CURSOR]! | 0);
  if (distance < numbers[low]!) low = first;
  while (low < end && numbers[low + 1]! <= distance) low++;
  if (low === end || !(distance >= numbers[low]!)) {
    axisAt(row, index).route.copyWindow(numbers, at);
    low = first;
  }
  numbers[at + CURSOR] = low - first;
  const within = (distance - numbers[low]!) / (numbers[low + 1]! - numbers[low]!);
  passing[0] = (numbers[at + FIRST_SAMPLE]! + (low - first) + within) / SAMPLES_PER_SEGMENT;
}

const axisAt = ({ cells }: FormulaRow, index: number): PathAxis =>
  (cells[index] as { blend: PathAxis }).blend;

function followRow(numbers: Float64Array, at: number, row: FormulaRow, index: number): void {
  if (Math.floor(passing[0]!) !== numbers[at + SEGMENT]) {
    const { route, axis } = axisAt(row, index);
    route.copySegment(axis, numbers, at);
  }
  followSegment(numbers, at);
}

/** One property of a path. */
class PathAxis extends Blend<number> {
  override readonly formula: Formula;
  readonly route: Route;
  readonly axis: number;

  constructor(shape: Shape, axis: number) {
    super(shape.axes[axis]!.at(-1)!, { kind: 'pathAxis', path: shape, axis });
    this.route = routeOf(shape);
    this.axis = axis;
    this.formula = this.route.totalDistance !== 0 ? AT_CONSTANT_SPEED : AT_EVEN_TIMES;
  }

  read(what: string, held: unknown): number {
    return checkNumber(what, held);
  }

  override fillRow(_mixing: Mixing<number>, numbers: Float64Array, at: number): void {
    numbers[at + SEGMENT] = NaN;
    numbers[at + SEGMENT_COUNT] = this.route.segments;
    if (this.formula === AT_EVEN_TIMES) return;
    numbers[at + ROUTE_ID] = this.route.id;
    numbers[at + TOTAL_DISTANCE] = this.route.totalDistance;
    numbers[at + CURSOR] = 0;
    numbers.fill(NaN, at + WINDOW, at + WINDOW + 2);
  }

  mix({ eased }: Mixing<number>): number {
    passing[0] = eased;
    this.route.findPlace();
    return this.route.coordinate(this.axis, passing[0]);
  }
}

const routes = new WeakMap<Shape, Route>();

function routeOf(shape: Shape): Route {
  if (!routes.has(shape)) routes.set(shape, new Route(shape));
  return routes.get(shape)!;
}

export function pathAxis(shape: Shape, axis: number): Blend {
  return new PathAxis(shape, axis);
}

/** The direction of travel in the axes `x` and `y`, times `scale`, plus `offset`. */
export function pathFacing(
  shape: Shape,
  x: number,
  y: number,
  scale: number,
  offset: number,
): Blend {
  const route = routeOf(shape);
  const { segments } = route;
  const noise = 1e-10 * shape.axes.flat().reduce((most, n) => Math.max(most, Math.abs(n)), 0);
  const apply = (): void => {
    route.findPlace();
    const place = Math.max(0, Math.min(passing[0]!, segments));
    // Where the curve stands still it has no tangent, so a chord widens until it is more than noise.
    for (let reach = 1e-5; reach < 8 * segments; reach *= 8) {
      const ahead = Math.min(place + reach, segments);
      const behind = Math.max(place - reach, 0);
      const across = route.coordinate(x, ahead) - route.coordinate(x, behind);
      const up = route.coordinate(y, ahead) - route.coordinate(y, behind);
      if (Math.abs(across) + Math.abs(up) <= noise) continue;
      passing[0] = atan2(up, across) * scale + offset;
      return;
    }
    passing[0] = offset;
  };
  return new FormulaBlend(
    0,
    { kind: 'pathFacing', path: shape, x, y, scale, offset },
    { size: 0, apply },
  );
}
