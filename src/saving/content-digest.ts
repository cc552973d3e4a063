// The digests of a version 2 snapshot. Stored files hold them, so what this gives must never change.
// It hashes values and not their text, so it neither sorts keys nor prints numbers.

import { fail, isObject } from '../errors.js';
import { mixBits } from '../hash.js';
import { MAX_NESTING } from './digest.js';

const SEEDS = { text: 1, number: 2, word: 3, array: 4, object: 5 } as const;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

function hashText(text: string, seed: number): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return mixBits(hash ^ (text.length << 16));
}

/** A signed 32-bit hash, equal for a value and for what `JSON.parse` makes of its text. */
export function hashJson(json: unknown, depth = 0): number {
  if (typeof json === 'string') return hashText(json, SEEDS.text);
  if (typeof json === 'number' && Number.isFinite(json)) {
    // Adding 0 turns -0 into 0.
    bits.setFloat64(0, json + 0, true);
    return mixBits(mixBits(bits.getInt32(0, true) ^ SEEDS.number) ^ bits.getInt32(4, true));
  }
  if (!isObject(json)) return hashText(typeof json === 'boolean' ? `${json}` : 'null', SEEDS.word);
  if (depth > MAX_NESTING) fail(`it nests over ${MAX_NESTING} deep.`);
  if (Array.isArray(json)) {
    let hash: number = SEEDS.array;
    for (let index = 0; index < json.length; index++)
      hash = mixBits((Math.imul(hash, 31) + hashJson(json[index], depth + 1)) | 0);
    return hash;
  }
  let sum: number = SEEDS.object;
  for (const key in json) {
    const field = json[key];
    if (field !== undefined) sum = (sum + hashText(key, hashJson(field, depth + 1))) | 0;
  }
  return mixBits(sum);
}

/** Eight hexadecimal digits. Spacing and the order of keys do not change it. */
export const contentDigest = (json: unknown): string =>
  (hashJson(json) >>> 0).toString(16).padStart(8, '0');
