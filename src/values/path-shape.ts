// How a property follows a path: as one of its axes, or as the direction that it faces.

import { Blend, type Mixing } from '../actions/blend.js';
import { atan2 } from '../easing/math.js';
import { checkNumber } from '../errors.js';
import { register } from '../runtime/access.js';
import type { Formula, FormulaRow } from '../runtime/formula.js';
import { FormulaBlend } from './numbers.js';
import {
  Route,
  SAMPLES_PER_SEGMENT,
  SEGMENT,
  type Shape,
  followSegment,
  sampleBefore,
} from './route.js';

// A constant of its own, for the reason given in access.ts.
const passing = register;

// A row's numbers: the segment that it is on, as a route writes it down, and then these.
const SEGMENT_COUNT = 5;
const EVEN_TIMES_SIZE = 6;
// At a constant speed, it also has a window on its route's table of distances.
const TABLE_ID = 6;
const TOTAL_DISTANCE = 7;
const FIRST_SAMPLE = 8;
/** The index in the window of the last sample found. */
const CURSOR = 9;
const WINDOW = 10;
/** A visit to the table may miss the cache, but so do rows that are much longer than this. */
const WINDOW_SIZE = 16;

/** A row keeps the segment that it is on, and visits its route only to find the next. */
const AT_EVEN_TIMES: Formula = {
  size: EVEN_TIMES_SIZE,
  apply(numbers, at, row, index) {
    passing[0]! *= numbers[at + SEGMENT_COUNT]!;
    followRow(numbers, at, row!, index!);
  },
};

/** The last question and its answer: the axes of a path ask the same in turn. */
const last = { tableId: -1, progress: NaN, place: NaN };

let tableCount = 0;

/** There is one for each route, so that a row reaches the table in one step. */
class AtConstantSpeed implements Formula {
  readonly size = WINDOW + WINDOW_SIZE;
  readonly tableId = tableCount++;
  private readonly distances: readonly number[];

  constructor(distances: readonly number[]) {
    this.distances = distances;
  }

  apply(numbers: Float64Array, at: number, row?: FormulaRow, index?: number): void {
    const progress = passing[0]!;
    if (progress <= 0 || progress >= 1) passing[0] = progress * numbers[at + SEGMENT_COUNT]!;
    else if (progress === last.progress && numbers[at + TABLE_ID] === last.tableId)
      passing[0] = last.place;
    else {
      this.findPlace(numbers, at);
      last.tableId = numbers[at + TABLE_ID]!;
      last.progress = progress;
      last.place = passing[0]!;
    }
    followRow(numbers, at, row!, index!);
  }

  /** `Route.findPlace`, for a row. It visits the table only when it leaves its window. */
  private findPlace(numbers: Float64Array, at: number): void {
    const distance = (passing[0]! *= numbers[at + TOTAL_DISTANCE]!);
    const first = at + WINDOW;
    const end = first + WINDOW_SIZE - 1;
    let low = first + (numbers[at + CURSOR]! | 0);
    if (distance < numbers[low]!) low = first;
    while (low < end && numbers[low + 1]! <= distance) low++;
    if (low === end || !(distance >= numbers[low]!)) {
      this.moveWindow(numbers, at);
      low = first;
    }
    numbers[at + CURSOR] = low - first;
    const within = (distance - numbers[low]!) / (numbers[low + 1]! - numbers[low]!);
    passing[0] = (numbers[at + FIRST_SAMPLE]! + (low - first) + within) / SAMPLES_PER_SEGMENT;
  }

  /** Writes down the distances from just before the one in the register. */
  private moveWindow(numbers: Float64Array, at: number): void {
    const { distances } = this;
    const first = sampleBefore(distances, numbers[at + FIRST_SAMPLE]! | 0);
    numbers[at + FIRST_SAMPLE] = first;
    for (let index = 0; index < WINDOW_SIZE; index++)
      numbers[at + WINDOW + index] = distances[Math.min(first + index, distances.length - 1)]!;
  }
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
    const { route, formula } = prepared(shape);
    this.route = route;
    this.axis = axis;
    this.formula = formula;
  }

  read(what: string, held: unknown): number {
    return checkNumber(what, held);
  }

  override fillRow(_mixing: Mixing<number>, numbers: Float64Array, at: number): void {
    numbers[at + SEGMENT] = NaN;
    numbers[at + SEGMENT_COUNT] = this.route.segments;
    if (!(this.formula instanceof AtConstantSpeed)) return;
    numbers[at + TABLE_ID] = this.formula.tableId;
    numbers[at + TOTAL_DISTANCE] = this.route.totalDistance;
    numbers[at + FIRST_SAMPLE] = numbers[at + CURSOR] = 0;
    numbers.fill(NaN, at + WINDOW, at + WINDOW + 2);
  }

  mix({ eased }: Mixing<number>): number {
    passing[0] = eased;
    this.route.findPlace();
    return this.route.coordinate(this.axis, passing[0]);
  }
}

interface Prepared {
  readonly route: Route;
  readonly formula: Formula;
}

/** The axes of one shape share these. */
const preparedShapes = new WeakMap<Shape, Prepared>();

function prepared(shape: Shape): Prepared {
  if (!preparedShapes.has(shape)) {
    const route = new Route(shape);
    const hasTable = route.totalDistance !== 0;
    const formula = hasTable ? new AtConstantSpeed(route.distances!) : AT_EVEN_TIMES;
    preparedShapes.set(shape, { route, formula });
  }
  return preparedShapes.get(shape)!;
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
  const { route } = prepared(shape);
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
