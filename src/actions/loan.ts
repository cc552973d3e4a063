import { loadNumber, register } from '../runtime/access.js';
import { toGrid } from '../runtime/grid.js';
import type { Property } from '../runtime/property.js';
import { ADDED, BASE, type Effect, LENDS, SHOWN } from '../runtime/turn-rows.js';
import { Share } from './share.js';

/** One property of a shake or a punch: a share that will be taken back. */
export class Loan extends Share {
  /** Adding and subtracting would leave rounding behind, so it starts from the rest value. */
  override addUpTo(): void {
    const total = toGrid(register[0]!);
    const change = total - this.added;
    if (!change) return;
    const property = this.property!;
    const { holder, key, site } = property;
    this.fetch(property);
    const held = register[0]!;
    const rest = (property.rest ??= { value: held - property.loans, shown: held });
    if (rest.shown !== held) rest.value = held - property.loans;
    this.added = total;
    property.loans += change;
    register[0] = rest.shown = rest.value + property.loans;
    this.store(property);
    if (this.property) {
      // A setter may keep something other than it was given.
      loadNumber(holder, key, site);
      if (Number.isFinite(register[0])) rest.shown = register[0]!;
    }
    // Last, since a tween that leaves its lane for this writes the property at once.
    property.owner?.carryLoan?.(change);
  }

  override join(property: Property): void {
    super.join(property);
    property.addLender(this.added);
  }

  override leave(): void {
    this.property?.removeLender(this.added);
    super.leave();
  }

  override get effect(): Effect {
    return LENDS;
  }

  /** A cell's base is the property's rest value. Until it has one, what it shows is NaN. */
  override writeCell(numbers: Float64Array, at: number): void {
    const { rest } = this.property!;
    super.writeCell(numbers, at);
    numbers[at + BASE] = rest?.value ?? NaN;
    numbers[at + SHOWN] = rest?.shown ?? NaN;
  }

  override readCell(numbers: Float64Array, at: number): void {
    const property = this.property!;
    property.loans = this.added = numbers[at + ADDED]!;
    const shown = numbers[at + SHOWN]!;
    if (!Number.isNaN(shown)) property.rest = { value: numbers[at + BASE]!, shown };
  }
}
