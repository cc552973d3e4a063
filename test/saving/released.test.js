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
