import { Stage, by, frames, repeat, reverse, sequence, to, wait, yoyo } from 'cueframe';
import { Pose, blend, motion, readRig } from 'cueframe/rig';
import { expect, test } from 'vitest';
import { expectRefusal, run } from '../support.js';
import { FIGURE } from './figure.js';
import { glbOf } from './files.js';
import { clips, near, rig, setUp } from './support.js';

const { a, hop, walk, run: sprint } = clips;
const root = true;
const placeOf = ({ x, z }) => [x, z];

test("the root's travel moves the target and leaves the pose, and its height stays in the pose", () => {
  const { stage, body, pose, play } = setUp();
  play(motion(hop, { root }));
  run(stage, 30);
  expect([placeOf(body), pose.position('root')]).toEqual([[1, 0], { x: 1, y: 1, z: 1 }]);
  run(stage, 40);
  expect([placeOf(body), pose.position('root')]).toEqual([[3, 6], { x: 1, y: 0, z: 1 }]);
});

test('without the option, the travel stays in the pose', () => {
  const { body, pose, play } = setUp();
  play(motion(hop)).finish();
  expect([placeOf(body), pose.position('root').z]).toEqual([[0, 0], 7]);
});

test('it adds up exactly over loops, however long the ticks are', () => {
  const { stage, body, play } = setUp();
  play(repeat(motion(walk, { root, fade: 0.3 })));
  run(stage, 6000);
  expect(placeOf(body)).toEqual([0, 200]);
  stage.step(7.25);
  expect(placeOf(body)).toEqual([0, 214.5]);
});

test('it is turned by the yaw of each tick', () => {
  const { stage, body, play } = setUp();
  play(motion(walk, { root }));
  run(stage, 15);
  body.yaw = Math.PI / 2;
  run(stage, 45);
  expect(placeOf(body)).toEqual(near([1.5, 0.5]));
});

test('it stacks with by, with a tween and with the game, as by does', () => {
  const finish = (action) => {
    const { stage, body, play } = setUp();
    play(to({ z: 50 }, 2));
    play(by({ z: 5 }, 0.5));
    play(action);
    stage.onTick(() => body.x++);
    run(stage, 130);
    return placeOf(body);
  };
  expect(finish(motion(hop, { root }))).toEqual(near(finish(by({ x: 3, z: 6 }, 1))));
  expect(finish(motion(hop, { root }))).toEqual(near([133, 61]));
});

test('a motion that loses its layer stops moving the target at that instant, and the pose does not slide', () => {
  const { stage, body, pose, play } = setUp();
  play(repeat(motion(walk, { root })));
  play(sequence(wait(frames(30.5)), motion(sprint, { root, fade: 0.4 })));
  run(stage, 40);
  expect(pose.position('root')).toEqual(near({ x: 0, y: 0, z: 0 }));
  run(stage, 40);
  expect(body.z).toEqual(near((2 * 30.5) / 60 + 3));
});

test('going back takes away what was added, even after a turn', () => {
  const { stage, body, play } = setUp();
  const animation = play(repeat(motion(walk, { root })));
  run(stage, 90);
  animation.seek(0.5);
  expect(placeOf(body)).toEqual(near([0, 1]));
  for (let tick = 0; tick < 900; tick++) {
    body.yaw += 0.01;
    stage.step();
  }
  animation.seek(15);
  const { x, z } = body;
  animation.seek(14.5);
  expect(Math.hypot(body.x - x, body.z - z)).toBeCloseTo(1, 0);
  const short = play(motion(hop, { root }));
  const start = placeOf(body);
  for (let tick = 0; tick < 50; tick++) {
    body.yaw += 0.1;
    stage.step();
  }
  short.seek(0);
  expect(placeOf(body)).toEqual(near(start));
});

test('reverse goes the other way, and a yoyo comes home', () => {
  const { body, play } = setUp();
  play(reverse(motion(hop, { root }))).finish();
  expect(placeOf(body)).toEqual([-3, -6]);
  play(yoyo(motion(hop, { root }))).finish();
  expect(placeOf(body)).toEqual([-3, -6]);
});

test("a blend travels by its clips' weights, and a change of weight makes no jump", () => {
  const { stage, body, pose, play } = setUp();
  play(
    blend(
      'speed',
      [
        [0, walk],
        [1, sprint],
      ],
      { root, sync: 'foot.l' },
    ),
  );
  run(stage, 150);
  body.speed = 0.5;
  run(stage, 90);
  body.speed = 1;
  run(stage, 10);
  expect([body.z, pose.position('root').z]).toEqual(near([5 + 2 * 2.5 + 1, 0]));
});

test("it is measured in the model's space, under a node that is turned and scaled", async () => {
  const armature = {
    name: 'armature',
    rotation: [-Math.SQRT1_2, 0, 0, Math.SQRT1_2],
    scale: [0.5, 0.5, 0.5],
  };
  const nodes = [{ ...FIGURE.nodes[0], parent: 5 }, ...FIGURE.nodes.slice(1), armature];
  const tipped = await readRig(glbOf({ ...FIGURE, nodes }));
  const [stage, body] = [new Stage(), { x: 0, z: 0 }];
  const pose = new Pose(stage, body, tipped);
  stage.play(body, motion(tipped.clip('hop'), { root }));
  run(stage, 45);
  expect(tipped.rootBone).toBe('root');
  expect([placeOf(body), pose.position('root')]).toEqual(
    near([[1, -0.25], { x: 0.5, y: 2, z: 0 }]),
  );
});

test('another bone can be named, and a clip that stays in place moves nothing', () => {
  const { body, play } = setUp();
  play(motion(a, { root })).finish();
  expect(placeOf(body)).toEqual([0, 0]);
  play(motion(a, { root: 'foot.l' })).finish();
  expect(placeOf(body)).toEqual([60, 0]);
});

test('a target needs x and z', () => {
  const [stage, body] = [new Stage(), { x: 0 }];
  new Pose(stage, body, rig);
  expectRefusal(
    () => stage.play(body, motion(walk, { root })),
    /root motion: "z" is not a property/,
  );
});
