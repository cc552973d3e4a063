import { Stage, checkpoint, checksum, repeat, restore, rollback, snapshot } from 'cueframe';
import { Pose, blend, motion, readRig } from 'cueframe/rig';
import { expect, test } from 'vitest';
import { seeds } from '../depth.js';
import { expectRefusal, run, sample } from '../support.js';
import { FIGURE } from './figure.js';
import { glbOf } from './files.js';
import { randomGame } from './game.js';
import { clips, near, rig, setUp } from './support.js';

const SEEDS = seeds({ quick: 1, long: 10 });
const FRAMES = 150;

const stepOf = (game) => [game.step(), checksum(game.stage)];
const putBack = (game, bodies) =>
  Object.entries(bodies).forEach(([name, body]) => Object.assign(game.bodies[name], body));

function unbroken(seed) {
  const game = randomGame(rig, seed);
  return Array.from({ length: FRAMES }, () => stepOf(game));
}

test.for(SEEDS)('random game %i goes on bit for bit after each rollback', (seed) => {
  const expected = unbroken(seed);
  expect(expected.join()).not.toMatch(/null/);
  const game = randomGame(rig, seed);
  for (let frame = 0; frame < FRAMES; frame++) {
    const saved = {
      stage: checkpoint(game.stage),
      bodies: structuredClone(game.bodies),
      bones: game.bones(),
    };
    for (let ahead = 0; ahead < frame % 8; ahead++) {
      game.bodies.one.speed = ahead;
      game.step();
    }
    rollback(game.stage, saved.stage);
    putBack(game, saved.bodies);
    expect(game.bones()).toEqual(saved.bones);
    expect(stepOf(game), `frame ${frame}`).toEqual(expected[frame]);
  }
});

test.for(SEEDS)('random game %i goes on bit for bit from a snapshot, on a new stage', (seed) => {
  const expected = unbroken(seed);
  let game = randomGame(rig, seed);
  for (let frame = 0; frame < FRAMES; frame++) {
    if (frame % 4 === seed % 4) {
      const next = randomGame(rig, seed);
      restore(next.stage, snapshot(game.stage, game.bodies), next.bodies);
      putBack(next, game.bodies);
      expect(next.bones()).toEqual(game.bones());
      game = next;
    }
    expect(stepOf(game), `frame ${frame}`).toEqual(expected[frame]);
  }
});

test('the checksum covers a pose that no animation moves any more', () => {
  const sumAfter = (clip) => {
    const { stage, play } = setUp();
    play(motion(clip));
    run(stage, 70);
    return checksum(stage);
  };
  expect(sumAfter(clips.a)).toBe(sumAfter(clips.a));
  expect(sumAfter(clips.a)).not.toBe(sumAfter(clips.b));
});

test('a rollback puts a later pose at rest, and a replay may make it again', () => {
  const stage = new Stage();
  const saved = checkpoint(stage);
  const before = checksum(stage);
  const { body, play, hand } = setUp(stage);
  play(motion(clips.a));
  stage.step();
  rollback(stage, saved);
  expect([hand(), checksum(stage)]).toEqual([0, before]);
  const again = new Pose(stage, body, rig);
  play(motion(clips.b));
  expect(again.position('hand.r').x).toBe(100);
});

test('a rollback brings back a pose that was disposed', () => {
  const { stage, pose, play, hand } = setUp();
  play(motion(clips.a));
  stage.step();
  const saved = checkpoint(stage);
  pose.dispose();
  rollback(stage, saved);
  expect(sample(stage, 1, hand)).toEqual(near([12]));
});

test('a snapshot holds no bones, and does not grow as a loop goes on', () => {
  const { stage, body, play } = setUp();
  play(repeat(motion(clips.walk, { fade: 0.2, root: true })));
  const [early, late] = [200, 6000].map((ticks) => (run(stage, ticks), snapshot(stage, { body })));
  expect(late.length - early.length).toBeLessThan(30);
  expect(late).not.toMatch(/foot/);
});

test('poses that stand still share one saved state', () => {
  const { stage, play } = setUp();
  play(blend('speed', [[0, clips.a]]));
  stage.step();
  const part = stage.core().savedParts.get('poses');
  const moving = part.save();
  stage.cancel(moving[0].pose.target);
  run(stage, 2);
  const held = part.save();
  run(stage, 2);
  expect([held === moving, held === part.save()]).toEqual([false, true]);
});

test('a restore that lacks a pose, a layer or a clip says so, and changes nothing', async () => {
  const { stage, body, play } = setUp();
  play(motion(clips.a, { layer: 'arms' }));
  stage.step();
  const json = snapshot(stage, { body });
  const poorer = await readRig(glbOf({ ...FIGURE, clips: FIGURE.clips.slice(1) }));
  for (const [prepare, message] of [
    [(other) => new Pose(other, {}, rig), /"body" has no pose/],
    [(other, target) => new Pose(other, target, rig), /no layer named "arms"/],
    [
      (other, target) => new Pose(other, target, poorer, { layers: { arms: {} } }),
      /no clip named "a"/,
    ],
  ]) {
    const [other, target] = [new Stage(), {}];
    prepare(other, target);
    expectRefusal(() => restore(other, json, { body: target }), message);
    expect([other.frame, other.size]).toEqual([0, 0]);
  }
});
