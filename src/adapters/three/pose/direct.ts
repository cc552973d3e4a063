// `showPose` with `direct: true`. three's walk over the scene stops at the top bone of each skeleton,
// and goes on from the bones that have something attached. No other bone is touched until asked for.

import { type Object3D, REVISION, type Skeleton, type SkinnedMesh } from 'three';
import type { Locals } from '../../../rig/model/locals.js';
import { type Chain, MATRIX_SIZE, composeChain } from '../../../rig/model/matrices.js';
import type { RigCore } from '../../../rig/model/rig-core.js';
import { type Matches, isBone } from './match.js';
import { Overrides } from './overrides.js';
import { SharedArrays } from './shared-arrays.js';
import { Skin } from './skin.js';

/** From this release on, an object tells of its new children. Before it, they must be looked for. */
const FIRST_WITH_CHILD_EVENTS = 162;
const CHILD_EVENTS = ['childadded', 'childremoved'] as const;

/** These read each bone's `matrixWorld`. */
const BONE_READERS = ['raycast', 'computeBoundingBox', 'computeBoundingSphere'] as const;

/** Bones that hang together, from one object that three itself keeps up to date. */
interface Limb extends Chain {
  readonly top: Object3D;
  /** The matrix of the top's parent that the bones were last placed by. */
  readonly placedBy: number[];
  carriers: Carrier[];
}

/** A bone that three must see: it has something attached, or is itself drawn. */
interface Carrier {
  /** Those of its `matrixWorld`. */
  readonly elements: number[];
  readonly bone: number;
  readonly attached: readonly Object3D[];
}

/** The bones' matrices in the world, then that of a limb's parent. All models share it. */
let world = /* @__PURE__ */ new Float64Array(0);

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export class DirectWriter {
  /** The objects that it places, with their indexes in the rig. */
  readonly placed: Map<Object3D, number> = new Map();
  private readonly limbs: Limb[] = [];
  private readonly skins: Skin[] = [];
  private readonly overrides = new Overrides();
  private readonly hearsOfChildren = Number.parseInt(REVISION) >= FIRST_WITH_CHILD_EVENTS;
  private areCarriersKnown = false;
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
    this.findLimbs(rig, shared);
    for (const limb of this.limbs) this.takeOverLimb(limb);
    root.traverse((object) => {
      if ((object as SkinnedMesh).isSkinnedMesh) this.takeOverMesh(object as SkinnedMesh, shared);
    });
  }

  private findLimbs({ skeleton }: RigCore, shared: SharedArrays): void {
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
    for (const [top, bones] of members) {
      this.limbs.push({
        top,
        bones: shared.of(Int32Array.from(bones)),
        parents: shared.of(
          Int32Array.from(bones, (bone) => placed.get(matches[bone]!.parent!) ?? boneCount),
        ),
        placedBy: IDENTITY.map(() => NaN),
        carriers: [],
      });
    }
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
    for (const bone of limb.bones) {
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
    for (let n = 0; n < limbs.length; n++) limbs[n]!.top.parent?.updateWorldMatrix(true, false);
    this.place(locals);
  }

  private place(locals: Locals): void {
    const { limbs, skins } = this;
    this.findCarriers();
    this.compose(locals);
    for (let n = 0; n < skins.length; n++) skins[n]!.write(world);
    for (let n = 0; n < limbs.length; n++) {
      const { carriers } = limbs[n]!;
      for (let at = 0; at < carriers.length; at++)
        setMatrix(carriers[at]!.elements, carriers[at]!.bone);
    }
    this.areAllPlaced = this.mustPlaceAll;
    if (this.mustPlaceAll)
      this.placed.forEach((bone, object) => setMatrix(object.matrixWorld.elements, bone));
  }

  private compose(locals: Locals): void {
    const { limbs } = this;
    for (let n = 0; n < limbs.length; n++) {
      const limb = limbs[n]!;
      const { placedBy } = limb;
      const elements = limb.top.parent?.matrixWorld.elements ?? IDENTITY;
      for (let from = 0, to = this.boneCount * MATRIX_SIZE; from < 16; from++) {
        placedBy[from] = elements[from]!;
        if ((from & 3) !== 3) world[to++] = elements[from]!;
      }
      composeChain(locals, limb, world);
    }
  }

  /** Stands in for three's walk over a limb. */
  private updateAttached(limb: Limb): void {
    if (hasMoved(limb) || this.findCarriers()) this.place(this.currentPose());
    const { carriers } = limb;
    for (let n = 0; n < carriers.length; n++) {
      const { attached } = carriers[n]!;
      for (let at = 0; at < attached.length; at++) attached[at]!.updateMatrixWorld(true);
    }
  }

  /** For `getWorldPosition` and its like, on any bone. */
  private readonly placeOnRequest = (limb: Limb, updatesParents: boolean): void => {
    if (updatesParents) limb.top.parent?.updateWorldMatrix(true, false);
    if (hasMoved(limb)) this.place(this.currentPose());
    this.placeAll();
  };

  private placeAll(): void {
    if (this.areAllPlaced) return;
    this.compose(this.currentPose());
    this.placed.forEach((bone, object) => setMatrix(object.matrixWorld.elements, bone));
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

  private carriersOf({ bones }: Limb): Carrier[] {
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

function hasMoved({ top, placedBy }: Limb): boolean {
  const elements = top.parent?.matrixWorld.elements ?? IDENTITY;
  for (let at = 0; at < 16; at++) if (elements[at] !== placedBy[at]) return true;
  return false;
}

function setMatrix(elements: number[], bone: number): void {
  for (let from = bone * MATRIX_SIZE, to = 0; to < 16; from += 3, to += 4) {
    elements[to] = world[from]!;
    elements[to + 1] = world[from + 1]!;
    elements[to + 2] = world[from + 2]!;
  }
}

/** Stands in for `Skeleton.update`, whose matrices are already written. */
function uploadMatrices(this: Skeleton): void {
  if (this.boneTexture) this.boneTexture.needsUpdate = true;
}
