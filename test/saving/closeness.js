import { expect } from 'vitest';

/** The same data, in which a number need only match to nine places. Releases may round otherwise. */
export function roughly(expected) {
  if (typeof expected === 'number') return expect.closeTo(expected, 9);
  if (Array.isArray(expected)) return expected.map(roughly);
  if (typeof expected !== 'object' || expected === null) return expected;
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, roughly(value)]));
}
