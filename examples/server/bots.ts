// Two computer players join a running server and fight: npm run bots -- --seconds 10
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { botInput } from '../brawler/bot.js';
import { loadBrawlMoves } from '../brawler/load.js';
import { BrawlClient } from './client.js';
import { DEFAULT_PORT, FPS } from './protocol.js';

const { url, seconds } = parseArgs({
  options: {
    url: { type: 'string', default: `ws://127.0.0.1:${DEFAULT_PORT}` },
    seconds: { type: 'string', default: '10' },
  },
}).values;

async function runBot(): Promise<void> {
  const client = await BrawlClient.join(url, loadBrawlMoves());
  const { brawl, player, room } = client;
  console.log(`player ${player + 1} joins room ${room.roomId}`);
  room.onMessage('update', ({ hits }) => {
    const { hp } = brawl.fighters[player]!.target;
    for (const { move, victim } of hits) {
      if (victim === player) console.log(`${move} leaves player ${player + 1} with ${hp}`);
    }
  });

  const start = performance.now();
  for (let frame = 1; frame <= Number(seconds) * FPS; frame++) {
    await sleep(Math.max(0, start + (frame * 1000) / FPS - performance.now()));
    if (!room.connection.isOpen) throw new Error('The server has closed the connection.');
    client.play(botInput(brawl, player, 1 - player));
  }
  await room.leave();
}

await Promise.all([runBot(), runBot()]);
