import type { DraftFrame } from '../../draft.js';
import type { Strip } from './strips.js';
import type { Tag } from './tags.js';

/** All that a file says of how it was exported, from which its layout is worked out. */
export interface Evidence {
  /** In the order in which they were written. */
  frames: DraftFrame[];
  strips: Strip[];
  tags: Tag[];
  layerNames: string[];
  /** The last position that a cel or a slice's key is on, or -1. */
  lastMarked: number;
  /** The names have Aseprite's default format. */
  hasDefaultNames: boolean;
  /** How many different `sourceSize`s the frames state. */
  canvasCount: number;
  /** A tool may have shuffled the frames, which has a warning of its own. */
  mayBeReordered: boolean;
  /** `meta.version`, or empty. */
  version: string;
}
