// Two computer players fight for a minute over a bad network, and the replay is checked.
//   npm run rollback
//   npm run rollback -- --save fight.json
//   npm run rollback -- --play fight.json
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { checksum } from 'cueframe';
import { loadBrawlMoves } from '../brawler/load.js';
import { createBrawl } from './game.js';
import { Match } from './match.js';
import { Network } from './network.js';
import { playReplay, readReplay } from './replay.js';

const FRAMES = 3600;
const moves = loadBrawlMoves();

/** Gives the replay's text. */
function fight(): string {
  const match = new Match(moves, new Network({ loss: 0.2, jitter: 12 }, 1));
  match.playTo(FRAMES);
  console.table(
    match.machines.map(({ brawl, peer, sounds, scores, stalls }) => ({
      frame: brawl.stage.frame,
      rollbacks: peer.timeline.rollbacks,
      stalls,
      sounds: sounds.length,
      hits: scores.map(({ hits }) => hits).join(' to '),
      knockouts: scores.map(({ knockouts }) => knockouts).join(' to '),
      checksum: checksum(brawl.stage),
    })),
  );
  const { peer } = match.machines[0]!;
  if (peer.desync) throw new Error(`The two games came apart on frame ${peer.desync.frame}.`);
  console.log('Both players saw the same fight.');
  return peer.replay();
}

function watch(text: string): void {
  const brawl = createBrawl(moves);
  const { length } = [...playReplay(brawl, readReplay(text))];
  console.log(`The replay's ${length} frames play back to checksum ${checksum(brawl.stage)}.`);
}

try {
  const { save, play } = parseArgs({
    options: { save: { type: 'string' }, play: { type: 'string' } },
  }).values;
  const text = play === undefined ? fight() : readFileSync(play, 'utf8');
  if (save !== undefined) writeFileSync(save, text);
  watch(text);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
