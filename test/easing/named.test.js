import { Stage, easingFunction, frames, to } from 'cueframe';
import { expect, test } from 'vitest';
import { atan2, exp, sinTurns } from '../../src/easing/math.ts';
import { EASING_NAMES } from './names.js';

const grid = Array.from({ length: 199 }, (_, index) => (index + 1) / 200);

const bounceOut = (t) =>
  t < 4 / 11
    ? 7.5625 * t * t
    : t < 8 / 11
      ? 7.5625 * (t - 6 / 11) ** 2 + 0.75
      : t < 10 / 11
        ? 7.5625 * (t - 9 / 11) ** 2 + 0.9375
        : 7.5625 * (t - 21 / 22) ** 2 + 0.984375;

/** Each family's In curve, from the built-in Math. InOut has other constants in two of them. */
const TEXTBOOK = {
  quad: (t) => t ** 2,
  cubic: (t) => t ** 3,
  quart: (t) => t ** 4,
  quint: (t) => t ** 5,
  sine: (t) => 1 - Math.cos((t * Math.PI) / 2),
  expo: (t) => 2 ** (10 * t - 10),
  circ: (t) => 1 - Math.sqrt(1 - t * t),
  back: (t, inOut, s = 1.70158 * (inOut ? 1.525 : 1)) => (s + 1) * t ** 3 - s * t ** 2,
  elastic: (t, inOut, p = inOut ? 0.45 : 0.3) =>
    -(2 ** (10 * t - 10)) * Math.sin(((t - 1 - p / 4) * 2 * Math.PI) / p),
  bounce: (t) => 1 - bounceOut(1 - t),
};

test.each(Object.entries(TEXTBOOK))(
  '%s is the textbook curve, in all three directions',
  (family, easeIn) => {
    for (const t of grid) {
      const inOut = t < 0.5 ? easeIn(2 * t, true) / 2 : 1 - easeIn(2 - 2 * t, true) / 2;
      expect(easingFunction(`${family}In`)(t)).toBeCloseTo(easeIn(t), 11);
      expect(easingFunction(`${family}Out`)(t)).toBeCloseTo(1 - easeIn(1 - t), 11);
      expect(easingFunction(`${family}InOut`)(t)).toBeCloseTo(inOut, 11);
    }
  },
);

test('every easing is exactly 0 at 0 and 1 at 1, and a tween follows it bit for bit', () => {
  const stage = new Stage();
  const curves = [...EASING_NAMES, (t) => t * t];
  const targets = curves.map((easing) => {
    const target = { x: 0 };
    stage.play(target, to({ x: 1 }, frames(40), easing));
    return target;
  });
  for (const name of EASING_NAMES) expect([0, 1].map(easingFunction(name))).toEqual([0, 1]);
  for (let tick = 1; tick <= 40; tick++) {
    stage.step();
    expect(targets.map(({ x }) => x)).toEqual(
      curves.map((easing) => 0 + easingFunction(easing)(tick / 40)),
    );
  }
});

test("the core's own sine, exponential and arc tangent match the built-in ones", () => {
  for (const t of grid) {
    const x = 40 * t - 20;
    expect(sinTurns(x)).toBeCloseTo(Math.sin(2 * Math.PI * x), 12);
    expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 12);
    expect(atan2(Math.sin(x), Math.cos(x))).toBeCloseTo(Math.atan2(Math.sin(x), Math.cos(x)), 12);
  }
});
