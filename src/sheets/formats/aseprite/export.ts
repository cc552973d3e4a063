import type { DraftFrame } from '../../draft.js';
import type { Run } from './runs.js';
import type { Tag } from './tags.js';

/** All that a file says of how it was exported. */
export interface Export {
  /** In the order in which they were written. */
  frames: DraftFrame[];
  runs: Run[];
  tags: Tag[];
  layerNames: string[];
  /** The last position that a cel or a slice's key is on, or -1. */
  lastMarked: number;
  /** The names have Aseprite's default format. */
  isOwnFormat: boolean;
  /** `meta.version`, or empty. */
  version: string;
}
