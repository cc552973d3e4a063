// A hash for comparing values within one release. Each value is hashed together with its `path`,
// which is a hash of the keys that lead to it, and the results are added up. So keys need no
// sorting, and a part that may change can be added later to a sum that is kept.

import { mixBits } from '../hash.js';

export const ROOT = 0x2545f491;

const NUMBER = 1;
const TEXT = 2;
const SUM = 3;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

export const pathToItem = (path: number, index: number): number =>
  mixBits((Math.imul(path, 0x9e3779b1) + index + 1) | 0);

export function pathToField(path: number, key: string): number {
  for (let at = 0; at < key.length; at++) path = Math.imul(path ^ key.charCodeAt(at), 0x01000193);
  return mixBits(path + key.length);
}

/** 64 bits, the same on every JavaScript engine. It is no defence against forgery. */
export class HashSum {
  low = 0;
  high = 0;

  /** For anything but an object or a function. */
  addPrimitive(path: number, value: unknown): void {
    if (typeof value === 'number') this.addNumber(path, value);
    else if (typeof value === 'string') this.addText(path, value);
    else this.addText(~path, String(value));
  }

  addNumber(path: number, value: number): void {
    // Engines differ in the bits of a NaN.
    if (value !== value) return this.addText(~path, 'NaN');
    bits.setFloat64(0, value, true);
    this.addWords(path + NUMBER, bits.getInt32(0, true), bits.getInt32(4, true));
  }

  addText(path: number, text: string): void {
    let first = text.length;
    let second = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      first = Math.imul(first ^ code, 0x01000193);
      second = Math.imul(second + code, 0x5bd1e995) ^ (second >>> 15);
    }
    this.addWords(path + TEXT, first, second);
  }

  addSum(path: number, { low, high }: HashSum): void {
    this.addWords(path + SUM, low, high);
  }

  addWords(path: number, first: number, second: number): void {
    this.low = (this.low + mixBits(mixBits(path ^ first) ^ second)) | 0;
    this.high = (this.high + mixBits(mixBits((path + second) ^ 0x68e31da4) + first)) | 0;
  }

  /** Sixteen hexadecimal digits. */
  toString(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }
}
