import * as cue from 'cueframe';
import { Stage, by, repeat, sequence, to, withTarget } from 'cueframe';
import { expect, test } from 'vitest';

test.each([
  ['at once', 0],
  ['a tick later', 1],
])('what follows the stopped loop of a released target plays, if saved %s', (_, ticks) => {
  const [stage, hero, sword] = [new Stage(), { x: 0 }, { angle: 0 }];
  const swing = withTarget(sword, repeat(by({ angle: 90 }, 1)));
  const animation = stage.play(hero, sequence(swing, to({ x: 10 }, 1)));
  stage.step(1.5);
  animation.stopLooping();
  cue.release(stage, sword);
  if (ticks) stage.step(0);

  const next = new Stage();
  cue.restore(next, cue.snapshot(stage, { hero }), { hero });
  next.step(1);
  expect([hero.x, sword.angle]).toEqual([5, 135]);
  next.step(0.5);
  expect([hero.x, next.size]).toEqual([10, 0]);
});

/** A snapshot can hold a `defer` only as part of a move. */
function playDeferred(stage, target, action) {
  const moves = cue.defineMoves({ rest: { action: cue.defer(() => action) } });
  return new cue.Actor(stage, target, { moves, rest: 'rest' });
}

test.each([
  ['an animation', (stage, target, action) => stage.play(target, action)],
  ['a defer', playDeferred],
])("recycling a guest inside a released one's part leaves no trace in %s", (_, play) => {
  const [stage, next] = [new Stage(), new Stage()];
  const [hero, sword, spark] = [{ x: 0 }, { x: 0 }, { x: 0 }];
  for (const each of [stage, next])
    play(each, hero, withTarget(sword, withTarget(spark, to({ x: 9 }, 1))));
  stage.step();
  cue.release(stage, sword);
  stage.step();
  cue.restore(next, cue.snapshot(stage, { hero }), { hero });

  for (const each of [stage, next]) {
    cue.recycle(each, spark);
    each.step();
  }
  expect(cue.checksum(next)).toBe(cue.checksum(stage));
  expect(cue.snapshot(stage, { hero })).toBe(cue.snapshot(next, { hero }));
});

test.each([
  ['plays on', () => {}],
  ['is paused', (animation) => animation.pause()],
  ['is cancelled', (animation) => animation.cancel()],
])('a released part has cleaned up once by the next tick, if its animation %s', (_, disturb) => {
  const [stage, sword, outcomes] = [new Stage(), { x: 0 }, []];
  const swing = cue.ensure(to({ x: 9 }, 1), (_, outcome) => outcomes.push(outcome));
  const animation = stage.play({}, withTarget(sword, swing));
  stage.step();
  cue.release(stage, sword);
  disturb(animation);
  stage.step();
  expect(outcomes).toEqual(['cancelled']);
  animation.cancel();
  stage.step();
  expect(outcomes).toEqual(['cancelled']);
});

test('a released part that has not begun holds no property against the rest of its animation', () => {
  const newGame = () => ({ stage: new Stage(), named: { hero: { x: 0 } } });
  const [game, copy] = [newGame(), newGame()];
  const { hero } = game.named;
  const sword = {};
  const hop = cue.yoyo(cue.from({ x: 5 }, cue.frames(1)));
  game.stage.play(hero, cue.stagger([hero, hero, sword], withTarget(hero, hop), 1));
  cue.release(game.stage, sword);
  cue.restore(copy.stage, cue.snapshot(game.stage, game.named), copy.named);
  copy.named.hero.x = hero.x;
  for (const { stage } of [game, copy]) stage.step(cue.frames(3));
  expect(cue.snapshot(copy.stage, copy.named)).toBe(cue.snapshot(game.stage, game.named));
});

test('the end of a recycled part gives its animation no turn that a restored one lacks', () => {
  const newGame = () => ({ stage: new Stage(), named: { hero: { x: 0 }, coin: { x: 0 } } });
  const [game, copy] = [newGame(), newGame()];
  const { hero, coin } = game.named;
  const later = (frames, action) => sequence(cue.wait(cue.frames(frames)), action);
  const slide = cue.stagger([coin, hero], cue.from({ x: 9 }, cue.frames(3)), cue.frames(2));
  game.stage.play(hero, slide);
  game.stage.play(hero, later(2.5, to({ x: 5 }, 1)));
  game.stage.step();
  cue.recycle(game.stage, coin);
  game.stage.step();
  cue.restore(copy.stage, cue.snapshot(game.stage, game.named), copy.named);
  copy.named.hero.x = hero.x;
  for (const { stage } of [game, copy]) stage.step();
  expect(cue.snapshot(copy.stage, copy.named)).toBe(cue.snapshot(game.stage, game.named));
});
