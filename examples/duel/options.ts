import { parseArgs } from 'node:util';
import type { MoveName } from './duel.js';

export const HELP = `Usage: npm run duel -- [sheet.json] [options]

A hero attacks while a monster casts a spell. Prints both fighters frame by frame,
for a hit one frame early, on the same frame as the spell, and one frame late.

  sheet.json       an Aseprite export with tags (default: the example's own)

  --idle TAG       the tag of each move. By default it is the tag of that name,
  --attack TAG     in any case, or else the first that begins with it
  --cast TAG
  --hurt TAG
  --hit-image N    the attack's image that hits, from 0. By default it is the one
                   with the user data "hit", or else the middle one
  --spell-image N  the cast's image that fires the spell. By default it is the one
                   with the user data "spell", or else the last
  --all            print every frame, not only those around the hit
  -h, --help       print this text

Example: npm run duel -- adventurer.json --attack attack2 --hit-image 3`;

/** The command was typed wrongly, whatever the sheet holds. */
export class UsageError extends Error {}

export interface Options {
  readonly file: string | undefined;
  readonly tags: Readonly<Partial<Record<MoveName, string>>>;
  readonly hitImage: number | undefined;
  readonly spellImage: number | undefined;
  readonly all: boolean;
  readonly help: boolean;
}

const TEXT = { type: 'string' } as const;
const FLAGS = {
  idle: TEXT,
  attack: TEXT,
  cast: TEXT,
  hurt: TEXT,
  'hit-image': TEXT,
  'spell-image': TEXT,
  all: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

export function parseOptions(args: string[]): Options {
  const { values, positionals } = split(args);
  const { all, help, 'hit-image': hitImage, 'spell-image': spellImage, ...tags } = values;
  if (positionals.length > 1) {
    throw new UsageError(`Give one sheet, not ${positionals.length}: ${positionals.join(', ')}.`);
  }
  return {
    file: positionals[0],
    tags,
    hitImage: toIndex('--hit-image', hitImage),
    spellImage: toIndex('--spell-image', spellImage),
    all,
    help,
  };
}

function split(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the option. The rest is advice that does not hold under npm.
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

function toIndex(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new UsageError(`${flag} must be a whole number from 0, not "${text}".`);
}
