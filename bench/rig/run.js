// Crowds with two clips blended, from the tick to finished bone matrices, beside three's AnimationMixer.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { figure, printTable } from '../report.js';
import { inChromium, inNode } from './hosts.js';

const HOSTS = { node: inNode, chromium: inChromium };
const CONTENDERS = ['mixer', 'mixer, pruned', 'showPose', 'direct', 'direct + scene'];
const OURS = CONTENDERS.slice(2);
/** Over the mixer on the clips as loaded. */
const AIMS = { showPose: 1.2, direct: 8 };
/** For any number of a bone matrix. 32-bit floats allow no less, 40 heights from the origin. */
const TOLERANCE = 1e-4;
/** Each timing runs about this long, so that a fast contender is not timed mostly on a cold cache. */
const BATCH_MILLISECONDS = 100;

const USAGE = `Usage: npm run bench:rig -- [FILE.glb ...] [--host node|chromium ...] [--size N ...] [--rounds 15]
With no file, it uses the playground's figure.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    host: { type: 'string', multiple: true, default: Object.keys(HOSTS) },
    size: { type: 'string', multiple: true, default: ['200', '1000'] },
    rounds: { type: 'string', default: '15' },
    help: { type: 'boolean' },
  },
});
const isValid =
  values.host.every((host) => host in HOSTS) &&
  [...values.size, values.rounds].every((count) => count >= 1);
if (values.help || !isValid) {
  console.log(USAGE);
  process.exit(isValid ? 0 : 2);
}

const models = positionals.map((file) => ({
  name: basename(file),
  base64: readFileSync(file, 'base64'),
}));
if (models.length === 0) models.push({ name: 'toy knight' });

/** Nanoseconds for each bone and frame: the least of the rounds, which take turns. */
async function measure(host, { name, base64 }, size) {
  const crowds = [];
  for (const contender of CONTENDERS)
    crowds.push({ contender, least: Infinity, ...(await host.open({ contender, base64, size })) });
  const { bones, matrices } = crowds[0].facts;
  for (const { contender, facts } of crowds) {
    if (facts.matrices.every((number, at) => Math.abs(number - matrices[at]) <= TOLERANCE))
      continue;
    console.error(`error: with ${name}, the matrices of ${contender} differ from the mixer's.`);
    process.exitCode = 1;
  }
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const crowd of crowds) {
      const frames = Math.max(Math.round(BATCH_MILLISECONDS / crowd.least), 2);
      crowd.least = Math.min(crowd.least, (await crowd.milliseconds(frames)) / frames);
    }
  }
  const results = {};
  for (const { contender, least, garbage, close } of crowds) {
    results[contender] = {
      nanoseconds: (least * 1e6) / bones,
      garbage: await garbage(),
    };
    await close();
  }
  return results;
}

function leadOf(results, contender) {
  const [loaded, pruned] = ['mixer', 'mixer, pruned'].map(
    (peer) => results[peer].nanoseconds / results[contender].nanoseconds,
  );
  return `${loaded.toFixed(1)}× (${pruned.toFixed(1)}×)${loaded < AIMS[contender] ? `, misses ${AIMS[contender]}×` : ''}`;
}

for (const hostName of values.host) {
  const host = await HOSTS[hostName]();
  const rows = [];
  for (const model of models) {
    for (const size of values.size.map(Number))
      rows.push({
        head: [model.name, figure(size)],
        size,
        results: await measure(host, model, size),
      });
  }
  await host.close();
  printTable(
    `${hostName}: nanoseconds for each bone and frame, and leads over the mixer (and over the pruned mixer)`,
    ['model', 'characters', ...CONTENDERS, ...OURS.map((name) => `lead, ${name}`)],
    rows.map(({ head, results }) => [
      ...head,
      ...CONTENDERS.map((name) => figure(results[name].nanoseconds)),
      ...OURS.map((name) => leadOf(results, name)),
    ]),
  );
  printTable(
    `${hostName}: bytes of garbage for each character and frame`,
    ['model', 'characters', ...CONTENDERS],
    rows.map(({ head, size, results }) => [
      ...head,
      ...CONTENDERS.map((name) => figure(results[name].garbage / size)),
    ]),
  );
}
if (!process.exitCode) console.log("\nEvery contender's bone matrices agree with the mixer's.");
