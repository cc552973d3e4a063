// Faults that users of other engines have reported, each with the result that is right.
import {
  Stage,
  by,
  call,
  ease,
  flipbook,
  frames,
  fromTo,
  parallel,
  punch,
  repeat,
  reverse,
  sequence,
  to,
  wait,
  withTarget,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { EASING_NAMES } from '../easing/names.js';
import { isFreed, run, sample } from '../support.js';

function scene() {
  const stage = new Stage();
  const log = [];
  const note = (name) => call(() => log.push(`${name}@${stage.frame}`));
  const onEnd = (outcome) => log.push(`${outcome}@${stage.frame}`);
  return { stage, log, note, onEnd, target: { x: 0, y: 0, alpha: 1, image: null } };
}
const images = (count) => Array.from({ length: count }, (_, index) => index);

describe('calls', () => {
  test.each([
    ['on one target', (action) => action],
    ['each on another target', (action) => withTarget({}, action)],
  ])('five calls beside a wait run in order, once each, %s', (_, place) => {
    const { stage, target, log, note, onEnd } = scene();
    const calls = [...'abcde'].map((name) => place(note(name)));
    stage.play(target, parallel(...calls, wait(frames(30))), { onEnd });
    run(stage, 40);
    expect(log).toEqual(['a@1', 'b@1', 'c@1', 'd@1', 'e@1', 'finished@30']);
  });

  test.each([10, 1])('a bare call repeated %i times runs them all on tick 1', (times) => {
    const { stage, target, log, note } = scene();
    stage.play(target, sequence(repeat(note('a'), times), note('z')));
    run(stage, 3);
    expect(log).toEqual([...Array(times).fill('a@1'), 'z@1']);
  });

  test.each([1, 66])('an endless loop loses no pass when 66 frames come in %i steps', (steps) => {
    const { stage, target, log, note } = scene();
    stage.play(target, repeat(sequence(by({ x: 10 }, frames(12)), note('a'))));
    for (let step = 0; step < steps; step++) stage.step(frames(66 / steps));
    expect(target.x).toBeCloseTo(55, 9);
    expect(log).toHaveLength(5);
  });

  test('a call that cancels its loop stops the rest of a long step', () => {
    const { stage, target, log, note } = scene();
    const cancel = call(() => (log.push('cancel'), loop.cancel()));
    const loop = stage.play(target, repeat(sequence(wait(frames(6)), cancel, note('b'))));
    stage.step(frames(30));
    expect(log).toEqual(['cancel']);
  });

  test('a call before an endless loop runs once', () => {
    const { stage, target, log, note } = scene();
    stage.play(target, sequence(note('a'), repeat(sequence(wait(1), note('b')))));
    run(stage, 200);
    expect(log).toEqual(['a@1', 'b@60', 'b@120', 'b@180']);
  });

  test('a call under a bounce runs once', () => {
    const { stage, target, log, onEnd } = scene();
    const body = sequence(
      to({ x: 100 }, 1),
      call(() => log.push('a')),
      wait(frames(15)),
    );
    stage.play(target, ease(body, 'bounceOut'), { onEnd });
    run(stage, 90);
    expect(log).toEqual(['a', 'finished@75']);
    expect(target.x).toBe(100);
  });

  test('a call that pauses its own animation drops the rest of the step', () => {
    const { stage, target, log, note } = scene();
    const pause = call(() => animation.pause());
    const animation = stage.play(
      target,
      sequence(to({ x: 60 }, 1), pause, note('b'), to({ y: 60 }, 1)),
    );
    stage.step(frames(65));
    expect([log, target.x, target.y]).toEqual([[], 60, 0]);
    animation.resume();
    run(stage, 30);
    expect([log, target.y]).toEqual([['b@2'], 30]);
  });
});

describe('values', () => {
  test('two by steps on one property add up', () => {
    const { stage, target } = scene();
    stage.play(target, by({ x: 100 }, 1));
    run(stage, 30);
    stage.play(target, by({ x: 40 }, frames(20)));
    run(stage, 10);
    expect(target.x).toBeCloseTo(86.667, 3);
    run(stage, 20);
    expect(target.x).toBeCloseTo(140, 9);
  });

  test('steps that end between ticks lose no time', () => {
    const { stage, target, log, onEnd } = scene();
    stage.play(target, sequence(Array(100).fill(by({ x: 10 }, 0.025))), { onEnd });
    run(stage, 3);
    expect(target.x).toBeCloseTo(20, 9);
    run(stage, 147);
    expect(target.x).toBeCloseTo(1000, 9);
    expect(log).toEqual(['finished@150']);
  });

  test('a tween of zero length hands its goal to the next', () => {
    const { stage, target } = scene();
    stage.play(target, sequence(to({ alpha: 0.5 }, 0), to({ alpha: 1 }, frames(10))));
    const seen = sample(stage, 10, () => target.alpha);
    expect(seen[4]).toBe(0.75);
    expect(seen.every(Number.isFinite)).toBe(true);
  });

  test('after an hour of ticks, every easing ends exactly on its goal, played or finished', () => {
    const { stage } = scene();
    run(stage, 216_000);
    for (const easing of EASING_NAMES) {
      const [played, finished] = [{ x: 0.7 }, { x: 0.7 }];
      stage.play(played, to({ x: 0.1 }, frames(18), easing));
      const animation = stage.play(finished, to({ x: 0.1 }, frames(18), easing));
      run(stage, 7);
      animation.finish();
      expect(finished.x).toBe(0.1);
      run(stage, 11);
      expect(played.x).toBe(0.1);
    }
  });

  test.each([false, true])(
    'overlapping punches end exactly where they began (cancelled: %s)',
    (cancels) => {
      const { stage, target } = scene();
      target.x = 0.1;
      const seen = new Set();
      for (let count = 0; count < 100; count++) {
        if (cancels) stage.cancel(target);
        stage.play(target, punch({ x: 7.3 }, frames(24)));
        run(stage, 5);
        seen.add(target.x);
      }
      run(stage, 24);
      expect(seen.has(0.1)).toBe(false);
      expect(target.x).toBe(0.1);
    },
  );
});

describe('control', () => {
  test('a cancelled animation gives its outcome to every waiter, with no further tick', async () => {
    const { stage, target } = scene();
    const animation = stage.play(target, to({ x: 1 }, 1));
    const early = animation.done;
    run(stage, 30);
    animation.cancel();
    expect([animation.state, stage.size]).toEqual(['cancelled', 0]);
    expect(await early).toBe('cancelled');
    run(stage, 10);
    expect(await animation.done).toBe('cancelled');
  });

  test('a script goes on when what it waits for is cancelled', () => {
    const { stage, target, log, onEnd } = scene();
    stage.run(function* () {
      log.push(yield stage.play(target, wait(1), { id: 'a' }));
      yield stage.play(target, wait(0.5), { onEnd });
    });
    run(stage, 20);
    stage.find('a').cancel();
    run(stage, 40);
    expect(log).toEqual(['cancelled', 'finished@50']);
  });

  test('an idle played from onEnd and held at speed 0 hangs no step', () => {
    const { stage, target, log } = scene();
    const clip = flipbook(images(4), { fps: 20 });
    const onEnd = () => {
      log.push('end');
      stage.play(target, repeat(clip)).speed = 0;
    };
    stage.play(target, clip, { onEnd });
    stage.step(frames(13));
    stage.step(frames(600));
    expect([log, stage.size]).toEqual([['end'], 1]);
  });

  test('writing the same speed on every tick changes nothing', () => {
    const { stage, target, log, onEnd } = scene();
    const animation = stage.play(target, flipbook(images(4), { fps: 10 }), { onEnd });
    sample(stage, 40, () => (animation.speed = 1));
    expect(log).toEqual(['finished@24']);
  });

  test('time stands at speed 0, and goes back below it', () => {
    const { stage, target } = scene();
    const animation = stage.play(target, wait(1));
    const times = [
      [1, 15],
      [0, 30],
      [-1, 6],
    ].map(([speed, ticks]) => {
      animation.speed = speed;
      run(stage, ticks);
      return animation.time;
    });
    expect(times).toEqual([frames(15), frames(15), frames(9)]);
  });

  test('reversing, pausing and resuming keep the place', () => {
    const { stage, target, log, onEnd } = scene();
    const animation = stage.play(target, fromTo({ x: 0 }, { x: 120 }, 1), { onEnd });
    run(stage, 50);
    animation.speed = -1;
    run(stage, 10);
    animation.pause();
    animation.speed = 1;
    run(stage, 5);
    expect(target.x).toBeCloseTo(80, 9);
    animation.resume();
    stage.step();
    expect(target.x).toBeCloseTo(82, 9);
    run(stage, 60);
    expect(log).toEqual(['finished@85']);
  });

  test('what is played straight after a cancel runs in full', () => {
    const { stage, target, log, note } = scene();
    stage.play(target, repeat(by({ y: 5 }, frames(7))));
    run(stage, 20);
    stage.cancel(target);
    stage.play(target, sequence(to({ x: 12 }, frames(12)), wait(frames(15)), note('a')));
    const seen = sample(stage, 30, () => Math.round(target.x));
    expect(seen.slice(0, 13)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12]);
    expect(log).toEqual(['a@47']);
  });

  test('paused animations that are cancelled leave nothing behind', async () => {
    const { stage } = scene();
    const refs = Array.from({ length: 10_000 }, () => {
      const target = { x: 0 };
      const animation = stage.play(target, to({ x: 1 }, 1));
      stage.step();
      animation.pause();
      animation.cancel();
      return new WeakRef(target);
    });
    expect(await isFreed(refs.at(-1))).toBe(true);
    expect(refs.filter((ref) => ref.deref())).toEqual([]);
    expect(stage.size).toBe(0);
  });

  test("the stage's speed and a group's multiply", () => {
    const { stage, target } = scene();
    const group = stage.group();
    stage.speed = group.speed = 0.5;
    group.play(target, to({ x: 60 }, 1));
    for (let count = 0; count < 120; count++) stage.advance(1 / 60);
    expect(target.x).toBe(30);
  });
});

describe('flipbooks', () => {
  test('an event on an image that a long step jumps over fires once', () => {
    const { stage, target, log, onEnd } = scene();
    stage.on('five', () => log.push('five'));
    stage.play(target, flipbook(images(11), { fps: 30, events: { 5: 'five' } }), { onEnd });
    stage.step(frames(3));
    stage.step(frames(40));
    expect([log, target.image]).toEqual([['five', 'finished@2'], 10]);
  });

  test('each image is written once, in order, forwards and reversed', () => {
    const { stage, target, log } = scene();
    const clip = flipbook(images(8), { fps: 20, show: (_, image) => log.push(image) });
    stage.play(target, sequence(clip, reverse(clip)));
    run(stage, 60);
    expect(log).toEqual([...images(8), ...images(8).reverse()]);
  });

  test('stopLooping ends on the last image of the current pass', () => {
    const { stage, target, log, onEnd } = scene();
    const animation = stage.play(target, repeat(flipbook(images(6), { fps: 12 })), { onEnd });
    run(stage, 70);
    animation.stopLooping();
    run(stage, 60);
    expect([log, target.image]).toEqual([['finished@90'], 5]);
  });

  test('a clip of one image lasts that image', () => {
    const { stage, target, log, onEnd } = scene();
    stage.play(target, flipbook(['only'], { fps: 10 }), { onEnd });
    run(stage, 10);
    expect(log).toEqual(['finished@6']);
  });
});
