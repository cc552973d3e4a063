// Arithmetic on whole poses. Each touches only the slots that it is given.

import { register } from '../../runtime/access.js';
import type { Locals, Slots } from '../model/locals.js';
import { slerpAll } from '../model/slerp.js';

/** Moves `pose` towards `other`, by the share in the register. */
export function mixInto(pose: Locals, other: Locals, { rotations, numbers }: Slots): void {
  const share = register[0]!;
  slerpAll(pose, rotations, rotations, pose, 0, other, 0);
  for (let n = 0; n < numbers.length; n++) {
    const slot = numbers[n]!;
    pose[slot]! += (other[slot]! - pose[slot]!) * share;
  }
}

export function copyInto(pose: Locals, other: Locals, { rotations, numbers }: Slots): void {
  for (let n = 0; n < rotations.length; n++) {
    for (let slot = rotations[n]!, end = slot + 4; slot < end; slot++) pose[slot] = other[slot]!;
  }
  for (let n = 0; n < numbers.length; n++) pose[numbers[n]!] = other[numbers[n]!]!;
}

/** Makes `pose` a difference that changes nothing. */
export function clearDifference(pose: Locals, { rotations }: Slots): void {
  pose.fill(0);
  for (let n = 0; n < rotations.length; n++) pose[rotations[n]! + 3] = 1;
}

/** Makes `pose` its own difference from `reference`. */
export function subtract(pose: Locals, reference: Locals, { rotations, numbers }: Slots): void {
  for (let n = 0; n < rotations.length; n++) multiply(pose, rotations[n]!, reference, -1, pose);
  for (let n = 0; n < numbers.length; n++) pose[numbers[n]!]! -= reference[numbers[n]!]!;
}

export function add(pose: Locals, difference: Locals, { rotations, numbers }: Slots): void {
  for (let n = 0; n < rotations.length; n++) multiply(pose, rotations[n]!, pose, 1, difference);
  for (let n = 0; n < numbers.length; n++) pose[numbers[n]!]! += difference[numbers[n]!]!;
}

/** The product of the quaternions at one slot. With a `sense` of -1, the first is turned back. */
function multiply(out: Locals, slot: number, first: Locals, sense: 1 | -1, second: Locals): void {
  const ax = first[slot]! * sense;
  const ay = first[slot + 1]! * sense;
  const az = first[slot + 2]! * sense;
  const aw = first[slot + 3]!;
  const bx = second[slot]!;
  const by = second[slot + 1]!;
  const bz = second[slot + 2]!;
  const bw = second[slot + 3]!;
  out[slot] = ax * bw + aw * bx + ay * bz - az * by;
  out[slot + 1] = ay * bw + aw * by + az * bx - ax * bz;
  out[slot + 2] = az * bw + aw * bz + ax * by - ay * bx;
  out[slot + 3] = aw * bw - ax * bx - ay * by - az * bz;
}
