// Bone matrices, twelve numbers each: the x, y and z axes, then the origin.

import { BONE_SIZE, type Locals, ROTATION, SCALE } from './locals.js';

export const MATRIX_SIZE = 12;
export const ORIGIN = 9;

/** Bones in an order that puts each after its parent. */
export interface Chain {
  readonly bones: Int32Array;
  /** For each, the index of the matrix that it hangs from: a bone's, or one after those. */
  readonly parents: Int32Array;
}

/** Writes each bone's matrix, at that bone's index. */
export function composeChain(locals: Locals, { bones, parents }: Chain, out: Float64Array): void {
  for (let n = 0; n < bones.length; n++) {
    const at = bones[n]! * BONE_SIZE;
    const x = locals[at + ROTATION]!;
    const y = locals[at + ROTATION + 1]!;
    const z = locals[at + ROTATION + 2]!;
    const w = locals[at + ROTATION + 3]!;
    const x2 = x + x;
    const y2 = y + y;
    const z2 = z + z;
    const sx = locals[at + SCALE]!;
    const sy = locals[at + SCALE + 1]!;
    const sz = locals[at + SCALE + 2]!;
    const xx = (1 - y * y2 - z * z2) * sx;
    const xy = (x * y2 + w * z2) * sx;
    const xz = (x * z2 - w * y2) * sx;
    const yx = (x * y2 - w * z2) * sy;
    const yy = (1 - x * x2 - z * z2) * sy;
    const yz = (y * z2 + w * x2) * sy;
    const zx = (x * z2 + w * y2) * sz;
    const zy = (y * z2 - w * x2) * sz;
    const zz = (1 - x * x2 - y * y2) * sz;
    const tx = locals[at]!;
    const ty = locals[at + 1]!;
    const tz = locals[at + 2]!;

    const parent = parents[n]! * MATRIX_SIZE;
    const own = bones[n]! * MATRIX_SIZE;
    for (let row = 0; row < 3; row++) {
      const a = out[parent + row]!;
      const b = out[parent + row + 3]!;
      const c = out[parent + row + 6]!;
      out[own + row] = a * xx + b * xy + c * xz;
      out[own + row + 3] = a * yx + b * yy + c * yz;
      out[own + row + 6] = a * zx + b * zy + c * zz;
      out[own + row + ORIGIN] = a * tx + b * ty + c * tz + out[parent + row + ORIGIN]!;
    }
  }
}
