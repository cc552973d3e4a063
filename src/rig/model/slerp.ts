// Mixing along the shortest arc, with no trigonometry, and so the same on every JavaScript engine.
// sin(tθ) / sin θ is a power series in cos θ - 1 (Eberly, "A Fast and Accurate Algorithm for
// Computing SLERP"). Its terms depend on t alone, so a whole pose shares them.

import { register } from '../../runtime/access.js';
import { SMALL } from './locals.js';

/** Above this cosine a straight line, made unit length again, is as good. */
const STRAIGHT = 0.9995;
/** Above this cosine five terms are good to 1e-7. */
const NEAR = 0.9;
/** Each term is at most half the last. */
const MOST_TERMS = 28;

const DIVISORS = /* @__PURE__ */ Float64Array.from(
  { length: MOST_TERMS },
  (_, n) => 1 / (n * (2 * n + 1)),
);

/**
 * For each `n`, writes to `out[slots[n]]` the quaternion between those at `sources[n]` in the two
 * rows that start at `fromAt` and `toAt`. The share of the second is in the register.
 */
export function slerpAll(
  out: Float64Array,
  slots: Int32Array,
  sources: Int32Array,
  from: Float64Array,
  fromAt: number,
  to: Float64Array,
  toAt: number,
): void {
  const t = register[0]!;
  const s = 1 - t;
  const tt = t * t;
  const ss = s * s;
  const t1 = (t * (tt - 1)) / 3;
  const t2 = t1 * (tt - 4) * (1 / 10);
  const t3 = t2 * (tt - 9) * (1 / 21);
  const t4 = t3 * (tt - 16) * (1 / 36);
  const s1 = (s * (ss - 1)) / 3;
  const s2 = s1 * (ss - 4) * (1 / 10);
  const s3 = s2 * (ss - 9) * (1 / 21);
  const s4 = s3 * (ss - 16) * (1 / 36);

  for (let n = 0; n < slots.length; n++) {
    const a = (fromAt + sources[n]!) & SMALL;
    const b = (toAt + sources[n]!) & SMALL;
    const ax = from[a]!;
    const ay = from[a + 1]!;
    const az = from[a + 2]!;
    const aw = from[a + 3]!;
    const bx = to[b]!;
    const by = to[b + 1]!;
    const bz = to[b + 2]!;
    const bw = to[b + 3]!;
    let keep = 1;
    let take = 0;
    if (aw !== bw || ax !== bx || ay !== by || az !== bz) {
      const dot = ax * bx + ay * by + az * bz + aw * bw;
      const cosine = Math.abs(dot);
      const d = cosine - 1;
      if (cosine >= STRAIGHT) {
        const fromSquared = ax * ax + ay * ay + az * az + aw * aw;
        const toSquared = bx * bx + by * by + bz * bz + bw * bw;
        const scale = 1 / Math.sqrt(ss * fromSquared + tt * toSquared + 2 * s * t * cosine);
        keep = s * scale;
        take = t * scale;
      } else if (cosine >= NEAR) {
        keep = s + d * (s1 + d * (s2 + d * (s3 + d * s4)));
        take = t + d * (t1 + d * (t2 + d * (t3 + d * t4)));
      } else {
        let keepTerm = (keep = s);
        let takeTerm = (take = t);
        for (let term = 1; term < MOST_TERMS && keepTerm + takeTerm > 1e-7; term++) {
          const factor = d * DIVISORS[term]!;
          keep += keepTerm *= (ss - term * term) * factor;
          take += takeTerm *= (tt - term * term) * factor;
        }
      }
      // q and -q are one rotation: head for the nearer.
      if (dot < 0) take = -take;
    }
    const slot = slots[n]! & SMALL;
    out[slot] = ax * keep + bx * take;
    out[slot + 1] = ay * keep + by * take;
    out[slot + 2] = az * keep + bz * take;
    out[slot + 3] = aw * keep + bw * take;
  }
}

/** Gives the quaternion at `at` a length of 1. One of no length becomes no rotation. */
export function normalise(numbers: Float64Array, at: number): void {
  const x = numbers[at]!;
  const y = numbers[at + 1]!;
  const z = numbers[at + 2]!;
  const w = numbers[at + 3]!;
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  if (length === 0) numbers[at + 3] = 1;
  else for (let part = at; part < at + 4; part++) numbers[part]! /= length;
}
