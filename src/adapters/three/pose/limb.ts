import type { Object3D } from 'three';
import type { Locals } from '../../../rig/model/locals.js';
import { type Chain, MATRIX_SIZE, composeChain } from '../../../rig/model/matrices.js';
import type { Matches } from './match.js';
import type { SharedArrays } from './shared-arrays.js';

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** Far more than rounding parts three's matrices from ours by, and far less than can be seen. */
const STILL = 1e-6;

/** A bone that three must see: it has something attached, or is itself drawn. */
export interface Carrier {
  /** Those of its `matrixWorld`. */
  readonly elements: number[];
  readonly bone: number;
  readonly attached: readonly Object3D[];
}

/** Bones that hang together, from one object that three itself keeps up to date. */
export class Limb {
  readonly chain: Chain;
  carriers: Carrier[] = [];
  private readonly top: Object3D;
  /** The rig's nodes above the top, such as an armature. Working them out beats having three do it. */
  private readonly leadIn: Chain;
  /** What those hang from: usually the model. */
  private readonly anchor: Object3D | null;
  /** The world matrix of the top's parent, as the bones are placed by it. */
  private readonly base: number[] = IDENTITY.map(() => NaN);
  /** The index of the matrix after the bones', which a chain hangs from. */
  private readonly outside: number;

  /** `bones` are indexes in the rig, each after its parent. */
  constructor(bones: readonly number[], matches: Matches, model: Object3D, shared: SharedArrays) {
    const outside = (this.outside = matches.length);
    const chainOf = (members: readonly number[]): Chain => {
      const indexes = new Map<unknown, number>(members.map((bone) => [matches[bone], bone]));
      const parentOf = (bone: number): number => indexes.get(matches[bone]!.parent) ?? outside;
      return {
        bones: shared.of(Int32Array.from(members)),
        parents: shared.of(Int32Array.from(members, parentOf)),
      };
    };
    this.top = matches[bones[0]!]!;
    const above = [];
    let anchor = this.top.parent;
    for (; anchor && anchor !== model && matches.includes(anchor); anchor = anchor.parent) {
      above.unshift(matches.indexOf(anchor));
    }
    this.anchor = anchor;
    this.chain = chainOf(bones);
    this.leadIn = chainOf(above);
  }

  /** Finds its base before three has updated the scene. `world` is room to work in. */
  foreseeBase(locals: Locals, world: Float64Array): void {
    const { anchor, leadIn, outside } = this;
    anchor?.updateWorldMatrix(true, false);
    fromThree(anchor?.matrixWorld.elements ?? IDENTITY, world, outside);
    composeChain(locals, leadIn, world);
    const { length } = leadIn.bones;
    toThree(world, length > 0 ? leadIn.bones[length - 1]! : outside, this.base);
  }

  /** Takes the base that three has. True if that is another, as when the model was moved after `show`. */
  correctBase(updatesParents: boolean): boolean {
    const { base, top } = this;
    if (updatesParents) top.parent?.updateWorldMatrix(true, false);
    const elements = top.parent?.matrixWorld.elements ?? IDENTITY;
    let hasMoved = false;
    for (let at = 0; at < 15; at++) {
      if ((at & 3) !== 3 && !(Math.abs(elements[at]! - base[at]!) < STILL)) hasMoved = true;
    }
    if (hasMoved) for (let at = 0; at < 16; at++) base[at] = elements[at]!;
    return hasMoved;
  }

  /** Writes its bones' matrices in the world. */
  compose(locals: Locals, world: Float64Array): void {
    fromThree(this.base, world, this.outside);
    composeChain(locals, this.chain, world);
  }
}

function fromThree(elements: readonly number[], world: Float64Array, bone: number): void {
  for (let from = 0, to = bone * MATRIX_SIZE; from < 16; from += 4, to += 3) {
    world[to] = elements[from]!;
    world[to + 1] = elements[from + 1]!;
    world[to + 2] = elements[from + 2]!;
  }
}

/** The fourth row is left as it is. */
export function toThree(world: Float64Array, bone: number, elements: number[]): void {
  for (let from = bone * MATRIX_SIZE, to = 0; to < 16; from += 3, to += 4) {
    elements[to] = world[from]!;
    elements[to + 1] = world[from + 1]!;
    elements[to + 2] = world[from + 2]!;
  }
}
