import type { Object3D } from 'three';
import { BONE_SIZE, type Locals, ROTATION, SCALE } from '../../../rig/model/locals.js';
import type { RigCore } from '../../../rig/model/rig-core.js';
import { type Matches, influencesOf } from './match.js';

/** A property of one of three's objects, and where a pose has its value. */
interface Outlet<Value> {
  readonly value: Value;
  readonly slot: number;
}

/** Writes a pose to three's objects through their public properties: only what some clip moves. */
export class TransformWriter {
  private readonly vectors: Outlet<Object3D['position']>[] = [];
  private readonly quaternions: Outlet<Object3D['quaternion']>[] = [];
  private readonly morphs: (Outlet<number[]> & { readonly count: number })[] = [];

  /** The transforms of `others` are written some other way. */
  constructor({ skeleton, moving }: RigCore, matches: Matches, others?: ReadonlySet<Object3D>) {
    const slots = new Set([...moving.numbers, ...moving.rotations]);
    const moves = (first: number, count: number): boolean =>
      Array.from({ length: count }).some((_, at) => slots.has(first + at));
    const matched = new Set(matches);
    matches.forEach((object, bone) => {
      if (!object) return;
      const count = skeleton.bones[bone]!.morphs.length;
      const slot = skeleton.slotOf(bone, 'morphs');
      if (moves(slot, count)) {
        for (const value of influencesOf(object, matched)) this.morphs.push({ value, slot, count });
      }
      if (others?.has(object)) return;
      const at = bone * BONE_SIZE;
      if (moves(at, 3)) this.vectors.push({ value: object.position, slot: at });
      if (moves(at + SCALE, 3)) this.vectors.push({ value: object.scale, slot: at + SCALE });
      if (moves(at + ROTATION, 1))
        this.quaternions.push({ value: object.quaternion, slot: at + ROTATION });
    });
  }

  get isIdle(): boolean {
    return this.vectors.length + this.quaternions.length + this.morphs.length === 0;
  }

  write(locals: Locals): void {
    const { vectors, quaternions, morphs } = this;
    for (let n = 0; n < vectors.length; n++) {
      const { value, slot } = vectors[n]!;
      value.x = locals[slot]!;
      value.y = locals[slot + 1]!;
      value.z = locals[slot + 2]!;
    }
    for (let n = 0; n < quaternions.length; n++) {
      const { value, slot } = quaternions[n]!;
      // At each write three works out Euler angles, which costs more than all else here.
      const isShown =
        value.w === locals[slot + 3] &&
        value.x === locals[slot] &&
        value.y === locals[slot + 1] &&
        value.z === locals[slot + 2];
      if (!isShown) value.fromArray(locals as unknown as number[], slot);
    }
    for (let n = 0; n < morphs.length; n++) {
      const { value, slot, count } = morphs[n]!;
      for (let at = 0; at < count; at++) value[at] = locals[slot + at]!;
    }
  }
}
