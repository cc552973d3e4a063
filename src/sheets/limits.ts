import { fail } from '../errors.js';

/** In bytes, or characters of a string. A sheet of 10,000 frames takes 1 to 6 MiB. */
export const MAX_FILE_SIZE: number = 32 * 1024 * 1024;

/** Real files nest fewer than ten levels. The limit keeps recursion far from the stack's end. */
export const MAX_DEPTH = 100;

/** Caps what a single number can ask for: a grid's cells, or a clip with its repeats. */
const MAX_IMAGES = 1_000_000;

/**
 * A few bytes can ask for a hundred in memory, so a file's size is not limit enough. These are
 * counted before anything is built. Each leaves room for a usual export of the largest size.
 */
const MOST = {
  'objects and lists': 800_000,
  values: 4_000_000,
  elements: 800_000,
  'attributes and entities': 2_400_000,
  lines: 3_000_000,
  'entries in one list': 250_000,
  frames: 250_000,
  clips: 100_000,
};

export function checkFileSize(size: number): void {
  if (size > MAX_FILE_SIZE) tooLarge(`is larger than the limit of ${MAX_FILE_SIZE / 2 ** 20} MiB`);
}

export function checkCount(kind: keyof typeof MOST, count: number): void {
  if (count > MOST[kind]) tooLarge(`has more than the limit of ${MOST[kind]} ${kind}`);
}

export function checkImageCount(what: string, count: number): void {
  if (count > MAX_IMAGES) fail(`${what} would have ${count} images; the limit is ${MAX_IMAGES}.`);
}

export function tooLarge(cause: string): never {
  fail(`The file ${cause}. Check that it is the data file of a sprite sheet, or split the sheet.`);
}
