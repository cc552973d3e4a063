import { bezierAt, hopAt } from '../easing/splines.js';
import { checkNumber, checkObject, checkWhole, reject } from '../errors.js';
import { type Create, create } from './action.js';
import {
  type Point,
  type PointArguments,
  mapFields,
  readFields,
  readPoint,
  readPoints,
} from './geometry.js';
import { ActionInterval } from './interval.js';
import { type NumericNode, numericNode } from './node.js';
import { lerp } from './numbers.js';

export type Axis = keyof Point;

/** One coordinate along a path, given the value at which the target began. */
export type Course = (axis: Axis, progress: number, start: number) => number;

interface Lane {
  readonly axis: Axis;
  readonly start: number;
  /** What this action last left in the node. */
  written: number;
  /** How far others have moved the node since the start. */
  shift: number;
}

/** Moves the target along a course, on top of whatever else moves it meanwhile. */
export abstract class Path extends ActionInterval {
  private readonly _course: Course;
  private readonly _axes: Axis[];
  private _node: NumericNode = {};
  private _lanes: readonly Lane[] = [];

  /** @internal */
  constructor(duration: number, course: Course, { z }: Partial<Point> = {}) {
    super(duration);
    this._course = course;
    this._axes = z === undefined ? ['x', 'y'] : ['x', 'y', 'z'];
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    const [node, axes] = numericNode(this._name, target, this._axes);
    this._node = node;
    this._lanes = (axes as Axis[]).map((axis) => {
      const start = node[axis]!;
      return { axis, start, written: start, shift: 0 };
    });
  }

  override update(progress: number): void {
    super.update(progress);
    if (this.target) this._place(this._course, progress);
  }

  override clone(): this {
    return super.clone() as this;
  }

  /** @internal Whether what others have added so far counts in this update. */
  protected _keepsShift(wasMoved: boolean): boolean;
  /** @internal */
  protected _keepsShift(): boolean {
    return true;
  }

  /** @internal A course need not begin where the target stood. */
  override _rewind(): void {
    super._rewind();
    this._place((_axis, _progress, start) => start, 0);
  }

  private _place(course: Course, progress: number): void {
    const node = this._node;
    let wasMoved = false;
    for (const lane of this._lanes) {
      const moved = node[lane.axis]! - lane.written;
      if (Number.isNaN(moved))
        checkNumber(`${this._name}: the target's ${lane.axis}`, node[lane.axis]);
      lane.shift += moved;
      // Another path that stands still may yet rewrite the last bits.
      wasMoved ||= Math.abs(moved) > 1e-9;
    }
    const shifted = this._keepsShift(wasMoved);
    for (const lane of this._lanes) {
      node[lane.axis] = course(lane.axis, progress, lane.start) + (shifted ? lane.shift : 0);
      // Read back, so that a node that rounds its position does not seem to have been moved.
      lane.written = node[lane.axis]!;
    }
  }
}

/** Reads a course whose points are offsets from where the target began. */
export function relative(course: Course): Course {
  return (axis, progress, start) => start + course(axis, progress, 0);
}

const negated = (point: Point): Point => mapFields(point, (value) => -value);

function line(end: Point): Course {
  return (axis, progress, start) => lerp(start, end[axis]!, progress);
}

/**
 * Moves by an offset, in `duration` seconds.
 *
 * @example
 * const node = { x: 10, y: 0 };
 * const action = new MoveBy(2, 100, 0);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 60, y: 0 }
 */
export class MoveBy extends Path {
  /**
   * The same as `new`. It takes seconds and an offset.
   *
   * @example
   * MoveBy.create(2, 100, 0);
   */
  static readonly create: Create = create;
  private readonly offset: Point;

  constructor(duration: number, ...offset: PointArguments) {
    const point = readPoint('MoveBy: offset', offset[0], offset[1]);
    super(duration, relative(line(point)), point);
    this.offset = point;
  }

  override reverse(): MoveBy {
    return new MoveBy(this.getDuration(), negated(this.offset));
  }
}

/**
 * Moves to a position, in `duration` seconds.
 *
 * @example
 * const node = { x: 10, y: 0 };
 * const action = new MoveTo(2, 100, 0);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 55, y: 0 }
 */
export class MoveTo extends Path {
  /**
   * The same as `new`. It takes seconds and a position.
   *
   * @example
   * MoveTo.create(2, 100, 0);
   */
  static readonly create: Create = create;

  constructor(duration: number, ...position: PointArguments) {
    const point = readPoint('MoveTo: position', position[0], position[1]);
    super(duration, line(point), point);
  }
}

/** Where a jump ends, how high each hop is, and how many hops it takes. */
export type JumpArguments = [...PointArguments, height: number, jumps: number];
type Jump = [end: Point, height: number, jumps: number];

function readJump(who: string, args: JumpArguments): Jump {
  const [height, jumps] = args.slice(typeof args[0] === 'number' ? 2 : 1);
  return [
    readPoint(`${who}: position`, args[0], args[1]),
    checkNumber(`${who}: height`, height),
    checkWhole(`${who}: jumps`, jumps, 0),
  ];
}

function hops([end, height, jumps]: Jump): Course {
  return (axis, progress, start) =>
    lerp(start, end[axis]!, progress) + (axis === 'y' ? height * hopAt(jumps, progress) : 0);
}

/**
 * Moves by an offset in `duration` seconds, in `jumps` hops that each add `height` to y.
 *
 * @example
 * const node = { x: 10, y: 0 };
 * const action = new JumpBy(2, cc.p(100, 0), 30, 1);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 60, y: 30 }
 */
export class JumpBy extends Path {
  /**
   * The same as `new`. It takes seconds, an offset, a height and a number of hops.
   *
   * @example
   * JumpBy.create(2, cc.p(100, 0), 30, 1);
   */
  static readonly create: Create = create;
  private readonly jump: Jump;

  constructor(duration: number, ...args: JumpArguments) {
    const jump = readJump('JumpBy', args);
    super(duration, relative(hops(jump)));
    this.jump = jump;
  }

  override reverse(): JumpBy {
    const [offset, height, jumps] = this.jump;
    return new JumpBy(this.getDuration(), negated(offset), height, jumps);
  }
}

/**
 * Moves to a position in `duration` seconds, in `jumps` hops that each add `height` to y.
 *
 * @example
 * const node = { x: 10, y: 0 };
 * const action = new JumpTo(2, cc.p(100, 0), 30, 1);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 55, y: 30 }
 */
export class JumpTo extends Path {
  /**
   * The same as `new`. It takes seconds, a position, a height and a number of hops.
   *
   * @example
   * JumpTo.create(2, cc.p(100, 0), 30, 1);
   */
  static readonly create: Create = create;

  constructor(duration: number, ...args: JumpArguments) {
    super(duration, hops(readJump('JumpTo', args)));
  }
}

/** A cubic Bézier from where the target stands. Cocos2d-JS gives the three points as an array. */
export type BezierConfig =
  | { readonly controlPoint_1: Point; readonly controlPoint_2: Point; readonly endPosition: Point }
  | readonly Point[];

type Bezier = [control1: Point, control2: Point, end: Point];

function readBezier(who: string, config: BezierConfig): Bezier {
  const what = `${who}: config`;
  if (Array.isArray(checkObject(what, config))) {
    const points = readPoints(what, config as Point[]);
    return points.length === 3
      ? (points as Bezier)
      : reject(`${what}'s length`, '3', points.length);
  }
  const read = (key: string): Point =>
    readFields(`${what}.${key}`, Reflect.get(config, key), ['x', 'y']);
  return [read('controlPoint_1'), read('controlPoint_2'), read('endPosition')];
}

function curve([control1, control2, end]: Bezier): Course {
  return (axis, progress, start) =>
    bezierAt(start, control1[axis]!, control2[axis]!, end[axis]!, progress);
}

/**
 * Moves along a Bézier curve, in `duration` seconds. Its two control points and its end are
 * offsets.
 *
 * @example
 * const node = { x: 10, y: 0 };
 * const action = new BezierBy(2, [cc.p(0, 80), cc.p(100, 80), cc.p(100, 0)]);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 60, y: 60 }
 */
export class BezierBy extends Path {
  /**
   * The same as `new`. The duration is in seconds.
   *
   * @example
   * BezierBy.create(2, [cc.p(0, 80), cc.p(100, 80), cc.p(100, 0)]);
   */
  static readonly create: Create = create;
  private readonly bezier: Bezier;

  constructor(duration: number, config: BezierConfig) {
    const bezier = readBezier('BezierBy', config);
    super(duration, relative(curve(bezier)));
    this.bezier = bezier;
  }

  override reverse(): BezierBy {
    const [control1, control2, end] = this.bezier;
    const fromEnd = ({ x, y }: Point): Point => ({ x: x - end.x, y: y - end.y });
    return new BezierBy(this.getDuration(), [fromEnd(control2), fromEnd(control1), negated(end)]);
  }
}

/**
 * Moves along a Bézier curve, in `duration` seconds. Its two control points and its end are
 * positions.
 *
 * @example
 * const node = { x: 0, y: 0 };
 * const action = new BezierTo(2, [cc.p(0, 80), cc.p(100, 80), cc.p(100, 0)]);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 50, y: 60 }
 */
export class BezierTo extends Path {
  /**
   * The same as `new`. The duration is in seconds.
   *
   * @example
   * BezierTo.create(2, [cc.p(0, 80), cc.p(100, 80), cc.p(100, 0)]);
   */
  static readonly create: Create = create;

  constructor(duration: number, config: BezierConfig) {
    super(duration, curve(readBezier('BezierTo', config)));
  }
}
