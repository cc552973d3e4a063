import { cardinalAt } from '../easing/splines.js';
import { checkNumber } from '../errors.js';
import { type Create, create } from './action.js';
import { type Point, readPoints } from './geometry.js';
import { clamp } from './numbers.js';
import { type Axis, type Course, Path, relative } from './paths.js';

/** What the engine calls Catmull-Rom: tighter than the textbook's, which is tension 0. */
const CATMULL_ROM_TENSION = 0.5;

function through(points: Point[], tension: number): Course {
  const last = points.length - 1;
  const at = (index: number, axis: Axis): number => points[clamp(index, 0, last)]![axis]!;
  return (axis, progress) => {
    const i = Math.trunc(progress * last);
    const t = progress * last - i;
    return cardinalAt(at(i - 1, axis), at(i, axis), at(i + 1, axis), at(i + 2, axis), t, tension);
  };
}

/** Moves through points, spending the same time between each two. */
export abstract class Spline extends Path {
  private readonly points: Point[];
  private readonly tension: number;
  private readonly areOffsets: boolean;

  constructor(duration: number, points: readonly Point[], tension: number, areOffsets: boolean) {
    const copies = readPoints(`${new.target.name}: points`, points);
    const course = through(copies, checkNumber(`${new.target.name}: tension`, tension));
    super(duration, areOffsets ? relative(course) : course);
    this.points = copies;
    this.tension = tension;
    this.areOffsets = areOffsets;
  }

  /**
   * The points that it passes through.
   *
   * @example
   * const path = cc.catmullRomTo(2, [cc.p(0, 0), cc.p(50, 40), cc.p(100, 0)]);
   * console.log(path.getPoints().length); // 3
   */
  getPoints(): readonly Point[] {
    return this.points;
  }

  override reverse(): this {
    const [first, last] = [this.points[0]!, this.points.at(-1)!];
    const fromEnd = ({ x, y }: Point): Point => ({
      x: x - last.x - first.x,
      y: y - last.y - first.y,
    });
    const points = this.areOffsets ? this.points.map(fromEnd) : this.points;
    const Class = this.constructor as new (
      duration: number,
      points: Point[],
      tension: number,
    ) => this;
    return new Class(this.getDuration(), points.toReversed(), this.tension);
  }

  /** @internal The engine's splines stack only in the frames in which something else has moved the node. */
  protected override _keepsShift(wasMoved: boolean): boolean {
    return wasMoved;
  }
}

/**
 * Moves through positions, in `duration` seconds. Tension 1 gives straight lines, and 0 the
 * roundest curve.
 *
 * @example
 * const node = { x: 10, y: 0 };
 * const action = new CardinalSplineTo(2, [cc.p(0, 0), cc.p(50, 40), cc.p(100, 0)], 0);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 50, y: 40 }
 */
export class CardinalSplineTo extends Spline {
  /**
   * The same as `new`. The duration is in seconds.
   *
   * @example
   * CardinalSplineTo.create(2, [cc.p(0, 0), cc.p(50, 40), cc.p(100, 0)], 0);
   */
  static readonly create: Create = create;

  constructor(duration: number, points: readonly Point[], tension: number) {
    super(duration, points, tension, false);
  }
}

/**
 * Moves through offsets from where the target began, in `duration` seconds. Tension 1 gives
 * straight lines, and 0 the roundest curve.
 *
 * @example
 * const node = { x: 10, y: 0 };
 * const action = new CardinalSplineBy(2, [cc.p(0, 0), cc.p(50, 40), cc.p(100, 0)], 0);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 60, y: 40 }
 */
export class CardinalSplineBy extends Spline {
  /**
   * The same as `new`. The duration is in seconds.
   *
   * @example
   * CardinalSplineBy.create(2, [cc.p(0, 0), cc.p(50, 40), cc.p(100, 0)], 0);
   */
  static readonly create: Create = create;

  constructor(duration: number, points: readonly Point[], tension: number) {
    super(duration, points, tension, true);
  }
}

/**
 * Moves through positions, in `duration` seconds: a `CardinalSplineTo` of tension 0.5.
 *
 * @example
 * const node = { x: 10, y: 0 };
 * const action = new CatmullRomTo(2, [cc.p(0, 0), cc.p(50, 40), cc.p(100, 0)]);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 50, y: 40 }
 */
export class CatmullRomTo extends CardinalSplineTo {
  constructor(duration: number, points: readonly Point[]) {
    super(duration, points, CATMULL_ROM_TENSION);
  }
}

/**
 * Moves through offsets, in `duration` seconds: a `CardinalSplineBy` of tension 0.5.
 *
 * @example
 * const node = { x: 10, y: 0 };
 * const action = new CatmullRomBy(2, [cc.p(0, 0), cc.p(50, 40), cc.p(100, 0)]);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 60, y: 40 }
 */
export class CatmullRomBy extends CardinalSplineBy {
  constructor(duration: number, points: readonly Point[]) {
    super(duration, points, CATMULL_ROM_TENSION);
  }
}
