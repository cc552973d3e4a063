// Finds the three.js object for each bone of a rig. Names may be repeated or missing, so it follows the tree.

import type { Bone, Mesh, Object3D } from 'three';
import { describe, fail } from '../../../errors.js';
import type { BoneDraft } from '../../../rig/model/draft.js';
import { threeSpelling } from '../../../rig/model/names.js';
import type { Skeleton } from '../../../rig/model/skeleton.js';

/** By the index of the bone. A part that the game has removed from the model has none. */
export type Matches = readonly (Object3D | undefined)[];

export const isBone = (object: Object3D): boolean => (object as Bone).isBone === true;

/** The glTF loader keeps a node's own name here. It names a nameless one after its mesh. */
const writtenName = (object: Object3D): unknown => object.userData.name;

function answersTo(object: Object3D, { name, threeName }: BoneDraft): boolean {
  if (name === undefined) return writtenName(object) === undefined;
  return (
    [threeName, name, threeSpelling(name)].includes(object.name) || writtenName(object) === name
  );
}

export function matchBones(skeleton: Skeleton, root: Object3D): Matches {
  const { bones, names } = skeleton;
  const everything: Object3D[] = [];
  root.traverse((object) => everything.push(object));
  const matches = bones.map((): Object3D | undefined => undefined);
  const taken = new Set<Object3D>();

  /** `family` are the children of one bone, and `objects` those of its object. */
  const matchFamily = (family: readonly number[], objects: readonly Object3D[]): void => {
    const give = (bone: number, object: Object3D | undefined): void => {
      matches[bone] = object;
      if (object) taken.add(object);
    };
    const fits = (bone: number) => (object: Object3D) =>
      !taken.has(object) && answersTo(object, bones[bone]!);
    const named = family.filter((bone) => bones[bone]!.name !== undefined);
    for (const bone of named) give(bone, objects.find(fits(bone)) ?? everything.find(fits(bone)));
    // From the last, because the loader puts the parts of a mesh before a node's own children.
    for (const bone of family.filter((bone) => !named.includes(bone)).reverse()) {
      const alike = objects.filter((object) => isBone(object) === bones[bone]!.isJoint);
      give(bone, alike.findLast(fits(bone)));
    }
  };

  const families = new Map<number | undefined, number[]>();
  bones.forEach(({ parent }, bone) => {
    if (!families.has(parent)) families.set(parent, []);
    families.get(parent)!.push(bone);
  });
  for (const [parent, family] of families) {
    const objects =
      parent === undefined ? topsOf(root, skeleton, family) : matches[parent]?.children;
    matchFamily(family, objects ?? []);
  }

  const lostJoint = bones.findIndex(({ isJoint }, bone) => isJoint && !matches[bone]);
  if (lostJoint >= 0 || (bones.length > 0 && taken.size === 0)) {
    const name = describe(names[Math.max(lostJoint, 0)]);
    fail(`showPose(): the model has no bone named ${name}. Pass the model that the rig is of.`);
  }
  return matches;
}

/** The root itself, if the rig holds that; or else the children of the model, however it is wrapped. */
function topsOf(
  root: Object3D,
  { bones, includesModel }: Skeleton,
  tops: readonly number[],
): Object3D[] {
  if (includesModel) return [root];
  const named = bones.findIndex(({ name }) => name !== undefined);
  let depth = 0;
  for (let bone = named; named >= 0 && !tops.includes(bone); bone = bones[bone]!.parent!) depth++;
  let top: Object3D | null | undefined;
  root.traverse((object) => {
    if (named >= 0 && object !== root && answersTo(object, bones[named]!)) top ??= object;
  });
  for (; depth > 0 && top && top.parent !== root; depth--) top = top.parent;
  return (top?.parent ?? root).children;
}

/** The weights that a bone's morphs are written to. The loader makes a mesh of each primitive. */
export function influencesOf(
  object: Object3D,
  matched: ReadonlySet<Object3D | undefined>,
): number[][] {
  const own = (object as Mesh).morphTargetInfluences;
  if (own) return [own];
  return object.children.flatMap((child) =>
    matched.has(child) ? [] : influencesOf(child, matched),
  );
}
