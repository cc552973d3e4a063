import {
  Actor,
  checkpoint,
  defineMoves,
  frames,
  repeat,
  rollback,
  syncTest,
  track,
} from 'cueframe';
import { blend, motion } from 'cueframe/rig';
import { expect, test } from 'vitest';
import { run, sample } from '../support.js';
import { clips, mix, near, setUp } from './support.js';

const { a, b, c, walk } = clips;
const fade = frames(4);

function withActor() {
  const figure = setUp();
  const moves = defineMoves({
    move: {
      action: blend('speed', [
        [0, a],
        [1, b],
      ]),
    },
    other: { action: repeat(motion(c, { fade })), priority: 1 },
    stride: { action: motion(walk, { root: true, fade }), priority: 1 },
  });
  return { ...figure, hero: new Actor(figure.stage, figure.body, { moves, rest: 'move' }) };
}

test("hit-stop holds a layer that plays in the actor's effects, and its fade out too", () => {
  const { stage, body, hero, hand } = withActor();
  hero.effects.play(body, motion(c, { layer: 'arms', fade }));
  run(stage, 10);
  hero.freezeFrames(5);
  expect(sample(stage, 6, hand).slice(-2)).toEqual(near([1010, 1011]));
  run(stage, 21);
  hero.freezeFrames(5);
  expect(sample(stage, 6, hand).slice(-2)).toEqual(near([mix(1030, 42, 0.5), mix(1030, 43, 0.75)]));
});

test.for([10, 70])('a move that is entered at its frame %i fades in from there', (startFrame) => {
  const { stage, hero, hand } = withActor();
  run(stage, 10);
  hero.play('other', { startFrame });
  expect([hand(), ...sample(stage, 2, hand)]).toEqual(
    near([20, mix(21, 1011, 0.25), mix(22, 1012, 0.5)]),
  );
});

test('and adds only the travel that is left', () => {
  const { stage, body, hero } = withActor();
  hero.play('stride', { startFrame: 45 });
  run(stage, 30);
  expect([body.z, hero.current]).toEqual([0.5, 'move']);
});

test('with its target tracked, a character passes syncTest, and a rollback takes back its travel', () => {
  const { stage, body, hero } = withActor();
  track(stage, 'body', body);
  const saved = checkpoint(stage);
  const step = (frame) => {
    if (frame % 25 === 0) hero.play('stride');
    if (frame % 40 === 0) hero.effects.play(body, motion(c, { layer: 'arms', fade }));
    if (frame % 33 === 0) hero.freezeFrames(3);
    body.yaw += 0.01;
    stage.step();
  };
  syncTest(stage, step, { frames: 120, distance: 5 });
  expect(body.z).toBeGreaterThan(1);
  rollback(stage, saved);
  expect(body.z).toBe(0);
});
