import { loadNumber, register } from '../runtime/access.js';
import type { Property } from '../runtime/property.js';
import type { Kernel } from '../runtime/turn-lane.js';
import { ADDED, Share, fetch, store } from './share.js';

/** Offsets are multiples of 1/2^30, so that their sums and differences round to nothing. */
const GRID = 0x40000000;
const toGrid = (offset: number): number => Math.floor(offset * GRID + 0.5) / GRID;

// In a row, the property's rest value. Until it has one, they are NaN.
const REST = 7;
const SHOWN = 8;

/** `Loan.addUpTo`, for a row. */
const LEND: Kernel = {
  write(lane, row, at) {
    const { numbers } = lane;
    const loan = lane.owners[row] as Loan;
    lane.formulas[row]!.apply(numbers, at, loan);
    const total = toGrid(register[0]!);
    const added = numbers[at + ADDED]!;
    const holder = lane.holders[row];
    if (!(total - added) || !holder) return;
    const key = lane.keys[row]!;
    const site = lane.siteOf(row);
    fetch(loan, holder, key, site);
    if (register[0] !== numbers[at + SHOWN]) numbers[at + REST] = register[0]! - added;
    numbers[at + ADDED] = total;
    register[0] = numbers[at + SHOWN] = numbers[at + REST]! + total;
    store(loan, holder, key, site);
    if (!lane.holders[row]) return;
    loadNumber(holder, key, site);
    if (Number.isFinite(register[0])) numbers[at + SHOWN] = register[0]!;
  },
};

/** One property of a shake or a punch: a share that will be taken back. */
export class Loan extends Share {
  /** Adding and subtracting would leave rounding behind, so it starts from the rest value. */
  override addUpTo(): void {
    const total = toGrid(register[0]!);
    const change = total - this.added;
    if (!change) return;
    const property = this.property!;
    const { holder, key, site } = property;
    fetch(this, holder, key, site);
    const held = register[0]!;
    const rest = (property.rest ??= { value: held - property.loans, shown: held });
    if (rest.shown !== held) rest.value = held - property.loans;
    this.added = total;
    property.loans += change;
    register[0] = rest.shown = rest.value + property.loans;
    store(this, holder, key, site);
    if (property.hasCarrier) property.carry(this, change);
    if (!this.property) return;
    // A setter may keep something other than it was given.
    loadNumber(holder, key, site);
    if (Number.isFinite(register[0])) rest.shown = register[0]!;
  }

  override join(property: Property): void {
    super.join(property);
    property.addLender(this.added);
  }

  override leave(): void {
    this.property?.removeLender(this.added);
    super.leave();
  }

  protected override get kernel(): Kernel {
    return LEND;
  }

  protected override writeRow(numbers: Float64Array, at: number): void {
    const { rest } = this.property!;
    numbers[at + ADDED] = this.added;
    numbers[at + REST] = rest?.value ?? NaN;
    numbers[at + SHOWN] = rest?.shown ?? NaN;
  }

  protected override readRow(numbers: Float64Array, at: number): void {
    const property = this.property!;
    property.loans = this.added = numbers[at + ADDED]!;
    const shown = numbers[at + SHOWN]!;
    if (!Number.isNaN(shown)) property.rest = { value: numbers[at + REST]!, shown };
  }
}
