import * as cue from 'cueframe';
import { Stage, by, repeat, to } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { run } from '../support.js';

const ACTIONS = [
  to({ x: 100 }, 2),
  by({ x: 100 }, 2),
  repeat(cue.yoyo(to({ x: 100 }, 0.07))),
  cue.speed(cue.fromTo({ x: 1 }, { x: 100 }, 0.02), 0.01),
  cue.ease(to({ x: 100 }, 2), 'quadOut'),
  cue.spring({ x: 100 }),
  cue.shake({ x: 100 }, 2),
];

describe.each([
  ["a group's speed", ({ inner }) => [inner]],
  ['the speeds of nested groups', ({ inner, outer }) => [inner, outer]],
  ["an animation's own speed", ({ animations }) => animations],
  ['all speeds at once', ({ inner, outer, animations }) => [inner, outer, ...animations]],
])('with %s', (_, choose) => {
  function start() {
    const stage = new Stage();
    const outer = stage.group();
    const inner = outer.group();
    const targets = ACTIONS.map(() => ({ x: 0 }));
    const animations = ACTIONS.map((action, index) => inner.play(targets[index], action));
    const slowed = choose({ inner, outer, animations });
    return { stage, targets, animations, slowed, values: () => targets.map(({ x }) => x) };
  }

  test('decaying to the smallest number, values stand still, and go on from there afterwards', () => {
    const { stage, targets, animations, slowed, values } = start();
    stage.onTick((frame) => frame < 7200 && slowed.forEach((one) => (one.speed *= 0.9)));
    run(stage, 400);
    const still = values();
    let drift = 0;
    while (stage.frame < 7200) {
      stage.step();
      drift = Math.max(drift, ...values().map((x, index) => Math.abs(x - still[index])));
    }
    expect(slowed[0].speed).toBeLessThan(1e-320);
    expect(drift).toBeLessThan(1e-6);

    const { time } = animations[0];
    for (const one of slowed) one.speed = 1;
    stage.step(0.5);
    expect(animations[0].time).toBeCloseTo(time + 0.5, 5);
    expect(targets[0].x).toBeCloseTo(still[0] + 25, 6);
  });

  test.each([1e-150, 1e-300, 1e-308, Number.MIN_VALUE])(
    'set to %d, values stand still, also through a snapshot',
    (speed) => {
      const { stage, targets, slowed, values } = start();
      run(stage, 10);
      const still = values().map((x) => expect.closeTo(x, 6));
      for (const one of slowed) one.speed = speed;
      run(stage, 5);
      expect(values()).toEqual(still);
      cue.restore(stage, cue.snapshot(stage, { ...targets }), { ...targets });
      run(stage, 5);
      expect(values()).toEqual(still);
    },
  );
});
