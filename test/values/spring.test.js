import { Stage, spring } from 'cueframe';
import { expect, test } from 'vitest';
import { expectRefusal, run, sample } from '../support.js';
import { expectClose, trace } from './support.js';

/** Newton's law in tiny steps: the position after each tick, with `goalAt(tick)` pulling. */
function simulate(ticks, goalAt, { stiffness = 170, damping = 26, mass = 1 } = {}) {
  const dt = 1 / 60 / 5000;
  let [x, velocity] = [0, 0];
  return Array.from({ length: ticks }, (_, tick) => {
    for (let n = 0; n < 5000; n++) {
      velocity += (dt * (stiffness * (goalAt(tick) - x) - damping * velocity)) / mass;
      x += dt * velocity;
    }
    return x;
  });
}

const springs = [
  ['the default', {}],
  ['a bouncy', { stiffness: 300, damping: 8, mass: 2 }],
  ['a critically damped', { stiffness: 100, damping: 20 }],
  ['a nearly critical', { stiffness: 100, damping: 20 + 1e-9 }],
  ['an overdamped', { stiffness: 100, damping: 50 }],
];

test.each(springs)(
  '%s spring obeys its equation, and settles exactly on its goal',
  (_, options) => {
    const seen = trace({ x: 0 }, spring({ x: 0.7 }, options));
    expectClose(
      seen,
      simulate(seen.length, () => 0.7, options),
      3,
    );
    expect(seen.at(-1)).toBe(0.7);
  },
);

test.each(springs)('%s spring keeps its velocity when given a new goal', (_, options) => {
  const [stage, target] = [new Stage(), { x: 0 }];
  stage.play(target, spring({ x: 1 }, options));
  const seen = sample(stage, 6, () => target.x);
  stage.play(target, spring({ x: 5 }, options));
  stage.play(target, spring({ x: -1 }, options));
  seen.push(...sample(stage, 40, () => target.x));
  expectClose(
    seen,
    simulate(46, (tick) => (tick < 6 ? 1 : -1), options),
    3,
  );
});

test('a spring can chase a goal that moves on every tick', () => {
  const [stage, target] = [new Stage(), { x: 0 }];
  const goalAt = (tick) => Math.sin(tick / 9);
  const seen = Array.from({ length: 120 }, (_, tick) => {
    stage.play(target, spring({ x: goalAt(tick) }));
    stage.step();
    return target.x;
  });
  expectClose(seen, simulate(120, goalAt), 3);
});

test('a spring does not depend on the length of the ticks', () => {
  const [fine, coarse] = [{ x: 0 }, { x: 0 }];
  const [first, second] = [new Stage({ fps: 240 }), new Stage()];
  first.play(fine, spring({ x: 9 }));
  second.play(coarse, spring({ x: 9 }));
  run(first, 60);
  second.step(0.25);
  expect(fine.x).toBe(coarse.x);
});

test('a spring that could never settle is refused', () => {
  expectRefusal(() => spring({ x: 1 }, { damping: 0 }), 'spring(): damping must be above 0');
  expectRefusal(() => spring({ x: 1 }, { mass: -1 }), 'spring(): mass');
  expectRefusal(() => spring({ x: 1 }, { damping: 1e-12 }), 'the time to settle');
  expectRefusal(() => spring({ x: 1 }, 0.5), 'spring(): options must be an object, not 0.5');
});
