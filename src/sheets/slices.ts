import type { DraftFrame, DraftSlice } from './draft.js';
import { countLeading } from './lists.js';
import type { Slice } from './types.js';

export function isOnSpriteOf({ sprites }: DraftSlice, { sprite = 0 }: DraftFrame): boolean {
  return sprites.first <= sprite && sprite <= sprites.last;
}

/** The slice as its last key at or before the frame left it. */
export function sliceOn({ keys }: DraftSlice, { position = 0 }: DraftFrame): Slice | undefined {
  return keys[countLeading(keys, (key) => key.position <= position) - 1]?.slice;
}
