import { Stage, by, from, fromTo, parallel, sequence, to, wait, yoyo } from 'cueframe';
import { expect, test } from 'vitest';
import { sample } from '../support.js';

const STEPS = {
  to: to({ x: 50 }, 0.5),
  by: by({ x: 9 }, 0.4),
  from: from({ x: 20 }, 0.3),
  fromTo: fromTo({ x: -8 }, { x: 30 }, 0.2),
};
const names = Object.keys(STEPS);
const pairs = names.flatMap((first) => names.map((second) => [first, second]));

test.each(pairs)('a yoyo of %s beside %s on one property plays the same after a rewind', (a, b) => {
  const stage = new Stage();
  const target = { x: 5 };
  const body = yoyo(parallel(STEPS[a], STEPS[b]));
  const animation = stage.play(target, sequence(wait(0.5), body, wait(1)));
  const play = () => sample(stage, 100, () => Number(target.x.toFixed(6)));
  const first = play();
  animation.seek(0);
  expect(target.x).toBeCloseTo(5, 9);
  expect(play()).toEqual(first);
});
