import type { Object3D, Skeleton } from 'three';
import { MATRIX_SIZE } from '../../../rig/model/matrices.js';

/** Writes the bone matrices of skeletons that have the same bones and inverses, as clones do. */
export class Skin {
  readonly skeletons: Skeleton[];
  /** For each of the skeleton's bones, its index in the rig. */
  private readonly bones: Int32Array;

  constructor(skeleton: Skeleton, indexes: ReadonlyMap<Object3D, number>) {
    this.skeletons = [skeleton];
    this.bones = Int32Array.from(skeleton.bones, (bone) => indexes.get(bone)!);
  }

  isLike({ bones, boneInverses }: Skeleton): boolean {
    const first = this.skeletons[0]!;
    return (
      bones.length === first.bones.length &&
      bones.every(
        (bone, at) => bone === first.bones[at] && boneInverses[at]!.equals(first.boneInverses[at]!),
      )
    );
  }

  /** `matrices` are the bones' own, in the world. */
  write(matrices: Float64Array): void {
    const { bones, skeletons } = this;
    // The renderer replaces this array when it first draws the skeleton.
    const out = skeletons[0]!.boneMatrices!;
    const { boneInverses } = skeletons[0]!;
    for (let n = 0; n < bones.length; n++) {
      const at = bones[n]! * MATRIX_SIZE;
      const xx = matrices[at]!;
      const xy = matrices[at + 1]!;
      const xz = matrices[at + 2]!;
      const yx = matrices[at + 3]!;
      const yy = matrices[at + 4]!;
      const yz = matrices[at + 5]!;
      const zx = matrices[at + 6]!;
      const zy = matrices[at + 7]!;
      const zz = matrices[at + 8]!;
      const tx = matrices[at + 9]!;
      const ty = matrices[at + 10]!;
      const tz = matrices[at + 11]!;
      const inverse = boneInverses[n]!.elements;
      for (let from = 0, to = n * 16; from < 16; from += 4, to += 4) {
        const x = inverse[from]!;
        const y = inverse[from + 1]!;
        const z = inverse[from + 2]!;
        const w = inverse[from + 3]!;
        out[to] = xx * x + yx * y + zx * z + tx * w;
        out[to + 1] = xy * x + yy * y + zy * z + ty * w;
        out[to + 2] = xz * x + yz * y + zz * z + tz * w;
        out[to + 3] = w;
      }
    }
    for (let n = 1; n < skeletons.length; n++)
      copy(out, skeletons[n]!.boneMatrices!, bones.length * 16);
  }
}

/** Only a skeleton that has been drawn has its array padded out to a texture's size. */
function copy(from: Float32Array, to: Float32Array, count: number): void {
  if (from.length <= to.length) return to.set(from);
  for (let at = 0; at < count; at++) to[at] = from[at]!;
}
