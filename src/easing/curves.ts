import type { Description } from '../description.js';
import { reject } from '../errors.js';
import { exp, sinTurns } from './math.js';

/** Maps progress, 0 to 1, to how far the value has moved. */
export type Curve = (progress: number) => number;

/** A curve that may know more about itself than a function can tell. */
export interface KnownCurve extends Curve {
  /** Its number for `namedCurve`. */
  curveId?: number;
  /** Its name, or its maker's name and arguments, so that it can be saved. */
  description?: string | Description;
  /** The same curve, applied to `cell[0]`. A number that is passed or returned is boxed. */
  inPlace?: (cell: Float64Array) => void;
}

/** The shape of a built-in easing. */
export type EasingFamily =
  'quad' | 'cubic' | 'quart' | 'quint' | 'sine' | 'circ' | 'back' | 'expo' | 'elastic' | 'bounce';

/** Which end of the motion an easing shapes. */
export type EasingDirection = 'In' | 'Out' | 'InOut';

/** In the order of their numbers. */
export const FAMILIES: readonly EasingFamily[] = [
  'quad',
  'cubic',
  'quart',
  'quint',
  'sine',
  'circ',
  'back',
  'bounce',
  'expo',
  'elastic',
];
export const DIRECTIONS: readonly EasingDirection[] = ['In', 'Out', 'InOut'];

export const backIn = (t: number, overshoot: number): number => t * t * (t + overshoot * (t - 1));

export const expoIn = (t: number): number => t && exp(10 * Math.LN2 * (t - 1));

/** `phase`, in turns, is where the wave stands at t = 1. */
export const elasticIn = (t: number, period: number, phase = 0.25): number =>
  expoIn(t) * sinTurns((1 - t) / period + phase);

/** In sixteenths. */
function bounceIn(t: number): number {
  // Four parabolas, which touch 1 at 4/11, 8/11, 10/11 and 1 of the way back.
  const u = 11 * (1 - t);
  const halfWidth = u < 4 ? 4 : u < 8 ? 2 : u < 10 ? 1 : 0.5;
  const offset = u - 12 + 3 * halfWidth;
  return halfWidth * halfWidth - offset * offset;
}

// Robert Penner's curves go by number: 0 is linear, then four to a family (unused, In, Out, InOut).
// A function for each would box its argument and its result, which is garbage.

const OUT = 2;
const IN_OUT = 3;

/** From this number on come expo and elastic, whose code is too long to be taken into a loop. */
export const FIRST_LONG = 32;

/** Any curve before those. A compiler takes it into a lane's loop, so its numbers stay in registers. */
export function shortCurve(id: number, progress: number): number {
  if (id === 0) return progress;
  const inOut = (id & 3) === IN_OUT;
  const out = inOut ? progress > 0.5 : (id & 3) === OUT;
  let t = out ? 1 - progress : progress;
  if (inOut) t += t;
  let value = t * t;
  // No case takes a call's result as it is: if that were boxed, so would all the others be.
  // prettier-ignore
  switch (id >> 2) {
    case 0: break;
    case 1: value *= t; break;
    case 2: value *= value; break;
    case 3: value *= value * t; break;
    case 4: value = 1 - sinTurns((1 - t) / 4); break;
    case 5: value = 1 - Math.sqrt(1 - value); break;
    case 6: value *= t + (inOut ? 2.5949095 : 1.70158) * (t - 1); break;
    default: value = bounceIn(t) / 16;
  }
  if (inOut) value *= 0.5;
  return out ? 1 - value : value;
}

/** Expo or elastic, applied to `cell[0]`. That needs no boxing, but the loop waits for memory. */
export function longCurveInPlace(id: number, cell: Float64Array): void {
  const inOut = (id & 3) === IN_OUT;
  const out = inOut ? cell[0]! > 0.5 : (id & 3) === OUT;
  let t = out ? 1 - cell[0]! : cell[0]!;
  if (inOut) t += t;
  const scale = inOut ? 0.5 : 1;
  const value = id < FIRST_LONG + 4 ? expoIn(t) * scale : elasticIn(t, inOut ? 0.45 : 0.3) * scale;
  cell[0] = out ? 1 - value : value;
}

const scratch = /* @__PURE__ */ new Float64Array(1);

export function namedCurve(id: number, progress: number): number {
  if (id < FIRST_LONG) return shortCurve(id, progress);
  scratch[0] = progress;
  longCurveInPlace(id, scratch);
  return scratch[0];
}

/** Eases the progress in `cell[0]`. Past either end, where an `ease` overshoots, it goes straight on. */
export function easeInPlace(easing: KnownCurve, cell: Float64Array): void {
  const progress = cell[0]!;
  if (progress <= 0 || progress >= 1) return;
  const { curveId } = easing;
  if (curveId !== undefined) {
    if (curveId < FIRST_LONG) cell[0] = shortCurve(curveId, progress);
    else longCurveInPlace(curveId, cell);
    return;
  }
  if (easing.inPlace) easing.inPlace(cell);
  else {
    const eased: unknown = easing(progress);
    cell[0] = typeof eased === 'number' ? eased : refuseResult(eased);
  }
  // With the lanes' own bound on their values, this one keeps the product finite.
  if (!(Math.abs(cell[0]!) < 1e100)) refuseResult(cell[0]);
}

function refuseResult(eased: unknown): never {
  reject("The easing's result", 'a finite number near 0 to 1', eased);
}
