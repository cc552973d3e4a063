import { cubicBezier } from 'cueframe';
import { expect, test } from 'vitest';

const BITS = 128n;
const ONE = 1n << BITS;
const toFixed = (number) => BigInt(Math.round(number * 2 ** 128));

function along(first, second, t) {
  const u = ONE - t;
  return (3n * u * t * (u * first + t * second) + t * t * t * ONE) >> (3n * BITS);
}

/** By halving, in whole numbers of 128 bits. */
function trueValue(points, x) {
  const [x1, y1, x2, y2, goal] = [...points, x].map(toFixed);
  let t = 0n;
  for (let bit = ONE >> 1n; bit > ONE >> 70n; bit >>= 1n) {
    if (along(x1, x2, t + bit) <= goal) t += bit;
  }
  return Number(along(y1, y2, t)) / 2 ** 128;
}

const inputs = [1e-12, 1e-6, 1 - 1e-12, ...Array.from({ length: 96 }, (_, n) => (n + 1) / 97)];

test.each([
  [0.25, 0.1, 0.25, 1],
  [0, 0, 0.58, 1],
  [0, 1, 0, 1],
  [1, 0, 1, 0],
  [1, 0, 0, 1],
  [0.68, -0.6, 0.32, 1.6],
])('cubicBezier(%d, %d, %d, %d) is its true curve, but for rounding', (...points) => {
  const curve = cubicBezier(...points);
  const errors = inputs.map((x) => Math.abs(curve(x) - trueValue(points, x)));
  expect(Math.max(...errors)).toBeLessThan(1e-14);
});

test('a curve that stands upright in its middle is exact there', () => {
  expect(cubicBezier(1, 0, 0, 1)(0.5)).toBe(0.5);
});

test('a result depends neither on earlier questions nor on other curves', () => {
  const first = inputs.map(cubicBezier(0.3, 0.1, 0.4, 1));
  for (let n = 0; n < 50; n++) cubicBezier(0.3, 0, n / 50, 1)(0.5);
  cubicBezier(0.3, 5, 0.4, -5)(0.9);
  const backwards = inputs.toReversed().map(cubicBezier(0.3, 0.1, 0.4, 1));
  expect(backwards.toReversed()).toEqual(first);
});
