import { register } from '../runtime/access.js';
import type { Formula } from '../runtime/formula.js';
import type { Blend, Mixing } from './blend.js';

/** For a blend that has no formula of its own. It has to visit the cell. */
const BY_MIXING: Formula = {
  size: 0,
  apply(_numbers, _at, row, index) {
    const mixing = row!.cells[index!] as Mixing & { eased: number; blend: Blend };
    mixing.eased = register[0]!;
    register[0] = mixing.blend.mix(mixing, 0) as number;
  },
};

/** For a property that holds a number. A straight way needs none. */
export function formulaOf(blend: Blend | undefined): Formula | undefined {
  return blend && (blend.formula ?? BY_MIXING);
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
