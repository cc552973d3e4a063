import { type KnownCurve, easeInPlace, namedCurve } from '../easing/curves.js';
import { register } from './access.js';
import type { Line } from './line.js';
import type { Property } from './property.js';
import type { Holder } from './sites.js';

/** Whoever has a row of the turn lane. */
export interface TurnRowOwner {
  readonly easing: KnownCurve;
  /** Writing its row has thrown. */
  abort(error: unknown): void;
}

/** How one kind of row is written. All rows of a kind share one, so it is never a cache miss. */
export interface Kernel {
  /** The eased progress is in the register. The row's own numbers start at `at`. */
  write(lane: TurnLane, row: number, at: number): void;
}

/** How a row's value follows from its numbers. */
export interface Formula {
  /** Turns the eased progress in the register into the value. */
  apply(numbers: Float64Array, at: number, owner?: TurnRowOwner): void;
}

// A row's numbers. The rest, up to `NUMBERS`, are its kernel's and its formula's.
const ORIGIN = 0;
const SPAN = 1;
const ORDER = 2;
const LAST_PROGRESS = 3;
const OWN_NUMBERS = 4;
const NUMBERS = 10;

// A row's codes. Its curve is the number of a named easing, or one of the last two.
const CURVE = 0;
const GROUP_SLOT = 1;
const SITE = 2;
const CODES = 3;
const REMOVED = -1;
const OWN_CURVE = -2;

/**
 * The fast path for what must be written in its animation's turn, and not after all turns: a `by`,
 * a value such as a colour, and all that an `onUpdate` will read. A row is one property.
 */
export class TurnLane {
  numbers: Float64Array = new Float64Array(0);
  readonly holders: (Holder | undefined)[] = [];
  readonly keys: string[] = [];
  readonly formulas: (Formula | undefined)[] = [];
  readonly owners: (TurnRowOwner | undefined)[] = [];
  /** This tick's writing has begun, so a row added now would miss it. */
  hasBegun = false;
  /** The rows of animations started before this one have been written in this tick. */
  nextOrder = 0;
  movingCount = 0;
  private codes = new Int32Array(0);
  private readonly kernels: Kernel[] = [];
  /** The rows in the order of their animations, as of the last tick. */
  private ordered = new Int32Array(0);
  private spare = new Int32Array(0);
  private orderedCount = 0;
  /** The place in `ordered` of the next row to write. */
  private next = 0;
  private readonly added: number[] = [];
  private hasRemoved = false;
  /** A removed row is used again only once it is out of `ordered`. */
  private readonly free: number[] = [];
  private readonly report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    this.report = report;
  }

  add(
    owner: TurnRowOwner,
    property: Property,
    line: Line,
    order: number,
    kernel: Kernel,
    formula: Formula,
  ): number {
    const row = this.free.pop() ?? this.kernels.length;
    if (row === this.ordered.length) this.grow();
    this.numbers[row * NUMBERS + ORIGIN] = line.origin;
    this.numbers[row * NUMBERS + SPAN] = line.span;
    this.numbers[row * NUMBERS + ORDER] = order;
    this.numbers[row * NUMBERS + LAST_PROGRESS] = NaN;
    this.codes[row * CODES + CURVE] = owner.easing.curveId ?? OWN_CURVE;
    this.codes[row * CODES + GROUP_SLOT] = line.groupSlot;
    this.codes[row * CODES + SITE] = property.site;
    this.holders[row] = property.holder;
    this.keys[row] = property.key;
    this.kernels[row] = kernel;
    this.formulas[row] = formula;
    this.owners[row] = owner;
    this.added.push(row);
    this.movingCount++;
    return row;
  }

  remove(row: number): void {
    this.codes[row * CODES + CURVE] = REMOVED;
    this.holders[row] = this.formulas[row] = this.owners[row] = undefined;
    this.hasRemoved = true;
    this.movingCount--;
  }

  /** Where the row's own numbers start. */
  numbersOf(row: number): number {
    return row * NUMBERS + OWN_NUMBERS;
  }

  siteOf(row: number): number {
    return this.codes[row * CODES + SITE]!;
  }

  /** NaN if it has not been written. */
  lastProgressOf(row: number): number {
    return this.numbers[row * NUMBERS + LAST_PROGRESS]!;
  }

  /** Writes the rows, not yet written in this tick, of the animations started before `order`. */
  renderBefore(order: number, now: number, groupLines: Float64Array): void {
    if (!this.hasBegun) {
      this.hasBegun = true;
      this.next = 0;
      if (this.hasRemoved || this.added.length > 0) this.reorder();
    }
    while (!this.renderUntilError(order, now, groupLines));
    this.nextOrder = Math.max(this.nextOrder, order);
  }

  endTick(): void {
    this.hasBegun = false;
    this.nextOrder = 0;
  }

  private renderUntilError(order: number, now: number, groupLines: Float64Array): boolean {
    // No row is added meanwhile, so the arrays stay the same.
    const { numbers, codes, kernels, ordered, orderedCount } = this;
    let row = 0;
    try {
      while (this.next < orderedCount) {
        row = ordered[this.next]!;
        const first = row * NUMBERS;
        if (numbers[first + ORDER]! >= order) break;
        this.next++;
        const curve = codes[row * CODES + CURVE]!;
        if (curve === REMOVED) continue;
        const line = codes[row * CODES + GROUP_SLOT]! * 3;
        const time =
          line === 0
            ? now
            : groupLines[line]! + (now - groupLines[line + 1]!) * groupLines[line + 2]!;
        const progress = (time - numbers[first + ORIGIN]!) / numbers[first + SPAN]!;
        numbers[first + LAST_PROGRESS] = register[0] = progress;
        if (curve === OWN_CURVE) {
          easeInPlace(this.owners[row]!.easing, register);
          if (codes[row * CODES + CURVE] === REMOVED) continue;
        } else if (curve !== 0 && progress > 0 && progress < 1)
          register[0] = namedCurve(curve, progress);
        kernels[row]!.write(this, row, first + OWN_NUMBERS);
      }
      return true;
    } catch (error) {
      const owner = this.owners[row];
      if (owner) owner.abort(error);
      else this.report(error);
      return false;
    }
  }

  /** Merges the added rows into `ordered`, and leaves the removed ones out. */
  private reorder(): void {
    const { numbers, codes, added, free, ordered, orderedCount, spare: merged } = this;
    added.sort(this.byOrder);
    let count = 0;
    for (let old = 0, fresh = 0; old < orderedCount || fresh < added.length;) {
      const takesOld =
        fresh === added.length ||
        (old < orderedCount &&
          numbers[ordered[old]! * NUMBERS + ORDER]! <= numbers[added[fresh]! * NUMBERS + ORDER]!);
      const row = takesOld ? ordered[old++]! : added[fresh++]!;
      if (codes[row * CODES + CURVE] === REMOVED) free.push(row);
      else merged[count++] = row;
    }
    this.spare = ordered;
    this.ordered = merged;
    this.orderedCount = count;
    added.length = 0;
    this.hasRemoved = false;
  }

  private readonly byOrder = (a: number, b: number): number =>
    this.numbers[a * NUMBERS + ORDER]! - this.numbers[b * NUMBERS + ORDER]!;

  private grow(): void {
    const { numbers, codes, ordered } = this;
    const rows = ordered.length * 2 + 16;
    (this.numbers = new Float64Array(rows * NUMBERS)).set(numbers);
    (this.codes = new Int32Array(rows * CODES)).set(codes);
    (this.ordered = new Int32Array(rows)).set(ordered);
    this.spare = new Int32Array(rows);
  }
}
