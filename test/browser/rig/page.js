// Draws one model as the mixer poses it and as showPose does, and counts the pixels that differ.
import { Stage } from 'cueframe';
import { Pose, blend, motion, readRig, rigFromThree } from 'cueframe/rig';
import { showPose } from 'cueframe/three';
import {
  AnimationMixer,
  Box3,
  DoubleSide,
  MeshNormalMaterial,
  OrthographicCamera,
  Scene,
  Sphere,
  WebGLRenderer,
} from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { buildClips } from '../../../playground/rig/clips.ts';
import { buildFigure } from '../../../playground/rig/figure.ts';
import { glbOf } from '../../rig/files.js';
import { randomModel } from '../../rig/random-rig.js';

const SIZE = 256;
const renderer = new WebGLRenderer();
renderer.setSize(SIZE, SIZE);
const overrideMaterial = new MeshNormalMaterial({ side: DoubleSide, flatShading: true });

function pixelsOf(model, camera) {
  renderer.render(Object.assign(new Scene(), { overrideMaterial }).add(model), camera);
  const gl = renderer.getContext();
  const pixels = new Uint8Array(SIZE * SIZE * 4);
  gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

function countDiffering(a, b) {
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > 2)) count++;
  }
  return count;
}

function cameraOn(model) {
  const { center, radius } = new Box3().setFromObject(model).getBoundingSphere(new Sphere());
  const reach = radius * 1.6;
  const camera = new OrthographicCamera(-reach, reach, reach, -reach, -9 * reach, 9 * reach);
  camera.position.set(1, 0.4, 0.6).add(center);
  camera.lookAt(center);
  return camera;
}

/** `seed` picks a random rig in place of the playground's figure. `indexes` are of one clip or two. */
globalThis.compare = async ({ seed, indexes, direct }) => {
  const bytes = seed === undefined ? undefined : glbOf(randomModel(seed));
  const load = () =>
    bytes
      ? new GLTFLoader().parseAsync(bytes.buffer, '')
      : { scene: buildFigure(), animations: buildClips() };
  const [theirs, ours] = [await load(), await load()];
  const rig = bytes ? await readRig(bytes) : rigFromThree(ours.scene, ours.animations);
  const [stage, body] = [new Stage(), { share: 0.4 }];
  const show = showPose(new Pose(stage, body, rig), ours.scene, { direct });
  // Far from the origin, where bounds from stale bones would have the mesh culled.
  for (const { scene } of [theirs, ours]) scene.translateX(50).rotateY(0.5);
  theirs.scene.updateMatrixWorld();
  const camera = cameraOn(theirs.scene);

  const clips = indexes.map((index) => rig.clip(rig.clipNames[index]));
  const weights = clips.length > 1 ? [0.6, 0.4] : [1];
  const cycle = clips.reduce((sum, { duration }, at) => sum + duration * weights[at], 0);
  stage.play(body, clips.length > 1 ? blend('share', [...clips.entries()]) : motion(clips[0]));
  const mixer = new AnimationMixer(theirs.scene);
  indexes.forEach((index, at) =>
    mixer
      .clipAction(theirs.animations[index])
      .setDuration(cycle)
      .setEffectiveWeight(weights[at])
      .play(),
  );

  let last = new Uint8Array(SIZE * SIZE * 4);
  return [0.1, 0.25, 0.2].map((share) => {
    mixer.update(share * cycle);
    stage.step(share * cycle);
    show();
    const expected = pixelsOf(theirs.scene, camera);
    const moved = countDiffering(expected, last);
    last = expected;
    return { moved, differing: countDiffering(expected, pixelsOf(ours.scene, camera)) };
  });
};
