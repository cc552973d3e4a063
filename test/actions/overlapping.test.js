// Every way of putting a few steps on one property, in one animation.
import * as cue from 'cueframe';
import { Stage, at, by, from, fromTo, parallel, sequence, stagger, to, wait } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { thinned } from '../depth.js';

const STEPS = {
  'instant to': (x) => to({ x }, 0),
  'instant from': (x) => from({ x }, 0),
  'instant by': (x) => by({ x }, 0),
  set: (x) => cue.set({ x }),
  to: (x) => to({ x }, 1),
  'short to': (x) => to({ x }, 0.5),
  from: (x) => from({ x }, 1),
  fromTo: (x) => fromTo({ x }, { x: 3 * x }, 1),
  by: (x) => by({ x }, 1),
  punch: (x) => cue.punch({ x }, 0.6),
};
const NAMES = Object.keys(STEPS);
const TRIOS = thinned(
  NAMES.flatMap((a) => NAMES.flatMap((b) => NAMES.map((c) => [a, b, c]))),
  { oneIn: 3 },
);
const TIMES = [0.25, 0.75, 1.25, 1.75, 2.25, 2.75];

function start(arrange, names) {
  const [stage, target] = [new Stage(), { x: 4 }];
  const steps = names.map((name, index) => STEPS[name](16 * 8 ** index));
  stage.play(target, sequence(arrange(...steps, target), wait(4)), { id: 'all' });
  return { stage, target };
}

/** The value at each of `TIMES`, when time passes in ticks of `seconds`. */
function played({ stage, target }, seconds) {
  const animation = stage.find('all');
  return TIMES.map((time) => {
    while (animation.time < time) stage.step(Math.min(seconds, time - animation.time));
    return target.x;
  });
}

const differ = (values, others) =>
  values.some((value, index) => Math.abs(value - others[index]) > 1e-6);

test.each([
  ['side by side', (a, b, c) => parallel(a, b, c)],
  ['two in a row beside a third', (a, b, c) => parallel(sequence(a, b), c)],
  ['in a yoyo', (a, b, c) => cue.yoyo(parallel(a, b, c))],
])('three steps %s play the same again after seek(0), also from a snapshot', (_, arrange) => {
  const wrong = TRIOS.filter((names) => {
    const game = start(arrange, names);
    const { stage, target } = game;
    const first = played(game, 0.25);
    cue.restore(stage, cue.snapshot(stage, { target }), { target });
    return [1, 2].some(() => (stage.find('all').seek(0), differ(played(game, 0.25), first)));
  });
  expect(wrong.map(String)).toEqual([]);
});

describe('a part of a stagger starts from the exact value of a step outside it', () => {
  const late = (step, target) => stagger([{ x: 0 }, target], step, 0.4);

  test.each([
    ['in a branch', (a, b, c, target) => parallel(a, b, late(c, target))],
    [
      'in another stagger',
      (a, b, c, target) => parallel(stagger([target], parallel(a, b), 0), late(c, target)),
    ],
  ])('%s, wherever the ticks fall', (_, arrange) => {
    const wrong = TRIOS.filter((names) =>
      differ(played(start(arrange, names), 1), played(start(arrange, names), 1 / 16)),
    );
    expect(wrong.map(String)).toEqual([]);
  });

  test('to the last bit after a rollback, though several steps add to it', () => {
    const lateBy = (x, delay) => sequence(wait(delay), by({ x }, 1, 'sineIn'));
    const adding = (_a, _b, step, target) =>
      parallel(lateBy(7.1, 0.2), lateBy(-3.3, 0.1), lateBy(0.7, 0), late(step, target));
    for (let seconds = 0.21; seconds < 0.4; seconds += 0.01) {
      const { stage, target } = start(adding, ['to', 'to', 'to']);
      stage.step(seconds);
      const [moment, { x }] = [cue.checkpoint(stage), target];
      const playOn = () => (stage.step(0.3), [target.x, cue.checksum(stage)]);
      const first = playOn();
      cue.rollback(stage, moment);
      target.x = x;
      expect(playOn()).toEqual(first);
    }
  });

  test('also in a seek over both', () => {
    const items = [{ x: 0 }, { x: 0 }];
    const [out, back] = [100, 0].map((x) => stagger(items, to({ x }, 1), 0.25));
    new Stage().play({}, cue.timeline(out, at(0.5, back))).seek(1);
    expect(items).toEqual([{ x: 25 }, { x: 37.5 }]);
  });
});
