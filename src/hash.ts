/** Mixes the bits of a whole number: 0 to 2^32 - 1, the same on every JavaScript engine. */
export function scramble(n: number): number {
  n = Math.imul(n ^ (n >>> 16), 0x7feb352d);
  n = Math.imul(n ^ (n >>> 15), 0x846ca68b);
  return (n ^ (n >>> 16)) >>> 0;
}

/** For telling texts apart. It is no defence against forgery. */
export function hashText(text: string, seed = 1): number {
  for (let at = 0; at < text.length; at++) seed = scramble(seed + text.charCodeAt(at));
  return seed;
}
