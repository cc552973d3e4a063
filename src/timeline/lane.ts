import { namedCurve } from '../easing/curves.js';
import type { Run } from './run.js';
import { siteKeys, sitesFor } from './sites.js';

/** A tween of one or two plain numbers, whose progress is a straight line in the stage's time. */
export interface LaneTween extends Run {
  /** Its row in the lane, or -1. */
  row: number;
  readonly keys: readonly string[];
  /** Applies an easing that has no number. */
  ease(progress: number): number;
}

/** A row's numbers: when progress is 0, how long it takes to reach 1, then each from and goal. */
const WIDTH = 6;
const VALUES = 2;
const UNNUMBERED_CURVE = 255;

/**
 * The fast path: what moves, packed in rows, and written by one loop that calls nothing of the
 * runs and makes no garbage. A row is only a cache; its tween takes the numbers back on leaving.
 */
export class Lane {
  private numbers = new Float64Array(0);
  /** A byte each, from the lowest: curve, first store site, second store site. 0 is a hole. */
  private codes = new Int32Array(0);
  private readonly holders: (Record<string, unknown> | undefined)[] = [];
  private readonly tweens: (LaneTween | undefined)[] = [];
  private rowCount = 0;
  private holeCount = 0;
  /** The hole to fill next. Each hole's first number is the hole after it. */
  private firstHole = 0;
  /** Takes the error of a setter that ended its own animation before it threw. */
  private readonly report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    this.report = report;
  }

  add(
    tween: LaneTween,
    holder: Record<string, unknown>,
    curveId: number | undefined,
    origin: number,
    span: number,
  ): void {
    let row = this.firstHole;
    if (this.holeCount) {
      this.holeCount--;
      this.firstHole = this.numbers[row * WIDTH]! | 0;
    } else if ((row = this.rowCount++) === this.codes.length) this.grow();
    tween.row = row;
    this.numbers[row * WIDTH] = origin;
    this.numbers[row * WIDTH + 1] = span;
    this.codes[row] = (sitesFor(holder, tween.keys) << 8) | (curveId ?? UNNUMBERED_CURVE);
    this.holders[row] = holder;
    this.tweens[row] = tween;
  }

  /** Slots 0 and 1 are the first key's from and goal; 2 and 3 are the second's. */
  getValue(row: number, slot: number): number {
    return this.numbers[row * WIDTH + VALUES + slot]!;
  }

  setValue(row: number, slot: number, value: number): void {
    this.numbers[row * WIDTH + VALUES + slot] = value;
  }

  /** Leaves a hole, because a setter may cancel animations while `render` walks the rows. */
  remove(tween: LaneTween): void {
    this.codes[tween.row] = 0;
    this.holders[tween.row] = this.tweens[tween.row] = undefined;
    this.numbers[tween.row * WIDTH] = this.firstHole;
    this.firstHole = tween.row;
    tween.row = -1;
    this.holeCount++;
  }

  /** Writes every row as of the stage's time `now`. A setter that throws fails its own animation. */
  render(now: number): void {
    if (this.holeCount * 2 > this.rowCount) this.pack();
    for (let row = 0; row < this.rowCount;) row = this.renderFrom(row, now);
  }

  /** By a quarter, not double: spare rows count in the memory that each tween takes. */
  private grow(): void {
    const { numbers, codes } = this;
    const rows = codes.length + (codes.length >> 2) + 16;
    (this.numbers = new Float64Array(rows * WIDTH)).set(numbers);
    (this.codes = new Int32Array(rows)).set(codes);
  }

  /** Closes the holes, so that a tick walks only what moves. */
  private pack(): void {
    const { numbers, codes, holders, tweens, rowCount } = this;
    let kept = 0;
    for (let row = 0; row < rowCount; row++) {
      const tween = tweens[row];
      if (!tween) continue;
      numbers.copyWithin(kept * WIDTH, row * WIDTH, (row + 1) * WIDTH);
      codes[kept] = codes[row]!;
      holders[kept] = holders[row];
      tweens[kept] = tween;
      tween.row = kept++;
    }
    holders.fill(undefined, kept, rowCount);
    tweens.fill(undefined, kept, rowCount);
    this.rowCount = kept;
    this.holeCount = 0;
  }

  /** Returns the row to go on from. One function, because a number passed to a call is boxed. */
  private renderFrom(row: number, now: number): number {
    const { numbers, codes, holders, tweens, rowCount } = this;
    const keys = siteKeys;
    try {
      for (; row < rowCount; row++) {
        const code = codes[row]!;
        if (code === 0) continue;
        const holder = holders[row]!;
        const start = row * WIDTH;
        const curve = code & 255;
        let eased = (now - numbers[start]!) / numbers[start + 1]!;
        if (eased > 0 && eased < 1) {
          eased = curve === UNNUMBERED_CURVE ? tweens[row]!.ease(eased) : namedCurve(curve, eased);
        }
        for (let sites = code >> 8, at = start + VALUES; ; at += 2) {
          const value = numbers[at]! + (numbers[at + 1]! - numbers[at]!) * eased;
          // The store sites: see sites.ts. Their differing indexes stop a minifier merging them.
          // prettier-ignore
          switch (sites & 255) {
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
            default: holder[tweens[row]!.keys[at === start + VALUES ? 0 : 1]!] = value;
          }
          // A setter may have cancelled its own animation.
          if (!(sites >>= 8) || !codes[row]) break;
        }
      }
    } catch (error) {
      const tween = tweens[row];
      if (tween) tween.scope.host.abort(error);
      else this.report(error);
    }
    return row + 1;
  }
}
