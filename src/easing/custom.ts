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

/** The CSS timing function of the same name. */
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

/** Moves in `count` equal jumps, each at the `end` of its share of the time, or at the `start`. */
export function steps(count: number, jump: 'start' | 'end' = 'end'): Curve {
  checkWhole('steps(): count', count, 1);
  if (jump !== 'start' && jump !== 'end') reject('steps(): jump', '"start" or "end"', jump);
  // The margin keeps a tick that lands on a jump from being rounded to just before it.
  const level = (t: number): number => Math.floor(t * count + 1e-9) + +(jump === 'start');
  return known({ kind: 'steps', count, jump }, (t) => Math.min(level(t) / count, 1));
}

/** `back`, with a chosen overshoot. The default passes the goal by a tenth. */
export function back(direction: EasingDirection, overshoot = 1.70158): Curve {
  checkNumber('back(): overshoot', overshoot);
  const pull = direction === 'InOut' ? overshoot * 1.525 : overshoot;
  return known(
    { kind: 'back', direction, overshoot },
    directed('back', direction, (t) => backIn(t, pull)),
  );
}

/** `elastic`, with a chosen amplitude (1 or more) and period (a fraction of the duration). */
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
