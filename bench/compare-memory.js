// Weighs the garbage that the engines make and the memory that they hold, and prints the table.
import { figure, median, printTable } from './report.js';
import { inChromium, inNode } from './runners.js';
import { SCENARIOS } from './scenarios.js';
import { list } from './workload.js';

/** Per object and frame. Reading the heap's size allocates a little itself. */
const NO_GARBAGE_BYTES = 0.1;

/** Chromium's compiler boxes numbers where Node's does not. */
export async function compareGarbageInChromium({ names, engines }) {
  const weighed = names.filter((name) => SCENARIOS[name].noGarbage);
  if (weighed.length === 0) return;
  const runner = await inChromium();
  const results = {};
  for (const engine of engines)
    results[engine] = await runner.run({ engine, names: weighed, weigh: true });
  await runner.close();
  const rows = weighed.map((name) => [
    name,
    ...engines.map((engine) => figure(results[engine][name])),
    results.cueframe?.[name] >= NO_GARBAGE_BYTES ? '0 MISSED' : '0',
  ]);
  printTable(
    'Garbage in Chromium: bytes per object and frame',
    ['scenario', ...engines, 'aim'],
    rows,
  );
}

export function compareMemory({ names, engines, rounds }) {
  const weighed = names.filter((name) => SCENARIOS[name].noGarbage || SCENARIOS[name].maxBytes);
  const rows = weighed.map((name) => {
    const { maxBytes } = SCENARIOS[name];
    const job = { names: [name], weigh: true, isHeld: maxBytes !== undefined };
    const weigh = (engine) => inNode().run({ engine, ...job })[name];
    // A figure for garbage is already a median, taken within one process.
    const bytes = engines.map((engine) => median(list(maxBytes ? rounds : 1, () => weigh(engine))));
    const missed = bytes[engines.indexOf('cueframe')] >= (maxBytes ?? NO_GARBAGE_BYTES);
    const label = maxBytes ? 'held per running tween' : `garbage in ${name}, per object and frame`;
    const aim = maxBytes ? `under ${maxBytes}` : 0;
    return [label, ...bytes.map(figure), `${aim}${missed ? ' MISSED' : ''}`];
  });
  if (rows.length) printTable('Memory', ['bytes', ...engines, 'aim'], rows);
}
