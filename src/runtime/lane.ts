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
const FIRST_LONG = curves.FIRST_LONG;
const shortCurve = curves.shortCurve;
const easeInPlace = curves.easeInPlace;
const longCurveInPlace = curves.longCurveInPlace;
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
    this.isDisturbed = false;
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
        if (curve < FIRST_LONG) {
          if (eased > 0 && eased < 1) eased = shortCurve(curve, eased);
        } else if (eased > 0 && eased < 1) {
          passing[0] = eased;
          if (curve === OWN_CURVE) easeInPlace(owners[row]!.easing, passing);
          else longCurveInPlace(curve, passing);
          eased = passing[0]!;
          if (this.isDisturbed && !this.isMoving(row)) break;
        }
        for (let at = first; ;) {
          at = (at + 2) | 0;
          const start = numbers[at]!;
          const value = start + (numbers[(at + 1) | 0]! - start) * eased;
          // The sites again, since a call to `storeNumber` would cost as much as all the rest.
          // prettier-ignore
          switch (sites & 63) {
            case 2: holder[keys.site2] = value; break;
            case 3: holder[keys.site3] = value; break;
            case 4: holder[keys.site4] = value; break;
            case 5: holder[keys.site5] = value; break;
            case 6: holder[keys.site6] = value; break;
            case 7: holder[keys.site7] = value; break;
            case 8: holder[keys.site8] = value; break;
            case 9: holder[keys.site9] = value; break;
            case 10: holder[keys.site10] = value; break;
            case 11: holder[keys.site11] = value; break;
            case 12: holder[keys.site12] = value; break;
            case 13: holder[keys.site13] = value; break;
            case 14: holder[keys.site14] = value; break;
            case 15: holder[keys.site15] = value; break;
            case 16: holder[keys.site16] = value; break;
            case 17: holder[keys.site17] = value; break;
            case 18: holder[keys.site18] = value; break;
            case 19: holder[keys.site19] = value; break;
            case 20: holder[keys.site20] = value; break;
            case 21: holder[keys.site21] = value; break;
            case 22: holder[keys.site22] = value; break;
            case 23: holder[keys.site23] = value; break;
            case 24: holder[keys.site24] = value; break;
            case 25: holder[keys.site25] = value; break;
            case 26: holder[keys.site26] = value; break;
            case 27: holder[keys.site27] = value; break;
            case 28: holder[keys.site28] = value; break;
            case 29: holder[keys.site29] = value; break;
            case 30: holder[keys.site30] = value; break;
            case 31: holder[keys.site31] = value; break;
            case 32: holder[keys.site32] = value; break;
            case 33: holder[keys.site33] = value; break;
            case 34: holder[keys.site34] = value; break;
            case 35: holder[keys.site35] = value; break;
            case 36: holder[keys.site36] = value; break;
            case 37: holder[keys.site37] = value; break;
            case 38: holder[keys.site38] = value; break;
            case 39: holder[keys.site39] = value; break;
            case 40: holder[keys.site40] = value; break;
            case 41: holder[keys.site41] = value; break;
            case 42: holder[keys.site42] = value; break;
            case 43: holder[keys.site43] = value; break;
            case 44: holder[keys.site44] = value; break;
            case 45: holder[keys.site45] = value; break;
            case 46: holder[keys.site46] = value; break;
            case 47: holder[keys.site47] = value; break;
            case 48: holder[keys.site48] = value; break;
            case 49: holder[keys.site49] = value; break;
            case 50: holder[keys.site50] = value; break;
            case 51: holder[keys.site51] = value; break;
            case 52: holder[keys.site52] = value; break;
            case 53: holder[keys.site53] = value; break;
            case 54: holder[keys.site54] = value; break;
            case 55: holder[keys.site55] = value; break;
            case 56: holder[keys.site56] = value; break;
            case 57: holder[keys.site57] = value; break;
            case 58: holder[keys.site58] = value; break;
            case 59: holder[keys.site59] = value; break;
            case 60: holder[keys.site60] = value; break;
            case 61: holder[keys.site61] = value; break;
            case 62: holder[keys.site62] = value; break;
            case 63: holder[keys.site63] = value; break;
            default: holder[owners[row]!.keyAt((at - first - VALUES) / 2)] = value;
          }
          // A setter may cancel its own animation, which stops the row.
          if ((sites >>= SITE_BITS) === 0 || (this.isDisturbed && !this.isMoving(row))) break;
        }
        if (this.isDisturbed) break;
      }
    } catch (error) {
      const owner = this.owners[row];
      if (owner) owner.abort(error);
      else this.report(error);
    }
    return row + 1;
  }
}
