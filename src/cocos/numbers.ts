import { exp } from '../easing/math.js';

/**
 * Whether `seconds` has come to `mark`. Time travels between actions as a fraction, and steps are
 * summed, so a boundary that exact arithmetic hits can be missed by the last few bits.
 */
export function reached(seconds: number, mark: number): boolean {
  return seconds >= mark - 1e-10 * Math.max(mark, 10);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Unclamped, and exact at both ends. */
export function lerp(from: number, to: number, progress: number): number {
  return progress === 1 ? to : from + (to - from) * progress;
}

/** The natural logarithm of a finite number above 0. */
function log(value: number): number {
  let twos = 0;
  for (; value > 1.5; twos++) value /= 2;
  for (; value < 0.75; twos--) value *= 2;
  // The series of 2·atanh, whose terms shrink by 25 or more each.
  const ratio = (value - 1) / (value + 1);
  let sum = 0;
  for (let odd = 23; odd > 0; odd -= 2) sum = 1 / odd + sum * ratio * ratio;
  return twos * Math.LN2 + 2 * ratio * sum;
}

/** `Math.pow` for an exponent above 0, with the same result on every JavaScript engine. */
export function power(base: number, exponent: number): number {
  if (base === 0 || !Number.isFinite(base)) return base;
  if (exponent === 2) return base * base;
  if (base > 0) return exp(exponent * log(base));
  if (!Number.isInteger(exponent)) return NaN;
  return exponent % 2 ? -power(-base, exponent) : power(-base, exponent);
}
