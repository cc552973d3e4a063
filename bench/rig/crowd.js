// One contender's crowd. It runs in Node and in a browser.
import { Box3, Scene, Texture } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { clone } from 'three/examples/jsm/utils/SkeletonUtils.js';
import { buildClips } from '../../playground/rig/clips.ts';
import { buildFigure } from '../../playground/rig/figure.ts';
import { median } from '../report.js';
import { CONTENDERS, NEEDS_NO_SCENE } from './contenders.js';

const WARM_UP_FRAMES = 40;
const WEIGHED_FRAMES = 9;

async function load(base64) {
  if (!base64) return { scene: buildFigure(), animations: buildClips() };
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const noImages = () => ({ name: 'no_images', loadTexture: async () => new Texture() });
  return new GLTFLoader().register(noImages).parseAsync(bytes.buffer, '');
}

/** `clone` gives each mesh a skeleton of its own. As loaded they share one, which is less work for three. */
function shareSkeletons(model) {
  const shared = new Map();
  model.traverse((mesh) => {
    if (!mesh.isSkinnedMesh) return;
    const { boneInverses } = mesh.skeleton;
    if (!shared.has(boneInverses)) shared.set(boneInverses, mesh.skeleton);
    mesh.skeleton = shared.get(boneInverses);
  });
  return [...shared.values()];
}

/** Gives `frames(count)`, `garbage(heapBytes)`, and facts about the crowd after its warm-up. */
export async function setUp({ contender, base64, size }) {
  const { scene: source, animations } = await load(base64);
  const named = (pattern) => animations.find(({ name }) => pattern.test(name));
  const clips = [
    named(/^walk(ing_a)?$/i) ?? animations[0],
    named(/^run(ning_a)?$/i) ?? animations[1],
  ];
  const height = new Box3().setFromObject(source).max.y;
  const scene = new Scene();
  const models = Array.from({ length: size }, (_, index) =>
    clone(source).translateX((index % 40) * height),
  );
  const skeletons = models.flatMap((model) => (scene.add(model), shareSkeletons(model)));
  const animate = CONTENDERS[contender]({ source, models, clips, allClips: animations });

  function frames(count) {
    for (let frame = 0; frame < count; frame++) {
      animate();
      if (contender === NEEDS_NO_SCENE) continue;
      // What a renderer does before it draws.
      scene.updateMatrixWorld();
      for (let index = 0; index < skeletons.length; index++) skeletons[index].update();
    }
  }
  /** The growth of the heap in one frame. A frame in which the collector ran does not count. */
  function garbage(heapBytes) {
    globalThis.gc();
    const growthOver = (count) => {
      const before = heapBytes();
      frames(count);
      return heapBytes() - before;
    };
    const medianOver = (count) =>
      median(Array.from({ length: WEIGHED_FRAMES }, () => growthOver(count)).filter((n) => n >= 0));
    // Reading the heap makes some garbage of its own.
    return Math.max(medianOver(1) - medianOver(0), 0);
  }

  frames(WARM_UP_FRAMES);
  const checked = skeletons.filter((_, index) => index % 41 === 0);
  const facts = {
    bones: skeletons.reduce((sum, { bones }) => sum + bones.length, 0),
    // In heights, where they are distances.
    matrices: checked.flatMap(({ boneMatrices }) =>
      Array.from(boneMatrices, (number, at) => (at % 16 < 12 ? number : number / height)),
    ),
  };
  return { frames, garbage, facts };
}
