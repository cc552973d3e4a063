// Two computer players fight for ten seconds, with nothing drawn: npx tsx examples/brawler/main.ts
import { checksum } from 'cueframe';
import { botInput } from './bot.js';
import { Brawl } from './brawl.js';
import { loadBrawlMoves } from './load.js';

const brawl = new Brawl(loadBrawlMoves());
brawl.arena.on('hit', ({ frame, move, victim }) => {
  const player = brawl.fighters.indexOf(victim) + 1;
  console.log(`frame ${frame}: ${move} leaves player ${player} with ${victim.target.hp}`);
});
while (brawl.stage.frame < 600) brawl.step([botInput(brawl, 0, 1), botInput(brawl, 1, 0)]);
console.log(`checksum ${checksum(brawl.stage)}`);
