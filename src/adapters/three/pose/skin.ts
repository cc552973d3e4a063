import type { Object3D, Skeleton } from 'three';
import { SMALL } from '../../../rig/model/locals.js';
import { MATRIX_SIZE } from '../../../rig/model/matrices.js';
import type { SharedArrays } from './shared-arrays.js';

/** Writes the bone matrices of skeletons that have the same bones and inverses, as clones do. */
export class Skin {
  readonly skeleton: Skeleton;
  twins: Skeleton[] | undefined = undefined;
  /** For each of the skeleton's bones, its index in the rig. */
  private readonly bones: Int32Array;
  private readonly inverses: Float64Array;

  constructor(skeleton: Skeleton, indexes: ReadonlyMap<Object3D, number>, shared: SharedArrays) {
    const inverses = skeleton.boneInverses.flatMap(({ elements }) =>
      elements.filter((_, at) => at % 4 !== 3),
    );
    this.skeleton = skeleton;
    this.bones = shared.of(Int32Array.from(skeleton.bones, (bone) => indexes.get(bone)!));
    this.inverses = shared.of(Float64Array.from(inverses));
  }

  isLike(other: Skin): boolean {
    return other.bones === this.bones && other.inverses === this.inverses;
  }

  /** `matrices` are the bones' own, in the world. */
  write(matrices: Float64Array): void {
    const { bones, inverses, twins } = this;
    // The renderer replaces this array when it first draws the skeleton.
    const out = this.skeleton.boneMatrices!;
    multiplyAll(out, matrices, bones, inverses);
    if (!twins) return;
    for (let n = 0; n < twins.length; n++) copy(out, twins[n]!.boneMatrices!, bones.length * 16);
  }
}

function multiplyAll(
  out: Float32Array,
  matrices: Float64Array,
  bones: Int32Array,
  inverses: Float64Array,
): void {
  for (let n = 0; n < bones.length; n++) {
    const at = (bones[n]! * MATRIX_SIZE) & SMALL;
    const from = (n * MATRIX_SIZE) & SMALL;
    const to = (n * 16) & SMALL;
    const xx = matrices[at]!;
    const xy = matrices[at + 1]!;
    const xz = matrices[at + 2]!;
    const yx = matrices[at + 3]!;
    const yy = matrices[at + 4]!;
    const yz = matrices[at + 5]!;
    const zx = matrices[at + 6]!;
    const zy = matrices[at + 7]!;
    const zz = matrices[at + 8]!;
    let x = inverses[from]!;
    let y = inverses[from + 1]!;
    let z = inverses[from + 2]!;
    out[to] = xx * x + yx * y + zx * z;
    out[to + 1] = xy * x + yy * y + zy * z;
    out[to + 2] = xz * x + yz * y + zz * z;
    x = inverses[from + 3]!;
    y = inverses[from + 4]!;
    z = inverses[from + 5]!;
    out[to + 4] = xx * x + yx * y + zx * z;
    out[to + 5] = xy * x + yy * y + zy * z;
    out[to + 6] = xz * x + yz * y + zz * z;
    x = inverses[from + 6]!;
    y = inverses[from + 7]!;
    z = inverses[from + 8]!;
    out[to + 8] = xx * x + yx * y + zx * z;
    out[to + 9] = xy * x + yy * y + zy * z;
    out[to + 10] = xz * x + yz * y + zz * z;
    x = inverses[from + 9]!;
    y = inverses[from + 10]!;
    z = inverses[from + 11]!;
    out[to + 12] = xx * x + yx * y + zx * z + matrices[at + 9]!;
    out[to + 13] = xy * x + yy * y + zy * z + matrices[at + 10]!;
    out[to + 14] = xz * x + yz * y + zz * z + matrices[at + 11]!;
    out[to + 15] = 1;
  }
}

/** Only a skeleton that has been drawn has its array padded out to a texture's size. */
function copy(from: Float32Array, to: Float32Array, count: number): void {
  if (from.length <= to.length) return to.set(from);
  for (let at = 0; at < count; at++) to[at] = from[at]!;
}
