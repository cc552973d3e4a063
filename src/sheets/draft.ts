// What a format's reader hands over. Names, grouping and default timing are settled afterwards,
// the same way for every format.
import type { SheetEvent, SheetFormat, SheetFrame, SheetPage, SheetRect, Slice } from './types.js';

/** The options of `readSheet`, checked. */
export interface ReadOptions {
  /** How long an image lasts where the file does not say. */
  defaultSeconds: number;
  mergeHeldEvents: boolean | undefined;
  imageSize: { readonly width: number; readonly height: number } | undefined;
}

export interface Draft {
  format: SheetFormat;
  pages: SheetPage[];
  frames: DraftFrame[];
  clips?: DraftClip[];
  /** Clips that are all the frames of another file. `of` makes one from those frames' names. */
  textureClips?: { name: string; texture: string; of(names: string[]): DraftClip }[];
  /** The frames in play order, if they are an animation even where their names make no clip. */
  timeline?: DraftFrame[];
  slices?: DraftSlice[];
  related?: string[];
  /** What to add to the warning, should some of its frames share a name. */
  onRepeatedNames?: string;
  warnings?: string[];
}

export interface DraftFrame {
  frame: SheetFrame;
  /** Its place in a numbered run, where the format knows better than the usual rule. */
  numbering?: Numbering | undefined;
  /** Which of the file's sprites it is from, and its place on that sprite's timeline. */
  sprite?: number;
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

/** A frame by its name, which may be in another file. */
export interface FrameLink {
  name: string;
  /** The key under which a Phaser game loads that file. */
  texture?: string;
}

/** Where it gives no timing or events, those of its frame apply. */
export interface DraftImage {
  frame: DraftFrame | FrameLink;
  seconds?: number | undefined;
  events?: readonly SheetEvent[] | undefined;
}

export interface DraftClip {
  name: string;
  repeat?: number | undefined;
  next?: string | undefined;
  /** The links among its images. */
  needs?: readonly FrameLink[];
  /** Laid out on demand: tags overlap, so all the clips together can be far larger than the file. */
  images(plays?: number): DraftImage[];
}

export interface DraftSlice {
  name: string;
  /** The first and last of the file's sprites that have it. */
  sprites: { first: number; last: number };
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

/** A frame that is neither trimmed nor rotated. */
export function plainFrame(name: string, { x, y, w, h }: SheetRect): SheetFrame {
  return { name, x, y, w, h, rotated: false, offsetX: 0, offsetY: 0, sourceW: w, sourceH: h };
}

/** A pivot in pixels of the untrimmed image, as an anchor. An empty image has none. */
export function anchorAt(x: number, y: number, frame: SheetFrame): SheetFrame['anchor'] {
  const anchor = { x: x / frame.sourceW, y: y / frame.sourceH };
  return Number.isFinite(anchor.x + anchor.y) ? anchor : undefined;
}
