import {
  Actor,
  Stage,
  by,
  checkpoint,
  checksum,
  defer,
  defineMoves,
  emit,
  frames,
  repeat,
  restore,
  rollback,
  sequence,
  snapshot,
  to,
  until,
  wait,
  yoyo,
} from 'cueframe';
import { expect, test, vi } from 'vitest';
import { expectRefusal, run, sample } from '../support.js';

test('an opening defer runs on tick 1, and its action loses no time', () => {
  const stage = new Stage();
  const target = { x: 0, seconds: 9 };
  const make = vi.fn(({ seconds }) => to({ x: 60 }, seconds));
  const action = defer(make);
  const animation = stage.play(target, action);
  expect([action.duration, make.mock.calls.length]).toEqual([Infinity, 0]);
  target.seconds = 1;
  expect(sample(stage, 2, () => target.x)).toEqual([1, 2]);
  run(stage, 58);
  expect([animation.state, make.mock.calls.length]).toEqual(['finished', 1]);
});

test('it is made once a pass, from the values of its instant', () => {
  const stage = new Stage();
  const seen = [];
  const pause = defer(({ x }) => (seen.push(x), wait(x)));
  const animation = stage.play({ x: 0 }, repeat(sequence(by({ x: 1 }, 1), pause), 3));
  stage.step(8.9);
  expect([seen, animation.state]).toEqual([[1, 2, 3], 'playing']);
  stage.step(0.1);
  expect(animation.state).toBe('finished');
});

test('it may make a hold, or another defer', () => {
  const stage = new Stage();
  const target = { x: 0 };
  stage.play(
    target,
    sequence(
      defer(() => defer(() => until('go'))),
      to({ x: 60 }, 1),
    ),
  );
  run(stage, 5);
  stage.emit('go');
  stage.step();
  expect(target.x).toBe(1);
});

test('going back into it keeps its action, and going back before it makes another', () => {
  const stage = new Stage();
  const target = { x: 0 };
  let goal = 0;
  const animation = stage.play(
    target,
    sequence(
      wait(1),
      defer(() => to({ x: (goal += 100) }, 1)),
      wait(1),
    ),
  );
  const afterSeek = (seconds) => (animation.seek(seconds), target.x);
  expect([2.5, 1.5, 0.5, 1.5].map(afterSeek)).toEqual([100, 50, 0, 100]);
});

test('finish plays it, and stops with an error at one that turns out endless', () => {
  const stage = new Stage();
  const target = { x: 0, y: 0 };
  stage
    .play(
      target,
      defer(() => to({ x: 5 }, 1)),
    )
    .finish();
  const endless = stage.play(
    target,
    sequence(
      wait(1),
      defer(() => repeat(by({ y: 60 }, 1))),
    ),
  );
  expectRefusal(() => endless.finish(), /endless/);
  stage.step();
  expect([target, endless.state]).toEqual([{ x: 5, y: 1 }, 'playing']);
});

test('what is no action, or does not fit the target, fails the animation', () => {
  for (const [make, message] of [
    [() => undefined, /defer\(\): its function's result must be an action/],
    [() => to({ z: 1 }, 1), /"z" is not a property/],
  ]) {
    const stage = new Stage();
    const animation = stage.play({}, defer(make));
    expectRefusal(() => stage.step(), message);
    expect(animation.state).toBe('failed');
  }
  expectRefusal(() => defer(wait(1)), /must be a function/);
  expectRefusal(() => yoyo(defer(() => wait(1))), /yoyo\(\) cannot take defer/);
});

test('a checkpoint holds what it made', () => {
  const stage = new Stage();
  const target = { x: 0 };
  const make = vi.fn(() => to({ x: 60 }, 1));
  stage.play(target, defer(make));
  run(stage, 5);
  const saved = checkpoint(stage);
  run(stage, 70);
  rollback(stage, saved);
  stage.step();
  expect([target.x, make.mock.calls.length]).toEqual([6, 1]);
});

test('so does a snapshot of a move, and outside a move it is refused', () => {
  const sides = [60, 999].map((goal) => {
    const [stage, hero] = [new Stage(), { x: 0 }];
    const make = vi.fn(() => sequence(to({ x: goal }, frames(goal)), emit('there')));
    new Actor(stage, hero, {
      moves: defineMoves({ roam: { action: repeat(defer(make)) } }),
      rest: 'roam',
    });
    return { stage, hero, make };
  });
  const [a, b] = sides;
  run(a.stage, 5);
  restore(b.stage, snapshot(a.stage, { hero: a.hero }), { hero: b.hero });
  for (const { stage } of sides) stage.step();
  expect([b.hero.x, b.make.mock.calls.length, checksum(b.stage)]).toEqual([
    6,
    0,
    checksum(a.stage),
  ]);

  a.stage.play(
    a.hero,
    defer(function choose() {}),
  );
  expectRefusal(() => snapshot(a.stage, { hero: a.hero }), /defer\(\) with the function "choose"/);
});
