import { parseArgs } from 'node:util';
import { LEADS } from './aims.js';
import { compareGarbageInChromium, compareMemory } from './compare-memory.js';
import { compareSpeed } from './compare-speed.js';
import { ENGINES } from './measure.js';
import { inChromium, inMinifiedBundle, inNode } from './runners.js';
import { SCENARIOS } from './scenarios.js';

const MODES = {
  fresh: { title: 'Node, one process for each scenario', open: inNode },
  seasoned: { title: 'Node, after every other scenario', open: inNode, seasoned: true },
  minified: {
    title: 'Node, minified, after every other scenario',
    open: inMinifiedBundle,
    seasoned: true,
  },
  chromium: {
    title: 'Chromium, minified, after every other scenario',
    open: inChromium,
    seasoned: true,
  },
};
const USAGE = `Usage: npm run bench -- [scenario ...] [--mode MODE ...] [--engine NAME ...] [--rounds 5]
Scenarios: ${Object.keys(SCENARIOS).join(', ')}
Modes: fresh (the default), seasoned, minified, chromium
Engines: ${Object.keys(ENGINES).join(', ')} (all by default)`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mode: { type: 'string', multiple: true, default: ['fresh'] },
    engine: { type: 'string', multiple: true, default: Object.keys(ENGINES) },
    rounds: { type: 'string', default: '5' },
    help: { type: 'boolean' },
  },
});
const names = positionals.length ? positionals : Object.keys(SCENARIOS);
const rounds = Number(values.rounds);
const isValid =
  names.every((n) => n in SCENARIOS) &&
  values.mode.every((m) => m in MODES) &&
  values.engine.every((e) => e in ENGINES) &&
  rounds >= 1;
if (values.help || !isValid) {
  console.log(USAGE);
  process.exit(isValid ? 0 : 2);
}
const engines = Object.keys(ENGINES).filter((engine) => values.engine.includes(engine));
for (const mode of values.mode)
  await compareSpeed({ ...MODES[mode], leads: LEADS[mode] }, { names, engines, rounds });
if (values.mode.includes('fresh')) compareMemory({ names, engines, rounds });
if (values.mode.includes('chromium')) await compareGarbageInChromium({ names, engines });
if (!process.exitCode) console.log("\nEvery engine's values agree with the hand loop's.");
