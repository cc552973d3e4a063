import { fail } from '../errors.js';

/** In bytes, or characters of a string. A sheet of 10,000 frames takes 1 to 6 MiB. */
export const MAX_FILE_SIZE: number = 32 * 1024 * 1024;

/** Real files nest fewer than ten levels. The limit keeps recursion far from the stack's end. */
export const MAX_DEPTH = 100;

/** Caps what a single number can ask for: a grid's cells, or a clip with its repeats. */
const MAX_IMAGES = 1_000_000;

export function checkFileSize(size: number): void {
  if (size > MAX_FILE_SIZE) tooLarge(`is larger than the limit of ${MAX_FILE_SIZE / 2 ** 20} MiB`);
}

export function checkImageCount(what: string, count: number): void {
  if (count > MAX_IMAGES) fail(`${what} would have ${count} images; the limit is ${MAX_IMAGES}.`);
}

export function tooLarge(cause: string): never {
  fail(`The file ${cause}. Check that it is the data file of a sprite sheet, or split the sheet.`);
}
