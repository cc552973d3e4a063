import { type KnownCurve, easeInPlace, namedCurve } from '../easing/curves.js';
import { register, storeNumber } from './access.js';
import { type Line, loadGroupTime } from './group-lines.js';
import { OWN_CURVE, STILL, timingOf } from './timing-code.js';
import { type Holder, siteKeys } from './sites.js';

/** Whoever has a row. */
export interface RowOwner {
  /** The lane changes it when it moves the row. */
  row: number | undefined;
  keyAt(index: number): string;
  readonly easing: KnownCurve;
  /** Its row has been given another number. */
  rowMoved(): void;
  /** Must remove its row, which has stood still for long enough to be in the way. */
  giveUpRow(): void;
  /** Its easing or a setter has thrown. */
  abort(error: unknown): void;
}

// A row's numbers: the time at which progress is 0, how long it takes to reach 1, and then a start
// and a goal for each property.
const ORIGIN = 0;
const SPAN = 1;
const VALUES = 2;

// A row's two codes: its timing, and the site of each property, the first lowest. They are packed
// because the loop is bound by its count of instructions.
const TIMING = 0;
const SITES = 1;
const SITE_BITS = 6;

/** The most properties in one row: as many sites as fit in a code. */
export const MAX_ROW_WIDTH = 5;

/** A step change or a turn leaves a row still for a tick, which is no reason to take it away. */
const TICKS_BEFORE_PACKING = 16;

/** Room for more rows than this is given back when few of them are in use. */
const ROWS_KEPT = 1024;

/**
 * The fast path: plain numbers in packed rows, which one loop writes with no garbage and no call
 * to a run. Every row of a lane has the same number of properties, all of one object.
 */
export class Lane {
  /** Properties in a row. */
  readonly width: number;
  /** How many rows the next `render` will write. */
  movingCount = 0;
  private readonly numbersPerRow: number;
  private numbers = new Float64Array(0);
  private codes = new Int32Array(0);
  /** The kind of each holder: see sites.ts. */
  private kinds = new Uint8Array(0);
  private holders: (Holder | undefined)[] = [];
  private owners: (RowOwner | undefined)[] = [];
  private rowCount = 0;
  private holeCount = 0;
  /** The hole to fill next. Each hole has the hole after it in place of its sites. */
  private firstHole = 0;
  private sparseTicks = 0;

  /** Takes the error of a setter that ended its own animation before it threw. */
  private readonly report: (error: unknown) => void;

  constructor(width: number, report: (error: unknown) => void) {
    this.report = report;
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
    return this.kinds[row]!;
  }

  /** Writes one property's goal, or else its start. */
  writeEnd(row: number, index: number, key: string, isGoal: boolean): void {
    register[0] = this.numbers[row * this.numbersPerRow + VALUES + 2 * index + (isGoal ? 1 : 0)]!;
    storeNumber(
      this.holders[row]!,
      key,
      (this.codes[row * 2 + SITES]! >> (index * SITE_BITS)) & 63,
    );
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

  /** Takes a property's start from the register. The properties of a row are set in order. */
  setStart(row: number, index: number, site: number): void {
    const earlierSites = index === 0 ? 0 : this.codes[row * 2 + SITES]!;
    this.codes[row * 2 + SITES] = earlierSites | (site << (index * SITE_BITS));
    this.numbers[row * this.numbersPerRow + VALUES + 2 * index] = register[0]!;
  }

  /** Writes every moving row as of the stage's time `now`. */
  render(now: number, groupLines: Float64Array): void {
    this.sparseTicks = this.movingCount * 2 < this.rowCount ? this.sparseTicks + 1 : 0;
    if (this.sparseTicks > TICKS_BEFORE_PACKING) this.pack();
    if (this.movingCount === 0) return;
    for (let row = 0; row < this.rowCount;) row = this.renderFrom(row, now, groupLines);
  }

  /** Leaves only the moving rows, so that what waits or is paused costs a tick nothing. */
  private pack(): void {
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
      owner.rowMoved();
    }
    this.rowCount = kept;
    this.holeCount = this.sparseTicks = 0;
    if (kinds.length > 4 * kept + ROWS_KEPT) this.resize(2 * kept + 16);
  }

  /** It grows by an eighth, not double: spare rows count in the memory that each tween takes. */
  private resize(rows: number): void {
    const { numbers, codes, kinds, numbersPerRow } = this;
    const kept = Math.min(rows, kinds.length);
    (this.numbers = new Float64Array(rows * numbersPerRow)).set(
      numbers.subarray(0, kept * numbersPerRow),
    );
    (this.codes = new Int32Array(rows * 2)).set(codes.subarray(0, kept * 2));
    (this.kinds = new Uint8Array(rows)).set(kinds.subarray(0, kept));
    const added = new Array<undefined>(rows - kept).fill(undefined);
    this.holders = this.holders.slice(0, kept).concat(added);
    this.owners = this.owners.slice(0, kept).concat(added);
  }

  /** Returns the row to go on from. One function, because a number passed to a call is boxed. */
  private renderFrom(row: number, now: number, groupLines: Float64Array): number {
    const { numbers, codes, holders, owners, rowCount, numbersPerRow } = this;
    const keys = siteKeys;
    let slot = -1;
    let time = 0;
    try {
      // `| 0` and `imul` spare each sum its test for overflow.
      for (; row < rowCount; row = (row + 1) | 0) {
        const timing = codes[row << 1]!;
        if (timing === STILL) continue;
        if (timing >> 8 !== slot) {
          loadGroupTime(groupLines, (slot = timing >> 8), now);
          time = register[0]!;
        }
        const first = Math.imul(row, numbersPerRow);
        let eased = (time - numbers[first]!) / numbers[(first + SPAN) | 0]!;
        if ((timing & 255) === OWN_CURVE) {
          register[0] = eased;
          easeInPlace(owners[row]!.easing, register);
          eased = register[0]!;
          if (codes[row << 1] === STILL) continue;
        } else if (eased > 0 && eased < 1) eased = namedCurve(timing & 255, eased);
        const holder = holders[row]!;
        for (let sites = codes[(row << 1) | SITES]!, at = first; ;) {
          at = (at + 2) | 0;
          const start = numbers[at]!;
          const value = start + (numbers[(at + 1) | 0]! - start) * eased;
          // The sites again, since a call to `storeNumber` would cost as much as all the rest.
          // prettier-ignore
          switch (sites & 63) {
            case 2: holder[keys[2]!] = value; break;
            case 3: holder[keys[3]!] = value; break;
            case 4: holder[keys[4]!] = value; break;
            case 5: holder[keys[5]!] = value; break;
            case 6: holder[keys[6]!] = value; break;
            case 7: holder[keys[7]!] = value; break;
            case 8: holder[keys[8]!] = value; break;
            case 9: holder[keys[9]!] = value; break;
            case 10: holder[keys[10]!] = value; break;
            case 11: holder[keys[11]!] = value; break;
            case 12: holder[keys[12]!] = value; break;
            case 13: holder[keys[13]!] = value; break;
            case 14: holder[keys[14]!] = value; break;
            case 15: holder[keys[15]!] = value; break;
            case 16: holder[keys[16]!] = value; break;
            case 17: holder[keys[17]!] = value; break;
            case 18: holder[keys[18]!] = value; break;
            case 19: holder[keys[19]!] = value; break;
            case 20: holder[keys[20]!] = value; break;
            case 21: holder[keys[21]!] = value; break;
            case 22: holder[keys[22]!] = value; break;
            case 23: holder[keys[23]!] = value; break;
            case 24: holder[keys[24]!] = value; break;
            case 25: holder[keys[25]!] = value; break;
            case 26: holder[keys[26]!] = value; break;
            case 27: holder[keys[27]!] = value; break;
            case 28: holder[keys[28]!] = value; break;
            case 29: holder[keys[29]!] = value; break;
            case 30: holder[keys[30]!] = value; break;
            case 31: holder[keys[31]!] = value; break;
            case 32: holder[keys[32]!] = value; break;
            case 33: holder[keys[33]!] = value; break;
            case 34: holder[keys[34]!] = value; break;
            case 35: holder[keys[35]!] = value; break;
            case 36: holder[keys[36]!] = value; break;
            case 37: holder[keys[37]!] = value; break;
            case 38: holder[keys[38]!] = value; break;
            case 39: holder[keys[39]!] = value; break;
            case 40: holder[keys[40]!] = value; break;
            case 41: holder[keys[41]!] = value; break;
            case 42: holder[keys[42]!] = value; break;
            case 43: holder[keys[43]!] = value; break;
            case 44: holder[keys[44]!] = value; break;
            case 45: holder[keys[45]!] = value; break;
            case 46: holder[keys[46]!] = value; break;
            case 47: holder[keys[47]!] = value; break;
            case 48: holder[keys[48]!] = value; break;
            case 49: holder[keys[49]!] = value; break;
            case 50: holder[keys[50]!] = value; break;
            case 51: holder[keys[51]!] = value; break;
            case 52: holder[keys[52]!] = value; break;
            case 53: holder[keys[53]!] = value; break;
            case 54: holder[keys[54]!] = value; break;
            case 55: holder[keys[55]!] = value; break;
            case 56: holder[keys[56]!] = value; break;
            case 57: holder[keys[57]!] = value; break;
            case 58: holder[keys[58]!] = value; break;
            case 59: holder[keys[59]!] = value; break;
            case 60: holder[keys[60]!] = value; break;
            case 61: holder[keys[61]!] = value; break;
            case 62: holder[keys[62]!] = value; break;
            case 63: holder[keys[63]!] = value; break;
            default: holder[owners[row]!.keyAt((at - first - VALUES) / 2)] = value;
          }
          // A setter may cancel its own animation, which stops the row.
          if ((sites >>= SITE_BITS) === 0 || codes[row << 1] === STILL) break;
        }
        // A setter that seeks can add rows, and so make the lane grow into new arrays.
        if (this.codes !== codes) break;
      }
    } catch (error) {
      const owner = this.owners[row];
      if (owner) owner.abort(error);
      else this.report(error);
    }
    return row + 1;
  }
}
