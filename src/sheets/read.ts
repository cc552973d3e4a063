import { CueframeError, checkObject, checkPositive, fail } from '../errors.js';
import { readDraft } from './detect.js';
import type { Draft } from './draft.js';
import { DEFAULT_FPS, buildSheet } from './sheet.js';
import type { Sheet } from './types.js';

/** The contents of a file: its text, its bytes, or its JSON already parsed. */
export type SheetSource =
  | string
  | ArrayBuffer
  | ArrayBufferView
  | { readonly frames: object }
  | { readonly textures: object };

/** Options of `readSheet`. */
export interface SheetOptions {
  /** Images per second where the file gives no timing. The default is 12. */
  readonly fps?: number | undefined;
}

/**
 * Reads a sprite sheet, whose format is found by content. Several files in an array become one
 * sheet: a Cocos animation plist with its frame plists, or the parts of a multi-pack.
 */
export function readSheet<ClipName extends string = string>(
  source: SheetSource | readonly SheetSource[],
  options: SheetOptions = {},
): Sheet<ClipName> {
  const { fps = DEFAULT_FPS } = checkObject('readSheet(): options', options);
  checkPositive('readSheet(): fps', fps);
  if (!Array.isArray(source)) return buildSheet([readDraft(source)], fps);
  if (!source.length) fail('readSheet(): the list of files is empty.');
  return buildSheet(
    Array.from(source, (file, index) =>
      readLabelled(`File ${index + 1} of ${source.length}`, file),
    ),
    fps,
  );
}

/** Reads one file of several, and says which in its errors and warnings. */
export function readLabelled(label: string, source: unknown): Draft {
  try {
    const draft = readDraft(source);
    return { ...draft, warnings: draft.warnings?.map((text) => `${label}: ${text}`) ?? [] };
  } catch (error) {
    if (error instanceof CueframeError) fail(`${label}: ${error.message}`);
    throw error;
  }
}
