// Stored files hold these digests, so what they give must never change.

import { fail, isObject } from '../errors.js';
import { scramble } from '../hash.js';

export const MAX_NESTING = 1000;

/** Gives `write` the pieces of JSON text with no spacing and with sorted keys. */
function spell(json: unknown, write: (piece: string) => void, depth: number): void {
  if (!isObject(json)) return write(Number.isFinite(json) ? `${json}` : `${JSON.stringify(json)}`);
  if (depth > MAX_NESTING) fail(`it nests over ${MAX_NESTING} deep.`);
  if (Array.isArray(json)) {
    write('[');
    for (let index = 0; index < json.length; index++) {
      if (index > 0) write(',');
      spell(json[index], write, depth + 1);
    }
    return write(']');
  }
  write('{');
  Object.keys(json)
    .sort()
    .forEach((key, index) => {
      write(`${index > 0 ? ',' : ''}${JSON.stringify(key)}:`);
      spell(json[key], write, depth + 1);
    });
  write('}');
}

export function canonical(json: unknown): string {
  let text = '';
  spell(json, (piece) => (text += piece), 0);
  return text;
}

/** Sixteen hexadecimal digits. Spacing and the order of keys do not change it. */
export function digest(json: unknown): string {
  const halves = Uint32Array.of(1, 2);
  // Piece by piece: building the text first takes several times as long, and as much memory.
  const mix = (piece: string): void => {
    for (let at = 0; at < piece.length; at++) {
      const code = piece.charCodeAt(at);
      halves[0] = scramble(halves[0]! + code);
      halves[1] = scramble(halves[1]! + code);
    }
  };
  spell(json, mix, 0);
  return Array.from(halves, (half) => half.toString(16).padStart(8, '0')).join('');
}
