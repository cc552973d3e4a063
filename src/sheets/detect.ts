// Finds a file's format by its content, and hands it to that format's reader.
import { fail } from '../errors.js';
import type { Draft } from './draft.js';
import { isAseprite, readAseprite } from './formats/aseprite.js';
import { readTexturePacker } from './formats/texturepacker.js';
import { toText } from './syntax/decode.js';
import { parseJson } from './syntax/json.js';

export function readDraft(source: unknown): Draft {
  const warnings: string[] = [];
  const root = parseJson(toText(source, warnings));
  if (!root.isDictionary) fail('This JSON is not a sprite sheet.');
  const draft = isAseprite(root) ? readAseprite(root) : readTexturePacker(root);
  return { ...draft, warnings: warnings.concat(draft.warnings ?? []) };
}
