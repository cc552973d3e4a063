// Arithmetic for reading files and answering questions. Nothing that runs for each bone uses it.

import type { Quaternion } from '../../values/quaternion.js';

/** A point or a direction, in the model's units. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

export const vectorAt = (numbers: ArrayLike<number>, at: number): Vector => ({
  x: numbers[at]!,
  y: numbers[at + 1]!,
  z: numbers[at + 2]!,
});

export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;

export const cross = (a: Vector, b: Vector): Vector => ({
  x: a.y * b.z - a.z * b.y,
  y: a.z * b.x - a.x * b.z,
  z: a.x * b.y - a.y * b.x,
});

const shrunk = ({ x, y, z }: Vector, by: number): Vector =>
  by === 0 ? { x, y, z } : { x: x / by, y: y / by, z: z / by };

/** Parts a matrix's axes into a scale and a rotation. A mirror goes into the scale of x. */
export function decompose(
  x: Vector,
  y: Vector,
  z: Vector,
): { scale: Vector; rotation: Quaternion } {
  const scale = { x: Math.sqrt(dot(x, x)), y: Math.sqrt(dot(y, y)), z: Math.sqrt(dot(z, z)) };
  if (dot(x, cross(y, z)) < 0) scale.x = -scale.x;
  return {
    scale,
    rotation: rotationOf(shrunk(x, scale.x), shrunk(y, scale.y), shrunk(z, scale.z)),
  };
}

function rotationOf(x: Vector, y: Vector, z: Vector): Quaternion {
  // Each is the answer times one of its own parts. The longest has lost the least to rounding.
  const multiples = [
    { x: y.z - z.y, y: z.x - x.z, z: x.y - y.x, w: 1 + x.x + y.y + z.z },
    { x: 1 + x.x - y.y - z.z, y: x.y + y.x, z: z.x + x.z, w: y.z - z.y },
    { x: x.y + y.x, y: 1 - x.x + y.y - z.z, z: y.z + z.y, w: z.x - x.z },
    { x: z.x + x.z, y: y.z + z.y, z: 1 - x.x - y.y + z.z, w: x.y - y.x },
  ];
  const lengthOf = (q: Quaternion): number => Math.sqrt(dot(q, q) + q.w * q.w);
  const longest = multiples.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  const length = lengthOf(longest);
  return { ...shrunk(longest, length), w: longest.w / length };
}
