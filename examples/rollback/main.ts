// Run with: npx tsx examples/rollback/main.ts
import { checksum } from 'cueframe';
import { playMatch } from './match.js';

const { peers } = playMatch(10_000, 1);
console.table(
  peers.map(({ game, rollbacks, sounds }) => ({
    frame: game.stage.frame,
    rollbacks,
    sounds: sounds.length,
    damage: game.fighters.map(({ damage }) => damage).join(' to '),
    checksum: checksum(game.stage),
  })),
);

const agree = new Set(peers.map(({ game }) => game.fingerprint())).size === 1;
console.log(agree ? 'Both players saw the same fight.' : 'The two games have come apart.');
process.exitCode = agree ? 0 : 1;
