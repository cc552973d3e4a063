import type { Description } from '../description.js';
import { checkNumber, checkPositive, checkWhole, reject } from '../errors.js';
import { TimingCurve } from './bezier.js';
import { type Curve, DIRECTIONS, type EasingDirection, backIn, elasticIn } from './curves.js';
import { atan2 } from './math.js';

/** Pins a curve's ends to exactly 0 and 1, and notes how to make it again. */
function known(description: Description, curve: Curve): Curve {
  return Object.assign((t: number) => (t <= 0 ? 0 : t >= 1 ? 1 : curve(t)), { description });
}

function directed(name: string, direction: EasingDirection, easeIn: Curve): Curve {
  if (!DIRECTIONS.includes(direction))
    reject(`${name}(): direction`, 'In, Out or InOut', direction);
  if (direction === 'In') return easeIn;
  if (direction === 'Out') return (t) => 1 - easeIn(1 - t);
  return (t) => (t < 0.5 ? easeIn(2 * t) / 2 : 1 - easeIn(2 - 2 * t) / 2);
}

const scratch = /* @__PURE__ */ new Float64Array(1);

/**
 * An easing like the CSS timing function of the same name. In its two control points, x is the
 * time, from 0 to 1, and y is how far the motion has come, which may be outside 0 to 1.
 *
 * @example
 * const slideIn = to({ x: 0 }, 0.3, cubicBezier(0.2, 0, 0, 1));
 */
export function cubicBezier(x1: number, y1: number, x2: number, y2: number): Curve {
  for (const x of [x1, x2]) {
    if (checkNumber('cubicBezier(): x', x, 0) > 1) reject('cubicBezier(): x', 'at most 1', x);
  }
  for (const y of [y1, y2]) checkNumber('cubicBezier(): y', y);
  const timing = new TimingCurve(x1, y1, x2, y2);
  const inPlace = (cell: Float64Array): void => timing.ease(cell);
  const curve = known({ kind: 'cubicBezier', x1, y1, x2, y2 }, (x) => {
    scratch[0] = x;
    inPlace(scratch);
    return scratch[0];
  });
  return Object.assign(curve, { inPlace });
}

/**
 * An easing that moves in `count` equal jumps, each at the `end` of its share of the time, or at
 * the `start`.
 *
 * @example
 * console.log(steps(4)(0.3), steps(4, 'start')(0.3)); // 0.25 0.5
 */
export function steps(count: number, jump: 'start' | 'end' = 'end'): Curve {
  checkWhole('steps(): count', count, 1);
  if (jump !== 'start' && jump !== 'end') reject('steps(): jump', '"start" or "end"', jump);
  // The margin keeps a tick that lands on a jump from being rounded to just before it.
  const level = (t: number): number => Math.floor(t * count + 1e-9) + +(jump === 'start');
  return known({ kind: 'steps', count, jump }, (t) => Math.min(level(t) / count, 1));
}

/**
 * An easing that goes past an end of the motion and comes back. The default `overshoot`, 1.70158,
 * goes past by a tenth of the distance, and 0 not at all.
 *
 * @example
 * const pop = to({ scale: 1 }, 0.3, back('Out', 3));
 * console.log(back('Out', 3)(0.5)); // 1.25
 */
export function back(direction: EasingDirection, overshoot = 1.70158): Curve {
  checkNumber('back(): overshoot', overshoot);
  const pull = direction === 'InOut' ? overshoot * 1.525 : overshoot;
  return known(
    { kind: 'back', direction, overshoot },
    directed('back', direction, (t) => backIn(t, pull)),
  );
}

/**
 * An easing that swings like a spring. `amplitude` is 1 or more, and scales the swings. `period` is
 * the time of one swing as a fraction of the duration: 0.3 by default, or 0.45 for `InOut`.
 *
 * @example
 * const wobble = to({ scale: 1 }, 0.8, elastic('Out', 1.5, 0.4));
 */
export function elastic(
  direction: EasingDirection,
  amplitude = 1,
  period: number = direction === 'InOut' ? 0.45 : 0.3,
): Curve {
  checkNumber('elastic(): amplitude', amplitude, 1);
  checkPositive('elastic(): period', period);
  // The phase at which a wave of this amplitude stands at 1.
  const phase = 0.5 - atan2(1, Math.sqrt(amplitude * amplitude - 1)) / (2 * Math.PI);
  const easeIn: Curve = (t) => amplitude * elasticIn(t, period, phase);
  return known(
    { kind: 'elastic', direction, amplitude, period },
    directed('elastic', direction, easeIn),
  );
}
