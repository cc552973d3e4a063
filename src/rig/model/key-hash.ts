import { HashSum, ROOT, pathToField, pathToItem } from '../../saving/hash-sum.js';
import type { Curve } from './keys.js';
import type { Skeleton } from './skeleton.js';

/** By the bones' names, so that the order in which a reader lists them does not count. */
export function hashKeys(curves: readonly Curve[], skeleton: Skeleton): string {
  const sum = new HashSum();
  const paths = pathsOfSlots(skeleton);
  for (const { slot, isRotation, interpolation, times, values, first, stride } of curves) {
    const path = pathToField(paths[slot]!, interpolation);
    let count = 0;
    // Adding 0 makes one number of 0 and -0.
    const add = (number: number): void => sum.addNumber(pathToItem(path, count++), number + 0);
    for (let key = 0; key < times.length; key++) add(times[key]!);
    for (let row = first; row < values.length; row += stride) {
      for (let part = 0; part < (isRotation ? 4 : 1); part++) add(values[row + part]!);
    }
  }
  return sum.toString();
}

function pathsOfSlots(skeleton: Skeleton): Int32Array {
  const paths = new Int32Array(skeleton.rest.length);
  skeleton.bones.forEach((bone, index) => {
    for (const property of ['translation', 'rotation', 'scale', 'morphs'] as const) {
      const path = pathToField(pathToField(ROOT, skeleton.names[index]!), property);
      const slot = skeleton.slotOf(index, property);
      bone[property].forEach((_, part) => (paths[slot + part] = pathToItem(path, part)));
    }
  });
  return paths;
}
