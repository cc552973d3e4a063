import { Stage, by, frames, parallel, punch, repeat, shake, to, yoyo } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { dice } from '../saving/random.js';
import { expectRefusal, run } from '../support.js';
import { trace } from './support.js';

test('a shake stays within its size, swings both ways, and depends only on its seed', () => {
  const shaken = (seed) =>
    trace({ x: 0, y: 0 }, shake({ x: 5, y: 5 }, 1, { seed }), ({ x, y }) => ({ x, y }));
  const xs = shaken(1).map(({ x }) => x);
  expect(Math.max(...xs.map(Math.abs))).toBeLessThanOrEqual(5);
  expect([Math.min(...xs) < -1, Math.max(...xs) > 1]).toEqual([true, true]);
  expect(shaken(1).map(({ y }) => y)).not.toEqual(xs);
  expect(shaken(1)).toEqual(shaken(1));
  expect(shaken(2)).not.toEqual(shaken(1));
});

test('a punch first swings out by its size, then less and less', () => {
  const seen = trace({ x: 1 }, punch({ x: 25 }, frames(6)));
  expect(seen.map((x) => +x.toFixed(6))).toEqual([26, 1, -8, 1, 2, 1]);
});

describe.each([
  ['shake', shake],
  ['punch', punch],
])('a %s leaves no offset behind', (_, wobble) => {
  const action = wobble({ x: 7.3 }, frames(24));

  test.each(['cancel', 'finish', 'pause', 'seek'])('after a %s on any tick', (method) => {
    for (let ticks = 0; ticks <= 24; ticks++) {
      const [stage, target] = [new Stage(), { x: 0.1 }];
      const animation = stage.play(target, action);
      run(stage, ticks);
      animation[method](frames(5));
      animation.cancel();
      expect(target.x).toBe(0.1);
    }
  });

  test('when many overlap and are cancelled at random', () => {
    const [stage, target, d] = [new Stage(), { x: 0.1 }, dice(1)];
    const animations = d.list(200, 200, () => {
      run(stage, d.whole(0, 6));
      const animation = stage.play(target, wobble({ x: d.real(-9, 9) }, d.real(0, 0.6)));
      if (d.chance(0.1)) stage.cancel(target);
      return animation;
    });
    run(stage, 40);
    expect([target.x, animations.at(-1).time > 0]).toEqual([0.1, true]);
  });

  test('when a to begins or ends in the middle of it', () => {
    for (const count of [5, 40]) {
      const [stage, target] = [new Stage(), { x: 0.1 }];
      stage.play(target, action);
      run(stage, 3);
      stage.play(target, to({ x: 50 }, frames(count)));
      run(stage, 40);
      expect(target.x).toBeCloseTo(50, 12);
    }
  });

  test('beside a by and game code', () => {
    const target = { x: 0 };
    trace(target, parallel(action, by({ x: 10 }, frames(9))), () => target.x++);
    expect(target.x).toBeCloseTo(34, 9);
  });

  test('on a property that clamps or rounds what it is given', () => {
    let held = 1;
    const target = {
      get x() {
        return held;
      },
      set x(value) {
        held = Math.fround(Math.max(0, Math.min(value, 1)));
      },
    };
    expect(trace(target, action)).toContain(0);
    expect(held).toBe(1);
  });
});

describe('a tween loses no frame to the wobbles that begin on its property', () => {
  const pan = to({ x: 60 }, 1);
  const wobbles = [shake({ x: 9 }, 0.5, { seed: 1 }), punch({ x: 7 }, 0.5), punch({ x: 3 }, 0.5)];
  const offsets = trace({ x: 0 }, parallel(...wobbles));
  const sums = offsets.map((offset, index) => expect.closeTo(index + 1 + offset, 6));

  test.each([
    ['in one animation', [parallel(pan, ...wobbles)]],
    ['in animations of their own', [pan, ...wobbles]],
    ['that were played before it', [...wobbles, pan]],
  ])('%s', (_, actions) => {
    const [stage, camera] = [new Stage(), { x: 0 }];
    for (const action of actions) stage.play(camera, action);
    expect(offsets.map(() => (stage.step(), camera.x))).toEqual(sums);
  });
});

test('a looping yoyo does not drift when shakes come and go over its turns', () => {
  const [stage, coin] = [new Stage(), { y: 0 }];
  stage.play(coin, repeat(yoyo(to({ y: 8 }, frames(10)))));
  for (let seed = 0; seed < 40; seed++) {
    stage.play(coin, shake({ y: 5 }, frames(14), { seed }));
    run(stage, 15);
  }
  expect(coin.y).toBe(0);
});

test('bad input is refused by name', () => {
  expectRefusal(() => shake({ x: 1 }, 1, { seed: 0.5 }), 'shake(): seed');
  expectRefusal(() => shake({ x: 1 }, 1, { frequency: 0 }), 'shake(): frequency');
  expectRefusal(() => shake({ x: 1 }, 1, 30), 'shake(): options');
  expectRefusal(() => punch({ x: 1 }, 1, { swings: 0 }), 'punch(): swings');
  expectRefusal(() => punch({ x: NaN }, 1), 'punch(): "x"');
});
