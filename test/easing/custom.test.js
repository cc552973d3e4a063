import { back, cubicBezier, easingFunction, elastic, frames, steps, to } from 'cueframe';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support.js';
import { expectClose, trace } from '../values/support.js';

const DIRECTIONS = ['In', 'Out', 'InOut'];
const samples = Array.from({ length: 99 }, (_, n) => (n + 1) / 100);

test('every curve starts at exactly 0 and ends at exactly 1', () => {
  const curves = [
    cubicBezier(0.3, -2, 0.6, 3),
    steps(3, 'start'),
    steps(3),
    ...DIRECTIONS.flatMap((way) => [back(way, 4), elastic(way, 2, 0.37)]),
  ];
  for (const curve of curves) expect([curve(0), curve(1)]).toEqual([0, 1]);
});

test.each([
  [0.25, 0.1, 0.25, 1],
  [0, 0, 1, 1],
  [0, 1, 0, 1],
  [1, 0, 1, 0],
  [1, 0, 0, 1],
  [0.68, -0.6, 0.32, 1.6],
])('cubicBezier(%d, %d, %d, %d) passes through the points of its curve', (x1, y1, x2, y2) => {
  const along = (a, b) => (t) => 3 * a * t * (1 - t) ** 2 + 3 * b * t * t * (1 - t) + t ** 3;
  const eased = samples.map(along(x1, x2)).map(cubicBezier(x1, y1, x2, y2));
  expectClose(eased, samples.map(along(y1, y2)), 6);
});

test('steps jump at the end of each share of the time, or at its start', () => {
  const levels = (easing) => trace({ x: 0 }, to({ x: 4 }, frames(8), easing));
  expect(levels(steps(4))).toEqual([0, 1, 1, 2, 2, 3, 3, 4]);
  expect(levels(steps(4, 'start'))).toEqual([1, 2, 2, 3, 3, 4, 4, 4]);
});

test('as many steps as ticks give one jump a tick, despite rounding', () => {
  for (let count = 1; count < 120; count++) {
    const seen = trace({ x: 0 }, to({ x: count }, frames(count), steps(count)));
    expect(seen.map(Math.round)).toEqual(seen.map((_, n) => n + 1));
  }
});

test.each(DIRECTIONS)('with their defaults, back and elastic are the named easings (%s)', (way) => {
  expectClose(samples.map(back(way)), samples.map(easingFunction(`back${way}`)));
  expectClose(samples.map(elastic(way)), samples.map(easingFunction(`elastic${way}`)));
});

test("with parameters they follow Penner's equations", () => {
  expectClose(
    samples.map(back('In', 3)),
    samples.map((t) => t * t * (4 * t - 3)),
  );
  const wave = (t) => 1 + 2 * 2 ** (-10 * t) * Math.sin((2 * Math.PI * t) / 0.4 - Math.asin(1 / 2));
  expectClose(samples.map(elastic('Out', 2, 0.4)), samples.map(wave));
});

test.each([
  [() => cubicBezier(1.1, 0, 1, 1), 'cubicBezier(): x must be at most 1'],
  [() => cubicBezier(0, NaN, 1, 1), 'cubicBezier(): y must be a finite number'],
  [() => steps(0), 'steps(): count'],
  [() => steps(2, 'both'), '"start" or "end"'],
  [() => back(2), 'back(): direction must be In, Out or InOut, not 2'],
  [() => elastic('Out', 0.5), 'elastic(): amplitude must be a finite number, 1 or more'],
  [() => elastic('Out', 1, 0), 'elastic(): period must be above 0'],
])('bad input is refused by name (%#)', (make, message) => {
  expectRefusal(make, message);
});
