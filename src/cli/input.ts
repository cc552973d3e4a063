import { createReadStream } from 'node:fs';
import { fail } from '../errors.js';
import { MAX_FILE_SIZE } from '../sheets/limits.js';

export const STDIN = '-';

const CAUSES = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder, not a file'],
  ['EACCES', 'permission was denied'],
]);

/** Stops just past the size limit, which the reader then reports, so a huge file is not loaded. */
export async function readInput(
  file: string,
  streams: { stdin: AsyncIterable<Uint8Array> },
  limit: number = MAX_FILE_SIZE,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const input: AsyncIterable<Uint8Array> =
      file === STDIN ? streams.stdin : createReadStream(file);
    for await (const chunk of input) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    fail(`cannot read ${file}: ${CAUSES.get(code) ?? message}.`);
  }
  return Buffer.concat(chunks);
}
