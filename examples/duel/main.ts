import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { CueframeError } from 'cueframe';
import { type Sheet, readSheet } from 'cueframe/sheets';
import { castSheet } from './casting.js';
import { playDuel } from './duel.js';
import { HELP, type Options, UsageError, parseOptions } from './options.js';
import { plain, tabulate } from './table.js';

const ROUNDS = [
  { lead: 1, title: 'A hit one frame early' },
  { lead: 0, title: 'A hit on the same frame' },
  { lead: -1, title: 'A hit one frame late' },
];

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file.',
  EISDIR: 'it is a folder, not a file.',
};

function loadSheet(file: string | undefined): Sheet {
  if (file === undefined) return readSheet(readFileSync(new URL('fighter.json', import.meta.url)));
  try {
    // npm runs a script from the package's root, and keeps the user's folder in INIT_CWD.
    return readSheet(readFileSync(resolve(process.env.INIT_CWD ?? '', file)));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CueframeError(`Cannot read ${file}: ${FILE_FAULTS[code] ?? message}`);
  }
}

function report(options: Options): string {
  const sheet = loadSheet(options.file);
  for (const warning of sheet.warnings) console.error(`duel: warning: ${plain(warning)}`);
  const casting = castSheet(sheet, options);
  const { tags, hitImage, spellImage } = casting;
  return [
    plain(`Tags: ${Object.values(tags).join(', ')}. 60 frames a second.`),
    `The attack hits on its image ${hitImage}, and the cast fires on its image ${spellImage}.`,
    ...ROUNDS.flatMap(({ lead, title }) => [
      '',
      title,
      ...tabulate(playDuel(casting, lead), options.all),
    ]),
  ].join('\n');
}

try {
  const options = parseOptions(process.argv.slice(2));
  console.log(options.help ? HELP : report(options));
} catch (error) {
  const isUsage = error instanceof UsageError;
  if (!isUsage && !(error instanceof CueframeError)) throw error;
  console.error(`duel: ${plain(error.message)}${isUsage ? ' See --help.' : ''}`);
  process.exitCode = isUsage ? 2 : 1;
}
