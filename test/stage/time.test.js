import {
  Stage,
  call,
  emit,
  flipbook,
  frames,
  from,
  fromTo,
  parallel,
  repeat,
  sequence,
  set,
  speed,
  to,
  wait,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { run, sample } from '../support.js';

function logging(options) {
  const stage = new Stage(options);
  const log = [];
  return { stage, log, note: (name) => call(() => log.push(`${name}@${stage.frame}`)) };
}

describe('the rules of time', () => {
  test('an animation started on frame F has run k frames after tick F+k, also from a callback', () => {
    const { stage } = logging();
    const targets = [{ x: 0 }, { x: 0 }, { x: 0 }];
    const start = (index) => stage.play(targets[index], to({ x: 32 }, frames(32)));
    stage.play(
      {},
      sequence(
        wait(frames(4.5)),
        call(() => start(0)),
      ),
    );
    stage.onTick((frame) => frame === 5 && start(1));
    run(stage, 5);
    start(2);
    expect(targets.map(({ x }) => x)).toEqual([0, 0, 0]);
    run(stage, 31);
    expect([stage.size, ...targets.map(({ x }) => x)]).toEqual([3, 31, 31, 31]);
    stage.step();
    expect(stage.size).toBe(0);
  });

  test('an instant runs on the first tick that reaches it, and an image begins just after', () => {
    const { stage, log, note } = logging();
    const target = { image: '' };
    stage.on('b', ({ frame }) => log.push(`b@${frame}`));
    stage.play(target, flipbook(['a', 'b'], { fps: 15, events: { 1: 'b' } }));
    stage.play(target, sequence(note('opening'), wait(frames(4)), note('four')));
    expect(sample(stage, 8, () => target.image).join('')).toBe('aaaabbbb');
    expect(log).toEqual(['opening@1', 'four@4', 'b@5']);
  });

  test('a timed step begins after every instant of its time', () => {
    const { stage } = logging();
    const target = { x: 0 };
    stage.play(target, to({ x: 20 }, frames(2)));
    stage.play(target, set({ x: 10 }));
    stage.step();
    expect(target.x).toBe(15);
  });

  test('play runs no callback, and writes only the start of an opening from or fromTo', () => {
    const { stage, log, note } = logging();
    const target = { a: 1, b: 1, c: 1, d: 1 };
    const later = sequence(wait(1), from({ d: 0 }, 1));
    stage.play(
      target,
      parallel(note('x'), from({ a: 0 }, 1), fromTo({ b: 5 }, { b: 6 }, 1), set({ c: 0 }), later),
    );
    expect([target, log]).toEqual([{ a: 0, b: 5, c: 1, d: 1 }, []]);
  });

  test.each([0, 20])('a from that takes over another after %i ticks inherits its goal', (ticks) => {
    const { stage } = logging();
    const target = { alpha: 1 };
    const fadeIn = from({ alpha: 0 }, 1);
    stage.play(target, fadeIn);
    run(stage, ticks);
    stage.play(target, fadeIn);
    run(stage, 60);
    expect(target.alpha).toBe(1);
  });

  test('a call sees its own values as of its instant, and the next step starts from what it left', () => {
    const { stage, log } = logging();
    const target = { x: 0, y: 0 };
    const peek = call((t) => (log.push(t.x), (t.y = 100)));
    stage.play(target, parallel(to({ x: 8 }, 1), sequence(wait(0.25), peek, to({ y: 200 }, 1))));
    stage.step(0.75);
    expect([log, target]).toEqual([[2], { x: 6, y: 150 }]);
  });

  test('calls of one tick run by exact time, and ties in the order started', () => {
    const { stage, log, note } = logging();
    stage.play({}, sequence(wait(0.3), note('c'), wait(0.4), note('f')));
    stage.play({}, sequence(wait(0.6), note('d'))).speed = 2;
    stage.play({}, sequence(wait(0.1), note('a'), wait(0.1), note('b'), wait(0.3), note('e')));
    stage.step(1);
    expect(log.join('').replaceAll('@1', '')).toBe('abcdef');
  });

  test('a cancel from a callback stops what was due later in that same tick', () => {
    const { stage, log, note } = logging();
    const target = { x: 0 };
    stage.play(
      {},
      sequence(
        wait(frames(3)),
        call(() => victim.cancel()),
      ),
    );
    const victim = stage.play(
      target,
      parallel(to({ x: 4 }, frames(4)), sequence(wait(frames(3)), note('late'))),
    );
    run(stage, 4);
    expect([log, target.x]).toEqual([[], 2]);
  });
});

describe('no drift', () => {
  test('a 0.1 s loop fires exactly 36,000 times in an hour of ticks', () => {
    const { stage } = logging();
    let count = 0;
    stage.on('lap', () => count++);
    stage.play({}, repeat(sequence(wait(0.1), emit('lap'))));
    run(stage, 215_999);
    expect(count).toBe(35_999);
    stage.step();
    expect(count).toBe(36_000);
  });

  test('10 frames at speed 1/7 end on tick 70, however the speed is given', () => {
    const { stage, log, note } = logging();
    const action = sequence(wait(frames(10)), note('end'));
    const group = stage.group();
    group.speed = 1 / 7;
    group.play({}, action);
    stage.play({}, action).speed = 1 / 7;
    stage.play({}, speed(action, 1 / 7));
    run(stage, 80);
    expect(log).toEqual(['end@70', 'end@70', 'end@70']);
  });

  test('after ten years a tween is still exact, and a wait of a year ends on its tick', () => {
    const { stage, log, note } = logging();
    const year = 365 * 86_400;
    const target = { x: 0 };
    stage.step(9 * year);
    stage.play({}, sequence(wait(year + frames(2)), note('year')));
    stage.step(year);
    stage.play(target, to({ x: 4 }, frames(4)));
    expect(sample(stage, 4, () => target.x)).toEqual([1, 2, 3, 4]);
    expect(log).toEqual(['year@4']);
  });

  test('a flipbook rounds its running total', () => {
    expect(flipbook(Array(700).fill('a'), { fps: 7 }).duration).toBe(100);
  });
});

describe('advance', () => {
  test.each([24, 30, 50, 60, 144, 240])(
    '1/%i s is always one tick at that rate, whatever the remainder',
    (fps) => {
      const stage = new Stage({ fps });
      stage.advance(1 / fps - 0.5000001 / 720_000);
      const counts = new Set(Array.from({ length: 20_000 }, () => stage.advance(1 / fps)));
      expect([...counts]).toEqual([1]);
    },
  );

  test('it carries fractions, and gives the remainder as alpha', () => {
    const stage = new Stage();
    for (let count = 0; count < 7 * 100; count++) stage.advance(1 / 7);
    expect([stage.frame, stage.alpha]).toEqual([6000, 0]);
    expect([stage.advance(frames(2.25)), stage.alpha]).toEqual([2, 0.25]);
  });

  test('it catches up at most maxCatchUp, and loses no event', () => {
    const { stage, log, note } = logging({ maxCatchUp: 0.5 });
    stage.play({}, sequence(wait(0.75), note('a')));
    expect([stage.advance(100), stage.advance(100), log]).toEqual([30, 30, ['a@45']]);
  });

  test("the stage's speed scales advance, and never a step", () => {
    const stage = new Stage();
    stage.speed = 0;
    const animation = stage.play({}, wait(1));
    expect(stage.advance(1)).toBe(0);
    stage.step();
    expect(animation.time).toBe(frames(1));
  });
});

test('the calls of a very long tick still run in order of time, and ties in the order started', () => {
  const stage = new Stage();
  const heard = [];
  const days = Array.from({ length: 200 }, (_, index) => (index * 37) % 50);
  days.forEach((day, index) => {
    stage.play(
      {},
      sequence(
        wait(day * 86_400),
        call(() => heard.push([day, index])),
      ),
    );
  });
  stage.step(50 * 86_400);
  expect(heard).toEqual(days.map((day, index) => [day, index]).sort(([a], [b]) => a - b));
});
