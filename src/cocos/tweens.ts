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

/** Turns by an angle, in degrees clockwise. */
export class RotateBy extends TweenBy {
  static readonly create: Create = create;

  constructor(duration: number, ...degrees: Angles) {
    super(duration, angles('RotateBy', degrees));
  }
}

/** Turns to an angle, the short way round. */
export class RotateTo extends Tween {
  static readonly create: Create = create;

  constructor(duration: number, ...degrees: Angles) {
    super(duration, angles('RotateTo', degrees), SHORT_WAY);
  }
}

/** Multiplies the scale. */
export class ScaleBy extends Tween {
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

/** Changes the scale to a value. */
export class ScaleTo extends Tween {
  static readonly create: Create = create;

  constructor(duration: number, ...scale: Scales) {
    super(duration, scales('ScaleTo', scale), TO);
  }
}

/** Adds to the skew, in degrees. */
export class SkewBy extends TweenBy {
  static readonly create: Create = create;

  constructor(duration: number, skewX: number, skewY: number) {
    super(duration, checked('SkewBy', { skewX, skewY }));
  }
}

/** Changes the skew to two angles, the short way round. */
export class SkewTo extends Tween {
  static readonly create: Create = create;

  constructor(duration: number, skewX: number, skewY: number) {
    super(duration, checked('SkewTo', { skewX, skewY }), SHORT_WAY);
  }
}

/** Adds to `width` and `height`. */
export class ResizeBy extends TweenBy {
  static readonly create: Create = create;

  constructor(duration: number, size: Size) {
    super(duration, sizes('ResizeBy', size));
  }
}

/** Changes `width` and `height` to a size. */
export class ResizeTo extends Tween {
  static readonly create: Create = create;

  constructor(duration: number, size: Size) {
    super(duration, sizes('ResizeTo', size), TO);
  }
}

/** Changes `percentage` to a value. */
export class ProgressTo extends Tween {
  static readonly create: Create = create;

  constructor(duration: number, percentage: number) {
    super(duration, checked('ProgressTo', { percentage }), TO);
  }
}

/** Changes `percentage` from one value to another. */
export class ProgressFromTo extends Tween {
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
