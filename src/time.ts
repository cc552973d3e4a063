import { checkNumber, checkPositive, reject } from './errors.js';

/** Time is a whole number of these units, so nothing drifts. Every common frame rate divides it. */
export const UNITS_PER_SECOND = 720_000;

/** About 30 years. Quarter units stay exact in a double up to three times this. */
export const MAX_SECONDS = 1e9;

/**
 * The seconds that `count` frames take, at `fps` frames a second. Use it to give a duration in
 * frames.
 *
 * @example
 * console.log(frames(12), frames(12, 30)); // 0.2 0.4
 */
export function frames(count: number, fps = 60): number {
  return checkNumber('frames(): count', count, 0) / checkPositive('frames(): fps', fps);
}

/** Checks a duration in seconds and rounds it to units. */
export function toUnits(what: string, seconds: number): number {
  if (checkNumber(what, seconds, 0) > MAX_SECONDS) reject(what, 'at most 1e9 seconds', seconds);
  return Math.round(seconds * UNITS_PER_SECOND);
}
