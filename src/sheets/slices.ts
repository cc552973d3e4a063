import type { DraftSlice } from './draft.js';
import type { Slice } from './types.js';

/** The slice as its last key at or before `position` left it. */
export function sliceAt({ keys }: DraftSlice, position: number): Slice | undefined {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keys[middle]!.position <= position) low = middle + 1;
    else high = middle;
  }
  return keys[low - 1]?.slice;
}
