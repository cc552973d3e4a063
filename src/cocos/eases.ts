import { checkPositive } from '../errors.js';
import { type Create, type FiniteTimeAction, create } from './action.js';
import {
  type CocosEasing,
  type Direction,
  type Family,
  OPPOSITE,
  bend,
  bezierEasing,
  elasticEasing,
  familyEasing,
  rateEasing,
  reversedDirection,
} from './easings.js';
import { Wrapper } from './wrappers.js';

/**
 * Bends the time of an action. To make your own, override `update` and pass on a bent progress.
 *
 * @example
 * class EaseSquare extends ActionEase {
 *   override update(progress: number) {
 *     super.update(progress * progress);
 *   }
 * }
 * const node = { x: 0, y: 0 };
 * const action = new EaseSquare(cc.moveBy(1, 100, 0));
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node.x); // 25
 */
export abstract class ActionEase extends Wrapper {
  /** @internal */
  protected _curve: CocosEasing | null = null;

  /** @internal */
  protected override _innerProgress(progress: number): number {
    return this._curve ? bend(this._curve, progress, this.inner) : progress;
  }
}

/**
 * The base of `EaseIn`, `EaseOut` and `EaseInOut`. By itself it bends nothing.
 *
 * @example
 * console.log(EaseIn.create(cc.moveBy(1, 100, 0), 2) instanceof EaseRateAction); // true
 */
export class EaseRateAction extends ActionEase {
  /**
   * The same as `new`.
   *
   * @example
   * EaseRateAction.create(cc.moveBy(1, 100, 0), 2);
   */
  static readonly create: Create = create;
  private rate = 1;

  constructor(action: FiniteTimeAction, rate: number) {
    super(action);
    this.setRate(rate);
  }

  /**
   * The exponent of the curve.
   *
   * @example
   * console.log(EaseIn.create(cc.moveBy(1, 100, 0), 2).getRate()); // 2
   */
  getRate(): number {
    return this.rate;
  }

  /**
   * Changes the exponent of the curve, which must be more than 0.
   *
   * @example
   * EaseIn.create(cc.moveBy(1, 100, 0), 2).setRate(3);
   */
  setRate(rate: number): void {
    this.rate = checkPositive(`${this._name}: rate`, rate);
  }

  /**
   * The same class with the inverse rate, as in the engine.
   *
   * @example
   * console.log(EaseIn.create(cc.moveBy(1, 100, 0), 2).reverse().getRate()); // 0.5
   */
  override reverse(): EaseRateAction {
    const Ease = this.constructor as typeof EaseRateAction;
    return new Ease(this.inner.reverse(), 1 / this.rate);
  }
}

/**
 * The base of the three elastic eases.
 *
 * @example
 * console.log(EaseElasticOut.create(cc.moveBy(1, 100, 0)) instanceof EaseElastic); // true
 */
export abstract class EaseElastic extends ActionEase {
  private period = 0;

  constructor(action: FiniteTimeAction, period = 0.3) {
    super(action);
    this.setPeriod(period);
  }

  /**
   * The length of one swing, as a fraction of the duration.
   *
   * @example
   * console.log(EaseElasticOut.create(cc.moveBy(1, 100, 0)).getPeriod()); // 0.3
   */
  getPeriod(): number {
    return this.period;
  }

  /**
   * Changes the length of one swing, as a fraction of the duration.
   *
   * @example
   * EaseElasticOut.create(cc.moveBy(1, 100, 0)).setPeriod(0.5);
   */
  setPeriod(period: number): void {
    this.period = period;
  }
}

/**
 * The base of the three bouncing eases.
 *
 * @example
 * console.log(EaseBounceOut.create(cc.moveBy(1, 100, 0)) instanceof EaseBounce); // true
 */
export abstract class EaseBounce extends ActionEase {}

/**
 * Eases along a cubic in one dimension. It is linear until `setBezierParamer` is called.
 *
 * @example
 * const node = { x: 0, y: 0 };
 * const action = new EaseBezierAction(cc.moveBy(1, 100, 0));
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node.x); // 50
 */
export class EaseBezierAction extends ActionEase {
  /**
   * The same as `new`.
   *
   * @example
   * EaseBezierAction.create(cc.moveBy(1, 100, 0));
   */
  static readonly create: Create = create;

  /**
   * Sets the curve's value at the start, its two control values, and its value at the end. Each is
   * a progress: 0 is the start of the motion, and 1 its end.
   *
   * @example
   * new EaseBezierAction(cc.moveBy(1, 100, 0)).setBezierParamer(0, 0.8, 1, 1);
   */
  setBezierParamer(p0: number, p1: number, p2: number, p3: number): void {
    this._curve = bezierEasing(p0, p1, p2, p3);
  }

  override reverse(): EaseBezierAction {
    const opposite = new EaseBezierAction(this.inner.reverse());
    opposite._curve = this._curve?.reverse() ?? null;
    return opposite;
  }
}

/** One class of a family of eases. */
export interface EaseClass<Ease = ActionEase, Rest extends unknown[] = []> {
  new (action: FiniteTimeAction, ...rest: Rest): Ease;
  /**
   * The same as `new`: it wraps the action in this ease.
   *
   * @example
   * EaseBackOut.create(cc.moveBy(1, 100, 0));
   */
  create(action: FiniteTimeAction, ...rest: Rest): Ease;
}

type RateClass = EaseClass<EaseRateAction, [rate: number]>;
type ElasticClass = EaseClass<EaseElastic, [period?: number]>;
type Trio<Class> = Record<Direction, Class>;

/** The In, Out and InOut classes of a family. `define` gets all three, for `reverse` to pick from. */
function trio<Class>(
  name: string,
  define: (way: Direction, all: Trio<Class>) => Class,
): Trio<Class> {
  const all = {} as Trio<Class>;
  for (const way of ['In', 'Out', 'InOut'] as const) {
    all[way] = Object.defineProperty(define(way, all), 'name', { value: name + way });
  }
  return all;
}

function family(name: string, curve: Family): Trio<EaseClass> {
  const Base: typeof ActionEase = curve === 'bounce' ? EaseBounce : ActionEase;
  return trio<EaseClass>(name, (way, all) => {
    const easing = familyEasing(curve, way);
    return class extends Base {
      static readonly create = create;
      protected override _curve = easing;

      override reverse(): ActionEase {
        return new all[reversedDirection(curve, way)](this.inner.reverse());
      }
    };
  });
}

const rate = trio<RateClass>(
  'Ease',
  (way) =>
    class extends EaseRateAction {
      override setRate(value: number): void {
        super.setRate(value);
        this._curve = rateEasing(way, value);
      }
    },
);

const elastic = trio<ElasticClass>(
  'EaseElastic',
  (way, all) =>
    class extends EaseElastic {
      static readonly create = create;

      override setPeriod(period: number): void {
        this._curve = elasticEasing(way, period);
        super.setPeriod(period);
      }

      override reverse(): EaseElastic {
        return new all[OPPOSITE[way]](this.inner.reverse(), this.getPeriod());
      }
    },
);

const sine = family('EaseSine', 'sine');
const expo = family('EaseExponential', 'expo');
const bounce = family('EaseBounce', 'bounce');
const back = family('EaseBack', 'back');
const quad = family('EaseQuadraticAction', 'quad');
const cubic = family('EaseCubicAction', 'cubic');
const quart = family('EaseQuarticAction', 'quart');
const quint = family('EaseQuinticAction', 'quint');
const circ = family('EaseCircleAction', 'circ');

/**
 * A slow start, by a power of time. `rate` is the exponent: 2 is quadratic. `rate` is the exponent:
 * 2 is quadratic.
 *
 * @example
 * EaseIn.create(cc.moveBy(1, 100, 0), 2);
 */
export const EaseIn: EaseClass<EaseRateAction, [rate: number]> = rate.In;
/**
 * A slow end, by a power of time. `rate` is the exponent: 2 is quadratic. `rate` is the exponent: 2
 * is quadratic.
 *
 * @example
 * EaseOut.create(cc.moveBy(1, 100, 0), 2);
 */
export const EaseOut: EaseClass<EaseRateAction, [rate: number]> = rate.Out;
/**
 * A slow start and end, by a power of time. `rate` is the exponent: 2 is quadratic. `rate` is the
 * exponent: 2 is quadratic.
 *
 * @example
 * EaseInOut.create(cc.moveBy(1, 100, 0), 2);
 */
export const EaseInOut: EaseClass<EaseRateAction, [rate: number]> = rate.InOut;
/**
 * A springy start. `period` is one swing, as a fraction of the duration: 0.3 by default. `period`
 * is one swing, as a fraction of the duration: 0.3 by default.
 *
 * @example
 * EaseElasticIn.create(cc.moveBy(1, 100, 0), 0.3);
 */
export const EaseElasticIn: EaseClass<EaseElastic, [period?: number]> = elastic.In;
/**
 * A springy end. `period` is one swing, as a fraction of the duration: 0.3 by default. `period` is
 * one swing, as a fraction of the duration: 0.3 by default.
 *
 * @example
 * EaseElasticOut.create(cc.moveBy(1, 100, 0), 0.3);
 */
export const EaseElasticOut: EaseClass<EaseElastic, [period?: number]> = elastic.Out;
/**
 * A springy start and end. `period` is one swing, as a fraction of the duration: 0.3 by default.
 * `period` is one swing, as a fraction of the duration: 0.3 by default.
 *
 * @example
 * EaseElasticInOut.create(cc.moveBy(1, 100, 0), 0.3);
 */
export const EaseElasticInOut: EaseClass<EaseElastic, [period?: number]> = elastic.InOut;
/**
 * A sine start.
 *
 * @example
 * EaseSineIn.create(cc.moveBy(1, 100, 0));
 */
export const EaseSineIn: EaseClass = sine.In;
/**
 * A sine end.
 *
 * @example
 * EaseSineOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseSineOut: EaseClass = sine.Out;
/**
 * A sine start and end.
 *
 * @example
 * EaseSineInOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseSineInOut: EaseClass = sine.InOut;
/**
 * An exponential start.
 *
 * @example
 * EaseExponentialIn.create(cc.moveBy(1, 100, 0));
 */
export const EaseExponentialIn: EaseClass = expo.In;
/**
 * An exponential end.
 *
 * @example
 * EaseExponentialOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseExponentialOut: EaseClass = expo.Out;
/**
 * An exponential start and end.
 *
 * @example
 * EaseExponentialInOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseExponentialInOut: EaseClass = expo.InOut;
/**
 * A bouncing start.
 *
 * @example
 * EaseBounceIn.create(cc.moveBy(1, 100, 0));
 */
export const EaseBounceIn: EaseClass = bounce.In;
/**
 * A bouncing end.
 *
 * @example
 * EaseBounceOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseBounceOut: EaseClass = bounce.Out;
/**
 * A bouncing start and end.
 *
 * @example
 * EaseBounceInOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseBounceInOut: EaseClass = bounce.InOut;
/**
 * An overshooting start.
 *
 * @example
 * EaseBackIn.create(cc.moveBy(1, 100, 0));
 */
export const EaseBackIn: EaseClass = back.In;
/**
 * An overshooting end.
 *
 * @example
 * EaseBackOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseBackOut: EaseClass = back.Out;
/**
 * An overshooting start and end.
 *
 * @example
 * EaseBackInOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseBackInOut: EaseClass = back.InOut;
/**
 * A quadratic start.
 *
 * @example
 * EaseQuadraticActionIn.create(cc.moveBy(1, 100, 0));
 */
export const EaseQuadraticActionIn: EaseClass = quad.In;
/**
 * A quadratic end.
 *
 * @example
 * EaseQuadraticActionOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseQuadraticActionOut: EaseClass = quad.Out;
/**
 * A quadratic start and end.
 *
 * @example
 * EaseQuadraticActionInOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseQuadraticActionInOut: EaseClass = quad.InOut;
/**
 * A cubic start.
 *
 * @example
 * EaseCubicActionIn.create(cc.moveBy(1, 100, 0));
 */
export const EaseCubicActionIn: EaseClass = cubic.In;
/**
 * A cubic end.
 *
 * @example
 * EaseCubicActionOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseCubicActionOut: EaseClass = cubic.Out;
/**
 * A cubic start and end.
 *
 * @example
 * EaseCubicActionInOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseCubicActionInOut: EaseClass = cubic.InOut;
/**
 * A quartic start.
 *
 * @example
 * EaseQuarticActionIn.create(cc.moveBy(1, 100, 0));
 */
export const EaseQuarticActionIn: EaseClass = quart.In;
/**
 * A quartic end.
 *
 * @example
 * EaseQuarticActionOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseQuarticActionOut: EaseClass = quart.Out;
/**
 * A quartic start and end.
 *
 * @example
 * EaseQuarticActionInOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseQuarticActionInOut: EaseClass = quart.InOut;
/**
 * A quintic start.
 *
 * @example
 * EaseQuinticActionIn.create(cc.moveBy(1, 100, 0));
 */
export const EaseQuinticActionIn: EaseClass = quint.In;
/**
 * A quintic end.
 *
 * @example
 * EaseQuinticActionOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseQuinticActionOut: EaseClass = quint.Out;
/**
 * A quintic start and end.
 *
 * @example
 * EaseQuinticActionInOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseQuinticActionInOut: EaseClass = quint.InOut;
/**
 * A circular start.
 *
 * @example
 * EaseCircleActionIn.create(cc.moveBy(1, 100, 0));
 */
export const EaseCircleActionIn: EaseClass = circ.In;
/**
 * A circular end.
 *
 * @example
 * EaseCircleActionOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseCircleActionOut: EaseClass = circ.Out;
/**
 * A circular start and end.
 *
 * @example
 * EaseCircleActionInOut.create(cc.moveBy(1, 100, 0));
 */
export const EaseCircleActionInOut: EaseClass = circ.InOut;
