// Stored files hold these digests, so what they give must never change.

import { fail, isObject } from '../errors.js';
import { hashText } from '../hash.js';

export const MAX_NESTING = 1000;

/** JSON text with no spacing and with sorted keys. */
export function canonical(json: unknown, depth = 0): string {
  if (!isObject(json)) return JSON.stringify(json);
  if (depth > MAX_NESTING) fail(`it nests over ${MAX_NESTING} deep.`);
  if (Array.isArray(json)) return `[${json.map((item) => canonical(item, depth + 1)).join()}]`;
  const members = Object.keys(json)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(json[key], depth + 1)}`);
  return `{${members.join()}}`;
}

/** Sixteen hexadecimal digits. Spacing and the order of keys do not change it. */
export function digest(json: unknown): string {
  const text = canonical(json);
  return [1, 2].map((seed) => hashText(text, seed).toString(16).padStart(8, '0')).join('');
}
