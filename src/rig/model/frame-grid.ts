import { UNITS_PER_SECOND, toUnits } from '../../time.js';

/** Every frame at 24, 25, 30, 48, 50, 60, 72, 90, 100, 120, 144 or 240 a second is on one of these. */
const GRIDS = [UNITS_PER_SECOND / 600, UNITS_PER_SECOND / 720];

/** In units: what writing a time with five decimals can lose. */
const DECIMAL_ROUNDING = 3.6;
/** As a share of the time: two to four steps of a 32-bit float. */
const FLOAT_ROUNDING = 1 / 4194304;

/** Seconds as units. A time within rounding of a frame falls on it, and so is not a tick late. */
export function toUnitsOnFrame(what: string, seconds: number): number {
  const rounded = toUnits(what, seconds);
  const units = seconds * UNITS_PER_SECOND;
  const tolerance = Math.max(DECIMAL_ROUNDING, units * FLOAT_ROUNDING);
  for (const grid of GRIDS) {
    const frame = Math.round(units / grid) * grid;
    if (Math.abs(units - frame) <= tolerance) return frame;
  }
  return rounded;
}
