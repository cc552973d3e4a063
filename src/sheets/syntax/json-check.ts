// Checks the syntax of JSON without building it.
import { MAX_DEPTH } from '../limits.js';
import { JsonCursor } from './json-cursor.js';

/** In characters. Anything shorter is cheap to build whole. */
const LARGE = 16_384;

/** Gives the end of each large list or dictionary, by the place just after its opening bracket. */
export function checkJson(text: string): Map<number, number> {
  const cursor: JsonCursor = new JsonCursor(text);
  const largeEnds = new Map<number, number>();

  function checkValue(depth: number): void {
    if (depth > MAX_DEPTH) cursor.stop(`it is nested more than ${MAX_DEPTH} levels deep`);
    if (cursor.take('{')) checkContents('}', depth + 1);
    else if (cursor.take('[')) checkContents(']', depth + 1);
    else if (cursor.take('"')) cursor.skipString();
    else cursor.scalar();
  }

  function checkContents(close: string, depth: number): void {
    const start = cursor.at;
    if (!cursor.take(close)) {
      do {
        if (close === '}') checkKey();
        checkValue(depth);
      } while (cursor.take(','));
      if (!cursor.take(close)) cursor.expected(`"," or "${close}"`);
    }
    if (cursor.at - start > LARGE) largeEnds.set(start, cursor.at);
  }

  function checkKey(): void {
    if (!cursor.take('"')) cursor.expected('a key in double quotes');
    cursor.skipString();
    if (!cursor.take(':')) cursor.expected('":"');
  }

  checkValue(0);
  if (!cursor.isAtEnd()) cursor.expected('the end of the file');
  return largeEnds;
}
