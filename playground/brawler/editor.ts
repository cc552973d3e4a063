// The file of moves, which reloads as it is typed in, or as it is saved while Vite serves the page.
import { CueframeError } from 'cueframe';
import bolt from '../../examples/brawler/bolt.json?raw';
import fighter from '../../examples/brawler/fighter.json?raw';
import { type BrawlMoves, readBrawlMoves } from '../../examples/brawler/moves.js';
import sheet from '../../examples/brawler/sheet.json?raw';
import { byId } from '../common/dom.js';

const files = { sheet, fighter, bolt };
const text = byId<HTMLTextAreaElement>('moves');
text.value = fighter;

export const firstMoves: BrawlMoves = readBrawlMoves(files);

/** A file with a fault is reported, and the last good moves stay. */
export function onNewMoves(use: (moves: BrawlMoves) => void): void {
  text.oninput = () => {
    try {
      use(readBrawlMoves({ ...files, fighter: text.value }));
      byId('problem').textContent = '';
    } catch (error) {
      if (!(error instanceof CueframeError)) throw error;
      byId('problem').textContent = error.message;
    }
  };
}

import.meta.hot?.accept(
  ['../../examples/brawler/fighter.json?raw', '../../examples/brawler/bolt.json?raw'],
  ([newFighter, newBolt]) => {
    if (newFighter) text.value = newFighter.default as string;
    if (newBolt) files.bolt = newBolt.default as string;
    text.dispatchEvent(new Event('input'));
  },
);
