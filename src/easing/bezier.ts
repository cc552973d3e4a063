// Solves CSS's timing curve: finds where along it x has a given value, and gives y there.

/** With this many, one step from a guess is nearly always enough. */
const SPANS = 32;
const MOST_ROUNDS = 40;
const MOST_CURVES_KEPT = 16;
/** A step cubes the error. From this near, times the slope squared, it leaves less than rounding. */
const NEAR = 2e-6;

/** The curves that made their tables last. Another with the same `x1` and `x2` borrows one. */
const recent: TimingCurve[] = [];

/** What `solve` works on. As arguments, fractions would be garbage. */
const search = { x: 0.5, place: 0.5 };

/** A cubic Bézier from (0, 0) to (1, 1). A *place* is its parameter `t`, from 0 to 1. */
export class TimingCurve {
  private readonly x1: number;
  private readonly y1: number;
  private readonly x2: number;
  private readonly y2: number;
  /** For each even span of x, the four terms of a cubic that guesses the place. Made at first use. */
  private guesses: number[] | undefined = undefined;

  constructor(x1: number, y1: number, x2: number, y2: number) {
    this.x1 = x1;
    this.y1 = y1;
    this.x2 = x2;
    this.y2 = y2;
  }

  /** Turns the x in `cell[0]`, which is between 0 and 1, into y. */
  ease(cell: Float64Array): void {
    const { x1, x2 } = this;
    const guesses = this.guesses ?? this.findGuesses();
    const x = cell[0]!;
    const span = (x * SPANS) | 0;
    const w = x * SPANS - span;
    const at = span << 2;
    let t = guesses[at]! + w * guesses[at + 1]! + w * w * (guesses[at + 2]! + w * guesses[at + 3]!);
    // The first round of `solve`, written out, which spares the call and the loop.
    let u = 1 - t;
    const error = u * u * (3 * x1 * t) + t * t * (3 * x2 * u + t) - x;
    const square = 3 * (x2 - 2 * x1);
    const bend = square + (3 + 9 * (x1 - x2)) * t;
    const slope = 3 * x1 + t * (square + bend);
    t -= (error * slope) / (slope * slope - error * bend);
    if (!(Math.abs(error) < NEAR * slope * slope)) {
      search.x = x;
      search.place = t;
      this.solve();
      t = search.place;
    }
    u = 1 - t;
    cell[0] = u * u * (3 * this.y1 * t) + t * t * (3 * this.y2 * u + t);
  }

  /** Moves the search's place to its x: by Halley's method, or by halving where that strays. */
  private solve(): void {
    const { x1, x2 } = this;
    const { x } = search;
    const square = 3 * (x2 - 2 * x1);
    let low = 0;
    let high = 1;
    let t = search.place;
    for (let round = 1; ; round++) {
      if (!(t > low && t < high)) t = (low + high) / 2;
      const u = 1 - t;
      // From the nearer end, which keeps its digits where the curve stands upright there.
      const error =
        t <= 0.5
          ? u * u * (3 * x1 * t) + t * t * (3 * x2 * u + t) - x
          : 1 - x - (t * t * (3 * (1 - x2) * u) + u * u * (3 * (1 - x1) * t + u));
      if (error === 0 || round === MOST_ROUNDS) break;
      if (error > 0) high = t;
      else low = t;
      const bend = square + (3 + 9 * (x1 - x2)) * t;
      const slope = 3 * x1 + t * (square + bend);
      t -= (error * slope) / (slope * slope - error * bend);
      if (Math.abs(error) < NEAR * slope * slope) break;
    }
    search.place = t;
  }

  private findGuesses(): number[] {
    const twin = recent.find(({ x1, x2 }) => x1 === this.x1 && x2 === this.x2);
    if (!twin && recent.unshift(this) > MOST_CURVES_KEPT) recent.pop();
    return (this.guesses = twin?.guesses ?? this.tabulate());
  }

  /** Each cubic has the true place, and its true rate of growth, at both ends of its span. */
  private tabulate(): number[] {
    const { x1, x2 } = this;
    const guesses: number[] = [];
    let start = 0;
    let startRate = 0;
    for (let step = 0; step <= SPANS; step++) {
      // From x itself, which is the exact answer where a symmetrical curve stands upright.
      search.x = search.place = step / SPANS;
      if (step > 0 && step < SPANS) this.solve();
      const t = search.place;
      const u = 1 - t;
      const slope = 3 * (u * u * x1 + 2 * u * t * (x2 - x1) + t * t * (1 - x2));
      // Where the curve is upright, the true rate has no bound.
      const rate = 1 / (SPANS * Math.max(slope, 0.05));
      const gain = t - start;
      if (step > 0)
        guesses.push(
          start,
          startRate,
          3 * gain - 2 * startRate - rate,
          startRate + rate - 2 * gain,
        );
      start = t;
      startRate = rate;
    }
    return guesses;
  }
}
