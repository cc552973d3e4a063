import {
  Stage,
  by,
  call,
  frames,
  from,
  fromTo,
  parallel,
  sequence,
  to,
  wait,
  yoyo,
} from 'cueframe';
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

const RISE = fromTo({ x: -8 }, { x: 30 }, frames(3));
const BODIES = {
  'a fromTo': RISE,
  'a from': from({ x: 20 }, frames(3)),
  'a fromTo beside a call': parallel(
    call(() => {}),
    RISE,
  ),
  'a fromTo that opens a sequence': sequence(RISE, to({ x: 1 }, frames(2))),
};
const nestings = Object.keys(BODIES).flatMap((name) => [0, 2].map((rest) => [name, rest]));

test.each(nestings)(
  'a yoyo of %s shows its start where it came home, %i frames before an outer yoyo turns',
  (name, rest) => {
    const stage = new Stage();
    const target = { x: 5 };
    const leg = sequence(wait(frames(2)), yoyo(BODIES[name]), wait(frames(rest)));
    const animation = stage.play(target, sequence(yoyo(leg), wait(1)));
    const turn = Math.round(leg.duration * 60);
    const shown = () => Number(target.x.toFixed(6));
    const values = [5, ...sample(stage, 2 * turn, shown)];
    const start = name === 'a from' ? 20 : -8;
    expect([values[turn - rest], values[turn + rest]]).toEqual([start, start]);
    expect(values).toEqual(values.toReversed());
    for (let frame = 2 * turn; frame >= 0; frame--) {
      animation.seek(frames(frame));
      expect([frame, shown()]).toEqual([frame, values[frame]]);
    }
  },
);
