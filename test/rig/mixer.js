// Plays one model with three's AnimationMixer and with a pose, and measures how far they differ.
import { Stage } from 'cueframe';
import { Pose, blend, motion } from 'cueframe/rig';
import { showPose } from 'cueframe/three';
import { AnimationMixer, Box3, LoopOnce, Matrix4, Texture, Vector3 } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';

export const LIMITS = { degrees: 0.1, height: 0.0001, morph: 0.0001 };

/** Loads a file in Node, with no images. `resources` holds the bytes of the buffers that it names. */
export function loadWithThree(bytes, resources = {}) {
  const loader = new GLTFLoader().register((parser) => {
    const loadBuffer = parser.loadBuffer.bind(parser);
    parser.loadBuffer = async (index) => {
      const { uri } = parser.json.buffers[index];
      if (uri === undefined) return loadBuffer(index);
      const data = resources[decodeURIComponent(uri)] ?? Buffer.from(uri.split(',')[1], 'base64');
      return Uint8Array.from(data).buffer;
    };
    return { name: 'no_images', loadTexture: async () => new Texture() };
  });
  return loader.parseAsync(Uint8Array.from(bytes).buffer, '');
}

export function objectsOf(root) {
  const objects = [];
  root.traverse((object) => objects.push(object));
  return objects;
}

/** The tallest of the mesh and the bones, at rest. */
function heightOf(scene) {
  scene.updateMatrixWorld(true);
  const box = new Box3().setFromObject(scene);
  for (const object of objectsOf(scene))
    box.expandByPoint(new Vector3().setFromMatrixPosition(object.matrixWorld));
  return box.max.y - box.min.y;
}

const AXES = [0, 1, 2];

/** Three copies of a model: one for the mixer, and one for each way of showing a pose. */
export class Comparison {
  worst = { degrees: 0, height: 0, morph: 0 };
  count = 0;

  /** `load` gives a new `{ scene, animations }` each time. */
  static async of(rig, load) {
    return new Comparison(rig, await load(), (await load()).scene, (await load()).scene);
  }

  constructor(rig, { scene, animations }, plain, direct) {
    Object.assign(this, { rig, scene, animations, plain, direct });
    this.height = heightOf(scene);
    this.mixer = new AnimationMixer(scene);
  }

  get isWithinLimits() {
    return Object.keys(LIMITS).every((name) => this.worst[name] <= LIMITS[name]);
  }

  /** On every tick of the clip with this index, its first and last included. */
  compareClip(index) {
    const clip = this.rig.clip(this.rig.clipNames[index]);
    const ticks = Math.max(Math.ceil(clip.duration * 60), 1);
    this.compare(motion(clip), {}, ticks, (seconds) => [
      { index, weight: 1, time: seconds < clip.duration ? seconds : Infinity },
    ]);
  }

  /** Through one cycle and a bit. `share` is the weight of the second. */
  compareBlend(first, second, share) {
    const clips = [first, second].map((index) => this.rig.clip(this.rig.clipNames[index]));
    const weights = [1 - share, share];
    const timed = weights.map((weight, at) => (clips[at].duration > 0 ? weight : 0));
    const cycle =
      (timed[0] * clips[0].duration + timed[1] * clips[1].duration) / (timed[0] + timed[1]) || 1;
    const action = blend(
      'share',
      clips.map((clip, at) => [at, clip]),
    );
    this.compare(action, { share }, Math.ceil(Math.min(cycle, 3) * 70), (seconds) =>
      [first, second].map((index, at) => ({
        index,
        weight: weights[at],
        time: ((seconds / cycle) % 1) * clips[at].duration,
      })),
    );
  }

  compare(action, target, ticks, partsAt) {
    const stage = new Stage();
    const pose = new Pose(stage, target, this.rig);
    const shows = [showPose(pose, this.plain), showPose(pose, this.direct, { direct: true })];
    stage.play(target, action);
    for (let tick = 0; tick <= ticks; tick++) {
      this.poseWithMixer(partsAt(tick / 60));
      for (const show of shows) show();
      this.measure(pose);
      stage.step();
    }
  }

  poseWithMixer(parts) {
    const { mixer, animations } = this;
    mixer.stopAllAction();
    for (const { index, weight, time } of parts) {
      const action = mixer.clipAction(animations[index]).setLoop(LoopOnce).play();
      Object.assign(action, {
        weight,
        paused: true,
        time: Math.min(time, animations[index].duration),
      });
    }
    mixer.update(0);
  }

  measure(pose) {
    const [expected, plain, direct] = [this.scene, this.plain, this.direct].map((scene) => {
      scene.updateMatrixWorld();
      const objects = objectsOf(scene);
      for (const { skeleton } of objects) skeleton?.update();
      return objects;
    });
    expected.forEach((object, at) => {
      this.note(
        'degrees',
        (object.quaternion.clone().normalize().angleTo(plain[at].quaternion.clone().normalize()) *
          180) /
          Math.PI,
      );
      for (const other of [plain[at], direct[at]]) {
        if (other === plain[at] || !other.isBone)
          this.noteMatrices(object.matrixWorld, other.matrixWorld);
        object.morphTargetInfluences?.forEach((weight, morph) =>
          this.note('morph', Math.abs(weight - other.morphTargetInfluences[morph])),
        );
        object.skeleton?.bones.forEach((bone, index) => {
          // The inverse is taken out again, so that the distance is that of the bone.
          const bind = object.skeleton.boneInverses[index].clone().invert();
          this.noteMatrices(
            bone.matrixWorld,
            new Matrix4().fromArray(other.skeleton.boneMatrices, index * 16).multiply(bind),
          );
        });
      }
      if (!object.userData.name) return;
      const place = new Vector3().setFromMatrixPosition(object.matrixWorld);
      this.note('height', place.distanceTo(pose.position(object.name)) / this.height);
    });
    this.count++;
  }

  noteMatrices(expected, actual) {
    const column = (matrix, index) => new Vector3().setFromMatrixColumn(matrix, index);
    this.note('height', column(expected, 3).distanceTo(column(actual, 3)) / this.height);
    for (const axis of AXES) {
      const [a, b] = [column(expected, axis), column(actual, axis)];
      // An axis that is scaled to nothing has no direction.
      if (a.length() > 1e-4) this.note('degrees', ((a.distanceTo(b) / a.length()) * 180) / Math.PI);
    }
  }

  note(name, difference) {
    this.worst[name] = Math.max(this.worst[name], difference);
  }
}
