/** A 32-bit FNV-1a hash. It finds damage in a packet or a file, not forgery. */
export function digest(bytes: Uint8Array, seed = 0): number {
  let hash = 0x811c9dc5 ^ seed;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}
