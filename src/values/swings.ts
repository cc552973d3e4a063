// The offsets of shakes and punches.

import type { Blend } from '../actions/blend.js';
import { sinTurns } from '../easing/math.js';
import { checkNumber } from '../errors.js';
import { mixBits } from '../hash.js';
import { register } from '../runtime/access.js';
import type { Formula } from '../runtime/formula.js';
import { FormulaBlend } from './numbers.js';

// A constant of its own, for the reason given in access.ts.
const passing = register;

/** Turns 32 random bits into a share of up to two thirds. */
const BITS_TO_SHARE = 0x180000000;

/** No swing is this one, or follows it. */
const NO_SWING = NaN;

/** Where swing `n` ends. Each goes to the other side from the last, at least a third of the way. */
function endOfSwing(n: number, seed: number): number {
  const side = 2 * ((n ^ seed) & 1) - 1;
  return side * (1 - (mixBits((seed + n + 1) | 0) >>> 0) / BITS_TO_SHARE);
}

/** After its size, its swings and its seed, a row keeps the swing that it is on, and that one's ends. */
const SHAKE: Formula = {
  size: 6,
  apply(numbers, at) {
    const progress = passing[0]!;
    if (progress <= 0 || progress >= 1) {
      passing[0] = 0;
      return;
    }
    const swung = progress * numbers[at + 1]!;
    const n = Math.floor(swung);
    const known = numbers[at + 3]!;
    if (n !== known) {
      const seed = numbers[at + 2]! | 0;
      if (n === known + 1) numbers[at + 4] = numbers[at + 5]!;
      else numbers[at + 4] = n === 0 ? 0 : endOfSwing(n - 1, seed);
      numbers[at + 5] = endOfSwing(n, seed);
      numbers[at + 3] = n;
    }
    const t = swung - n;
    const from = numbers[at + 4]!;
    const swing = from + (numbers[at + 5]! - from) * (t * t * (3 - 2 * t));
    passing[0] = numbers[at]! * (1 - progress) * swing;
  },
};

/** Swings from side to side `swings` times, each by a seeded amount, and fades to nothing. */
export function shakeBlend(size: number, swings: number, seed: number): Blend {
  const description = { kind: 'shakeOffset', size, swings, seed };
  return new FormulaBlend(checkNumber('shake(): value', size), description, SHAKE, [
    size,
    swings,
    seed,
    NO_SWING,
  ]);
}

const PUNCH: Formula = {
  size: 2,
  apply(numbers, at) {
    const progress = passing[0]!;
    const size = numbers[at]!;
    const swings = numbers[at + 1]!;
    const firstCrest = 0.5 / swings;
    const fade = Math.min((1 - progress) / (1 - firstCrest), 1);
    const offset = size * fade * fade * sinTurns((progress * swings) / 2);
    passing[0] = progress <= 0 || progress >= 1 ? 0 : offset;
  },
};

/** A wave of `swings` half periods that fades to nothing. Its first crest is `size`. */
export function punchBlend(size: number, swings: number): Blend {
  const description = { kind: 'punchOffset', size, swings };
  return new FormulaBlend(checkNumber('punch(): value', size), description, PUNCH, [size, swings]);
}
