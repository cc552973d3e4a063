import * as curves from '../easing/curves.js';
import { register } from './access.js';
import { loadGroupTime } from './group-lines.js';
import * as grid from './grid.js';
import * as plainLayout from './row-layout.js';
import { siteKeys } from './sites.js';
import * as timingCode from './timing-code.js';
import * as layout from './turn-rows.js';
import { type PropertyRowOwner, TurnRows } from './turn-rows.js';

// Constants of its own, for the reason given in access.ts.
const ASSIGNS = layout.ASSIGNS;
const DELEGATES = layout.DELEGATES;
const ADDS = layout.ADDS;
const LENDS = layout.LENDS;
const SPAN = layout.SPAN;
const CELLS = layout.CELLS;
const SITES = layout.SITES;
const START = layout.START;
const LAYOUT = layout.LAYOUT;
const LAST_PROGRESS = layout.LAST_PROGRESS;
const ASSIGNED_FORMULA = layout.ASSIGNED_FORMULA;
const ADDED = layout.ADDED;
const BASE = layout.BASE;
const SHOWN = layout.SHOWN;
const ADDED_FORMULA = layout.ADDED_FORMULA;
const FIRST_LONG = curves.FIRST_LONG;
const shortCurve = curves.shortCurve;
const easeInPlace = curves.easeInPlace;
const longCurveInPlace = curves.longCurveInPlace;
const GRID = grid.GRID;
const SITE_BITS = plainLayout.SITE_BITS;
const OWN_CURVE = timingCode.OWN_CURVE;
const STILL = timingCode.STILL;
const keys = siteKeys;
const passing = register;

const numberIn = (held: unknown): number => (typeof held === 'number' ? held : NaN);

/**
 * What happens at the last instant of every tick, in the order in which animations were started:
 * the writing of a `by`, of a value such as a colour and of all that an `onUpdate` will read, and
 * the turns of writers.
 */
export class TurnLane extends TurnRows {
  /** This tick's writing has begun, so a row added now would miss it. */
  hasBegun = false;
  /** The rows of animations started before this one have been written in this tick. */
  nextOrder = 0;
  /** The place in the order of the next row to write. */
  private next = 0;
  private isInterrupted = false;
  private readonly report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    super();
    this.report = report;
  }

  /**
   * Writes the rows, not yet written in this tick, of the animations started before `order`. False
   * if it was interrupted.
   */
  renderBefore(order: number, now: number, groupLines: Float64Array): boolean {
    if (!this.hasBegun) {
      this.hasBegun = true;
      this.next = 0;
      this.order.update();
    }
    this.isInterrupted = false;
    if (this.next < this.order.count) this.renderRows(order, now, groupLines);
    if (this.isInterrupted) return false;
    this.nextOrder = Math.max(this.nextOrder, order);
    return true;
  }

  /** Whether rows of animations started before `order` may have yet to be written in this tick. */
  hasRowsBefore(order: number): boolean {
    return !this.hasBegun || order > this.nextOrder;
  }

  /** Stops `renderBefore` after the row that it is writing. */
  interrupt(): void {
    this.isInterrupted = true;
  }

  endTick(): void {
    this.hasBegun = false;
    this.nextOrder = 0;
  }

  /** One function with the sites in it, as in `Lane`: calls would take twice as long as all the rest. */
  private renderRows(before: number, now: number, groupLines: Float64Array): void {
    // No row is added meanwhile, so the arrays stay the same.
    const { codes, holders, formulas, tasks } = this;
    const owners = this.owners as PropertyRowOwner[];
    const { numbers } = this.arena;
    const { rows, orders, count } = this.order;
    let row = 0;
    let slot = -1;
    let time = 0;
    try {
      for (let place = this.next; place < count && !this.isInterrupted;) {
        const order = orders[place]!;
        if (order >= before) break;
        row = rows[place]!;
        this.nextOrder = order;
        this.next = place = (place + 1) | 0;
        const first = row << 2;
        const timing = codes[first]!;
        if (timing === STILL) {
          tasks[row]?.perform(owners[row]!, holders[row]!, row);
          continue;
        }
        if (timing >> 8 !== slot) {
          loadGroupTime(groupLines, (slot = timing >> 8), now);
          time = passing[0]!;
        }
        const start = codes[first | START]!;
        const progress = (time - numbers[start]!) / numbers[(start + SPAN) | 0]!;
        let eased = progress;
        if (progress > 0 && progress < 1) {
          const curve = timing & 255;
          if (curve < FIRST_LONG) eased = shortCurve(curve, progress);
          else {
            passing[0] = progress;
            if (curve === OWN_CURVE) easeInPlace(owners[row]!.easing, passing);
            else longCurveInPlace(curve, passing);
            eased = passing[0]!;
          }
        }
        const holder = holders[row]!;
        const formula = formulas[row];
        const effect = codes[first | LAYOUT]! & 3;
        const cellSize = codes[first | LAYOUT]! >> 2;
        let sites = codes[first | SITES]!;
        let at = (start + CELLS) | 0;
        // Any of the game's code may cancel the animation, which stops the row.
        for (
          let index = 0;
          sites !== 0 && codes[first] !== STILL;
          index = (index + 1) | 0, sites >>= SITE_BITS, at = (at + cellSize) | 0
        ) {
          const formulaAt = (at + (effect < ADDS ? ASSIGNED_FORMULA : ADDED_FORMULA)) | 0;
          let value: number;
          if (formula === undefined) {
            const from = numbers[formulaAt]!;
            const goal = numbers[(formulaAt + 1) | 0]!;
            value = eased === 1 ? goal : from + (goal - from) * eased;
          } else {
            passing[0] = eased;
            if (effect === DELEGATES) numbers[(at + LAST_PROGRESS) | 0] = progress;
            formula.apply(numbers, formulaAt, owners[row], index);
            value = passing[0]!;
            if (effect === DELEGATES || codes[first] === STILL) continue;
          }
          if (effect === ASSIGNS) numbers[(at + LAST_PROGRESS) | 0] = progress;
          else {
            // `Share.addUpTo` and `Loan.addUpTo`, for a property that has no other writer.
            // `toGrid` is written out, because Chromium boxes a number that may have come from a call.
            const total = effect === LENDS ? Math.floor(value * GRID + 0.5) / GRID : value;
            const added = numbers[(at + ADDED) | 0]!;
            if (total === added) continue;
            let held: number;
            // prettier-ignore
            switch (sites & 63) {
              case 2: held = numberIn(holder[keys.site2]); break;
              case 3: held = numberIn(holder[keys.site3]); break;
              case 4: held = numberIn(holder[keys.site4]); break;
              case 5: held = numberIn(holder[keys.site5]); break;
              case 6: held = numberIn(holder[keys.site6]); break;
              case 7: held = numberIn(holder[keys.site7]); break;
              case 8: held = numberIn(holder[keys.site8]); break;
              case 9: held = numberIn(holder[keys.site9]); break;
              case 10: held = numberIn(holder[keys.site10]); break;
              case 11: held = numberIn(holder[keys.site11]); break;
              case 12: held = numberIn(holder[keys.site12]); break;
              case 13: held = numberIn(holder[keys.site13]); break;
              case 14: held = numberIn(holder[keys.site14]); break;
              case 15: held = numberIn(holder[keys.site15]); break;
              case 16: held = numberIn(holder[keys.site16]); break;
              case 17: held = numberIn(holder[keys.site17]); break;
              case 18: held = numberIn(holder[keys.site18]); break;
              case 19: held = numberIn(holder[keys.site19]); break;
              case 20: held = numberIn(holder[keys.site20]); break;
              case 21: held = numberIn(holder[keys.site21]); break;
              case 22: held = numberIn(holder[keys.site22]); break;
              case 23: held = numberIn(holder[keys.site23]); break;
              case 24: held = numberIn(holder[keys.site24]); break;
              case 25: held = numberIn(holder[keys.site25]); break;
              case 26: held = numberIn(holder[keys.site26]); break;
              case 27: held = numberIn(holder[keys.site27]); break;
              case 28: held = numberIn(holder[keys.site28]); break;
              case 29: held = numberIn(holder[keys.site29]); break;
              case 30: held = numberIn(holder[keys.site30]); break;
              case 31: held = numberIn(holder[keys.site31]); break;
              case 32: held = numberIn(holder[keys.site32]); break;
              case 33: held = numberIn(holder[keys.site33]); break;
              case 34: held = numberIn(holder[keys.site34]); break;
              case 35: held = numberIn(holder[keys.site35]); break;
              case 36: held = numberIn(holder[keys.site36]); break;
              case 37: held = numberIn(holder[keys.site37]); break;
              case 38: held = numberIn(holder[keys.site38]); break;
              case 39: held = numberIn(holder[keys.site39]); break;
              case 40: held = numberIn(holder[keys.site40]); break;
              case 41: held = numberIn(holder[keys.site41]); break;
              case 42: held = numberIn(holder[keys.site42]); break;
              case 43: held = numberIn(holder[keys.site43]); break;
              case 44: held = numberIn(holder[keys.site44]); break;
              case 45: held = numberIn(holder[keys.site45]); break;
              case 46: held = numberIn(holder[keys.site46]); break;
              case 47: held = numberIn(holder[keys.site47]); break;
              case 48: held = numberIn(holder[keys.site48]); break;
              case 49: held = numberIn(holder[keys.site49]); break;
              case 50: held = numberIn(holder[keys.site50]); break;
              case 51: held = numberIn(holder[keys.site51]); break;
              case 52: held = numberIn(holder[keys.site52]); break;
              case 53: held = numberIn(holder[keys.site53]); break;
              case 54: held = numberIn(holder[keys.site54]); break;
              case 55: held = numberIn(holder[keys.site55]); break;
              case 56: held = numberIn(holder[keys.site56]); break;
              case 57: held = numberIn(holder[keys.site57]); break;
              case 58: held = numberIn(holder[keys.site58]); break;
              case 59: held = numberIn(holder[keys.site59]); break;
              case 60: held = numberIn(holder[keys.site60]); break;
              case 61: held = numberIn(holder[keys.site61]); break;
              case 62: held = numberIn(holder[keys.site62]); break;
              case 63: held = numberIn(holder[keys.site63]); break;
              default: held = numberIn(holder[owners[row]!.keyAt(index)]);
            }
            if (codes[first] === STILL) break;
            if (held !== numbers[(at + SHOWN) | 0]) {
              passing[0] = held;
              if (!Number.isFinite(held)) owners[row]!.readAt(index);
              numbers[(at + BASE) | 0] = passing[0]! - added;
            }
            numbers[(at + ADDED) | 0] = total;
            numbers[(at + SHOWN) | 0] = value = numbers[(at + BASE) | 0]! + total;
          }
          if (!Number.isFinite(value)) {
            passing[0] = value;
            owners[row]!.refuseAt(index);
          }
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
            default: holder[owners[row]!.keyAt(index)] = value;
          }
          if (effect !== LENDS || codes[first] === STILL) continue;
          // A setter may keep something other than it was given.
          let kept: number;
          // prettier-ignore
          switch (sites & 63) {
            case 2: kept = numberIn(holder[keys.site2]); break;
            case 3: kept = numberIn(holder[keys.site3]); break;
            case 4: kept = numberIn(holder[keys.site4]); break;
            case 5: kept = numberIn(holder[keys.site5]); break;
            case 6: kept = numberIn(holder[keys.site6]); break;
            case 7: kept = numberIn(holder[keys.site7]); break;
            case 8: kept = numberIn(holder[keys.site8]); break;
            case 9: kept = numberIn(holder[keys.site9]); break;
            case 10: kept = numberIn(holder[keys.site10]); break;
            case 11: kept = numberIn(holder[keys.site11]); break;
            case 12: kept = numberIn(holder[keys.site12]); break;
            case 13: kept = numberIn(holder[keys.site13]); break;
            case 14: kept = numberIn(holder[keys.site14]); break;
            case 15: kept = numberIn(holder[keys.site15]); break;
            case 16: kept = numberIn(holder[keys.site16]); break;
            case 17: kept = numberIn(holder[keys.site17]); break;
            case 18: kept = numberIn(holder[keys.site18]); break;
            case 19: kept = numberIn(holder[keys.site19]); break;
            case 20: kept = numberIn(holder[keys.site20]); break;
            case 21: kept = numberIn(holder[keys.site21]); break;
            case 22: kept = numberIn(holder[keys.site22]); break;
            case 23: kept = numberIn(holder[keys.site23]); break;
            case 24: kept = numberIn(holder[keys.site24]); break;
            case 25: kept = numberIn(holder[keys.site25]); break;
            case 26: kept = numberIn(holder[keys.site26]); break;
            case 27: kept = numberIn(holder[keys.site27]); break;
            case 28: kept = numberIn(holder[keys.site28]); break;
            case 29: kept = numberIn(holder[keys.site29]); break;
            case 30: kept = numberIn(holder[keys.site30]); break;
            case 31: kept = numberIn(holder[keys.site31]); break;
            case 32: kept = numberIn(holder[keys.site32]); break;
            case 33: kept = numberIn(holder[keys.site33]); break;
            case 34: kept = numberIn(holder[keys.site34]); break;
            case 35: kept = numberIn(holder[keys.site35]); break;
            case 36: kept = numberIn(holder[keys.site36]); break;
            case 37: kept = numberIn(holder[keys.site37]); break;
            case 38: kept = numberIn(holder[keys.site38]); break;
            case 39: kept = numberIn(holder[keys.site39]); break;
            case 40: kept = numberIn(holder[keys.site40]); break;
            case 41: kept = numberIn(holder[keys.site41]); break;
            case 42: kept = numberIn(holder[keys.site42]); break;
            case 43: kept = numberIn(holder[keys.site43]); break;
            case 44: kept = numberIn(holder[keys.site44]); break;
            case 45: kept = numberIn(holder[keys.site45]); break;
            case 46: kept = numberIn(holder[keys.site46]); break;
            case 47: kept = numberIn(holder[keys.site47]); break;
            case 48: kept = numberIn(holder[keys.site48]); break;
            case 49: kept = numberIn(holder[keys.site49]); break;
            case 50: kept = numberIn(holder[keys.site50]); break;
            case 51: kept = numberIn(holder[keys.site51]); break;
            case 52: kept = numberIn(holder[keys.site52]); break;
            case 53: kept = numberIn(holder[keys.site53]); break;
            case 54: kept = numberIn(holder[keys.site54]); break;
            case 55: kept = numberIn(holder[keys.site55]); break;
            case 56: kept = numberIn(holder[keys.site56]); break;
            case 57: kept = numberIn(holder[keys.site57]); break;
            case 58: kept = numberIn(holder[keys.site58]); break;
            case 59: kept = numberIn(holder[keys.site59]); break;
            case 60: kept = numberIn(holder[keys.site60]); break;
            case 61: kept = numberIn(holder[keys.site61]); break;
            case 62: kept = numberIn(holder[keys.site62]); break;
            case 63: kept = numberIn(holder[keys.site63]); break;
            default: kept = numberIn(holder[owners[row]!.keyAt(index)]);
          }
          if (Number.isFinite(kept)) numbers[(at + SHOWN) | 0] = kept;
        }
      }
    } catch (error) {
      this.interrupt();
      const owner = this.owners[row];
      if (owner) owner.abort(error);
      else this.report(error);
    }
  }
}
