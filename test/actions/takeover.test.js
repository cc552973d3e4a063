import {
  Stage,
  by,
  call,
  frames,
  from,
  fromTo,
  parallel,
  sequence,
  set,
  stagger,
  to,
  wait,
} from 'cueframe';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../depth.js';
import { run } from '../support.js';

test('the step that began last takes a property over; the loser keeps its timing and the rest', () => {
  const stage = new Stage();
  const target = { x: 0, y: 0 };
  const loser = stage.play(target, to({ x: 8, y: 8 }, frames(8)));
  run(stage, 2);
  stage.play(target, to({ x: -2 }, frames(2)));
  run(stage, 5);
  expect([target, loser.state]).toEqual([{ x: -2, y: 7 }, 'playing']);
  stage.step();
  expect([target, loser.state]).toEqual([{ x: -2, y: 8 }, 'finished']);
});

test('a property is its holder and its key, whichever way it is reached', () => {
  const stage = new Stage();
  const target = { x: 0, scale: { x: 0 } };
  stage.play(target, to({ x: 9, scale: { x: 9 } }, 2));
  stage.play(target.scale, to({ x: 1 }, 1));
  stage.step(2);
  expect(target).toEqual({ x: 9, scale: { x: 1 } });
});

test('a new step starts from what game code left, even while another owns the property', () => {
  const stage = new Stage();
  const target = { x: 0 };
  stage.play(target, to({ x: 1 }, 9));
  stage.play(
    target,
    sequence(
      wait(1),
      call(() => (target.x = 100)),
      to({ x: 200 }, 2),
    ),
  );
  stage.step(2);
  expect(target.x).toBe(150);
});

test('an animation that loses a property in mid-tick keeps its place in the order of that tick', () => {
  const stage = new Stage();
  const target = { x: 0, y: 0 };
  stage.play(
    target,
    parallel(
      to({ x: 9 }, 5),
      stagger([target], to({ y: 100 }, 1), () => 0.9),
    ),
  );
  stage.play(target, sequence(wait(0.2), to({ x: 1 }, 1)));
  stage.play(target, sequence(wait(0.5), to({ y: -100 }, 1)));
  for (const seconds of [0.1, 1, 3]) stage.step(seconds);
  expect(target.y).toBe(100);
});

/** The reference model: each frame, every step in the order started. */
function model(steps, frame) {
  let x = 0;
  let owner;
  for (let now = 1; now <= frame; now++) {
    for (const step of steps.filter(({ start, kind }) => kind === 'set' && start === now - 1))
      x = step.value;
    for (const { start, kind, value, length } of steps.filter(({ start }) => start === now - 1)) {
      const ends = { to: [x, value], from: [value, x], fromTo: [-value, value] }[kind];
      if (ends) owner = { ends, start, length, carried: 0 };
    }
    for (const { start, kind, value, length } of steps) {
      if (kind !== 'by' || now <= start || now > start + length) continue;
      x += value / length;
      if (owner) owner.carried += value / length;
    }
    if (owner) {
      const { ends, start, length, carried } = owner;
      x = ends[0] + ((ends[1] - ends[0]) * (now - start)) / length + carried;
      if (now === start + length) owner = undefined;
    }
  }
  return x;
}

test('random animations on one property agree with the model of takeover and riding', () => {
  const step = fc.record({
    kind: fc.constantFrom('to', 'from', 'fromTo', 'by', 'by', 'set'),
    value: fc.integer({ min: -99, max: 99 }),
    start: fc.nat(8),
    length: fc.integer({ min: 1, max: 8 }),
  });
  const makers = {
    to,
    from,
    by,
    set,
    fromTo: ({ x }, duration) => fromTo({ x: -x }, { x }, duration),
  };
  const property = fc.property(fc.array(step, { minLength: 2, maxLength: 7 }), (steps) => {
    const stage = new Stage();
    const target = { x: 0 };
    for (let frame = 0; frame < 18; frame++) {
      for (const { kind, value, length } of steps.filter(({ start }) => start === frame)) {
        // The call keeps a `from` from opening its action, which is a rule of its own.
        stage.play(
          target,
          sequence(
            call(() => {}),
            makers[kind]({ x: value }, frames(length)),
          ),
        );
      }
      stage.step();
      expect(target.x).toBeCloseTo(model(steps, frame + 1), 9);
    }
  });
  fc.assert(property, { seed: 2026, numRuns: runs({ quick: 300, long: 2000 }) });
});

test('a tween that lost its property still brings its own animation up to date as it ends', () => {
  const stage = new Stage();
  const target = { x: 0 };
  const seen = [];
  const look = call(() => seen.push(target.x));
  // The rival ends before the `by` begins, so for a while nothing writes to the target.
  stage.play(
    target,
    sequence(
      wait(frames(1)),
      to({ x: 8 }, frames(1)),
      to({ x: 8 }, frames(1)),
      wait(frames(3)),
      look,
    ),
  );
  stage.play(
    target,
    parallel(to({ x: 100 }, frames(6)), sequence(wait(frames(4)), by({ x: 4 }, frames(4)))),
  );
  run(stage, 6);
  expect(seen).toEqual([10]);
});
