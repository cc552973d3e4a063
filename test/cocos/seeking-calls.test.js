import { Stage, custom, ease, parallel, repeat, sequence, set, wait, yoyo } from 'cueframe';
import {
  ActionFloat,
  ActionManager,
  Animate,
  Animation,
  AnimationFrame,
  cc,
  fromCocos,
} from 'cueframe/cocos';
import { describe, expect, test } from 'vitest';
import { makeNode } from './support.js';

/** Plays what `make` builds around `note`. `heard()` takes out the calls so far. */
function play(make) {
  const calls = [];
  const node = Object.assign(makeNode(), {
    image: null,
    flag: 0,
    onFrameDisplayed: ({ name }) => calls.push(name),
    removeFromParent: () => calls.push('call'),
  });
  const stage = new Stage({ fps: 8, maxCatchUp: Infinity });
  const note = (name) => cc.callFunc(() => calls.push(name));
  const animation = stage.play(node, make(note));
  return { stage, animation, node, heard: () => calls.splice(0) };
}

const around = (cue) => cc.sequence(cc.moveBy(1, 8, 0), cue, cc.moveBy(1, 8, 0));
const frame = (info) => AnimationFrame.create('image', 1, info);

/** Each lasts 2 s or more, and first fires at 1 s. */
const CUES = {
  CallFunc: (note) => around(note('call')),
  RemoveSelf: () => around(cc.removeSelf()),
  'a frame notice': () => Animate.create(Animation.create([frame({}), frame({ name: 'call' })], 1)),
  'a call in a Spawn': (note) => cc.spawn(cc.delayTime(2), around(note('call'))),
  'a call in a Repeat': (note) => around(note('call')).repeat(1),
  'a call in a RepeatForever': (note) => around(note('call')).repeatForever(),
};

// A `set` asks for the values of its instant, in play and in a seek alike.
const pestered = (action) => parallel(action, repeat(sequence(wait(0.05), set({ flag: 1 })), 60));
const SETTINGS = { alone: (action) => action, 'beside steps that ask for values': pestered };

describe.each(Object.entries(SETTINGS))('%s', (_setting, within) => {
  describe.each(Object.entries(CUES))('%s', (_cue, build) => {
    const start = () => play((note) => within(fromCocos(build(note))));

    test('fires once in plain play, on its own tick', () => {
      const { stage, heard } = start();
      const ticks = Array.from({ length: 16 }, () => (stage.step(), heard().length));
      expect(ticks.join('')).toBe('0000000100000000');
    });

    test('is passed in silence by a seek, and is not made up for', () => {
      const { stage, animation, heard } = start();
      animation.seek(1.5);
      stage.advance(0.5);
      expect(heard()).toEqual([]);
    });

    test.each([
      ['a seek', ({ animation }) => animation.seek(0.5)],
      [
        'a negative speed',
        ({ animation, stage }) => {
          animation.speed = -1;
          stage.advance(1);
          animation.speed = 1;
        },
      ],
    ])('fires again after %s has gone back over it', (_way, rewind) => {
      const scene = start();
      scene.stage.advance(1.5);
      expect(scene.heard()).toEqual(['call']);
      rewind(scene);
      expect(scene.heard()).toEqual([]);
      scene.stage.advance(1);
      expect(scene.heard()).toEqual(['call']);
    });

    test('stays fired after a rewind that stops short of it', () => {
      const { stage, animation, heard } = start();
      stage.advance(1.75);
      animation.seek(1.25);
      stage.advance(0.5);
      expect(heard()).toEqual(['call']);
    });
  });

  const steps = (note) =>
    cc.sequence(note('a'), cc.moveBy(1.8, 8, 0), note('b'), cc.moveBy(0.2, 8, 0), note('c'));

  test.each([
    ['a Cocos bounce', (note) => fromCocos(steps(note).easing(cc.easeBounceOut()))],
    ['a Cocos wind-up', (note) => fromCocos(steps(note).easing(cc.easeBackInOut()))],
    ['a Cocos elastic', (note) => fromCocos(steps(note).easing(cc.easeElasticOut()))],
    ['a core bounce', (note) => ease(fromCocos(steps(note)), 'bounceOut')],
    ['a core wind-up', (note) => ease(fromCocos(steps(note)), 'backInOut')],
    ['a core elastic', (note) => ease(fromCocos(steps(note)), 'elasticOut')],
    ['a yoyo', (note) => yoyo(fromCocos(steps(note)))],
  ])('under %s each call fires once, and none in a seek', (_name, make) => {
    const { stage, animation, heard } = play((note) => sequence(within(make(note)), wait(9)));
    for (const seconds of [0.1, 1, 1.9, 5, 1.5, 0]) animation.seek(seconds);
    expect(heard()).toEqual([]);
    stage.advance(5);
    expect(heard()).toEqual(['a', 'b', 'c']);
  });

  test('a rewind from the dip of a bounce arms the call that lies above the dip', () => {
    const bouncing = (note) => fromCocos(steps(note).easing(cc.easeBounceOut()));
    const { stage, animation, heard } = play((note) => within(bouncing(note)));
    stage.advance(1);
    animation.seek(1.125);
    expect(heard()).toEqual(['a', 'b']);
    animation.seek(0.25);
    stage.advance(2);
    expect(heard()).toEqual(['b', 'c']);
  });

  test('finish() fires every call', () => {
    const many = (note) => cc.sequence(note('call'), cc.delayTime(0.01)).repeat(400);
    const { animation, heard } = play((note) => within(fromCocos(many(note))));
    animation.finish();
    expect(heard()).toHaveLength(400);
  });
});

test('a manager that is updated from inside a seek still fires its own calls', () => {
  const manager = new ActionManager();
  const { animation, heard } = play((note) => {
    manager.addAction(note('managed'), {});
    return fromCocos(ActionFloat.create(1, 0, 1, () => manager.update(0)));
  });
  animation.seek(0.5);
  expect(heard()).toEqual(['managed']);
});

test("a custom action's update gets three arguments, in play and in a seek", () => {
  const counts = [];
  const update = (...args) => counts.push(args.length);
  const { stage, animation } = play(() => custom({ duration: 1, update }));
  stage.step();
  animation.seek(0.5);
  expect(counts).toEqual([3, 3]);
});
