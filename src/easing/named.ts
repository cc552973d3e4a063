import { describe, didYouMean, fail } from '../errors.js';
import {
  type Curve,
  DIRECTIONS,
  type EasingDirection,
  type EasingFamily,
  FAMILIES,
  type KnownCurve,
  namedCurve,
} from './curves.js';

/** A built-in easing: `linear`, or a family and a direction, such as `quadOut`. */
export type EasingName = 'linear' | `${EasingFamily}${EasingDirection}`;

/** A name, a value such as `cubicBezier(…)`, or any function of progress. */
export type Easing = EasingName | Curve;

const named = new Map<string, KnownCurve>();

/** The last question and its answer. */
const last: { name?: string; curve?: Curve } = {};

function define(name: string, curveId: number): void {
  const curve: Curve = (t) => (t <= 0 ? 0 : t >= 1 ? 1 : namedCurve(curveId, t));
  named.set(name, Object.assign(curve, { curveId, description: name }));
}

/**
 * The function behind an easing, to sample it or to build on it. It takes a progress from 0 to 1,
 * and gives how far the motion has come: 0 at the start and 1 at the end.
 *
 * @example
 * console.log(easingFunction('quadIn')(0.5)); // 0.25
 */
export function easingFunction(easing: Easing = 'linear'): Curve {
  if (typeof easing === 'function') return easing;
  if (easing === last.name) return last.curve!;
  if (!named.size) {
    define('linear', 0);
    FAMILIES.forEach((family, f) =>
      DIRECTIONS.forEach((way, w) => define(family + way, f * 4 + w + 1)),
    );
  }
  last.curve =
    named.get(easing) ??
    fail(`Unknown easing ${describe(easing)}.${didYouMean(String(easing), [...named.keys()])}`);
  last.name = easing;
  return last.curve;
}
