/** Mixes the bits of a whole number into a signed 32-bit one, the same on every JavaScript engine. */
export function mixBits(n: number): number {
  n = Math.imul(n ^ (n >>> 16), 0x7feb352d);
  n = Math.imul(n ^ (n >>> 15), 0x846ca68b);
  return n ^ (n >>> 16);
}

/** The same, from 0 to 2^32 - 1. */
export const scramble = (n: number): number => mixBits(n) >>> 0;

/** For telling texts apart. It is no defence against forgery. */
export function hashText(text: string, seed = 1): number {
  for (let at = 0; at < text.length; at++) seed = scramble(seed + text.charCodeAt(at));
  return seed;
}
