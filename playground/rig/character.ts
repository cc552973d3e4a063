// A model with its rig, and which of its clips and bones play which part.
import { type Rig, type RigClip, readRig, rigFromThree } from 'cueframe/rig';
import { Box3, LoadingManager, type Object3D } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { buildClips } from './clips.js';
import { buildFigure } from './figure.js';

export interface Character {
  readonly model: Object3D;
  /** In the model's own units. */
  readonly height: number;
  readonly rig: Rig;
  readonly clips: Readonly<Record<'idle' | 'walk' | 'run', RigClip>> &
    Readonly<Record<'attack' | 'flinch' | 'dodge', RigClip | undefined>>;
  readonly bones: Readonly<Record<'spine' | 'foot' | 'hand', string | undefined>>;
}

/** The first name that fits the first pattern that any fits. */
const guess = (names: readonly string[], ...patterns: RegExp[]): string | undefined =>
  patterns.flatMap((pattern) => names.filter((name) => pattern.test(name)))[0];

function characterOf(model: Object3D, rig: Rig): Character {
  const timed = rig.clipNames.filter((name) => rig.clip(name).duration > 0);
  const first = timed[0] ?? rig.clipNames[0];
  if (first === undefined) throw new Error('The file has no animations.');
  const clip = (...patterns: RegExp[]): RigClip | undefined => {
    const name = guess(timed, ...patterns);
    return name === undefined ? undefined : rig.clip(name);
  };
  const idle = clip(/^idle$/i, /idle|stand/i) ?? rig.clip(first);
  const walk = clip(/^walk/i, /walk/i) ?? idle;
  const { min, max } = new Box3().setFromObject(model);
  const joints = rig.bones.filter(({ isJoint }) => isJoint).map(({ name }) => name);
  return {
    model,
    height: Math.max(max.y - min.y, (max.x - min.x) / 2, (max.z - min.z) / 2, 0) || 1,
    rig,
    clips: {
      idle,
      walk,
      run: clip(/^run/i, /run|sprint|jog/i) ?? walk,
      attack: clip(/chop/i, /attack|punch|slash|wave/i) ?? clip(/./),
      flinch: clip(/flinch|^hit/i, /hurt|damage/i),
      dodge: clip(/dodge.?back/i, /dodge|roll|jump/i),
    },
    bones: {
      spine: guess(joints, /spine/i, /chest|torso/i),
      foot: guess(joints, /^foot.?l$/i, /left.?foot/i, /foot/i),
      hand: guess(joints, /^hand.?r$/i, /right.?hand/i, /hand|head/i),
    },
  };
}

export function toyKnight(): Character {
  const model = buildFigure();
  return characterOf(model, rigFromThree(model, buildClips()));
}

export async function loadCharacter(file: File): Promise<Character> {
  const bytes = await file.arrayBuffer();
  const rig = await readRig(bytes, {
    resources(name) {
      throw new Error(`Its keys are in a second file, ${name}. Export it as one .glb file.`);
    },
  });
  // A file may name other files, even on other hosts, and this page asks for none.
  const manager = new LoadingManager().setURLModifier((url) =>
    /^(blob|data):/.test(url) ? url : 'data:,',
  );
  const { scene } = await new GLTFLoader(manager).parseAsync(bytes, '');
  return characterOf(scene, rig);
}
