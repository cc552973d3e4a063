import { frames } from 'cueframe';
import { blend, motion } from 'cueframe/rig';
import { expect, test } from 'vitest';
import { expectRefusal, run, sample } from '../support.js';
import { clips, mix, near, setUp } from './support.js';

const { a, b, c, still, walk, run: sprint } = clips;

const weightsOf = (pose) =>
  Object.fromEntries(pose.clips().map(({ name, weight }) => [name, weight]));

test.for([
  [-5, { a: 1 }],
  [0.5, { a: 0.75, b: 0.25 }],
  [2, { b: 1 }],
  [5, { b: 0.25, c: 0.75 }],
  [99, { c: 1 }],
])(
  'at %d, a blend mixes the clips on either side, in whatever order they were given',
  ([speed, weights]) => {
    const { stage, body, pose, play } = setUp();
    play(
      blend('speed', [
        [6, c],
        [0, a],
        [2, b],
      ]),
    );
    body.speed = speed;
    stage.step();
    expect(weightsOf(pose)).toEqual(near(weights));
  },
);

test('its clips share a phase, whose cycle is the weighted mean of their lengths', () => {
  const { stage, body, play, hand } = setUp();
  const action = blend('speed', [
    [0, a],
    [1, c],
  ]);
  body.speed = 0.5;
  play(action);
  run(stage, 45 * 3 + 15);
  expect([action.duration, hand()]).toEqual([Infinity, near(mix(30, 1010, 0.5))]);
  body.speed = 1;
  expect(sample(stage, 2, hand)).toEqual(near([1011, 1012]));
});

test('a single pose has no say in the cycle', () => {
  const { stage, body, play, hand } = setUp();
  play(
    blend('speed', [
      [0, still],
      [1, a],
    ]),
  );
  expect(sample(stage, 2, hand)).toEqual([500, 500]);
  body.speed = 0.5;
  expect(sample(stage, 2, hand)).toEqual(near([mix(500, 11, 0.5), mix(500, 12, 0.5)]));
});

test('sync has the bone foremost in all clips at once, and leaves the first where it was', () => {
  const { stage, body, pose, play } = setUp();
  body.speed = 0.5;
  play(
    blend(
      'speed',
      [
        [-1, a],
        [0, walk],
        [1, sprint],
      ],
      { sync: 'foot.l' },
    ),
  );
  stage.step(0.75 / 4);
  expect(pose.clips().map(({ time }) => time)).toEqual(near([0.25 * 1, 0.75 * 0.5]));
});

test('by two properties, a clip has all the weight on its spot, and the weights change smoothly', () => {
  const { stage, body, pose, play } = setUp();
  play(
    blend(
      ['side', 'speed'],
      [
        [[0, 0], still],
        [[0, 1], a],
        [[1, 0], b],
        [[-1, 0], c],
      ],
    ),
  );
  const at = (side, speed) => (Object.assign(body, { side, speed }), stage.step(), weightsOf(pose));
  expect([at(0, 0), at(0, 1), at(-1, 0), at(3, 0)]).toEqual([
    { still: 1 },
    { a: 1 },
    { c: 1 },
    { b: 1 },
  ]);
  expect([at(0.25, 0), at(1, 1)]).toEqual(
    near([
      { still: 0.75, b: 0.25 },
      { a: 0.5, b: 0.5 },
    ]),
  );
  let last = at(0.8, 0);
  for (let angle = 0; angle < 7; angle += 0.01) {
    const weights = at(0.8 * Math.cos(angle), 0.8 * Math.sin(angle));
    expect(Object.values(weights).reduce((sum, weight) => sum + weight)).toEqual(near(1));
    for (const name in { ...last, ...weights })
      expect(Math.abs((weights[name] ?? 0) - (last[name] ?? 0))).toBeLessThan(0.03);
    last = weights;
  }
});

test('an outgoing blend loops on with the weights that it had', () => {
  const { stage, body, play, hand } = setUp();
  body.speed = 0.5;
  play(
    blend('speed', [
      [0, a],
      [1, b],
    ]),
  );
  run(stage, 58);
  play(motion(c, { fade: frames(10) }));
  body.speed = 1;
  run(stage, 5);
  expect(hand()).toEqual(near(mix(mix(13, 103, 0.5), 1005, 0.5)));
});

test('it can be sought, and reads nothing while it is paused', () => {
  const { stage, body, play, hand } = setUp();
  const animation = play(
    blend('speed', [
      [0, a],
      [1, b],
    ]),
  );
  animation.pause();
  expect([7.5, 2.25, 0].map((seconds) => (animation.seek(seconds), hand()))).toEqual(
    near([40, 25, 10]),
  );
  body.speed = 1;
  expect(sample(stage, 1, hand)).toEqual([10]);
});

test('a bad blend is refused by name', () => {
  const { stage, body, play } = setUp();
  expectRefusal(() => blend('speed', []), /no clips/);
  expectRefusal(
    () =>
      blend('speed', [
        [1, a],
        [1, b],
      ]),
    /item 1 stands at 1, as item 0 does/,
  );
  expectRefusal(() => blend('speed', [a]), /item 0 must be \[number, clip\]/);
  expectRefusal(() => blend(['side', 'speed'], [[1, a]]), /\[\[number, number\], clip\]/);
  expectRefusal(() => play(blend('sped', [[0, a]])), /Did you mean "speed"/);
  expectRefusal(() => play(blend('speed', [[0, a]], { sync: 'paw' })), /no bone named "paw"/);
  const animation = play(blend('speed', [[0, a]]));
  body.speed = NaN;
  expectRefusal(() => stage.step(), /"speed" must be a finite number/);
  expect(animation.state).toBe('failed');
});
