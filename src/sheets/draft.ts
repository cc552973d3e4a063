// What a format's reader hands over. Names, grouping and default timing are settled afterwards,
// the same way for every format.
import type { SheetEvent, SheetFormat, SheetFrame, SheetPage, Slice } from './types.js';

export interface Draft {
  format: SheetFormat;
  pages: SheetPage[];
  frames: DraftFrame[];
  clips?: DraftClip[];
  slices?: DraftSlice[];
  related?: string[];
  warnings?: string[];
}

export interface DraftFrame {
  frame: SheetFrame;
  /** Its place in a numbered run, where the format knows better than the usual rule. */
  numbering?: Numbering | undefined;
  /** Its place on the timeline that slice keys refer to. */
  position?: number;
  seconds?: number | undefined;
  events?: readonly SheetEvent[] | undefined;
}

export interface Numbering {
  /** All that comes before the number. */
  stem: string;
  number: number;
  /** The clip's name, if it is not just the stem without its trailing separators. */
  clip?: string;
}

/** Where it gives no timing or events, those of its frame apply. */
export interface DraftImage {
  /** A name may be that of a frame in another file. */
  frame: DraftFrame | string;
  seconds?: number | undefined;
  events?: readonly SheetEvent[] | undefined;
}

export interface DraftClip {
  name: string;
  repeat?: number | undefined;
  /** The frames that it refers to by name. */
  needs?: readonly string[];
  /** Laid out on demand: tags overlap, so all the clips together can be far larger than the file. */
  images(plays?: number): DraftImage[];
}

export interface DraftSlice {
  name: string;
  /** In order of position. Each holds until the next; one with no slice hides it. */
  keys: { position: number; slice: Slice | undefined }[];
}

type Present<T> = { [K in keyof T]?: Exclude<T[K], undefined> };

/** Drops undefined fields, so that an optional field exists only where the file has it. */
export function present<const T extends object>(fields: T): Present<T> {
  const kept: Partial<T> = {};
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept as Present<T>;
}

/** A pivot in pixels of the untrimmed image, as an anchor. An empty image has none. */
export function anchorAt(x: number, y: number, frame: SheetFrame): SheetFrame['anchor'] {
  const anchor = { x: x / frame.sourceW, y: y / frame.sourceH };
  return Number.isFinite(anchor.x + anchor.y) ? anchor : undefined;
}
