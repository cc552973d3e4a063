import * as cue from 'cueframe';
import { Stage, by, ease, from, fromTo, parallel, repeat, sequence, to, wait } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { roughly } from '../saving/closeness.js';
import { sample } from '../support.js';

function start(action, target = { x: 0 }) {
  const stage = new Stage();
  return { stage, target, animation: stage.play(target, action) };
}

const POINTS = [0, 30, 90, 100].map((x) => ({ x, y: x / 2 }));

const NEIGHBOURS = {
  fromTo: fromTo({ x: 0 }, { x: 100 }, 1),
  from: from({ x: 100 }, 1),
  to: to({ x: 100 }, 1),
  path: cue.bezier(POINTS, 1),
};

const plain = (seconds) => [[`a by of ${seconds} s`, by({ x: 30 }, seconds)]];
const eased = (seconds) =>
  ['quadOut', 'backInOut'].map((easing) => [
    `a by of ${seconds} s inside ${easing}`,
    ease(by({ x: 30 }, seconds), easing),
  ]);

const RIDERS = [...[0, 0.5, 1, 1.5].flatMap(plain), ...[0, 0.5].flatMap(eased)];
const LONG_EASED_RIDERS = [1, 1.5].flatMap(eased);

const SETTINGS = {
  'on their own': (pair) => pair,
  'after a wait': (pair) => sequence(wait(0.25), pair),
  'in a stagger': (pair, target) => cue.stagger([{ x: 1, y: 1 }, target], pair, 0.25),
  'in a yoyo': (pair) => cue.yoyo(pair),
  'in a repeat': (pair) => repeat(pair, 2),
};

/** Gives the cases in which playing after `seek(0)` differs from the first play. */
function wrongReplays(around, riders) {
  const wrong = [];
  for (const [kind, neighbour] of Object.entries(NEIGHBOURS)) {
    for (const [name, rider] of riders) {
      for (const pair of [parallel(rider, neighbour), parallel(neighbour, rider)]) {
        const target = { x: 5, y: 0 };
        const { stage, animation } = start(sequence(around(pair, target), wait(9)), target);
        const play = (steps) => [
          target.x,
          ...Array.from({ length: steps }, () => (stage.step(0.125), target.x)),
        ];
        const first = play(28);
        const playsTheSame = (steps) => {
          animation.seek(0);
          return play(steps).every((x, index) => Math.abs(x - first[index]) < 1e-9);
        };
        if (![28, 3, 28, 10, 28].every(playsTheSame)) wrong.push(`${name} beside a ${kind}`);
      }
    }
  }
  return wrong;
}

describe.each(Object.entries(SETTINGS))('with a by and a tween %s', (_, around) => {
  test('seek(0) plays the same again', () => {
    expect(wrongReplays(around, RIDERS)).toEqual([]);
  });

  // When the tween ends the ease is still at its last sample, which is another on the way back.
  test('so it does if the by is inside an ease that lasts to the end of the tween', () => {
    expect(wrongReplays(around, LONG_EASED_RIDERS)).toEqual([]);
  });
});

test('an eased by beside a fromTo ends on their sum each time it is played again', () => {
  const pair = parallel(NEIGHBOURS.fromTo, ease(by({ x: 30 }, 0.5), 'quadOut'));
  const { stage, target, animation } = start(sequence(pair, wait(1)));
  for (let round = 0; round < 3; round++) {
    expect(sample(stage, 70, () => target.x).at(-1)).toBeCloseTo(130, 9);
    animation.seek(0);
  }
});

test('an eased by of scale.x has no bearing on how a tween of x goes back', () => {
  const pair = parallel(to({ x: 100 }, 1), ease(by({ scale: { x: 3 } }, 2), 'quadOut'));
  const { stage, target, animation } = start(pair, { x: 0, scale: { x: 1 } });
  stage.step(1.5);
  target.x = 500;
  animation.seek(0.5);
  expect(target.x).toBe(50);
});

describe('an eased by goes back rightly', () => {
  const late = ease(sequence(wait(0.5), by({ x: 30 }, 1)), 'cubicIn');
  const long = ease(by({ x: 30 }, 1.5), 'quadOut');
  const other = { x: 5 };

  test.each([
    ['if it had not begun when a tween ended', parallel(late, to({ x: 100 }, 1))],
    ['over a takeover', parallel(long, to({ x: 9 }, 2), sequence(wait(0.7), to({ x: 40 }, 0.3)))],
    [
      'if it is a shake, over a takeover',
      parallel(
        ease(cue.shake({ x: 9 }, 1.5), 'quadOut'),
        to({ x: 9 }, 2),
        sequence(wait(0.7), to({ x: 40 }, 0.3)),
      ),
    ],
    ['if it is a shake', parallel(ease(cue.shake({ x: 9 }, 1.5), 'quadOut'), NEIGHBOURS.fromTo)],
    [
      'on another target',
      parallel(
        ease(cue.withTarget(other, by({ x: 30 }, 1.5)), 'quadOut'),
        cue.withTarget(other, to({ x: 9 }, 1)),
      ),
      other,
    ],
  ])('%s, in a seek and in a yoyo', (_, pair, target = { x: 5 }) => {
    const { stage, animation } = start(sequence(pair, wait(9)), target);
    const play = () => Array.from({ length: 6 }, () => (stage.step(0.4), target.x));
    const first = play();
    animation.seek(0);
    cue.restore(stage, cue.snapshot(stage, { target }), { target });
    expect(play()).toEqual(first.map((x) => expect.closeTo(x, 9)));
    stage.cancel(target);

    target.x = 0;
    stage.play(target, cue.yoyo(pair));
    while (stage.size > 0) stage.step(0.4);
    expect(target.x).toBeCloseTo(0, 9);
  });
});

describe('a loop', () => {
  const lap = sequence(to({ x: 10 }, 1), wait(1), to({ x: 20 }, 1), to({ x: 0 }, 1));

  test('that game code disturbed is sought exactly as it was played', () => {
    const { stage, target, animation } = start(repeat(lap));
    const played = [];
    for (let time = 0.5; time <= 32; time += 0.5) {
      stage.step(0.5);
      // Going back does not undo the write itself, so the wait in which it falls is left out.
      if (time < 17 || time > 18) played.push([time, target.x]);
      if (time === 17.5) target.x = 100;
    }
    expect(played).toContainEqual([18.5, 60]);
    for (const [time, x] of played.reverse()) {
      animation.seek(time);
      expect(target.x, `at ${time}`).toBe(x);
    }
  });

  test('that shares its property with another is sought to what plain play gives', () => {
    const action = parallel(repeat(to({ x: 0 }, 1)), repeat(to({ x: 0 }, 2)));
    const { target, animation } = start(action, { x: 7 });
    for (const time of [3.25, 0.25, 13.25, 0.25]) animation.seek(time);
    expect(target.x).toBe(6.125);
  });

  test('keeps its stop when it is sought to a pass that it has forgotten', () => {
    const drift = sequence(by({ x: 1 }, 0.5), from({ x: 0 }, 0.5));
    const { stage, target, animation } = start(sequence(wait(1), repeat(drift)));
    stage.step(30.2);
    animation.stopLooping();
    animation.seek(3.2);
    expect(target.x).toBeCloseTo(2.4, 9);
    stage.step(100);
    expect([animation.state, animation.time, target.x]).toEqual(roughly(['finished', 31, 30]));
  });

  test('keeps its stop when a later loop is sought to a pass that it has forgotten', () => {
    const drift = sequence(by({ x: 1 }, 0.5), from({ x: 0 }, 0.5));
    const first = parallel(sequence(wait(1), repeat(wait(1))), wait(1));
    const { stage, target, animation } = start(sequence(wait(1), first, repeat(drift)));
    stage.step(3.5);
    animation.stopLooping();
    stage.step(30);
    animation.seek(6.2);
    expect(target.x).toBeCloseTo(2.4, 9);
  });
});

describe('going back into an earlier pass shows the last image of each flipbook', () => {
  const book = (name, show) => cue.flipbook([`${name}0`, `${name}1`], { fps: 1, show });
  const showOn = (key) => (target, image) => (target[key] = image);

  test.each([
    ['plainly', (pass) => pass],
    ['inside an ease', (pass) => ease(pass, 'linear')],
  ])('where each has a show of its own, %s', (_, around) => {
    const pass = around(parallel(book('p', showOn('p')), book('q', showOn('q')), wait(3)));
    const { target, animation } = start(repeat(pass, 2), {});
    animation.seek(3.5);
    animation.seek(2.5);
    expect(target).toEqual({ p: 'p1', q: 'q1' });
  });

  test('where one show serves several targets', () => {
    const targets = [{}, {}, {}];
    const pass = parallel(cue.stagger(targets, book('p', showOn('p')), 0.1), wait(3));
    const { animation } = start(repeat(pass, 2));
    animation.seek(3.5);
    animation.seek(2.5);
    expect(targets).toEqual([{ p: 'p1' }, { p: 'p1' }, { p: 'p1' }]);
  });
});

describe.each([
  [
    'a rollback',
    (stage) => {
      const saved = cue.checkpoint(stage);
      stage.step();
      return () => cue.rollback(stage, saved);
    },
  ],
  [
    'a restore',
    (stage, target) => {
      const json = cue.snapshot(stage, { target });
      return () => cue.restore(stage, json, { target });
    },
  ],
])('after %s, a seek back', (_, save) => {
  /** Plays to `time`, and saves and loads the stage there. */
  function reloaded(action, time) {
    const [stage, target] = [new Stage(), { x: 4 }];
    stage.play(target, action, { id: 'it' });
    stage.step(time);
    const { x } = target;
    const load = save(stage, target);
    stage.cancel(target);
    load();
    target.x = x;
    return { target, animation: stage.find('it') };
  }

  test('gives a property back to the step from which it was taken', () => {
    const action = parallel(to({ x: 20 }, 4), sequence(wait(1), to({ x: 0 }, 2)));
    const { target, animation } = reloaded(action, 2);
    animation.seek(0.5);
    expect(target.x).toBe(6);
  });

  test('to the start keeps the goal of an opening from', () => {
    const { target, animation } = reloaded(from({ x: 20 }, 4), 2);
    animation.seek(0);
    target.x = 1000;
    animation.seek(3);
    expect(target.x).toBe(8);
  });
});
