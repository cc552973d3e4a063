import { Stage, checksum, restore, snapshot } from 'cueframe';
import { Pose, blend, motion, rigFromThree } from 'cueframe/rig';
import { showPose } from 'cueframe/three';
import { AnimationClip, Bone, Group, InterpolateDiscrete, VectorKeyframeTrack } from 'three';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support.js';

const modelOf = (names) =>
  new Group().add(...names.map((name) => Object.assign(new Bone(), { name })));

function lift({ bone = 'hand', middle = 0.5, height = 2, interpolation } = {}) {
  const values = [0, 0, 0, 0, 1, 0, 0, height, 0];
  const keys = new VectorKeyframeTrack(`${bone}.position`, [0, middle, 1], values, interpolation);
  return new AnimationClip('Lift', 1, [keys]);
}

function setUp(clips, names = ['hand', 'foot']) {
  const [stage, body, rig] = [new Stage(), { share: 0.25 }, rigFromThree(modelOf(names), clips)];
  return { stage, body, rig, pose: new Pose(stage, body, rig) };
}

function lifting(clips, names) {
  const { stage, body, rig } = setUp(clips, names);
  stage.play(body, motion(rig.clip('Lift')));
  stage.step();
  return { stage, body };
}

const checksumOf = (clips, names) => checksum(lifting(clips, names).stage);

test.each([
  { height: 2.000001 },
  { middle: 0.6 },
  { bone: 'foot' },
  { interpolation: InterpolateDiscrete },
])('a checksum tells a clip from one with other keys: %o', (change) => {
  expect(checksumOf([lift(change)])).not.toBe(checksumOf([lift()]));
});

test('a checksum counts neither the order of bones nor clips that are not shown', () => {
  const unused = new AnimationClip('Unused', 1, []);
  expect(checksumOf([unused, lift()], ['foot', 'hand'])).toBe(checksumOf([lift()]));
});

test('a snapshot opens with a clip whose keys have been mended', () => {
  const saved = lifting([lift()]);
  const { stage, body, pose } = setUp([lift({ height: 4 })]);
  restore(stage, snapshot(saved.stage, { body: saved.body }), { body });
  for (let tick = 0; tick < 60; tick++) stage.step();
  expect(pose.position('hand').y).toBe(4);
});

test.each([1e-9, 1, 1e9])(
  'a blend mixes constants that differ a little, at a size of %d',
  (size) => {
    const still = (name, x) =>
      new AnimationClip(name, 1, [new VectorKeyframeTrack('hand.position', [0], [x * size, 0, 0])]);
    const { stage, body, rig, pose } = setUp([still('a', 1), still('b', 1.0004)]);
    stage.play(
      body,
      blend(
        'share',
        rig.clipNames.map((name, at) => [at, rig.clip(name)]),
      ),
    );
    stage.step();
    expect(pose.position('hand').x / size).toBeCloseTo(1.0001, 6);
  },
);

test('a misspelt option of Pose or showPose is refused', () => {
  const { stage, rig, pose } = setUp([lift()]);
  expectRefusal(() => new Pose(stage, {}, rig, { layer: {} }), 'Did you mean "layers"?');
  expectRefusal(() => showPose(pose, modelOf(['hand', 'foot']), { drect: true }), '"direct"');
});
