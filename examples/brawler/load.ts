// For Node. A page gets the same three files from its bundler or its server.
import { readFileSync } from 'node:fs';
import { type BrawlMoves, readBrawlMoves } from './moves.js';

const read = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');

export function loadBrawlMoves(): BrawlMoves {
  return readBrawlMoves({
    sheet: read('sheet.json'),
    fighter: read('fighter.json'),
    bolt: read('bolt.json'),
  });
}
