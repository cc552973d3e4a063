/** Plain data, as JSON can hold it. */
export type SheetData =
  null | boolean | number | string | readonly SheetData[] | { readonly [key: string]: SheetData };

/** Where one image lies on the sheet. Sizes are pixels as the file gives them, with y down. */
export interface SheetFrame {
  /** Unique in its sheet: a name that the file repeats gets `#2`, `#3` and so on. */
  readonly name: string;
  /** The left edge on the page. */
  readonly x: number;
  /** The top edge on the page. */
  readonly y: number;
  /** The trimmed width, unrotated. */
  readonly w: number;
  /** The trimmed height, unrotated. */
  readonly h: number;
  /** The image was given a quarter turn when packed, so it covers `h` by `w` of the page. */
  readonly rotated: boolean;
  /** How much was trimmed from the left. */
  readonly offsetX: number;
  /** How much was trimmed from the top. */
  readonly offsetY: number;
  /** The width before trimming. */
  readonly sourceW: number;
  /** The height before trimming. */
  readonly sourceH: number;
  /** An index into `sheet.pages`. Absent for the first page. */
  readonly page?: number;
  /** The quarter turn was counter-clockwise. When absent, it was clockwise. */
  readonly counterclockwise?: true;
  /** The pivot, as fractions of the untrimmed size, from the top left. */
  readonly anchor?: { readonly x: number; readonly y: number };
  /** The untrimmed image is to be drawn mirrored left to right. */
  readonly flipX?: true;
  /** The untrimmed image is to be drawn mirrored top to bottom. */
  readonly flipY?: true;
  /** Other names of this image. */
  readonly aliases?: readonly string[];
}

/** One image file of a sheet. */
export interface SheetPage {
  /** The file's path as written, if the sheet gives one. */
  readonly image?: string;
  /** The width in pixels, if given. */
  readonly w?: number;
  /** The height in pixels, if given. */
  readonly h?: number;
  /** Pixels of the page per pixel of the original art: 0.5 for an export at half size. */
  readonly scale: number;
}

/** An event's name, with a payload where the file gives one. */
export type SheetEvent = string | { readonly name: string; readonly data: SheetData };

/** One image of a clip. */
export interface ClipFrame {
  /** The name of a frame of the sheet. */
  readonly name: string;
  /** In seconds. */
  readonly duration: number;
  /** What fires as the image is first shown. */
  readonly events: readonly SheetEvent[];
}

/** A run of images, ready for `flipbook`. */
export interface SheetClip {
  /** The images in play order. */
  readonly frames: readonly ClipFrame[];
  /** How many plays the file asks for, if it sets an end. Each way of a ping-pong counts as one. */
  readonly repeat?: number;
  /** The clip that a CreateJS sheet plays after this one. */
  readonly next?: string;
}

/** A rectangle in pixels, from its top left corner. */
export interface SheetRect {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

/** An Aseprite slice on one image, such as a hit box, placed in the untrimmed image. */
export interface Slice extends SheetRect {
  /** Measured from the slice's own top left corner. */
  readonly pivot?: { readonly x: number; readonly y: number };
  /** The middle of a nine-slice, measured from the slice's own top left corner. */
  readonly center?: SheetRect;
  /** The text of the slice's user data. */
  readonly data?: string;
  /** The properties of the slice's user data. */
  readonly properties?: SheetData;
}

/** The kinds of sheet. `texturepacker` includes Phaser's atlases, and `phaser` is its animations. */
export type SheetFormat =
  'aseprite' | 'texturepacker' | 'cocos' | 'sparrow' | 'libgdx' | 'phaser' | 'createjs' | 'grid';

/** The frames and clips of a sprite sheet. `cueframe sheet --types` writes its `ClipName`. */
export interface Sheet<ClipName extends string = string> {
  /** The format of the file, or of the first of several. */
  readonly format: SheetFormat;
  /** The image files that the frames lie on. */
  readonly pages: readonly SheetPage[];
  /** Every frame, in file order. */
  readonly frames: readonly SheetFrame[];
  /** The names that `clip` takes. */
  readonly clipNames: readonly ClipName[];
  /** The names that `slice` takes. */
  readonly sliceNames: readonly string[];
  /** Other sheet files that this one refers to, as written. Read them together with it. */
  readonly related: readonly string[];
  /** What was odd about the file but did not stop it from being read. */
  readonly warnings: readonly string[];
  /**
   * One pass of a clip or, with `repeats`, all the plays that the file asks for. Its images'
   * durations are in seconds.
   *
   * @example
   * import { readFileSync } from 'node:fs';
   *
   * const sheet = readSheet(readFileSync('examples/sheets/knight.json'));
   * console.log(flipbook(sheet.clip('attack')).duration); // 0.3
   */
  clip(name: ClipName, options?: { readonly repeats?: boolean }): SheetClip;
  /**
   * Where the image with this name or alias lies on the sheet, in pixels.
   *
   * @example
   * const sheet = gridSheet({ width: 64, height: 64, cellWidth: 32, cellHeight: 32 });
   * const { x, y, w, h } = sheet.frame('2');
   * console.log(x, y, w, h); // 0 32 32 32
   */
  frame(name: string): SheetFrame;
  /**
   * An Aseprite slice as it is on the named image, in pixels, or `undefined` where it is hidden.
   *
   * @example
   * import { readFileSync } from 'node:fs';
   *
   * const sheet = readSheet(readFileSync('examples/sheets/knight.json'));
   * console.log(sheet.slice('blade', 'knight 3.aseprite')); // { x: 20, y: 10, w: 12, h: 6 }
   */
  slice(name: string, image: string): Slice | undefined;
}
