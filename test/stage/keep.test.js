import { Stage, checkpoint, restore, rollback, sequence, snapshot, to, wait } from 'cueframe';
import { expect, test, vi } from 'vitest';
import { expectRefusal, run, sample } from '../support.js';

function hover(options, on = (stage) => stage) {
  const stage = new Stage();
  const button = { x: 0 };
  const animation = on(stage).play(button, to({ x: 30 }, 0.5), {
    keep: true,
    id: 'hover',
    ...options,
  });
  return { stage, button, animation };
}

test('it waits at its end, and a negative speed takes it back at once, again and again', () => {
  const { stage, button, animation } = hover();
  for (let round = 0; round < 2; round++) {
    animation.speed = 1;
    run(stage, 100);
    expect([animation.state, animation.time, button.x]).toEqual(['playing', 0.5, 30]);
    animation.speed = -1;
    expect(sample(stage, 2, () => button.x)).toEqual([29, 28]);
    run(stage, 100);
  }
});

test('so it does in a group that has been slowed and paused meanwhile', () => {
  let group;
  const { stage, button, animation } = hover({}, (stage) => (group = stage.group()));
  run(stage, 50);
  for (const change of [() => (group.speed = 0.5), () => group.pause(), () => group.resume()]) {
    change();
    run(stage, 9);
  }
  animation.speed = -2;
  stage.step();
  expect(button.x).toBe(29);
});

test.each([
  ['cancel', 'cancelled'],
  ['finish', 'finished'],
])('onEnd and done wait for %s', async (verb, outcome) => {
  const onEnd = vi.fn();
  const { stage, animation } = hover({ onEnd });
  run(stage, 50);
  expect(onEnd).not.toHaveBeenCalled();
  animation[verb]();
  expect([onEnd.mock.calls, await animation.done, animation.time]).toEqual([
    [[outcome]],
    outcome,
    0.5,
  ]);
});

test('while it waits it writes nothing and calls nothing', () => {
  const stage = new Stage();
  const button = { x: 0 };
  const onUpdate = vi.fn();
  stage.play(button, sequence(to({ x: 30 }, 0.25), wait(0.25)), { keep: true, onUpdate });
  run(stage, 30);
  button.x = 7;
  run(stage, 50);
  expect([button.x, onUpdate.mock.calls.length]).toEqual([7, 30]);
});

test('it is still kept after a rollback and after a restore', () => {
  const { stage, button } = hover();
  run(stage, 50);
  const [saved, text] = [checkpoint(stage), snapshot(stage, { button })];
  for (const goBack of [() => rollback(stage, saved), () => restore(stage, text, { button })]) {
    stage.find('hover').cancel();
    goBack();
    run(stage, 5);
    stage.find('hover').speed = -1;
    stage.step();
    expect(button.x).toBe(29);
  }
});

test('keep must be true or false', () => {
  expectRefusal(() => hover({ keep: 'yes' }), /keep must be true or false/);
});
