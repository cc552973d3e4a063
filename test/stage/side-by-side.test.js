// Plain tweens of different properties of one object stay rows, and still take over and give way.
import { Stage, by, checkpoint, frames, parallel, repeat, rollback, sequence, to } from 'cueframe';
import { expect, test } from 'vitest';
import { run } from '../support.js';

const newSprite = () => ({ x: 0, y: 0, z: 0, angle: 0, alpha: 0 });

function moveAndFade(stage, sprite = newSprite()) {
  const plays = [{ x: 100 }, { alpha: 1 }].map((props) => stage.play(sprite, to(props, 1)));
  return { sprite, plays };
}

test('a move and a fade are each only a row', () => {
  const stage = new Stage();
  const { sprite, plays } = moveAndFade(stage);
  stage.advance(0.5);
  expect(sprite).toMatchObject({ x: 50, alpha: 0.5 });
  expect(plays.map(({ root }) => root.isOnlyARow)).toEqual([true, true]);
});

test.each([
  ['x', { x: 0, alpha: 1 }],
  ['alpha', { x: 100, alpha: 0 }],
])('a third tween takes %s over, and leaves the other alone', (key, ends) => {
  const stage = new Stage();
  const { sprite } = moveAndFade(stage);
  stage.advance(0.5);
  stage.play(sprite, to({ [key]: 0 }, 0.25));
  stage.advance(0.5);
  expect(sprite).toMatchObject(ends);
});

test('a by rides on either of them', () => {
  const stage = new Stage();
  const { sprite } = moveAndFade(stage);
  stage.advance(0.25);
  stage.play(sprite, by({ alpha: 2 }, 0.25));
  stage.advance(1);
  expect(sprite).toMatchObject({ x: 100, alpha: 3 });
});

test("a sequence that comes to its neighbour's property takes it over", () => {
  const stage = new Stage();
  const sprite = newSprite();
  stage.play(sprite, sequence(to({ x: 10 }, 0.25), to({ alpha: -1 }, 0.25)));
  stage.play(sprite, to({ alpha: 1 }, 1));
  stage.advance(1);
  expect(sprite).toMatchObject({ x: 10, alpha: -1 });
});

test('any number of tweens move one object, whether played apart or in a parallel', () => {
  const stage = new Stage();
  const [apart, together] = [newSprite(), newSprite()];
  const tweens = Object.keys(apart).map((key) => to({ [key]: 8 }, 1));
  for (const tween of tweens) stage.play(apart, tween);
  stage.play(together, parallel(tweens));
  stage.advance(0.5);
  expect([apart, together].flatMap(Object.values)).toEqual(Array(10).fill(4));
});

test('they are still found after their lane has been packed', () => {
  const stage = new Stage();
  for (let count = 0; count < 50; count++) stage.play(newSprite(), to({ x: 1 }, frames(1)));
  const sprite = newSprite();
  const plays = [{ x: 100 }, { alpha: 1 }].map((props) => stage.play(sprite, to(props, 2)));
  stage.step();
  const rowsBefore = plays.map(({ root }) => root.row);
  run(stage, 29);
  expect(plays.map(({ root }) => root.row)).not.toEqual(rowsBefore);
  stage.play(sprite, repeat(to({ x: -1, alpha: -1 }, 0.25), 1));
  run(stage, 90);
  expect(sprite).toMatchObject({ x: -1, alpha: -1 });
});

test('a tween that a rollback brings back is only a row again', () => {
  const [stage, target] = [new Stage(), { at: { x: 0 } }];
  const animation = stage.play(target, to({ at: { x: 60 } }, 1));
  stage.step();
  const saved = checkpoint(stage);
  animation.cancel();
  rollback(stage, saved);
  stage.step();
  expect([animation.root.isOnlyARow, target.at.x]).toEqual([true, 2]);
});

test('tweens of one key at different depths each write their own', () => {
  const [stage, target] = [new Stage(), { x: 0, a: { x: 0, b: { x: 0 } }, b: { x: 0 } }];
  for (const goal of [1, 10]) {
    const all = [
      { x: goal },
      { a: { x: goal + 1 } },
      { b: { x: goal + 2 } },
      { a: { b: { x: goal + 3 } } },
    ];
    for (const props of all) stage.play(target, to(props, 0.1));
    stage.step(0.1);
    expect(target).toEqual({ x: goal, a: { x: goal + 1, b: { x: goal + 3 } }, b: { x: goal + 2 } });
  }
});
