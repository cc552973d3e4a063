// Times the engines in one mode, checks their values and prints the table.
import { figure, printTable } from './report.js';
import { SCENARIOS } from './scenarios.js';

const PEERS = ['gsap', 'animejs', 'tweenjs'];
/** Relative. anime.js rounds its values, and tween.js's sine is not quite the others'. */
const TOLERANCE = 1e-4;

function checkValues({ name, engine, checksum }, handChecksum) {
  const sums = [checksum].flat();
  const expected = [handChecksum].flat();
  if (expected.every((sum, at) => Math.abs(sums[at] - sum) <= TOLERANCE * Math.abs(sum))) return;
  console.error(`${name}: ${engine}'s values sum to ${sums}, the hand loop's to ${expected}.`);
  process.exitCode = 1;
}

async function takeSamples({ open, seasoned }, { names, engines, rounds }) {
  const runner = await open();
  const samples = [];
  // Interleaved, so that a change in the machine's speed falls on every engine alike.
  for (let round = 0; round < rounds; round++) {
    // The hand loop runs at least once, for the values to check against.
    const running = round === 0 ? new Set([...engines, 'hand']) : engines;
    for (const batch of seasoned ? [names] : names.map((name) => [name])) {
      for (const engine of running) {
        const results = await runner.run({ engine, names: batch, seasoned });
        for (const name of batch) samples.push({ name, engine, ...results[name] });
      }
    }
  }
  await runner.close();
  return samples;
}

export async function compareSpeed(mode, choice) {
  const { names, engines } = choice;
  const samples = await takeSamples(mode, choice);
  const peers = PEERS.filter((peer) => engines.includes(peer));
  const hasLead = peers.length > 0 && engines.includes('cueframe');

  const rows = names.map((name) => {
    const { size, perFrame } = SCENARIOS[name];
    const own = samples.filter((sample) => sample.name === name);
    const expected = own.find(({ engine }) => engine === 'hand').checksum;
    for (const sample of own) checkValues(sample, expected);
    // The best round, for every engine: whatever else the machine does can only add time.
    const cost = (engine) =>
      Math.min(...own.filter((s) => s.engine === engine).map((s) => s.nanoseconds)) /
      (perFrame ? 1000 : size);
    const row = [name, ...engines.map((engine) => figure(cost(engine)))];
    const aim = mode.leads[name];
    if (!hasLead) return [...row, '–', `${aim}×`];
    const lead = Math.min(...peers.map(cost)) / cost('cueframe');
    return [...row, `${figure(lead)}×`, `${aim}×${lead >= aim ? '' : ' MISSED'}`];
  });
  printTable(
    `${mode.title}: ns per object and frame (idle: µs per frame)`,
    ['scenario', ...engines, 'lead', 'aim'],
    rows,
  );
}
