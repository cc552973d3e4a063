/** A shake's offsets are multiples of 1/2^30, so that their sums and differences round to nothing. */
export const GRID = 0x40000000;

export const toGrid = (offset: number): number => Math.floor(offset * GRID + 0.5) / GRID;
