import { checkNumber, fail } from '../errors.js';
import { type Create, create } from './action.js';
import { type Point, type Size, mapFields, readFields } from './geometry.js';
import { type Amounts, BY, type Span, TO, Tween } from './tween.js';

/** In degrees: one angle, one for each of the x and y axes, or the three of a 3D rotation. */
export type Angles =
  [degrees: number] | [degreesX: number, degreesY: number] | [degrees3D: Required<Point>];
/** One factor for all axes, or one for each. 1 is the node's own size. */
export type Scales = [scale: number] | [scaleX: number, scaleY: number, scaleZ?: number];

function checked(who: string, amounts: Record<string, unknown>): Amounts {
  return mapFields(amounts as Amounts, (value, key) => checkNumber(`${who}: ${key}`, value));
}

function angles(who: string, [first, second]: Angles): Amounts {
  if (typeof first === 'object') {
    const { x, y, z } = readFields(`${who}: angles`, first, ['x', 'y', 'z']);
    return { rotationX: x, rotationY: y, rotation: z };
  }
  if (second === undefined || first === second) return checked(who, { rotation: first });
  return checked(who, { rotationSkewX: first, rotationSkewY: second });
}

function scales(who: string, [scaleX, scaleY, scaleZ = 1]: Scales): Amounts {
  if (scaleY === undefined) return checked(who, { scaleX, scaleY: scaleX, scaleZ: scaleX });
  return checked(who, { scaleX, scaleY, scaleZ });
}

const sizes = (who: string, size: Size): Amounts =>
  readFields(`${who}: size`, size, ['width', 'height']);

/** The engine drops whole turns from the start, then corrects the way by one turn at most. */
const SHORT_WAY: Span = (held, goal, key) => {
  const from = held % (key === 'skewX' ? 180 : 360);
  const way = goal - from;
  return [from, way > 180 ? goal - 360 : way < -180 ? goal + 360 : goal];
};

/** A tween that adds its amounts, and whose reverse subtracts them. */
export abstract class TweenBy extends Tween {
  /** @internal */
  constructor(duration: number, amounts: Amounts) {
    super(duration, amounts, BY);
  }

  override reverse(): this {
    return this._with(mapFields(this._amounts, (amount) => -amount));
  }
}

/**
 * Turns by an angle in degrees clockwise, in `duration` seconds.
 *
 * @example
 * const node = { rotation: 10 };
 * const action = new RotateBy(2, 90);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { rotation: 55 }
 */
export class RotateBy extends TweenBy {
  /**
   * The same as `new`. It takes seconds and degrees clockwise.
   *
   * @example
   * RotateBy.create(2, 90);
   */
  static readonly create: Create = create;

  constructor(duration: number, ...degrees: Angles) {
    super(duration, angles('RotateBy', degrees));
  }
}

/**
 * Turns to an angle in degrees clockwise, the short way round, in `duration` seconds.
 *
 * @example
 * const node = { rotation: 0 };
 * const action = new RotateTo(2, 270);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { rotation: -45 }
 */
export class RotateTo extends Tween {
  /**
   * The same as `new`. It takes seconds and degrees clockwise.
   *
   * @example
   * RotateTo.create(2, 270);
   */
  static readonly create: Create = create;

  constructor(duration: number, ...degrees: Angles) {
    super(duration, angles('RotateTo', degrees), SHORT_WAY);
  }
}

/**
 * Multiplies the scale by a factor, in `duration` seconds.
 *
 * @example
 * const node = { scaleX: 1, scaleY: 2 };
 * const action = new ScaleBy(2, 3);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { scaleX: 2, scaleY: 4 }
 */
export class ScaleBy extends Tween {
  /**
   * The same as `new`. It takes seconds and a factor.
   *
   * @example
   * ScaleBy.create(2, 3);
   */
  static readonly create: Create = create;

  constructor(duration: number, ...factors: Scales) {
    super(duration, scales('ScaleBy', factors), (held, factor) => [held, held * factor]);
  }

  override reverse(): this {
    if (Object.values(this._amounts).includes(0)) {
      fail('A ScaleBy of 0 has no reverse(), because the old scale is lost. Use ScaleTo.');
    }
    return this._with(mapFields(this._amounts, (factor) => 1 / factor));
  }
}

/**
 * Changes the scale to a value, in `duration` seconds. 1 is the natural size.
 *
 * @example
 * const node = { scaleX: 1, scaleY: 2 };
 * const action = new ScaleTo(2, 3);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { scaleX: 2, scaleY: 2.5 }
 */
export class ScaleTo extends Tween {
  /**
   * The same as `new`. It takes seconds and a factor.
   *
   * @example
   * ScaleTo.create(2, 3);
   */
  static readonly create: Create = create;

  constructor(duration: number, ...scale: Scales) {
    super(duration, scales('ScaleTo', scale), TO);
  }
}

/**
 * Adds two angles in degrees to the skew, in `duration` seconds.
 *
 * @example
 * const node = { skewX: 10, skewY: 0 };
 * const action = new SkewBy(2, 30, 0);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { skewX: 25, skewY: 0 }
 */
export class SkewBy extends TweenBy {
  /**
   * The same as `new`. It takes seconds and degrees.
   *
   * @example
   * SkewBy.create(2, 30, 0);
   */
  static readonly create: Create = create;

  constructor(duration: number, skewX: number, skewY: number) {
    super(duration, checked('SkewBy', { skewX, skewY }));
  }
}

/**
 * Changes the skew to two angles in degrees, the short way round, in `duration` seconds.
 *
 * @example
 * const node = { skewX: 10, skewY: 0 };
 * const action = new SkewTo(2, 30, 0);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { skewX: 20, skewY: 0 }
 */
export class SkewTo extends Tween {
  /**
   * The same as `new`. It takes seconds and degrees.
   *
   * @example
   * SkewTo.create(2, 30, 0);
   */
  static readonly create: Create = create;

  constructor(duration: number, skewX: number, skewY: number) {
    super(duration, checked('SkewTo', { skewX, skewY }), SHORT_WAY);
  }
}

/**
 * Adds to `width` and `height`, in `duration` seconds.
 *
 * @example
 * const node = { width: 20, height: 20 };
 * const action = new ResizeBy(2, cc.size(100, 0));
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { width: 70, height: 20 }
 */
export class ResizeBy extends TweenBy {
  /**
   * The same as `new`. The duration is in seconds.
   *
   * @example
   * ResizeBy.create(2, cc.size(100, 0));
   */
  static readonly create: Create = create;

  constructor(duration: number, size: Size) {
    super(duration, sizes('ResizeBy', size));
  }
}

/**
 * Changes `width` and `height` to a size, in `duration` seconds.
 *
 * @example
 * const node = { width: 20, height: 20 };
 * const action = new ResizeTo(2, cc.size(100, 20));
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { width: 60, height: 20 }
 */
export class ResizeTo extends Tween {
  /**
   * The same as `new`. The duration is in seconds.
   *
   * @example
   * ResizeTo.create(2, cc.size(100, 20));
   */
  static readonly create: Create = create;

  constructor(duration: number, size: Size) {
    super(duration, sizes('ResizeTo', size), TO);
  }
}

/**
 * Changes `percentage` to a value from 0 to 100, in `duration` seconds.
 *
 * @example
 * const node = { percentage: 20 };
 * const action = new ProgressTo(2, 100);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { percentage: 60 }
 */
export class ProgressTo extends Tween {
  /**
   * The same as `new`. It takes seconds and a percentage.
   *
   * @example
   * ProgressTo.create(2, 100);
   */
  static readonly create: Create = create;

  constructor(duration: number, percentage: number) {
    super(duration, checked('ProgressTo', { percentage }), TO);
  }
}

/**
 * Changes `percentage` between two values from 0 to 100, in `duration` seconds.
 *
 * @example
 * const node = { percentage: 0 };
 * const action = new ProgressFromTo(2, 100, 50);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { percentage: 75 }
 */
export class ProgressFromTo extends Tween {
  /**
   * The same as `new`. It takes seconds and two percentages.
   *
   * @example
   * ProgressFromTo.create(2, 100, 50);
   */
  static readonly create: Create = create;
  private readonly from: number;

  constructor(duration: number, from: number, to: number) {
    super(duration, checked('ProgressFromTo', { percentage: to }), () => [from, to]);
    this.from = checkNumber('ProgressFromTo: from', from);
  }

  override reverse(): ProgressFromTo {
    return new ProgressFromTo(this.getDuration(), this._amounts.percentage!, this.from);
  }
}
