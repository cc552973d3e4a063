import { register } from '../runtime/access.js';
import type { Formula, TurnRowOwner } from '../runtime/turn-lane.js';
import type { Blend, Mixing } from './blend.js';

/** From one number to another. */
const STRAIGHT: Formula = {
  apply(numbers, at) {
    const eased = register[0]!;
    const from = numbers[at]!;
    const goal = numbers[at + 1]!;
    register[0] = eased === 1 ? goal : from + (goal - from) * eased;
  },
};

/** For a blend that has no formula of its own. It has to visit the row's owner. */
const BY_MIXING: Formula = {
  apply(_numbers, _at, owner) {
    const mixing = owner as TurnRowOwner & Mixing & { eased: number; blend: Blend };
    mixing.eased = register[0]!;
    register[0] = mixing.blend.mix(mixing, 0) as number;
  },
};

/** For a property that holds a number. */
export function formulaOf(blend: Blend | undefined): Formula {
  return blend ? (blend.formula ?? BY_MIXING) : STRAIGHT;
}

/** Writes down what `formulaOf(blend)` needs. */
export function fillRow(
  blend: Blend | undefined,
  mixing: Mixing,
  numbers: Float64Array,
  at: number,
): void {
  if (blend) return blend.fillRow?.(mixing, numbers, at);
  numbers[at] = mixing.from as number;
  numbers[at + 1] = mixing.goal as number;
}
