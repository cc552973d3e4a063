// Prints one of the stored version 1 games: npx tsx test/saving/show-saved-game.js SEED
import { asCode } from '../games/description.js';
import { readSavedGames } from './saved-game.js';

const saved = readSavedGames().find(({ seed }) => seed === Number(process.argv[2]));
if (!saved) {
  console.error('Usage: show-saved-game.js SEED, with a seed from the title of a test');
  process.exit(1);
}

function print(title, lines) {
  if (lines.length) console.log([title, ...lines].join('\n  '));
}

const { opening, values, snapshot, continuation } = saved;
const numbered = (entry, index) => `${index} ${JSON.stringify(entry)}`;
print('Played before the snapshot', opening.map(asCode));
print('Values', [asCode(values)]);
print('Stage', [asCode(snapshot.stage)]);
for (const name of ['table', 'groups', 'actors', 'animations']) {
  print(`Snapshot: ${name}`, snapshot[name].map(numbered));
}
print(
  'Continuation, and what each operation changes',
  continuation.map(([operation, changes]) => `${asCode(operation)} → ${asCode(changes)}`),
);
