// Reads three.js's objects by their shape, so that this entry point need not import it.

import { describe, fail, isObject, reject } from '../../errors.js';
import type { BoneDraft, BoneProperty, ClipDraft, TrackDraft } from '../model/draft.js';
import { type Rig, buildRig } from '../rig.js';
import { type ThreeKeys, keysOf } from './three-keys.js';

/** What is read of an `Object3D`. */
export interface ThreeObject {
  readonly name: string;
  readonly uuid: string;
  readonly userData: Readonly<Record<string, unknown>>;
  readonly children: readonly ThreeObject[];
  readonly position: { readonly x: number; readonly y: number; readonly z: number };
  readonly quaternion: {
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly w: number;
  };
  readonly scale: { readonly x: number; readonly y: number; readonly z: number };
  readonly isBone?: boolean;
  readonly morphTargetInfluences?: readonly number[] | undefined;
  readonly morphTargetDictionary?: Readonly<Record<string, number>> | undefined;
}

/** What is read of a `KeyframeTrack`. */
export interface ThreeTrack extends ThreeKeys {
  readonly name: string;
}

/** What is read of an `AnimationClip`. */
export interface ThreeClip {
  readonly name: string;
  /** In seconds. */
  readonly duration: number;
  readonly tracks: readonly ThreeTrack[];
}

const PROPERTIES = new Map<unknown, BoneProperty>([
  ['position', 'translation'],
  ['quaternion', 'rotation'],
  ['scale', 'scale'],
  ['morphTargetInfluences', 'morphs'],
]);

/** `node.property`, `node.bones[bone].property`, and either with `[component]` after it. */
const TRACK_NAME = /^(?:.*[/:](?=[^[]*\.))?(.*?)(?:\.bones\[(.+?)\])?\.(\w+)(?:\[(.+)\])?$/;

interface Address {
  readonly object: ThreeObject;
  readonly property: BoneProperty;
  readonly component: number | undefined;
}

/**
 * Makes a rig of what three.js has loaded, from any format. The objects must be at rest, so call it
 * before anything has posed them. Positions are in the space of `root`.
 *
 * @example
 * import { AnimationClip, Group } from 'three';
 *
 * const model = new Group(); // In a game, this and its clips come from one of three's loaders.
 * const rig = rigFromThree(model, [new AnimationClip('Walk', 1.5, [])]);
 * console.log(rig.clipNames); // [ 'Walk' ]
 */
export function rigFromThree(root: ThreeObject, clips: readonly ThreeClip[]): Rig {
  if (!isObject(root) || !Array.isArray(root.children) || !root.quaternion) {
    reject('rigFromThree(): root', 'an Object3D, such as gltf.scene', root);
  }
  if (!Array.isArray(clips) || !clips.every((clip) => Array.isArray(clip?.tracks))) {
    reject('rigFromThree(): clips', 'an array of AnimationClips, such as gltf.animations', clips);
  }
  const parents = parentsUnder(root);
  const byName = new Map<string, ThreeObject>([['', root]]);
  for (const object of parents.keys()) {
    for (const name of [object.name, object.uuid]) if (!byName.has(name)) byName.set(name, object);
  }

  const warnings: string[] = [];
  const addressed = (clips as readonly ThreeClip[]).map(({ name, tracks }) =>
    tracks.flatMap((track) => {
      const address = addressOf(track.name, byName);
      if (address) return [{ track, ...address }];
      warnings.push(
        `The clip ${describe(name)} animates ${describe(track.name)}, which is left out.`,
      );
      return [];
    }),
  );
  if (warnings.length > 0 && addressed.every((tracks) => tracks.length === 0)) {
    fail(`rigFromThree(): no track fits an object under the root. ${warnings[0]}`);
  }

  // The root is the model's space, and the game's to move, unless a clip moves it or a skin needs it.
  const isKeyed = addressed.some((tracks) => tracks.some(({ object }) => object === root));
  const includesModel = isKeyed || root.isBone === true;
  const objects = [...parents.keys()].slice(includesModel ? 0 : 1);
  const boneOf = new Map<ThreeObject | undefined, number>(
    objects.map((object, bone) => [object, bone]),
  );
  const bones = objects.map((object) => draftOf(object, boneOf.get(parents.get(object))));
  const drafts = (clips as readonly ThreeClip[]).map(({ name, duration }, index): ClipDraft => {
    const tracks = addressed[index]!.map(({ track, object, property, component }): TrackDraft => ({
      bone: boneOf.get(object)!,
      property,
      component,
      ...keysOf(track),
    }));
    return { name: name || `animation_${index}`, duration, tracks };
  });
  return buildRig({ bones, includesModel, clips: drafts, warnings });
}

/** Each object's parent, depth first from the root. */
function parentsUnder(root: ThreeObject): Map<ThreeObject, ThreeObject | undefined> {
  const parents = new Map<ThreeObject, ThreeObject | undefined>();
  const pending: { object: ThreeObject; parent?: ThreeObject }[] = [{ object: root }];
  for (let next; (next = pending.pop());) {
    const { object: parent } = next;
    parents.set(parent, next.parent);
    for (const object of [...parent.children].reverse()) pending.push({ object, parent });
  }
  return parents;
}

function addressOf(name: string, byName: ReadonlyMap<string, ThreeObject>): Address | undefined {
  const [, node, bone, key, part] = TRACK_NAME.exec(name) ?? [];
  const owner = byName.get(node!) as { skeleton?: { bones: ThreeObject[] } } | undefined;
  const object = byName.get(bone ?? node!) ?? owner?.skeleton?.bones[Number(bone)];
  const property = PROPERTIES.get(key);
  if (!object || !property) return undefined;
  const morphCount = object.morphTargetInfluences?.length ?? 0;
  if (property === 'morphs' && morphCount === 0) return undefined;
  if (part === undefined) return { object, property, component: undefined };
  if (property === 'rotation') return undefined;
  const isMorph = property === 'morphs';
  const component = isMorph
    ? (object.morphTargetDictionary?.[part] ?? Number(part))
    : ['x', 'y', 'z'].indexOf(part);
  const fits =
    Number.isInteger(component) && component >= 0 && component < (isMorph ? morphCount : 3);
  return fits ? { object, property, component } : undefined;
}

function draftOf(object: ThreeObject, parent: number | undefined): BoneDraft {
  const { name, userData, position, quaternion, scale } = object;
  // The glTF loader keeps the file's name in one place, and the FBX loader in another.
  const written = userData.name ?? userData.originalName;
  return {
    name: (typeof written === 'string' && written) || name || undefined,
    threeName: name || undefined,
    parent,
    isJoint: object.isBone === true,
    translation: [position.x, position.y, position.z],
    rotation: [quaternion.x, quaternion.y, quaternion.z, quaternion.w],
    scale: [scale.x, scale.y, scale.z],
    morphs: [...(object.morphTargetInfluences ?? [])],
  };
}
