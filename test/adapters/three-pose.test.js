import { Stage, frames, repeat } from 'cueframe';
import { Pose, blend, motion, readRig } from 'cueframe/rig';
import { showPose } from 'cueframe/three';
import { Bone, Group, Matrix4, Object3D, Raycaster, Scene, Vector3 } from 'three';
import { clone } from 'three/examples/jsm/utils/SkeletonUtils.js';
import { describe, expect, test } from 'vitest';
import { FIGURE } from '../rig/figure.js';
import { glbOf } from '../rig/files.js';
import { loadWithThree } from '../rig/mixer.js';
import { clips, mix, near, setUp } from '../rig/support.js';
import { expectRefusal, run } from '../support.js';

const { a, b, c, smile } = clips;
const source = (await loadWithThree(glbOf(FIGURE))).scene;
const xOf = ({ matrixWorld }) => matrixWorld.elements[12];

function shown(options) {
  const figure = setUp();
  const model = clone(source);
  const scene = new Scene().add(model);
  const skin = model.getObjectByName('skin');
  const show = showPose(figure.pose, model, options);
  /** What a renderer does, and the hand's x as the skin would be drawn. */
  function drawn() {
    const { skeleton } = skin;
    scene.updateMatrixWorld();
    skeleton.update();
    const matrix = new Matrix4().fromArray(skeleton.boneMatrices, 2 * 16);
    return matrix.multiply(skeleton.boneInverses[2].clone().invert()).elements[12];
  }
  const bone = (name) => model.getObjectByName(name);
  return {
    ...figure,
    model,
    scene,
    skin,
    show,
    drawn,
    bone,
    drawnAt: (alpha) => (show(alpha), drawn()),
  };
}

const nearly = (values) => values.map((value) => expect.closeTo(value, 3));

describe.each([false, true])('with direct: %s', (direct) => {
  test('alpha draws between the last two ticks, and changes nothing', () => {
    const { stage, play, drawnAt, hand } = shown({ direct });
    play(motion(a));
    run(stage, 10);
    expect([0, 0.25, 1, undefined].map(drawnAt)).toEqual(nearly([19, 19.25, 20, 20]));
    drawnAt(0.5);
    expect(hand()).toEqual(near(20));
  });

  test("alpha follows a fade, a fade out, a blend's weights and a loop's seam", () => {
    const { stage, body, play, drawnAt } = shown({ direct });
    play(repeat(motion(c)));
    stage.step(frames(29.5));
    stage.step();
    expect([0, 0.25, 0.75].map(drawnAt)).toEqual(nearly([1029.5, 1029.75, 1000.25]));
    play(
      blend(
        'speed',
        [
          [0, a],
          [1, b],
        ],
        { fade: frames(2) },
      ),
    );
    stage.step();
    expect([0, 0.5].map(drawnAt)).toEqual(nearly([1000.5, mix(1001, 10.5, 0.25)]));
    run(stage, 3);
    body.speed = 1;
    stage.step();
    expect([0, 0.5].map(drawnAt)).toEqual(nearly([14, mix(14.5, 104.5, 0.5)]));
    play(motion(c, { layer: 'arms', fadeOut: frames(2) })).finish();
    stage.step();
    expect([0, 0.5].map(drawnAt)).toEqual(nearly([1030, mix(1030, 105.5, 0.25)]));
  });

  test('a pose that stands still, or has been sought, is drawn the same at any alpha', () => {
    const { stage, play, drawnAt } = shown({ direct });
    const animation = play(motion(a));
    run(stage, 10);
    animation.speed = 0;
    stage.step();
    expect([0, 0.5].map(drawnAt)).toEqual(nearly([20, 20]));
    animation.speed = 1;
    stage.step();
    animation.seek(0.5);
    expect([0, 0.5].map(drawnAt)).toEqual(nearly([40, 40]));
  });

  test('the model may be moved before or after show', () => {
    const { play, model, show, drawn } = shown({ direct });
    play(motion(a));
    model.position.x = 100;
    show();
    expect(drawn()).toBeCloseTo(110);
    model.position.x = 200;
    expect(drawn()).toBeCloseTo(210);
  });

  test('the game may move a node between the model and its bones', async () => {
    const nodes = [
      ...FIGURE.nodes.map((node) => ({ parent: 5, ...node })),
      { name: 'armature', translation: [1, 0, 0] },
    ];
    const bytes = glbOf({ ...FIGURE, nodes });
    const [rig, { scene }] = [await readRig(bytes), await loadWithThree(bytes)];
    const show = showPose(new Pose(new Stage(), {}, rig), scene, { direct });
    const drawnAt = (x) => {
      scene.getObjectByName('armature').position.x = x;
      show();
      scene.updateMatrixWorld();
      return xOf(scene.getObjectByName('face'));
    };
    expect([1, 5, 1].map(drawnAt)).toEqual([1, 5, 1]);
  });

  test('what is attached to a bone follows it, from whenever it is attached', () => {
    const { stage, play, bone, drawnAt, drawn } = shown({ direct });
    const sword = new Object3D().translateX(1);
    play(motion(a));
    drawnAt(1);
    bone('handr').add(sword);
    drawn();
    expect(xOf(sword)).toBeCloseTo(11);
    stage.step();
    drawnAt(1);
    expect(xOf(sword)).toBeCloseTo(12);
  });

  test("a bone's world position, a mesh's bounds and a ray are those of the pose", () => {
    const { play, bone, skin, model, drawnAt } = shown({ direct });
    play(motion(a));
    model.position.y = 50;
    drawnAt(1);
    skin.computeBoundingBox();
    expect(skin.boundingBox.max.x).toBeCloseTo(10 + 3 / 9);
    play(motion(b)).finish();
    drawnAt(1);
    expect(bone('footl').getWorldPosition(new Vector3()).toArray()).toEqual(near([160, 50, 0]));
    play(motion(c)).finish();
    drawnAt(1);
    skin.boundingBox = null;
    const ray = new Raycaster(new Vector3(1030.1, 50.6, 5), new Vector3(0, 0, -1));
    expect(ray.intersectObject(skin).length).toBe(1);
  });

  test('morph weights are written', () => {
    const { play, show, bone } = shown({ direct });
    play(motion(smile)).seek(0.25);
    show();
    expect(bone('face').morphTargetInfluences).toEqual([0.25, 0.75]);
  });

  test('after dispose, three has the bones back', () => {
    const { play, show, bone, drawnAt } = shown({ direct });
    play(motion(a));
    show();
    show.dispose();
    bone('handr').position.x = 7;
    expect(drawnAt(1)).toBeCloseTo(7);
  });
});

test("by default a bone's own properties are written, and its Euler angles follow", () => {
  const { play, show, bone } = shown();
  play(motion(clips.twist)).seek(0.5);
  show();
  expect(bone('spine').rotation.y).toBeCloseTo(Math.PI / 4);
});

test('direct leaves a bone with nothing attached alone', () => {
  const { play, bone, drawnAt } = shown({ direct: true });
  play(motion(a));
  expect(drawnAt(1)).toBeCloseTo(10);
  expect([bone('handr').position.x, xOf(bone('handr'))]).toEqual([0, 0]);
});

test('direct still draws a skeleton that has a bone from outside the rig', () => {
  const { pose, model, skin, play, drawn } = shown();
  skin.skeleton.bones[0] = new Bone();
  play(motion(a));
  showPose(pose, model, { direct: true })();
  expect(drawn()).toBeCloseTo(10);
});

test('a model may be wrapped in groups, and may have lost parts that are no joints', async () => {
  const nodes = [{}, ...FIGURE.nodes.map((node) => ({ ...node, parent: (node.parent ?? -1) + 1 }))];
  const lift = {
    name: 'lift',
    tracks: [{ node: 0, path: 'translation', times: [0], values: [[0, 3, 0]] }],
  };
  const bytes = glbOf({ nodes, clips: [lift] });
  const [rig, { scene }, stage] = [await readRig(bytes), await loadWithThree(bytes), new Stage()];
  scene.getObjectByName('face').removeFromParent();
  const show = showPose(new Pose(stage, scene, rig), new Group().add(new Group().add(scene)));
  stage.play(scene, motion(rig.clip('lift')));
  show();
  expect(scene.children[0].position.y).toBe(3);
});

test('another model, or no model, is refused by name', () => {
  const { pose, show } = shown();
  expectRefusal(() => showPose(pose, new Group()), /no bone named "root"/);
  expectRefusal(() => showPose(pose, { scene: source }), /such as gltf.scene/);
  expectRefusal(() => showPose(new Stage(), source), /must be a Pose/);
  expectRefusal(() => show(NaN), /alpha must be/);
});
