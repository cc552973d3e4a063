// Plays the same random games on another build and on src/, and prints where they differ.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import * as source from '../src/index.js';
import { TOLERANCE, firstDifference } from '../test/games/difference.js';
import { FAMILIES, FEATURES, withoutFeatures } from '../test/games/features.js';
import { traceOf } from '../test/games/game.js';
import { randomGame } from '../test/games/random-game.js';
import {
  addsBesideAStart,
  withCountedLoops,
  withExactLoops,
} from '../test/games/release-faults.js';
import { report } from '../test/games/report.js';
import { shrink } from '../test/games/shrink.js';

const USAGE = `Usage: npx tsx scripts/compare-release.js OTHER/index.js [first seed] [count] [options]

  --off a,b        leave these features out of each game
  --tolerance n    for numbers, relative; ${TOLERANCE} by default, and 0 for the same bits
  --show n         print the first n games that differ, and count the rest; 1 by default
  --no-shrink      print a game as it was made
  --known-faults   compare also where release 0.1.0 is known to be wrong
  --convert        at each reload, src/ opens the other build's snapshot in place of its own

Families of features: ${Object.keys(FAMILIES).join(' ')}
Features: ${FEATURES.join(' ')}`;

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        off: { type: 'string', multiple: true, default: [] },
        tolerance: { type: 'string', default: String(TOLERANCE) },
        show: { type: 'string', default: '1' },
        'no-shrink': { type: 'boolean' },
        'known-faults': { type: 'boolean' },
        convert: { type: 'boolean' },
      },
    });
    const [path, firstSeed = 0, count = 1000] = positionals;
    if (!path) throw new Error('Name the other build.');
    const numbers = { firstSeed, count, tolerance: values.tolerance, show: values.show };
    for (const [name, text] of Object.entries(numbers)) {
      numbers[name] = Number(text);
      if (!(numbers[name] >= 0)) throw new Error(`${name} must be 0 or more, not "${text}".`);
    }
    const off = values.off.flatMap((list) => list.split(','));
    // Refuses an unknown feature before any game is played.
    withoutFeatures([], off);
    return { ...values, ...numbers, path, off };
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const options = readArguments();
const other = await import(pathToFileURL(resolve(options.path)));
const avoidsFaults = !options['known-faults'];
const isFair = (game) => !avoidsFaults || !addsBesideAStart(game);
const differenceOf = (first, second) => firstDifference(first, second, options.tolerance);

function traceAfterConverting(game) {
  const snapshots = [];
  const keep = (stage, targets) => {
    // A refusal keeps its place in the list.
    const index = snapshots.push(undefined) - 1;
    return (snapshots[index] = other.snapshot(stage, targets));
  };
  traceOf({ ...other, snapshot: keep }, game);
  const reuse = (stage, targets) => snapshots.shift() ?? source.snapshot(stage, targets);
  return traceOf({ ...source, snapshot: reuse }, game);
}

function differenceIn(game) {
  const actual = options.convert ? traceAfterConverting(game) : traceOf(source, game);
  if (!avoidsFaults) return differenceOf(traceOf(other, game), actual);
  const exact = traceOf(withExactLoops(other), game);
  const difference = differenceOf(exact, actual);
  if (!difference) return undefined;
  // A snapshot of a loop that the other build has got wrong cannot be put right.
  if (options.convert && differenceOf(exact, traceOf(other, game))) return undefined;
  return differenceOf(traceOf(other, withCountedLoops(game)), actual) && difference;
}

const differing = [];
let compared = 0;
for (let seed = options.firstSeed; seed < options.firstSeed + options.count; seed++) {
  let game = withoutFeatures(randomGame(seed), options.off);
  if (!isFair(game)) continue;
  compared++;
  if (!differenceIn(game) || differing.push(seed) > options.show) continue;
  if (!options['no-shrink']) game = shrink(game, (cut) => isFair(cut) && differenceIn(cut));
  console.log(`Seed ${seed}:\n${report(game, differenceIn(game))}\n`);
}

console.log(`${compared - differing.length} of ${compared} games agree.`);
if (compared < options.count)
  console.log(`${options.count - compared} may meet a known fault, and were left out.`);
if (differing.length)
  console.log(`The first seeds that differ: ${differing.slice(0, 30).join(' ')}`);
process.exitCode = differing.length ? 1 : 0;
