import { fail } from '../errors.js';
import { MAX_NESTING } from './digest.js';
import { isIntactVersion1 } from './version1/text.js';

export const MAX_CHARACTERS: number = 256 * 1024 * 1024;

// Each array or object takes many times its brackets in memory, so a large file may have only a few
// for its length. A smaller one may be as dense as it likes.
const FREE_CONTAINERS = 4_000_000;
const CHARACTERS_PER_CONTAINER = 10;
// Padding does not make brackets cheaper, so they are also counted against the keys.
const FREE_BARE_CONTAINERS = 1_000_000;
const CONTAINERS_PER_KEY = 2;

/** Whatever text of this length holds, parsing it is quick. Its digests find how deep it nests. */
export const isShort = (text: string): boolean => text.length <= 2 * FREE_CONTAINERS;

const QUOTE = 0x22;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/** Refuses JSON text that would take too much time or memory to read, without parsing it. */
export function checkBounds(text: string): void {
  if (text.length > MAX_CHARACTERS) fail(`it is over the limit of ${MAX_CHARACTERS} characters.`);
  let depth = 0;
  let containers = 0;
  let keys = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      for (let inner; ++at < text.length && (inner = text.charCodeAt(at)) !== QUOTE;)
        if (inner === BACKSLASH) at++;
    } else if (code === COLON) keys++;
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth--;
    else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
      if (++depth > MAX_NESTING) fail(`it nests over ${MAX_NESTING} deep.`);
      containers++;
    }
  }
  const isTooDense =
    containers > Math.max(FREE_CONTAINERS, text.length / CHARACTERS_PER_CONTAINER) ||
    containers > Math.max(FREE_BARE_CONTAINERS, keys * CONTAINERS_PER_KEY);
  // Version 1 has an array for every few characters.
  if (isTooDense && !isIntactVersion1(text))
    fail('it has too many arrays and objects for its length.');
}
