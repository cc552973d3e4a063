import * as curves from '../easing/curves.js';
import { register } from './access.js';
import { loadGroupTime } from './group-lines.js';
import * as layout from './row-layout.js';
import { Rows } from './rows.js';
import { siteKeys } from './sites.js';
import * as timingCode from './timing-code.js';

// Constants of its own, for the reason given in access.ts.
const SITES = layout.SITES;
const SITE_BITS = layout.SITE_BITS;
const SPAN = layout.SPAN;
const VALUES = layout.VALUES;
const OWN_CURVE = timingCode.OWN_CURVE;
const STILL = timingCode.STILL;
const FIRST_SHAPED = curves.FIRST_SHAPED;
const powerCurve = curves.powerCurve;
const easeInPlace = curves.easeInPlace;
const shapeInPlace = curves.shapeInPlace;
const keys = siteKeys;
const passing = register;

/** A step change or a turn leaves a row still for a tick, which is no reason to take it away. */
const TICKS_BEFORE_PACKING = 16;

/** The fast path: plain numbers in packed rows, which one loop writes with no garbage and no call to a run. */
export class Lane extends Rows {
  private sparseTicks = 0;
  /** Takes the error of a setter that ended its own animation before it threw. */
  private readonly report: (error: unknown) => void;

  constructor(width: number, report: (error: unknown) => void) {
    super(width);
    this.report = report;
  }

  /** Writes every moving row as of the stage's time `now`. */
  render(now: number, groupLines: Float64Array): void {
    this.sparseTicks = this.movingCount * 2 < this.rowCount ? this.sparseTicks + 1 : 0;
    if (this.sparseTicks > TICKS_BEFORE_PACKING) this.pack();
    if (this.movingCount === 0) return;
    for (let row = 0; row < this.rowCount;) row = this.renderFrom(row, now, groupLines);
  }

  /** Returns the row to go on from. One function, because a number passed to a call is boxed. */
  private renderFrom(firstRow: number, now: number, groupLines: Float64Array): number {
    const { numbers, codes, holders, owners, rowCount, numbersPerRow } = this;
    let row = firstRow | 0;
    let slot = -1;
    let time = 0;
    try {
      // `| 0` and `imul` spare each sum its test for overflow.
      for (; row < rowCount; row = (row + 1) | 0) {
        const timing = codes[row << 1]!;
        if (timing === STILL) continue;
        // Read early, so that a wrong guess at the site is found out sooner.
        let sites = codes[(row << 1) | SITES]!;
        const holder = holders[row]!;
        if (timing >> 8 !== slot) {
          loadGroupTime(groupLines, (slot = timing >> 8), now);
          time = passing[0]!;
        }
        const first = Math.imul(row, numbersPerRow);
        let eased = (time - numbers[first]!) / numbers[(first + SPAN) | 0]!;
        const curve = timing & 255;
        if (curve < FIRST_SHAPED) {
          if (eased > 0 && eased < 1) eased = powerCurve(curve, eased);
        } else if (eased > 0 && eased < 1) {
          passing[0] = eased;
          if (curve === OWN_CURVE) easeInPlace(owners[row]!.easing, passing);
          else shapeInPlace(curve, passing);
          eased = passing[0]!;
          if (codes[row << 1] === STILL) continue;
        }
        for (let at = first; ;) {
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
