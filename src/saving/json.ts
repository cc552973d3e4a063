// What the encoder and the decoder agree on. Text, booleans, null, ordinary numbers, arrays and
// plain objects stand as themselves. Anything else is an object whose key "$" says what it is.

export const TAG = '$';

/** The numbers that JSON has no word for. */
export const SPECIAL_NUMBERS: Readonly<Record<string, number>> = {
  '-0': -0,
  NaN: NaN,
  Infinity: Infinity,
  '-Infinity': -Infinity,
};

/** A value that needs no decoding. Only a converter can put one in a file, and only in memory. */
export class Decoded {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

export function isPlainObject(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** An object that has the tag for a key of its own is written as a list. */
export function objectOf(entries: [string, unknown][]): unknown {
  return entries.some(([key]) => key === TAG)
    ? { [TAG]: 'object', entries }
    : Object.fromEntries(entries);
}
