import { type Curve, FAMILIES, elasticIn, expoIn, namedCurve } from '../easing/curves.js';
import { bezierAt } from '../easing/splines.js';
import { checkNumber, checkPositive } from '../errors.js';
import type { FiniteTimeAction } from './action.js';
import { clamp, power } from './numbers.js';

/** A curve and its opposite: what `cc.easeIn(2)` gives and `action.easing(…)` takes. */
export interface CocosEasing {
  /**
   * Takes a progress from 0 to 1, and gives how far the motion has come.
   *
   * @example
   * console.log(cc.easeIn(2).easing(0.5)); // 0.25
   */
  easing(progress: number): number;
  /**
   * The easing of the reversed action.
   *
   * @example
   * console.log(cc.easeIn(2).reverse().easing(0.25).toFixed(2)); // 0.50
   */
  reverse(): CocosEasing;
}

export type Family = Exclude<(typeof FAMILIES)[number], 'elastic'>;
export type Direction = 'In' | 'Out' | 'InOut';

export const OPPOSITE: Record<Direction, Direction> = { In: 'Out', Out: 'In', InOut: 'InOut' };

/** The engine's exponential ease-in is this much too low all the way, so it ends short of 1. */
const SHORTFALL = 0.001;

/** The engine reverses only these families properly: the others keep their curve. */
export function reversedDirection(family: Family, direction: Direction): Direction {
  return ['sine', 'expo', 'bounce', 'back'].includes(family) ? OPPOSITE[direction] : direction;
}

/** Exactly 0 and 1 at the ends. */
const pinned =
  (curve: Curve): Curve =>
  (t) =>
    t === 0 || t === 1 ? t : curve(t);

function directed(easeIn: Curve, direction: Direction): Curve {
  if (direction === 'In') return easeIn;
  if (direction === 'Out') return (t) => 1 - easeIn(1 - t);
  return (t) => (t < 0.5 ? easeIn(2 * t) / 2 : 1 - easeIn(2 - 2 * t) / 2);
}

export function familyEasing(family: Family, direction: Direction): CocosEasing {
  const id = FAMILIES.indexOf(family) * 4 + { In: 1, Out: 2, InOut: 3 }[direction];
  const endsShort = family === 'expo' && direction === 'In';
  return {
    easing: endsShort ? (t) => t && expoIn(t) - SHORTFALL : pinned((t) => namedCurve(id, t)),
    reverse: () => familyEasing(family, reversedDirection(family, direction)),
  };
}

export function rateEasing(direction: Direction, rate: number): CocosEasing {
  checkPositive(`Ease${direction}: rate`, rate);
  return {
    // The engine's Out is a root, not the mirror image of its In.
    easing: pinned(
      direction === 'Out' ? (t) => power(t, 1 / rate) : directed((t) => power(t, rate), direction),
    ),
    reverse: () => rateEasing(direction, 1 / rate),
  };
}

export function elasticEasing(direction: Direction, period = 0.3): CocosEasing {
  // For InOut alone, the engine reads 0 as "the usual period".
  const usual = direction === 'InOut' && period === 0;
  const length = usual ? 0.45 : checkPositive(`EaseElastic${direction}: period`, period);
  return {
    easing: pinned(directed((t) => elasticIn(t, length), direction)),
    reverse: () => elasticEasing(OPPOSITE[direction], period),
  };
}

export function bezierEasing(p0: number, p1: number, p2: number, p3: number): CocosEasing {
  [p0, p1, p2, p3].forEach((value, index) => checkNumber(`EaseBezierAction: p${index}`, value));
  return {
    easing: (t) => bezierAt(p0, p1, p2, p3, t),
    reverse: () => bezierEasing(p3, p2, p1, p0),
  };
}

/** The progress that an easing hands to `action`. */
export function bend(easing: CocosEasing, progress: number, action: FiniteTimeAction): number {
  const bent = easing.easing(progress);
  // A lone tween keeps the shortfall, as ported games expect. A last step must not be lost to it.
  if (progress === 1 && bent === 1 - SHORTFALL && action._endsInStep()) return 1;
  if (Number.isFinite(bent)) return bent;
  // An outer ease has overshot into a range where this curve has no value.
  return checkNumber('The result of an easing', easing.easing(clamp(progress, 0, 1)));
}
