import { parseArgs } from 'node:util';
import { ENGINES } from './measure.js';
import { figure, median, printTable } from './report.js';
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
const USAGE = `Usage: npm run bench -- [scenario ...] [--mode MODE ...] [--rounds 3]
Scenarios: ${Object.keys(SCENARIOS).join(', ')}
Modes: fresh (the default), seasoned, minified, chromium`;

const PEERS = ['gsap', 'animejs', 'tweenjs'];
/** Relative. anime.js rounds its values, and tween.js's sine is not quite the others'. */
const TOLERANCE = 1e-4;

function checkValues(name, engine, checksum, expected) {
  if (Math.abs(checksum - expected) <= TOLERANCE * Math.abs(expected)) return;
  console.error(`${name}: ${engine}'s values sum to ${checksum}, the hand loop's to ${expected}.`);
  process.exitCode = 1;
}

async function compare({ title, open, seasoned }, names, rounds) {
  const runner = await open();
  const engines = Object.keys(ENGINES);
  const samples = [];
  // Interleaved, so that a change in the machine's speed falls on every engine alike.
  for (let round = 0; round < rounds; round++) {
    for (const batch of seasoned ? [names] : names.map((name) => [name])) {
      for (const engine of engines) {
        const results = await runner.run({ engine, names: batch, seasoned });
        for (const name of batch) samples.push({ name, engine, ...results[name] });
      }
    }
  }
  await runner.close();

  const rows = names.map((name) => {
    const { size, lead, perFrame } = SCENARIOS[name];
    const own = samples.filter((sample) => sample.name === name);
    const expected = own.find(({ engine }) => engine === 'hand').checksum;
    for (const { engine, checksum } of own) checkValues(name, engine, checksum, expected);
    const cost = (engine) =>
      median(own.filter((s) => s.engine === engine).map((s) => s.nanoseconds)) /
      (perFrame ? 1000 : size);
    const actual = Math.min(...PEERS.map(cost)) / cost('cueframe');
    const verdict = `${lead}×${actual >= lead ? '' : ' MISSED'}`;
    return [name, ...engines.map((engine) => figure(cost(engine))), `${figure(actual)}×`, verdict];
  });
  printTable(
    `${title}: ns per object and frame (idle: µs per frame)`,
    ['scenario', ...engines, 'lead', 'aim'],
    rows,
  );
}

function weigh(allNames) {
  const names = allNames.filter((name) => SCENARIOS[name].noGarbage || SCENARIOS[name].maxBytes);
  const engines = Object.keys(ENGINES);
  const rows = names.map((name) => {
    const { maxBytes } = SCENARIOS[name];
    const bytes = engines.map((engine) =>
      median([1, 2, 3].map(() => inNode().run({ engine, names: [name], weigh: true })[name])),
    );
    // Reading the heap's size allocates a little itself.
    const met = bytes[0] < (maxBytes ?? 0.1);
    const label = maxBytes ? 'held per running tween' : `garbage in ${name}, per object and frame`;
    return [
      label,
      ...bytes.map(figure),
      `${maxBytes ? `under ${maxBytes}` : 0}${met ? '' : ' MISSED'}`,
    ];
  });
  if (rows.length) printTable('Memory', ['bytes', ...engines, 'aim'], rows);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mode: { type: 'string', multiple: true, default: ['fresh'] },
    rounds: { type: 'string', default: '3' },
    help: { type: 'boolean' },
  },
});
const names = positionals.length ? positionals : Object.keys(SCENARIOS);
const rounds = Number(values.rounds);
const isValid =
  names.every((n) => n in SCENARIOS) && values.mode.every((m) => m in MODES) && rounds >= 1;
if (values.help || !isValid) {
  console.log(USAGE);
  process.exit(isValid ? 0 : 2);
}
for (const mode of values.mode) await compare(MODES[mode], names, rounds);
if (values.mode.includes('fresh')) weigh(names);
if (!process.exitCode) console.log("\nEvery engine's values agree with the hand loop's.");
