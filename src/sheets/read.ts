import { CueframeError, checkObject, checkWhole, fail, reject } from '../errors.js';
import { readDraft } from './detect.js';
import type { Draft, ReadOptions } from './draft.js';
import { buildSheet, secondsPerImage } from './sheet.js';
import type { Sheet } from './types.js';

/** The contents of a file: its text, its bytes, or its JSON already parsed. */
export type SheetSource =
  | string
  | ArrayBuffer
  | ArrayBufferView
  | { readonly frames: object }
  | { readonly textures: object }
  | { readonly anims: object };

/** Options of `readSheet`. */
export interface SheetOptions {
  /** Images per second where the file gives no timing. The default is 12. */
  readonly fps?: number | undefined;
  /**
   * True fires an Aseprite event once where it stands on frames in a row, as it does on linked
   * cels. False fires it on each. So does the default, with a warning.
   */
  readonly mergeHeldEvents?: boolean | undefined;
  /** The size in pixels of the images of a CreateJS grid, whose file does not give it. */
  readonly imageSize?: { readonly width: number; readonly height: number } | undefined;
}

/**
 * Reads a sprite sheet from text, bytes or parsed JSON, and finds its format by its content.
 * Several files in an array become one sheet: Cocos or Phaser animations with their atlases, or the
 * parts of a multi-pack. Sizes are in pixels, and durations in seconds.
 *
 * @example
 * import { readFileSync } from 'node:fs';
 *
 * const sheet = readSheet(readFileSync('examples/sheets/knight.json'));
 * console.log(sheet.format, sheet.clipNames); // aseprite [ 'idle', 'attack' ]
 */
export function readSheet<ClipName extends string = string>(
  source: SheetSource | readonly SheetSource[],
  options: SheetOptions = {},
): Sheet<ClipName> {
  const checked = checkOptions(options);
  if (!Array.isArray(source))
    return buildSheet([readDraft(source, checked)], checked.defaultSeconds);
  if (!source.length) fail('readSheet(): the list of files is empty.');
  const label = (index: number): string => `File ${index + 1} of ${source.length}`;
  const drafts = Array.from(source, (file, index) => readLabelled(label(index), file, checked));
  return buildSheet(drafts, checked.defaultSeconds);
}

export function checkOptions(options: SheetOptions): ReadOptions {
  const { fps, mergeHeldEvents, imageSize } = checkObject('readSheet(): options', options);
  if (mergeHeldEvents !== undefined && typeof mergeHeldEvents !== 'boolean') {
    reject('readSheet(): mergeHeldEvents', 'true or false', mergeHeldEvents);
  }
  if (imageSize !== undefined) {
    checkWhole(
      'readSheet(): imageSize.width',
      checkObject('readSheet(): imageSize', imageSize).width,
      1,
    );
    checkWhole('readSheet(): imageSize.height', imageSize.height, 1);
  }
  return { defaultSeconds: secondsPerImage('readSheet(): fps', fps), mergeHeldEvents, imageSize };
}

/** Reads one file of several, and says which in its errors and warnings. */
export function readLabelled(label: string, source: unknown, options: ReadOptions): Draft {
  try {
    const draft = readDraft(source, options);
    return { ...draft, warnings: draft.warnings?.map((text) => `${label}: ${text}`) ?? [] };
  } catch (error) {
    if (error instanceof CueframeError) fail(`${label}: ${error.message}`);
    throw error;
  }
}
