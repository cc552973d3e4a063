import {
  Stage,
  by,
  call,
  custom,
  ease,
  easingFunction,
  ensure,
  flipbook,
  frames,
  from,
  parallel,
  repeat,
  reverse,
  sequence,
  set,
  speed,
  stagger,
  to,
  wait,
  yoyo,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { run, sample } from '../support.js';

function scene() {
  const stage = new Stage();
  const log = [];
  return {
    stage,
    log,
    target: { x: 0, image: '-' },
    note: (name) => call(() => log.push(`${name}@${stage.frame}`)),
  };
}

test('durations add up, take the longest, multiply and divide', () => {
  const [one, two] = [wait(1), by({ x: 1 }, 2)];
  const actions = [
    sequence(one, two),
    parallel([one, two]),
    repeat(two, 3),
    repeat(two, 0),
    yoyo(two),
    speed(two, 4),
    sequence(),
    repeat(one),
  ];
  expect(actions.map(({ duration }) => duration)).toEqual([3, 2, 6, 0, 4, 0.5, 0, Infinity]);
});

test('a yoyo undoes to and set, and fires its calls both ways but once at the turn', () => {
  const { stage, target, log, note } = scene();
  stage.play(
    target,
    yoyo(
      sequence(
        note('a'),
        to({ x: 2 }, frames(2)),
        set({ image: 'b' }),
        wait(frames(1)),
        note('turn'),
      ),
    ),
  );
  expect(sample(stage, 6, () => target.x + target.image)).toEqual([
    '1-',
    '2b',
    '2b',
    '2-',
    '1-',
    '0-',
  ]);
  expect(log).toEqual(['a@1', 'turn@3', 'a@6']);
});

test('reverse plays the same motion backwards, easing included', () => {
  const { stage, target } = scene();
  stage.play(target, reverse(by({ x: 100 }, frames(4), 'quadIn')));
  expect(sample(stage, 4, () => target.x)).toEqual([-43.75, -75, -93.75, -100]);
});

test.each(['backIn', 'backOut'])('%s over a sequence extends its first or last tween', (easing) => {
  const { stage, target, log, note } = scene();
  stage.play(
    target,
    ease(sequence(note('a'), to({ x: 50 }, 0.5), by({ x: 50 }, 0.5), note('z')), easing),
  );
  for (let tick = 1; tick <= 60; tick++) {
    stage.step();
    expect(target.x).toBeCloseTo(100 * easingFunction(easing)(tick / 60), 9);
  }
  expect(log).toEqual(['a@1', easing === 'backIn' ? 'z@60' : 'z@23']);
});

test('a pause from a call inside an ease loses none of the calls after it', () => {
  const { stage, target, log, note } = scene();
  const pause = call(() => (log.push('pause'), animation.pause()));
  const animation = stage.play(
    target,
    ease(sequence(wait(0.25), note('a'), pause, note('b'), wait(0.75)), 'quadIn'),
  );
  run(stage, 40);
  animation.resume();
  run(stage, 40);
  expect([log, animation.state]).toEqual([['a@30', 'pause', 'b@41'], 'finished']);
});

test.each([
  ['a seek', (animation) => animation.seek(0.25)],
  [
    'a negative speed',
    (animation, stage) => ((animation.speed = -1), run(stage, 30), (animation.speed = 1)),
  ],
])('a call inside an ease fires again after %s has gone back over it', (_, rewind) => {
  const { stage, target, log, note } = scene();
  const animation = stage.play(target, ease(sequence(wait(0.5), note('a'), wait(0.5)), 'linear'));
  run(stage, 45);
  rewind(animation, stage);
  run(stage, 60);
  expect(log).toHaveLength(2);
});

test('calls inside an eased yoyo fire once each way', () => {
  const { stage, target, log, note } = scene();
  stage.play(
    target,
    yoyo(ease(sequence(note('a'), wait(0.25), note('b'), wait(0.75), note('c')), 'quadIn')),
  );
  run(stage, 130);
  expect(log).toEqual(['a@1', 'b@30', 'c@60', 'b@90', 'a@120']);
});

test('a function of the target is read when its step begins, on each pass', () => {
  const { stage, target } = scene();
  target.goal = 1;
  stage.play(target, sequence(wait(1), repeat(to({ x: (t) => t.x + t.goal }, 1), 2)));
  target.goal = 10;
  stage.step(3);
  expect(target.x).toBe(20);
});

test('set writes values of any type, and assigns arrays and instances whole', () => {
  const { stage } = scene();
  const values = { name: 'a', on: true, none: null, list: [1], when: new Date(0) };
  const inner = { x: 0, y: 0 };
  const target = { name: '', on: false, none: 1, list: [], when: null, inner };
  stage.play(target, set({ ...values, inner: { x: 1 } }));
  stage.step();
  expect(target).toEqual({ ...values, inner: { x: 1, y: 0 } });
  expect(target.inner).toBe(inner);
});

describe('ensure', () => {
  const guarded = (log, name, action) =>
    ensure(action, (_, outcome) => log.push(`${name} ${outcome}`));

  test('is armed at play if it opens the action, and cleans up inner ones first', () => {
    const { stage, target, log } = scene();
    const action = sequence(
      guarded(log, 'outer', guarded(log, 'inner', wait(1))),
      guarded(log, 'later', wait(1)),
    );
    stage.play(target, action, { onEnd: () => log.push('end') }).cancel();
    expect(log).toEqual(['inner cancelled', 'outer cancelled', 'end']);
  });

  test('cleans up when its own body ends, on each pass', () => {
    const { stage, target, log, note } = scene();
    stage.play(target, repeat(sequence(guarded(log, 'a', wait(frames(2))), note('b')), 2));
    run(stage, 9);
    expect(log).toEqual(['a finished', 'b@2', 'a finished', 'b@4']);
  });

  test('that a seek jumps over cleans up when the animation ends', () => {
    const { stage, target, log } = scene();
    const animation = stage.play(target, sequence(guarded(log, 'a', wait(1)), wait(1)));
    animation.seek(1.5);
    expect(log).toEqual([]);
    animation.cancel();
    expect(log).toEqual(['a cancelled']);
  });
});

describe('flipbook', () => {
  test("fires a clip's own events, then those given, and nothing after a cancel", () => {
    const { stage, target, log } = scene();
    const clip = { frames: [{ name: 'a', duration: 1, events: ['own'] }] };
    for (const name of ['own', 'one', 'two']) stage.on(name, () => log.push(name + target.image));
    stage.on('one', () => stage.cancel(target));
    stage.play(target, flipbook(clip, { events: { 0: ['one', 'two'] } }));
    stage.step();
    expect(log).toEqual(['owna', 'onea']);
  });

  test('gives the image back when sought to its start', () => {
    const { stage, target } = scene();
    const animation = stage.play(target, repeat(flipbook(['a', 'b'], { fps: 1 })));
    const seen = [4.5, 4, 3, 2.5, 0].map((time) => (animation.seek(time), target.image));
    expect(seen.join('')).toBe('abaa-');
  });
});

test('stagger starts each target later, and hides them all at once with an opening from', () => {
  const { stage } = scene();
  const targets = [{ alpha: 1 }, { alpha: 1 }, { alpha: 1 }];
  const alphas = () => targets.map(({ alpha }) => alpha);
  const animation = stage.play({}, stagger(targets, from({ alpha: 0 }, 2), 1));
  expect(alphas()).toEqual([0, 0, 0]);
  stage.step(3);
  expect(alphas()).toEqual([1, 1, 0.5]);
  animation.seek(1);
  expect(alphas()).toEqual([0.5, 0, 0]);
});

test('stagger takes functions for each action and each delay', () => {
  const { stage, log, note } = scene();
  stage.play(
    {},
    stagger(
      new Set([{ at: 3 }, { at: 2 }]),
      (_, index) => note(index),
      ({ at }) => frames(at),
    ),
  );
  run(stage, 4);
  expect(log).toEqual(['1@2', '0@3']);
});

test('the branches of a parallel write in the order listed, whatever their kinds', () => {
  const seenBy = (arrange) => {
    const stage = new Stage();
    const seen = [];
    const watch = custom({ duration: frames(4), update: ({ x }) => seen.push(x) });
    stage.play({ x: 0 }, parallel(arrange([by({ x: 4 }, frames(4)), watch])));
    run(stage, 3);
    return seen;
  };
  expect(seenBy((branches) => branches)).toEqual([1, 2, 3]);
  expect(seenBy((branches) => branches.reverse())).toEqual([0, 1, 2]);
});
