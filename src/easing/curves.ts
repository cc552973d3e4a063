import type { Description } from '../description.js';
import { reject } from '../errors.js';
import * as math from './math.js';

// Constants of its own, for the reason given in runtime/access.ts.
const exp = math.exp;
const sinTurns = math.sinTurns;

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
  'expo',
  'elastic',
  'bounce',
];
export const DIRECTIONS: readonly EasingDirection[] = ['In', 'Out', 'InOut'];

export const backIn = (t: number, overshoot: number): number => t * t * (t + overshoot * (t - 1));

export const expoIn = (t: number): number => t && exp(10 * Math.LN2 * (t - 1));

/** `phase`, in turns, is where the wave stands at t = 1. */
export const elasticIn = (t: number, period: number, phase = 0.25): number =>
  expoIn(t) * sinTurns((1 - t) / period + phase);

function bounceIn(t: number): number {
  // Four parabolas, which touch 1 at 4/11, 8/11, 10/11 and 1 of the way back.
  const u = 11 * (1 - t);
  const halfWidth = u < 4 ? 4 : u < 8 ? 2 : u < 10 ? 1 : 0.5;
  const offset = u - 12 + 3 * halfWidth;
  return (halfWidth * halfWidth - offset * offset) / 16;
}

// Robert Penner's curves go by number: 0 is linear, then four to a family (unused, In, Out, InOut).
// A function for each would box its argument and its result, which is garbage.

const OUT = 2;
const IN_OUT = 3;

/** The curves below this number are powers. */
export const FIRST_SHAPED = 16;

/** It calls nothing, so that every compiler takes it into a lane's loop. */
export function powerCurve(id: number, progress: number): number {
  if (id === 0) return progress;
  const direction = id & 3;
  let t = direction === OUT ? 1 - progress : progress;
  let half = 0;
  if (direction === IN_OUT) {
    // 0 or 1. Mirroring by arithmetic spares a branch that tweens at random places would mispredict.
    half = Math.ceil(progress - 0.5);
    t = 2 * (half + (1 - 2 * half) * progress);
  }
  let value = t * t;
  if (id > 4) value *= id < 8 ? t : id < 12 ? value : value * t;
  if (direction === IN_OUT) return half + (0.5 - half) * value;
  return direction === OUT ? 1 - value : value;
}

/** Any of the others, applied to `cell[0]`. Together they are too long to be taken into a loop. */
export function shapeInPlace(id: number, cell: Float64Array): void {
  const inOut = (id & 3) === IN_OUT;
  // 0 or 1, as in `powerCurve`.
  const out = inOut ? Math.ceil(cell[0]! - 0.5) : (id >> 1) & 1;
  const sign = 1 - 2 * out;
  let t = out + sign * cell[0]!;
  if (inOut) t += t;
  // prettier-ignore
  switch (id >> 2) {
    case 4: cell[0] = 1 - sinTurns((1 - t) / 4); break;
    case 5: cell[0] = 1 - Math.sqrt(1 - t * t); break;
    case 6: cell[0] = backIn(t, inOut ? 2.5949095 : 1.70158); break;
    case 7: cell[0] = expoIn(t); break;
    case 8: cell[0] = elasticIn(t, inOut ? 0.45 : 0.3); break;
    default: cell[0] = bounceIn(t);
  }
  cell[0] = out + sign * (inOut ? cell[0] * 0.5 : cell[0]);
}

const scratch = /* @__PURE__ */ new Float64Array(1);

export function namedCurve(id: number, progress: number): number {
  if (id < FIRST_SHAPED) return powerCurve(id, progress);
  scratch[0] = progress;
  shapeInPlace(id, scratch);
  return scratch[0];
}

/** Eases the progress in `cell[0]`. Past either end, where an `ease` overshoots, it goes straight on. */
export function easeInPlace(easing: KnownCurve, cell: Float64Array): void {
  const progress = cell[0]!;
  if (progress <= 0 || progress >= 1) return;
  const { curveId } = easing;
  if (curveId !== undefined) {
    if (curveId < FIRST_SHAPED) cell[0] = powerCurve(curveId, progress);
    else shapeInPlace(curveId, cell);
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
