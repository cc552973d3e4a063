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

/** Bends the time of an action. To make your own, override `update` and pass on a bent progress. */
export abstract class ActionEase extends Wrapper {
  /** @internal */
  protected _curve: CocosEasing | null = null;

  /** @internal */
  protected override _innerProgress(progress: number): number {
    return this._curve ? bend(this._curve, progress, this.inner) : progress;
  }
}

/** The base of `EaseIn`, `EaseOut` and `EaseInOut`. By itself it bends nothing. */
export class EaseRateAction extends ActionEase {
  static readonly create: Create = create;
  private rate = 1;

  constructor(action: FiniteTimeAction, rate: number) {
    super(action);
    this.setRate(rate);
  }

  /** The exponent of the curve. */
  getRate(): number {
    return this.rate;
  }

  /** Changes the exponent of the curve. */
  setRate(rate: number): void {
    this.rate = checkPositive(`${this._name}: rate`, rate);
  }

  /** The same class with the inverse rate, as in the engine. */
  override reverse(): EaseRateAction {
    const Ease = this.constructor as typeof EaseRateAction;
    return new Ease(this.inner.reverse(), 1 / this.rate);
  }
}

/** The base of the three elastic eases. */
export abstract class EaseElastic extends ActionEase {
  private period = 0;

  constructor(action: FiniteTimeAction, period = 0.3) {
    super(action);
    this.setPeriod(period);
  }

  /** The length of one swing, as a part of the duration. */
  getPeriod(): number {
    return this.period;
  }

  /** Changes the length of one swing. */
  setPeriod(period: number): void {
    this.period = period;
  }
}

/** The base of the three bouncing eases. */
export abstract class EaseBounce extends ActionEase {}

/** Eases along a cubic in one dimension. It is linear until `setBezierParamer` is called. */
export class EaseBezierAction extends ActionEase {
  static readonly create: Create = create;

  /** The curve's value at the start, its two control values, and its value at the end. */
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

/** A slow start, by a power of time. */
export const EaseIn: EaseClass<EaseRateAction, [rate: number]> = rate.In;
/** A slow end, by a power of time. */
export const EaseOut: EaseClass<EaseRateAction, [rate: number]> = rate.Out;
/** A slow start and end, by a power of time. */
export const EaseInOut: EaseClass<EaseRateAction, [rate: number]> = rate.InOut;
/** A springy start. */
export const EaseElasticIn: EaseClass<EaseElastic, [period?: number]> = elastic.In;
/** A springy end. */
export const EaseElasticOut: EaseClass<EaseElastic, [period?: number]> = elastic.Out;
/** A springy start and end. */
export const EaseElasticInOut: EaseClass<EaseElastic, [period?: number]> = elastic.InOut;
/** A sine start. */
export const EaseSineIn: EaseClass = sine.In;
/** A sine end. */
export const EaseSineOut: EaseClass = sine.Out;
/** A sine start and end. */
export const EaseSineInOut: EaseClass = sine.InOut;
/** An exponential start. */
export const EaseExponentialIn: EaseClass = expo.In;
/** An exponential end. */
export const EaseExponentialOut: EaseClass = expo.Out;
/** An exponential start and end. */
export const EaseExponentialInOut: EaseClass = expo.InOut;
/** A bouncing start. */
export const EaseBounceIn: EaseClass = bounce.In;
/** A bouncing end. */
export const EaseBounceOut: EaseClass = bounce.Out;
/** A bouncing start and end. */
export const EaseBounceInOut: EaseClass = bounce.InOut;
/** An overshooting start. */
export const EaseBackIn: EaseClass = back.In;
/** An overshooting end. */
export const EaseBackOut: EaseClass = back.Out;
/** An overshooting start and end. */
export const EaseBackInOut: EaseClass = back.InOut;
/** A quadratic start. */
export const EaseQuadraticActionIn: EaseClass = quad.In;
/** A quadratic end. */
export const EaseQuadraticActionOut: EaseClass = quad.Out;
/** A quadratic start and end. */
export const EaseQuadraticActionInOut: EaseClass = quad.InOut;
/** A cubic start. */
export const EaseCubicActionIn: EaseClass = cubic.In;
/** A cubic end. */
export const EaseCubicActionOut: EaseClass = cubic.Out;
/** A cubic start and end. */
export const EaseCubicActionInOut: EaseClass = cubic.InOut;
/** A quartic start. */
export const EaseQuarticActionIn: EaseClass = quart.In;
/** A quartic end. */
export const EaseQuarticActionOut: EaseClass = quart.Out;
/** A quartic start and end. */
export const EaseQuarticActionInOut: EaseClass = quart.InOut;
/** A quintic start. */
export const EaseQuinticActionIn: EaseClass = quint.In;
/** A quintic end. */
export const EaseQuinticActionOut: EaseClass = quint.Out;
/** A quintic start and end. */
export const EaseQuinticActionInOut: EaseClass = quint.InOut;
/** A circular start. */
export const EaseCircleActionIn: EaseClass = circ.In;
/** A circular end. */
export const EaseCircleActionOut: EaseClass = circ.Out;
/** A circular start and end. */
export const EaseCircleActionInOut: EaseClass = circ.InOut;
