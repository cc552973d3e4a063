// How costs grow with size and time. Each part runs in a process of its own.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import * as arena from './scale/arena.js';
import * as combat from './scale/combat.js';
import * as dispatcher from './scale/dispatcher.js';
import * as growth from './scale/growth.js';
import * as leftovers from './scale/leftovers.js';
import * as motions from './scale/motions.js';
import * as tweens from './scale/tweens.js';
import * as waiting from './scale/waiting.js';

const PARTS = {
  ...tweens,
  ...motions,
  ...growth,
  ...leftovers,
  ...dispatcher,
  ...combat,
  ...arena,
  ...waiting,
};
const asked = process.argv.slice(2);

if (!asked.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench:scale -- [${Object.keys(PARTS).join(' | ')}] ...`);
  process.exitCode = 2;
} else if (asked.length === 1) await PARTS[asked[0]]();
else {
  for (const name of asked.length ? asked : Object.keys(PARTS)) {
    const args = ['--expose-gc', fileURLToPath(import.meta.url), name];
    execFileSync(process.execPath, args, { stdio: 'inherit' });
  }
}
