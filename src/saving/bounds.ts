import { fail } from '../errors.js';
import { MAX_NESTING } from './digest.js';

export const MAX_CHARACTERS: number = 256 * 1024 * 1024;

/** Each array or object takes many times its brackets in memory. Real files have far fewer. */
const FREE_CONTAINERS = 500_000;
const CHARACTERS_PER_CONTAINER = 10;

/** Refuses JSON text that would take too much time or memory to read, in one pass over it. */
export function checkBounds(text: string): void {
  if (text.length > MAX_CHARACTERS) fail(`it is over the limit of ${MAX_CHARACTERS} characters.`);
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
      if (++containers > FREE_CONTAINERS + at / CHARACTERS_PER_CONTAINER) {
        fail('it has too many arrays and objects for its length.');
      }
    }
  }
}
