import {
  Stage,
  by,
  color,
  degrees,
  frames,
  from,
  fromTo,
  keyframes,
  quaternion,
  radians,
  snap,
  steps,
  to,
  yoyo,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support.js';
import { expectClose, trace } from './support.js';

const toward = (held, goal, count, easing) =>
  trace({ x: held }, to({ x: goal }, frames(count), easing));

describe('color', () => {
  test.each([
    [0xff0000, 0x0000ff, 0x800080, 0x0000ff],
    ['#000', '#FFF', '#808080', '#FFF'],
    ['#00000000', '#204060', '#10203080', '#204060'],
    ['#0008', '#0000', '#00000044', '#0000'],
    [0x000000, '#fa0', 0x805500, 0xffaa00],
    ['#000000', 0x000102, '#000101', '#000102'],
  ])(
    '%s to %s mixes by channel, and keeps the kind that the target holds',
    (held, goal, ...seen) => {
      expect(toward(held, color(goal), 2)).toEqual(seen);
    },
  );

  test('an { r, g, b } is changed in place, on its own scale', () => {
    const tint = { r: 1, g: 0, b: 0.1, a: 0.5 };
    const action = yoyo(to({ tint: color({ r: 0, g: 1, b: 0.7 }) }, frames(2)));
    const seen = trace({ tint }, action, () => Object.values(tint));
    expectClose(seen[0], [0.5, 0.5, 0.4, 0.5]);
    expect([seen[1], seen[3]]).toEqual([
      [0, 1, 0.7, 0.5],
      [1, 0, 0.1, 0.5],
    ]);
  });

  test('an overshoot never spills from one channel into the next', () => {
    expect(toward(0x00ff00, color(0xff0000), 2, () => 1.5)[0]).toBe(0xff0000);
    expect(toward(0x00ff00, color(0xff0000), 2, () => -0.5)[0]).toBe(0x00ff00);
  });

  test('it works in from and fromTo', () => {
    expect(trace({ x: '#ABC' }, from({ x: color('#000') }, frames(2)))).toEqual([
      '#555e66',
      '#ABC',
    ]);
    const flash = fromTo({ x: color(0x202020) }, { x: color(0) }, frames(2));
    expect(trace({ x: 0xffffff }, flash)).toEqual([0x101010, 0]);
  });

  test.each(['red', '#12', '#12345', 'ff0000', -1, 0x1000000, 0.5, NaN, null])(
    '%s is refused',
    (value) => {
      expectRefusal(() => color(value), 'color(): value must be a colour');
    },
  );

  test('a property that holds no such colour is refused by name', () => {
    expectRefusal(() => toward('red', color(0), 1), '"x" on the target must be a colour');
    expectRefusal(() => toward(0, color({ r: 0, g: 0, b: 0 }), 1), 'must be { r, g, b }');
    expectRefusal(() => trace({ x: 0 }, by({ x: color(1) }, 1)), 'use this value with to()');
  });
});

describe('angles', () => {
  test.each([
    [350, 10, 360],
    [10, 350, 0],
    [0, 180, 90],
    [0, -180, 90],
    [725, -5, 720],
    [90, 450, 90],
  ])('%i to %i degrees goes the shortest way, through %i, and ends exactly', (held, goal, half) => {
    expect(toward(held, degrees(goal), 2)).toEqual([half, goal]);
  });

  test('radians do the same', () => {
    const [half, end] = toward(3, radians(-3), 2);
    expect([half, end]).toEqual([expect.closeTo(Math.PI, 12), -3]);
  });
});

describe('quaternion', () => {
  const aboutY = (angle, sign = 1) => ({
    x: 0,
    y: sign * Math.sin(angle / 2),
    z: 0,
    w: sign * Math.cos(angle / 2),
  });
  const turn = (held, goal) =>
    trace({ q: held }, to({ q: quaternion(goal) }, frames(4)), () => ({ ...held }));

  test.each([1, -1])('it turns evenly by the shortest arc, in place (goal times %i)', (sign) => {
    const seen = turn(aboutY(0), aboutY(2, sign));
    [0.5, 1, 1.5].forEach((angle, n) =>
      expectClose(Object.values(seen[n]), Object.values(aboutY(angle))),
    );
    expect(seen[3]).toEqual(aboutY(2, sign));
  });

  test.each([0, 1e-9, 1e-5, Math.PI])('a turn of %d keeps the length at 1', (angle) => {
    for (const q of turn(aboutY(1), aboutY(1 + angle))) {
      expect(Math.hypot(...Object.values(q))).toBeCloseTo(1, 9);
    }
  });

  test('a goal of another length is scaled, and one of none is refused', () => {
    expect(turn(aboutY(1), { x: 0, y: 0, z: 0, w: 5 })[3]).toEqual(aboutY(0));
    expectRefusal(() => quaternion({ x: 0, y: 0, z: 0, w: 0 }), 'is no rotation');
    expectRefusal(() => quaternion({ x: 0, y: 0, z: 0 }), 'quaternion(): value: w');
  });
});

describe('snap', () => {
  test('it passes through whole numbers only, and never -0', () => {
    expect(toward(-1, snap(1), 5)).toEqual([-1, 0, 0, 1, 1]);
  });

  test('a step gives its multiples, as they would be written', () => {
    expect(toward(0, snap(30, 8), 3)).toEqual([8, 24, 32]);
    expect(toward(0, snap(0.7, 0.1), 7)).toEqual([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]);
    expect(toward(0, snap(3.3, 1.1), 3).at(-1)).toBe(3.3);
  });

  test('in a by, it adds whole numbers', () => {
    expect(trace({ x: 0.5 }, by({ x: snap(2) }, frames(5)))).toEqual([0.5, 1.5, 1.5, 2.5, 2.5]);
  });

  test('bad numbers are refused', () => {
    expectRefusal(() => snap(1, 0), 'snap(): step must be above 0');
    expectRefusal(() => snap(NaN), 'snap(): value must be a finite number');
  });
});

describe('keyframes', () => {
  test('stops are spread evenly from the held value', () => {
    expectClose(toward(2, keyframes([10, 0, 4]), 6), [6, 10, 5, 0, 2, 4]);
  });

  test('a stop may fix its place and its easing, and the last one holds', () => {
    const stops = [
      8,
      { value: 0, at: 0.5, easing: 'quadIn' },
      { value: 4, at: 0.75, easing: steps(1) },
    ];
    expectClose(toward(0, keyframes(stops), 8), [4, 8, 6, 0, 0, 4, 4, 4]);
  });

  test('a stop at 0 replaces the held value, and two at one place make a jump', () => {
    const stops = [{ value: 8, at: 0 }, { value: 4, at: 0.5 }, { value: 20, at: 0.5 }, 0];
    expect(toward(99, keyframes(stops), 4)).toEqual([6, 20, 10, 0]);
  });

  test.each([
    [[], 'a list of values'],
    [[1, 'two'], 'value 1 must be a finite number'],
    [
      [
        { value: 1, at: 0.6 },
        { value: 2, at: 0.5 },
      ],
      '"at" of stop 1',
    ],
    [[{ value: 1, at: 0.6 }, 2, { value: 3, at: 0.5 }], '"at" of stop 2'],
    [[1, { value: 2, at: NaN }], '"at" of stop 1'],
    [[1, { value: 1, at: 50 }], 'stop 1 is at 50, but progress ends at 1'],
    [[{ value: 1, easing: 'quad' }], 'Unknown easing'],
  ])('%j is refused', (stops, message) => {
    expectRefusal(() => keyframes(stops), message);
  });

  test('from refuses them, since they only lead away from the held value', () => {
    const play = () => new Stage().play({ x: 0 }, from({ x: keyframes([1]) }, 1));
    expectRefusal(play, 'use this value with to()');
  });
});
