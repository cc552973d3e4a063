import { fail } from '../errors.js';
import { MAX_NESTING } from './digest.js';

export const MAX_CHARACTERS: number = 256 * 1024 * 1024;

// Each array or object takes many times its brackets in memory, so a large file may have only a few
// for its length. A smaller one may be as dense as it likes, as version 1's nested states are.
const FREE_CONTAINERS = 4_000_000;
const CHARACTERS_PER_CONTAINER = 10;

/** Refuses JSON text that would take too much time or memory to read, in one pass over it. */
export function checkBounds(text: string): void {
  if (text.length > MAX_CHARACTERS) fail(`it is over the limit of ${MAX_CHARACTERS} characters.`);
  const mostContainers = Math.max(FREE_CONTAINERS, text.length / CHARACTERS_PER_CONTAINER);
  let depth = 0;
  let containers = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      if (++depth > MAX_NESTING) fail(`it nests over ${MAX_NESTING} deep.`);
      if (++containers > mostContainers) {
        fail('it has too many arrays and objects for its length.');
      }
    }
  }
}
