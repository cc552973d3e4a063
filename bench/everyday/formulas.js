// What a game writes for itself when no engine does it.
import { BEZIER } from './workload.js';

const mixChannel = (from, to, progress) => Math.round(from + (to - from) * progress);

/** Between two 0xRRGGBB numbers, channel by channel. */
export const mixColours = (from, to, progress) =>
  (mixChannel(from >> 16, to >> 16, progress) << 16) |
  (mixChannel((from >> 8) & 255, (to >> 8) & 255, progress) << 8) |
  mixChannel(from & 255, to & 255, progress);

const coefficients = (p1, p2) => [1 + 3 * p1 - 3 * p2, 3 * p2 - 6 * p1, 3 * p1];
const [AX, BX, CX] = coefficients(BEZIER[0], BEZIER[2]);
const [AY, BY, CY] = coefficients(BEZIER[1], BEZIER[3]);

/** By Newton's method alone, which is enough because this curve's x rises briskly throughout. */
export function bezierEase(progress) {
  let t = progress;
  for (let round = 0; round < 8; round++) {
    const error = ((AX * t + BX) * t + CX) * t - progress;
    if (Math.abs(error) < 1e-7) break;
    t -= error / ((3 * AX * t + 2 * BX) * t + CX);
  }
  return ((AY * t + BY) * t + CY) * t;
}
