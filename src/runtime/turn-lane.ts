import { type KnownCurve, easeInPlace, namedCurve } from '../easing/curves.js';
import { register } from './access.js';
import { type Line, loadGroupTime } from './group-lines.js';
import { OWN_CURVE, STILL, timingOf } from './timing-code.js';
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

// A row's numbers. The rest, up to `NUMBERS`, are six for its formula and three for its kernel.
const ORIGIN = 0;
const SPAN = 1;
const ORDER = 2;
const PROGRESS = 3;
const EASED = 4;
/** The progress that was last written. */
const LAST_PROGRESS = 5;
const OWN_NUMBERS = 6;
const NUMBERS = 15;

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
  /** Each row's curve and group slot, packed as in a plain lane. A removed row is `STILL`. */
  private timings = new Int32Array(0);
  private sites = new Uint8Array(0);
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
    this.timings[row] = timingOf(owner.easing.curveId, line.groupSlot);
    this.sites[row] = property.site;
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
    this.timings[row] = STILL;
    this.holders[row] = this.formulas[row] = this.owners[row] = undefined;
    this.hasRemoved = true;
    this.movingCount--;
  }

  /** Where the row's own numbers start. */
  numbersOf(row: number): number {
    return row * NUMBERS + OWN_NUMBERS;
  }

  siteOf(row: number): number {
    return this.sites[row]!;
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
      this.findProgress(now, groupLines);
    }
    while (!this.renderUntilError(order));
    this.nextOrder = Math.max(this.nextOrder, order);
  }

  endTick(): void {
    this.hasBegun = false;
    this.nextOrder = 0;
  }

  /** For all rows at once, in a loop small enough for the compiler to take the curves into it. */
  private findProgress(now: number, groupLines: Float64Array): void {
    const { numbers, timings, ordered, orderedCount } = this;
    let slot = -1;
    let time = 0;
    for (let place = 0; place < orderedCount; place++) {
      const row = ordered[place]!;
      const first = Math.imul(row, NUMBERS);
      const timing = timings[row]!;
      if (timing >> 8 !== slot) {
        loadGroupTime(groupLines, (slot = timing >> 8), now);
        time = register[0]!;
      }
      const progress = (time - numbers[first]!) / numbers[(first + SPAN) | 0]!;
      const isEased = (timing & 255) !== OWN_CURVE && progress > 0 && progress < 1;
      numbers[(first + PROGRESS) | 0] = progress;
      numbers[(first + EASED) | 0] = isEased ? namedCurve(timing & 255, progress) : progress;
    }
  }

  private renderUntilError(order: number): boolean {
    // No row is added meanwhile, so the arrays stay the same.
    const { numbers, timings, kernels, ordered, orderedCount } = this;
    let row = 0;
    try {
      for (; this.next < orderedCount; this.next++) {
        row = ordered[this.next]!;
        const first = Math.imul(row, NUMBERS);
        if (numbers[(first + ORDER) | 0]! >= order) break;
        register[0] = numbers[(first + EASED) | 0]!;
        if ((timings[row]! & 255) === OWN_CURVE) easeInPlace(this.owners[row]!.easing, register);
        if (timings[row] === STILL) continue;
        numbers[(first + LAST_PROGRESS) | 0] = numbers[(first + PROGRESS) | 0]!;
        kernels[row]!.write(this, row, (first + OWN_NUMBERS) | 0);
      }
      return true;
    } catch (error) {
      this.next++;
      const owner = this.owners[row];
      if (owner) owner.abort(error);
      else this.report(error);
      return false;
    }
  }

  /** Merges the added rows into `ordered`, and leaves the removed ones out. */
  private reorder(): void {
    const { numbers, timings, added, free, ordered, orderedCount, spare: merged } = this;
    added.sort(this.byOrder);
    let count = 0;
    for (let old = 0, fresh = 0; old < orderedCount || fresh < added.length;) {
      const takesOld =
        fresh === added.length ||
        (old < orderedCount &&
          numbers[ordered[old]! * NUMBERS + ORDER]! <= numbers[added[fresh]! * NUMBERS + ORDER]!);
      const row = takesOld ? ordered[old++]! : added[fresh++]!;
      if (timings[row] === STILL) free.push(row);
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
    const { numbers, timings, sites, ordered } = this;
    const rows = ordered.length * 2 + 16;
    (this.numbers = new Float64Array(rows * NUMBERS)).set(numbers);
    (this.timings = new Int32Array(rows)).set(timings);
    (this.sites = new Uint8Array(rows)).set(sites);
    (this.ordered = new Int32Array(rows)).set(ordered);
    this.spare = new Int32Array(rows);
  }
}
