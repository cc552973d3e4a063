// Reads the brawler's data files.
import { CueframeError, type Move } from 'cueframe';
import { readMoves } from 'cueframe/combat';
import { readSheet } from 'cueframe/sheets';

/** A move's `data`. Distances are in pixels, and times in frames. */
export interface MoveValues {
  /** How far left and right carry the fighter in a frame. Without it, they do not even turn it. */
  readonly steer?: number;
  /** The upward speed that it starts with. */
  readonly leap?: number;
  /** Touching the ground ends it. */
  readonly lands?: boolean;
  /** What the attack button asks for next. */
  readonly combo?: string;
  readonly damage?: number;
  /** The damage that a full charge adds. */
  readonly charged?: number;
  /** How long the victim reels, and how long both stand still first. */
  readonly stun?: number;
  readonly stop?: number;
  /** How far the victim is knocked back, and its upward speed. */
  readonly push?: number;
  readonly launch?: number;
}

export type Moves = Readonly<Record<string, Move<unknown, string, MoveValues>>>;

export interface BrawlMoves {
  readonly fighter: Moves;
  readonly bolt: Moves;
}

/** The text of sheet.json, fighter.json and bolt.json. */
export interface BrawlFiles {
  readonly sheet: string;
  readonly fighter: string;
  readonly bolt: string;
}

/** The moves that the rules ask for by name. */
const NEEDED = {
  fighter: 'idle run jump fall land jab kick spin charge dodge shoot hurt down'.split(' '),
  bolt: ['stowed', 'fly', 'burst'],
};

type Check = readonly [expected: string, accepts: (value: unknown) => boolean];

const NUMBER: Check = ['a number', Number.isFinite];
const FRAMES: Check = [
  'a whole number from 0 to 600',
  (value) => typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 600,
];
const VALUES: Readonly<Record<keyof MoveValues, Check>> = {
  steer: NUMBER,
  leap: NUMBER,
  lands: ['true or false', (value) => typeof value === 'boolean'],
  combo: ['the name of a move', (value) => typeof value === 'string'],
  damage: NUMBER,
  charged: NUMBER,
  stun: FRAMES,
  stop: FRAMES,
  push: NUMBER,
  launch: NUMBER,
};

/** `readMoves` takes `data` on trust, and a slip in it would show only when the move lands. */
function checkValues(place: string, data: unknown = {}): void {
  if (typeof data !== 'object') throw new CueframeError(`${place} must be an object.`);
  for (const [key, value] of Object.entries(data ?? {})) {
    if (!Object.hasOwn(VALUES, key))
      throw new CueframeError(`${place}.${key} is none of ${Object.keys(VALUES).join(', ')}.`);
    const [expected, accepts] = VALUES[key as keyof MoveValues];
    if (!accepts(value))
      throw new CueframeError(`${place}.${key} must be ${expected}, not ${JSON.stringify(value)}.`);
  }
}

export function readBrawlMoves(files: BrawlFiles): BrawlMoves {
  const sheet = readSheet(files.sheet);
  const read = (file: keyof BrawlMoves): Moves => {
    const moves = readMoves<string, MoveValues>(files[file], { sheet });
    for (const [name, { data }] of Object.entries(moves))
      checkValues(`${file}.json: moves.${name}.data`, data);
    const combos = Object.values(moves).flatMap(({ data }) => data?.combo ?? []);
    const missing = [...NEEDED[file], ...combos].find((name) => !Object.hasOwn(moves, name));
    if (missing !== undefined) throw new CueframeError(`${file}.json needs a move "${missing}".`);
    return moves;
  };
  const fighter = read('fighter');
  if (!Object.values(fighter).some(({ windows }) => windows?.armour))
    throw new CueframeError('fighter.json needs a move with a window "armour".');
  return { fighter, bolt: read('bolt') };
}
