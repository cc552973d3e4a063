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

export function readBrawlMoves(files: BrawlFiles): BrawlMoves {
  const sheet = readSheet(files.sheet);
  const read = (file: keyof BrawlMoves): Moves => {
    const moves = readMoves<string, MoveValues>(files[file], { sheet });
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
