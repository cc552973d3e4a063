import type { KnownCurve } from '../easing/curves.js';
import { loadNumber, register, storeNumber } from './access.js';
import type { Line } from './group-lines.js';
import * as layout from './row-layout.js';
import { type Holder, KIND_COUNT } from './sites.js';
import * as timingCode from './timing-code.js';

// Constants of its own, for the reason given in access.ts.
const ORIGIN = layout.ORIGIN;
const SPAN = layout.SPAN;
const VALUES = layout.VALUES;
const TIMING = layout.TIMING;
const SITES = layout.SITES;
const LANE_LIMIT = layout.LANE_LIMIT;
const siteAt = layout.siteAt;
const STILL = timingCode.STILL;
const timingOf = timingCode.timingOf;
const passing = register;

/** Whoever has a row. */
export interface RowOwner {
  /** The lane changes it when it moves the row. */
  row: number | undefined;
  keyAt(index: number): string;
  readonly easing: KnownCurve;
  /** Its row has been given another number. */
  rowMoved(oldRow: number): void;
  /** Must remove its row, which has stood still for long enough to be in the way. */
  giveUpRow(): void;
  /** Its easing or a setter has thrown. */
  abort(error: unknown): void;
}

const HAS_COMPANY = KIND_COUNT;

/** Room for more rows than this is given back when few of them are in use. */
const ROWS_KEPT = 1024;

/** The storage of a lane. Every row has the same number of properties, all of one object. */
export class Rows {
  /** Properties in a row. */
  readonly width: number;
  /** How many rows the next `render` will write. */
  movingCount = 0;
  protected readonly numbersPerRow: number;
  protected numbers: Float64Array = new Float64Array(0);
  protected codes: Int32Array = new Int32Array(0);
  /** The kind of each holder (see sites.ts), plus `HAS_COMPANY`. */
  private kinds = new Uint8Array(0);
  protected holders: (Holder | undefined)[] = [];
  protected owners: (RowOwner | undefined)[] = [];
  protected rowCount = 0;
  /** A row has stopped, or the arrays are new. A setter or an easing can do either under `render`. */
  protected isDisturbed = false;
  private holeCount = 0;
  /** The hole to fill next. Each hole has the hole after it in place of its sites. */
  private firstHole = 0;

  constructor(width: number) {
    this.width = width;
    this.numbersPerRow = VALUES + 2 * width;
  }

  /** A new row, which stands still. */
  add(owner: RowOwner, holder: Holder, kind: number): number {
    let row = this.firstHole;
    if (this.holeCount > 0) {
      this.holeCount--;
      this.firstHole = this.codes[row * 2 + SITES]!;
    } else {
      row = this.rowCount++;
      if (row === this.kinds.length) this.resize(row + (row >> 3) + 16);
    }
    this.codes[row * 2 + TIMING] = STILL;
    this.kinds[row] = kind;
    this.holders[row] = holder;
    this.owners[row] = owner;
    return row;
  }

  /** Leaves a hole, because a setter may cancel animations while `render` walks the rows. */
  remove(row: number): void {
    this.stop(row);
    this.holders[row] = this.owners[row] = undefined;
    this.codes[row * 2 + SITES] = this.firstHole;
    this.firstHole = row;
    this.holeCount++;
  }

  move(row: number, curveId: number | undefined, { origin, span, groupSlot }: Line): void {
    if (!this.isMoving(row)) this.movingCount++;
    this.codes[row * 2 + TIMING] = timingOf(curveId, groupSlot);
    this.numbers[row * this.numbersPerRow + ORIGIN] = origin;
    this.numbers[row * this.numbersPerRow + SPAN] = span;
  }

  /** True if it was moving. */
  stop(row: number): boolean {
    if (!this.isMoving(row)) return false;
    this.codes[row * 2 + TIMING] = STILL;
    this.movingCount--;
    this.isDisturbed = true;
    return true;
  }

  isMoving(row: number): boolean {
    return this.codes[row * 2 + TIMING] !== STILL;
  }

  holderAt(row: number): Holder | undefined {
    return this.holders[row];
  }

  ownerAt(row: number): RowOwner | undefined {
    return this.owners[row];
  }

  handOver(row: number, owner: RowOwner): void {
    this.owners[row] = owner;
  }

  kindAt(row: number): number {
    return this.kinds[row]! & ~HAS_COMPANY;
  }

  /** Another row writes other properties of the same object, so this one's must not change. */
  noteCompany(row: number): void {
    this.kinds[row]! |= HAS_COMPANY;
  }

  hasCompany(row: number): boolean {
    return (this.kinds[row]! & HAS_COMPANY) !== 0;
  }

  /** Takes its starts from the holder. False if one does not fit, or if a getter cost it the row. */
  readStarts(row: number, keys: readonly string[], sites: number): boolean {
    const holder = this.holders[row]!;
    const owner = this.owners[row]!;
    const first = row * this.numbersPerRow + VALUES;
    for (let index = 0; index < keys.length; index++) {
      loadNumber(holder, keys[index]!, siteAt(sites, index));
      const start = passing[0]!;
      if (owner.row !== row || !(Math.abs(start) < LANE_LIMIT)) return false;
      this.numbers[first + 2 * index] = start;
    }
    this.codes[row * 2 + SITES] = sites;
    return true;
  }

  /** Writes its goals to the holder, or else its starts. */
  writeEnds(row: number, keys: readonly string[], areGoals: boolean): void {
    const holder = this.holders[row]!;
    const owner = this.owners[row]!;
    const sites = this.codes[row * 2 + SITES]!;
    const first = row * this.numbersPerRow + VALUES + (areGoals ? 1 : 0);
    // A setter may cancel the animation, or start another on the object, which takes the row away.
    for (let index = 0; index < keys.length && owner.row === row; index++) {
      passing[0] = this.numbers[first + 2 * index]!;
      storeNumber(holder, keys[index]!, siteAt(sites, index));
    }
  }

  /** Copies a start and a goal for each property. */
  copyValues(row: number, into: Float64Array, at: number): void {
    const first = row * this.numbersPerRow + VALUES;
    for (let index = 0; index < 2 * this.width; index++)
      into[at + index] = this.numbers[first + index]!;
  }

  startAt(row: number, index: number): number {
    return this.numbers[row * this.numbersPerRow + VALUES + 2 * index]!;
  }

  startsAre(row: number, starts: readonly number[]): boolean {
    for (let index = 0; index < starts.length; index++) {
      const start = this.numbers[row * this.numbersPerRow + VALUES + 2 * index]!;
      // The second test tells 0 from -0.
      if (start !== starts[index] || 1 / start !== 1 / starts[index]!) return false;
    }
    return true;
  }

  goalAt(row: number, index: number): number {
    return this.numbers[row * this.numbersPerRow + VALUES + 2 * index + 1]!;
  }

  setGoals(row: number, goals: readonly number[]): void {
    const at = row * this.numbersPerRow + VALUES + 1;
    for (let index = 0; index < this.width; index++) this.numbers[at + 2 * index] = goals[index]!;
  }

  /** The same from a track's numbers, which would be boxed by code that saw both kinds of array. */
  copyGoals(row: number, numbers: readonly number[], first: number): void {
    const at = row * this.numbersPerRow + VALUES + 1;
    for (let index = 0; index < this.width; index++)
      this.numbers[at + 2 * index] = numbers[first + index]!;
  }

  /** For starts that are known already. */
  setStarts(row: number, starts: readonly number[], sites: number): void {
    const at = row * this.numbersPerRow + VALUES;
    for (let index = 0; index < this.width; index++) this.numbers[at + 2 * index] = starts[index]!;
    this.codes[row * 2 + SITES] = sites;
  }

  /** Leaves only the moving rows, so that what waits or is paused costs a tick nothing. */
  protected pack(): void {
    const { numbers, codes, kinds, holders, owners, numbersPerRow } = this;
    for (let row = 0; row < this.rowCount; row++) if (!this.isMoving(row)) owners[row]?.giveUpRow();
    let kept = 0;
    for (let row = 0; row < this.rowCount; row++) {
      const owner = owners[row];
      if (!owner) continue;
      const place = kept++;
      if (place === row) continue;
      numbers.copyWithin(place * numbersPerRow, row * numbersPerRow, (row + 1) * numbersPerRow);
      codes.copyWithin(place * 2, row * 2, (row + 1) * 2);
      kinds[place] = kinds[row]!;
      holders[place] = holders[row];
      owners[place] = owner;
      holders[row] = owners[row] = undefined;
      owner.row = place;
      owner.rowMoved(row);
    }
    this.rowCount = kept;
    this.holeCount = 0;
    if (kinds.length > 4 * kept + ROWS_KEPT) this.resize(2 * kept + 16);
  }

  /** It grows by an eighth, not double: spare rows count in the memory that each tween takes. */
  private resize(rows: number): void {
    const { numbers, codes, kinds, numbersPerRow } = this;
    const kept = Math.min(rows, kinds.length);
    this.isDisturbed = true;
    (this.numbers = new Float64Array(rows * numbersPerRow)).set(
      numbers.subarray(0, kept * numbersPerRow),
    );
    (this.codes = new Int32Array(rows * 2)).set(codes.subarray(0, kept * 2));
    (this.kinds = new Uint8Array(rows)).set(kinds.subarray(0, kept));
    const added = new Array<undefined>(rows - kept).fill(undefined);
    this.holders = this.holders.slice(0, kept).concat(added);
    this.owners = this.owners.slice(0, kept).concat(added);
  }
}
