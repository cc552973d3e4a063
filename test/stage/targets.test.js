import {
  Stage,
  by,
  call,
  ensure,
  flipbook,
  frames,
  from,
  parallel,
  release,
  repeat,
  sequence,
  shake,
  stagger,
  to,
  wait,
  withTarget,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { expectRefusal, isFreed, run, sample } from '../support.js';

const busyAction = (target) =>
  parallel(
    to({ x: 1, scale: { x: 2 } }, frames(3), (t) => t + target.zero),
    by({ x: 1 }, frames(2)),
    ensure(withTarget(target.scale, from({ x: 0 }, frames(2))), () => target),
    sequence(
      flipbook(['a'], { fps: 30 }),
      call(() => target),
    ),
  );
const sprite = () => ({ x: 0, zero: 0, image: '', scale: { x: 1 } });

test.each(['finish', 'cancel', 'play out'])(
  'after its animations %s, neither stage nor handle holds a target',
  async (end) => {
    const stage = new Stage();
    stage.play({ x: 0 }, repeat(by({ x: 1 }, 1)));
    stage.cancel({});
    const group = stage.group();
    const [ref, animation] = ((target) => [
      new WeakRef(target.scale),
      group.play(target, busyAction(target), { id: 'a', onEnd: () => target }),
    ])(sprite());
    stage.step();
    expect(await isFreed(ref)).toBe(false);
    if (end === 'play out') run(stage, 2);
    else animation[end]();
    expect(await isFreed(ref)).toBe(true);
    expect([stage.size, group.state, animation.state === 'playing']).toEqual([1, 'playing', false]);
  },
);

test('nothing is ever added to a target', () => {
  const stage = new Stage();
  const target = Object.seal(sprite());
  Object.seal(target.scale);
  const animation = stage.play(target, busyAction(target));
  run(stage, 3);
  expect(animation.state).toBe('finished');
});

test('one action plays on many targets, and is not changed by its props changing', () => {
  const stage = new Stage();
  const props = { x: 10 };
  const action = to(props, frames(2));
  props.x = 99;
  const targets = [{ x: 0 }, { x: 20 }];
  for (const target of targets) stage.play(target, action);
  stage.step();
  expect(targets).toEqual([{ x: 5 }, { x: 15 }]);
});

test('any number of classes and property names get the right values', () => {
  const stage = new Stage();
  const targets = Array.from({ length: 300 }, (_, n) =>
    Object.assign(new (class {})(), { [`a${n}`]: 0, b: 0 }),
  );
  const animations = targets.map((target, n) =>
    stage.play(target, to({ [`a${n}`]: 4 * n, b: -4 }, frames(4))),
  );
  stage.step();
  // Enough holes that the rows which remain are packed.
  animations.forEach((animation, n) => n % 10 && animation.cancel());
  stage.step();
  expect(targets.map(Object.values)).toEqual(
    targets.map((_, n) => (n % 10 ? [n, -1] : [2 * n, -2])),
  );
});

describe('a released target', () => {
  test('has its cleanups run, is never written again, and cannot be played on', () => {
    const stage = new Stage();
    const target = { x: 0 };
    const outcomes = [];
    stage.play(
      target,
      ensure(shake({ x: 5 }, 1), (_, outcome) => outcomes.push(outcome)),
    );
    stage.step();
    release(stage, Object.freeze(target));
    stage.step();
    expect([outcomes, stage.size]).toEqual([['cancelled'], 0]);
    expectRefusal(() => stage.play(target, wait(1)), 'destroyed');
  });

  test.each([0, 1, 3, 4])(
    'drops out of a stagger on tick %i, and the others keep their timing',
    (tick) => {
      const stage = new Stage();
      const [a, b, c] = [{ x: 0 }, { x: 0 }, { x: 0 }];
      const animation = stage.play(
        {},
        stagger([a, b, c], sequence(to({ x: 2 }, frames(2)), by({ x: 2 }, frames(2))), frames(1)),
      );
      stage.play(
        {},
        sequence(
          wait(frames(tick)),
          call(() => release(stage, Object.freeze(b))),
        ),
      );
      expect(sample(stage, 6, () => c.x)).toEqual([0, 0, 1, 2, 3, 4]);
      expect([a.x, animation.state]).toEqual([4, 'finished']);
    },
  );
});
