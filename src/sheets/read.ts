import { CueframeError, checkObject, fail } from '../errors.js';
import { readDraft } from './detect.js';
import type { Draft } from './draft.js';
import { buildSheet, secondsPerImage } from './sheet.js';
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
  const seconds = secondsPerImage(
    'readSheet(): fps',
    checkObject('readSheet(): options', options).fps,
  );
  if (!Array.isArray(source)) return buildSheet([readDraft(source)], seconds);
  if (!source.length) fail('readSheet(): the list of files is empty.');
  const label = (index: number): string => `File ${index + 1} of ${source.length}`;
  const drafts = Array.from(source, (file, index) => readLabelled(label(index), file));
  return buildSheet(drafts, seconds);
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
