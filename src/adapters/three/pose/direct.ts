// `showPose` with `direct: true`. three's walk over the scene stops at the top bone of each skeleton,
// and goes on from the bones that have something attached. No other bone is touched until asked for.

import { type Object3D, REVISION, type Skeleton, type SkinnedMesh } from 'three';
import type { Locals } from '../../../rig/model/locals.js';
import { MATRIX_SIZE } from '../../../rig/model/matrices.js';
import type { RigCore } from '../../../rig/model/rig-core.js';
import { type Carrier, Limb, toThree } from './limb.js';
import { type Matches, isBone } from './match.js';
import { Overrides } from './overrides.js';
import { SharedArrays } from './shared-arrays.js';
import { Skin } from './skin.js';

/** From this release on, an object tells of its new children. Before it, they must be looked for. */
const FIRST_WITH_CHILD_EVENTS = 162;
const CHILD_EVENTS = ['childadded', 'childremoved'] as const;

/** These read each bone's `matrixWorld`. */
const BONE_READERS = ['raycast', 'computeBoundingBox', 'computeBoundingSphere'] as const;

/** The bones' matrices in the world, then that of a limb's parent. All models share it. */
let world = /* @__PURE__ */ new Float64Array(0);

export class DirectWriter {
  /** The objects that it places, with their indexes in the rig. */
  readonly placed: Map<Object3D, number> = new Map();
  private readonly limbs: Limb[] = [];
  private readonly skins: Skin[] = [];
  private readonly overrides = new Overrides();
  private readonly hearsOfChildren = Number.parseInt(REVISION) >= FIRST_WITH_CHILD_EVENTS;
  private areCarriersKnown = false;
  private hasWritten = false;
  private childSum = 0;
  /** Every bone's `matrixWorld` is that of the last `write`. */
  private areAllPlaced = false;
  /** Some skeleton has a bone from outside the rig, and so works out its own matrices. */
  private mustPlaceAll = false;
  private readonly boneCount: number;
  private readonly matches: Matches;
  private readonly currentPose: () => Locals;

  constructor(rig: RigCore, root: Object3D, matches: Matches, currentPose: () => Locals) {
    this.boneCount = matches.length;
    this.matches = matches;
    this.currentPose = currentPose;
    const size = (this.boneCount + 1) * MATRIX_SIZE;
    if (world.length < size) world = new Float64Array(size);
    const shared = SharedArrays.for(rig);
    this.findLimbs(rig, root, shared);
    for (const limb of this.limbs) this.takeOverLimb(limb);
    root.traverse((object) => {
      if ((object as SkinnedMesh).isSkinnedMesh) this.takeOverMesh(object as SkinnedMesh, shared);
    });
  }

  private findLimbs({ skeleton }: RigCore, root: Object3D, shared: SharedArrays): void {
    const { matches, placed, boneCount } = this;
    const holdsBone = matches.map((object) => object !== undefined && isBone(object));
    for (let bone = boneCount - 1; bone >= 0; bone--) {
      const { parent } = skeleton.bones[bone]!;
      if (holdsBone[bone] && parent !== undefined) holdsBone[parent] = true;
    }
    const members = new Map<Object3D, number[]>();
    const topOf = new Map<Object3D | null, Object3D>();
    matches.forEach((object, bone) => {
      if (!object || !holdsBone[bone] || !(isBone(object) || placed.has(object.parent!))) return;
      const top = topOf.get(object.parent) ?? object;
      if (top === object) members.set(top, []);
      members.get(top)!.push(bone);
      topOf.set(object, top);
      placed.set(object, bone);
    });
    for (const bones of members.values()) this.limbs.push(new Limb(bones, matches, root, shared));
  }

  private takeOverLimb(limb: Limb): void {
    const { overrides } = this;
    const forgetCarriers = (): void => void (this.areCarriersKnown = false);
    const { placeOnRequest } = this;
    function updateWorldMatrix(this: Object3D, parents: boolean, children: boolean): boolean {
      placeOnRequest(limb, parents);
      if (children) for (const child of this.children) child.updateWorldMatrix(false, true);
      return true;
    }
    const updateMatrixWorld = (): void => this.updateAttached(limb);
    for (const bone of limb.chain.bones) {
      const object = this.matches[bone]!;
      overrides.set(object, 'updateWorldMatrix', updateWorldMatrix);
      overrides.set(object, 'updateMatrixWorld', updateMatrixWorld);
      for (const event of CHILD_EVENTS) {
        object.addEventListener(event, forgetCarriers);
        overrides.onUndo(() => object.removeEventListener(event, forgetCarriers));
      }
    }
  }

  private takeOverMesh(mesh: SkinnedMesh, shared: SharedArrays): void {
    const { overrides, skins, placed } = this;
    const { skeleton } = mesh;
    if (!skeleton) return;
    for (const name of BONE_READERS) {
      const read = mesh[name] as (...args: unknown[]) => void;
      overrides.set(mesh, name, (...args: unknown[]) => {
        this.placeAll();
        read.apply(mesh, args);
      });
    }
    if (!skeleton.bones.every((bone) => placed.has(bone))) this.mustPlaceAll = true;
    else if (skeleton.update !== uploadMatrices) {
      const skin = new Skin(skeleton, placed, shared);
      const first = skins.find((other) => other.isLike(skin));
      if (first) (first.twins ??= []).push(skeleton);
      else skins.push(skin);
      overrides.set(skeleton, 'update', uploadMatrices);
    }
  }

  /** Writes the skeletons' matrices, and those of the bones that carry something. */
  write(locals: Locals): void {
    const { limbs } = this;
    for (let n = 0; n < limbs.length; n++) limbs[n]!.foreseeBase(locals, world);
    this.place(locals);
    this.hasWritten = true;
  }

  private place(locals: Locals): void {
    const { limbs, skins } = this;
    this.findCarriers();
    this.compose(locals);
    for (let n = 0; n < skins.length; n++) skins[n]!.write(world);
    for (let n = 0; n < limbs.length; n++) {
      const { carriers } = limbs[n]!;
      for (let at = 0; at < carriers.length; at++)
        toThree(world, carriers[at]!.bone, carriers[at]!.elements);
    }
    this.areAllPlaced = this.mustPlaceAll;
    if (this.mustPlaceAll)
      this.placed.forEach((bone, object) => toThree(world, bone, object.matrixWorld.elements));
  }

  private compose(locals: Locals): void {
    const { limbs } = this;
    for (let n = 0; n < limbs.length; n++) limbs[n]!.compose(locals, world);
  }

  /** Stands in for three's walk over a limb. */
  private updateAttached(limb: Limb): void {
    if (limb.correctBase(false) || this.findCarriers()) this.place(this.currentPose());
    const { carriers } = limb;
    for (let n = 0; n < carriers.length; n++) {
      const { attached } = carriers[n]!;
      for (let at = 0; at < attached.length; at++) attached[at]!.updateMatrixWorld(true);
    }
  }

  /** For `getWorldPosition` and its like, on any bone. */
  private readonly placeOnRequest = (limb: Limb, updatesParents: boolean): void => {
    if (limb.correctBase(updatesParents)) this.place(this.currentPose());
    this.placeAll();
  };

  private placeAll(): void {
    if (this.areAllPlaced) return;
    for (const limb of this.limbs) if (!this.hasWritten) limb.correctBase(true);
    this.compose(this.currentPose());
    this.placed.forEach((bone, object) => toThree(world, bone, object.matrixWorld.elements));
    this.areAllPlaced = true;
  }

  /** True if they may have changed. */
  private findCarriers(): boolean {
    if (!this.hearsOfChildren) this.lookForNewChildren();
    if (this.areCarriersKnown) return false;
    for (const limb of this.limbs) limb.carriers = this.carriersOf(limb);
    return (this.areCarriersKnown = true);
  }

  private lookForNewChildren(): void {
    // Objects are numbered as they are made, so this sum changes with almost any swap or move.
    let sum = 0;
    for (const [{ children }, bone] of this.placed)
      for (const { id } of children) sum += id * (bone + 1);
    this.areCarriersKnown &&= sum === this.childSum;
    this.childSum = sum;
  }

  private carriersOf({ chain: { bones } }: Limb): Carrier[] {
    return Array.from(bones, (bone) => {
      const object = this.matches[bone]!;
      const attached = object.children.filter((child) => !this.placed.has(child));
      return { elements: object.matrixWorld.elements, bone, attached };
    }).filter(({ bone, attached }) => attached.length > 0 || !isBone(this.matches[bone]!));
  }

  dispose(): void {
    this.overrides.undo();
  }
}

/** Stands in for `Skeleton.update`, whose matrices are already written. */
function uploadMatrices(this: Skeleton): void {
  if (this.boneTexture) this.boneTexture.needsUpdate = true;
}
