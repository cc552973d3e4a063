import { describe, expect, test } from 'vitest';
import { build, call, callsOf, column, move, record, ticks } from './support.js';

const xs = (tree, count, seconds) => column(record(tree, ticks(count, seconds)), 'x');

describe("the engine's bugs are fixed", () => {
  test('B1: a frame that enters a new repetition carries its leftover time in full', () => {
    expect(xs(['Repeat', move(1, 100), 3], 8, 0.375)).toEqual([
      0, 37.5, 75, 112.5, 150, 187.5, 225, 262.5, 300,
    ]);
  });

  test('B2: a repeated instant runs that many times at once, and is done', () => {
    const thrice = ['Repeat', call(), 3];
    expect(record(thrice, [0.25])[0]).toMatchObject({ calls: ['a', 'a', 'a'], done: true });
    expect(callsOf(record(['Sequence', thrice, move(1, 1)], ticks(4, 0.25)))).toHaveLength(3);
  });

  test('B3: a sequence in reversed time retraces its path, and calls once', () => {
    const tree = ['ReverseTime', ['Sequence', call('a'), move(1, 100), move(1, 0, 100), call('b')]];
    const frames = record(tree, ticks(8, 0.25));
    expect(column(frames, 'x')).toEqual([100, 100, 100, 100, 100, 75, 50, 25, 0]);
    expect(column(frames, 'y')).toEqual([100, 75, 50, 25, 0, 0, 0, 0, 0]);
    expect(callsOf(frames)).toEqual(['a', 'b']);
  });

  test('B3: an ease that crosses a boundary again and again ends at the goal, with one call', () => {
    const bounce = ['EaseBounceOut', ['Sequence', move(0.875, 70), move(0.125, 0, 10)]];
    expect(record(bounce, ticks(16, 1 / 16)).at(-1)).toMatchObject({ x: 70, y: 10 });
    const frames = record(
      ['EaseElasticOut', ['Sequence', move(1, 100), call()]],
      ticks(16, 1 / 16),
    );
    expect([frames.at(-1).x, callsOf(frames)]).toEqual([100, ['a']]);
  });

  test('B4: a wind-up extends the first timed child, and an opening call fires once', () => {
    const frames = record(['EaseBackIn', ['Sequence', call(), move(1, 100)]], ticks(8, 0.125));
    expect(column(frames, 'x')).toEqual(xs(['EaseBackIn', move(1, 100)], 8, 0.125));
    expect(callsOf(frames)).toEqual(['a']);
  });

  test('B4: calls at the end of an overshoot fire once each', () => {
    const tree = ['EaseBackOut', ['Sequence', move(1, 100), ['Spawn', call('a'), call('b')]]];
    expect(callsOf(record(tree, ticks(8, 0.125)))).toEqual(['a', 'b']);
  });

  test.each([
    [['Sequence', move(1, 100), call()], 1],
    [['Repeat', ['Sequence', move(0.5, 50), call()], 2], 2],
    [['EaseSineIn', ['Spawn', move(1, 100), ['Sequence', ['DelayTime', 1], call()]]], 1],
  ])('B5: EaseExponentialIn finishes the last step of %j', (inner, calls) => {
    const frames = record(['EaseExponentialIn', inner], ticks(2, 0.5));
    expect([frames.at(-1).x, callsOf(frames).length]).toEqual([100, calls]);
  });

  test('B6: RepeatForever plays every loop of a long step', () => {
    const frames = record(['RepeatForever', ['Sequence', move(0.25, 10), call()]], [0, 0.125, 1]);
    expect([frames[2].x, frames[2].calls.length]).toEqual([45, 4]);
  });

  test('B7: opacity and colour stay within 0 to 255', () => {
    const fade = record(['EaseBackOut', ['FadeTo', 1, 255]], ticks(8, 0.125), { opacity: 0 });
    expect(column(fade, 'opacity')).toEqual([0, 125, 208, 255, 255, 255, 255, 255, 255]);
    const [, tinted] = record(['TintBy', 1, 100, -100, 0], [0, 1], { r: 200, g: 50 });
    expect(tinted).toMatchObject({ r: 255, g: 0 });
  });

  test('B8: a repeat in reversed time runs back through every pass', () => {
    const tree = ['ReverseTime', ['Repeat', move(0.5, 100), 2]];
    expect(xs(tree, 8, 0.125)).toEqual([200, 175, 150, 125, 100, 75, 50, 25, 0]);
    const long = ['ReverseTime', ['Repeat', ['RotateBy', 1, 1], 2000]];
    expect(column(record(long, ticks(4, 500)), 'rotation')).toEqual([2000, 1500, 1000, 500, 0]);
  });

  test('B9: a frame that ends exactly on a repetition completes it', () => {
    expect(xs(['Repeat', move(0.125, 10), 7], 7, 0.125)).toEqual([0, 10, 20, 30, 40, 50, 60, 70]);
    const frames = record(
      ['Repeat', ['Sequence', ['DelayTime', 0.1], call()], 999],
      ticks(999, 0.1),
    );
    expect(frames.slice(1).map(({ calls }) => calls.length)).toEqual(Array(999).fill(1));
  });

  test('B10: the reverse of a fade that has not run is the opposite fade', () => {
    expect(record(['reverse', ['FadeOut', 1]], [0, 1], { opacity: 0 })[1].opacity).toBe(255);
    expect(record(['reverse', ['FadeIn', 1]], [0, 1], { opacity: 200 })[1].opacity).toBe(0);
  });

  test.each([
    ['EaseBackOut', ['EaseCircleActionIn', move(1, 100)]],
    ['EaseBackIn', ['EaseCircleActionOut', move(1, 100)]],
    ['EaseBackIn', ['EaseIn', move(1, 100), 2.5]],
    ['EaseElasticInOut', ['EaseInOut', move(1, 100), 0.5]],
  ])('B11: %s around a curve with no value out there stays finite', (...tree) => {
    const values = xs(tree, 16, 1 / 16);
    expect([values.every(Number.isFinite), values.at(-1)]).toEqual([true, 100]);
  });

  test('B12: SkewBy adds to any skew', () => {
    const frames = record(['SkewBy', 1, 10, 10], [0, 1], { skewX: 200, skewY: 400 });
    expect(frames).toMatchObject([
      { skewX: 200, skewY: 400 },
      { skewX: 210, skewY: 410 },
    ]);
  });
});

describe('the quirks that no trace shows are kept', () => {
  test('Q1: RotateTo corrects its way by one turn at most', () => {
    const end = (angle) => record(['RotateTo', 1, angle], [0, 1])[1].rotation;
    expect([end(270), end(720)]).toEqual([-90, 360]);
  });

  test('Q2: EaseExponentialIn leaves tweens side by side short of their goal', () => {
    const tree = ['EaseExponentialIn', ['Spawn', move(1, 1000), ['RotateBy', 0.5, 10]]];
    expect(xs(tree, 1, 1)).toEqual([0, 999]);
  });

  test('Q3: a sequence of one child holds at its end under an overshoot', () => {
    expect(Math.max(...xs(['EaseBackOut', ['Sequence', move(1, 100)]], 8, 0.125))).toBe(100);
  });

  test("Q10: a spawn's calls in one step come in child order", () => {
    const after = (seconds, name) => ['Sequence', ['DelayTime', seconds], call(name)];
    const frames = record(['Spawn', after(1, 'late'), after(0.5, 'early')], [0, 2]);
    expect(callsOf(frames)).toEqual(['late', 'early']);
  });

  test('Q11: Blink begins hidden, and zero blinks hide the node throughout', () => {
    const shown = (blinks) =>
      column(record(['Blink', 1, blinks], ticks(8, 0.125)), 'visible').join('');
    expect([shown(2), shown(0)]).toEqual(['000100011', '000000001']);
  });

  test('Q12: a negative speed holds at the start, and never ends', () => {
    expect(record(['Speed', move(1, 100), -1], ticks(3, 1))[3]).toMatchObject({
      x: 0,
      done: false,
    });
  });

  test('Q13: what cannot be reversed says so', () => {
    expect(() => build(['reverse', ['MoveTo', 1, [1, 1]]])).toThrow(/MoveTo has no reverse/);
    expect(() => build(['reverse', ['ScaleBy', 1, 0]])).toThrow(/ScaleBy of 0/);
  });

  test('Q14: an endless repeat of instants fires on the first frame only', () => {
    const frames = record(['RepeatForever', ['Sequence', call('a'), call('b')]], ticks(3, 1));
    expect([callsOf(frames), frames[3].done]).toEqual([['a', 'b'], false]);
  });

  test('a spline keeps what a move adds only while that move goes on', () => {
    const spline = [
      'CardinalSplineBy',
      1,
      [
        [0, 0],
        [0, 10],
      ],
      1,
    ];
    expect(xs(['Spawn', move(0.5, 10), spline], 4, 0.25)).toEqual([0, 5, 10, 0, 0]);
  });

  test('children that a longer one follows in a spawn read their start values together', () => {
    const spawn = ['Spawn', ['Place', [50, 0]], ['MoveTo', 0, [10, 0]], ['DelayTime', 1]];
    expect(xs(spawn, 1, 1)).toEqual([60, 60]);
  });
});

test('60 steps of 1/60 finish a second, as exact arithmetic says', () => {
  expect(record(move(1, 100), ticks(61, 1 / 60)).findIndex(({ done }) => done)).toBe(60);
});
