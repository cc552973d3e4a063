// The offsets of shakes and punches.

import type { Blend } from '../actions/blend.js';
import { sinTurns } from '../easing/math.js';
import { checkNumber } from '../errors.js';
import { mixBits } from '../hash.js';
import { register } from '../runtime/access.js';
import type { Formula } from '../runtime/formula.js';
import { FormulaBlend } from './numbers.js';

/** Turns 32 random bits into a share of up to two thirds. */
const BITS_TO_SHARE = 0x180000000;

const SHAKE: Formula = {
  size: 3,
  apply(numbers, at) {
    const progress = register[0]!;
    const size = numbers[at]!;
    const swings = numbers[at + 1]!;
    const seed = numbers[at + 2]! | 0;
    const n = Math.floor(progress * swings);
    const t = progress * swings - n;
    // Swing n goes to one side and the next to the other, each at least a third of the way.
    const side = 1 - 2 * ((n ^ seed) & 1);
    const last = n === 0 ? 0 : side * (1 - (mixBits((seed + n) | 0) >>> 0) / BITS_TO_SHARE);
    const next = -side * (1 - (mixBits((seed + n + 1) | 0) >>> 0) / BITS_TO_SHARE);
    const swing = last + (next - last) * (t * t * (3 - 2 * t));
    register[0] = progress <= 0 || progress >= 1 ? 0 : size * (1 - progress) * swing;
  },
};

/** Swings from side to side `swings` times, each by a seeded amount, and fades to nothing. */
export function shakeBlend(size: number, swings: number, seed: number): Blend {
  const description = { kind: 'shakeOffset', size, swings, seed };
  return new FormulaBlend(checkNumber('shake(): value', size), description, SHAKE, [
    size,
    swings,
    seed,
  ]);
}

const PUNCH: Formula = {
  size: 2,
  apply(numbers, at) {
    const progress = register[0]!;
    const size = numbers[at]!;
    const swings = numbers[at + 1]!;
    const firstCrest = 0.5 / swings;
    const fade = Math.min((1 - progress) / (1 - firstCrest), 1);
    const offset = size * fade * fade * sinTurns((progress * swings) / 2);
    register[0] = progress <= 0 || progress >= 1 ? 0 : offset;
  },
};

/** A wave of `swings` half periods that fades to nothing. Its first crest is `size`. */
export function punchBlend(size: number, swings: number): Blend {
  const description = { kind: 'punchOffset', size, swings };
  return new FormulaBlend(checkNumber('punch(): value', size), description, PUNCH, [size, swings]);
}
