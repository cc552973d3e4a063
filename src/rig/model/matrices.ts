// Bone matrices, twelve numbers each: the x, y and z axes, then the origin.

import { BONE_SIZE, type Locals, ROTATION, SCALE, SMALL } from './locals.js';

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
    const at = (bones[n]! * BONE_SIZE) & SMALL;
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

    const parent = (parents[n]! * MATRIX_SIZE) & SMALL;
    const own = (bones[n]! * MATRIX_SIZE) & SMALL;
    // A row at a time, written out, which spares the loop's own work.
    let a = out[parent]!;
    let b = out[parent + 3]!;
    let c = out[parent + 6]!;
    out[own] = a * xx + b * xy + c * xz;
    out[own + 3] = a * yx + b * yy + c * yz;
    out[own + 6] = a * zx + b * zy + c * zz;
    out[own + 9] = a * tx + b * ty + c * tz + out[parent + 9]!;
    a = out[parent + 1]!;
    b = out[parent + 4]!;
    c = out[parent + 7]!;
    out[own + 1] = a * xx + b * xy + c * xz;
    out[own + 4] = a * yx + b * yy + c * yz;
    out[own + 7] = a * zx + b * zy + c * zz;
    out[own + 10] = a * tx + b * ty + c * tz + out[parent + 10]!;
    a = out[parent + 2]!;
    b = out[parent + 5]!;
    c = out[parent + 8]!;
    out[own + 2] = a * xx + b * xy + c * xz;
    out[own + 5] = a * yx + b * yy + c * yz;
    out[own + 8] = a * zx + b * zy + c * zz;
    out[own + 11] = a * tx + b * ty + c * tz + out[parent + 11]!;
  }
}
