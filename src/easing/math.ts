// Math.sin, exp, pow and atan2 differ in their last bits between JavaScript engines. These use
// only + - * / and Math.sqrt, which IEEE 754 fixes, and are good to about 1e-14.

/** The sine of an angle given in whole turns: `sinTurns(0.25)` is 1. */
export function sinTurns(turns: number): number {
  const halves = Math.floor(turns * 2 + 0.5);
  const x = (turns * 2 - halves) * Math.PI;
  const s = x * x;
  // Taylor's series on [-π/2, π/2], written out: a loop would divide on every term.
  const tail = 1 / 39916800 - s * (1 / 6227020800 - s * (1 / 1307674368e3 - s / 35824e10));
  const sine = x * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * (1 / 362880 - s * tail)))));
  return halves & 1 ? -sine : sine;
}

export function exp(x: number): number {
  let halvings = 0;
  for (; Math.abs(x) > 0.5 && halvings < 99; halvings++) x /= 2;
  let sum = 1;
  for (let term = 13; term > 0; term--) sum = 1 + (sum * x) / term;
  while (halvings--) sum *= sum;
  return sum;
}

/** e to the power of `-x`, for `x` of 0 or more. It never divides, which makes it several times as fast as `exp`. */
export function decayBy(x: number): number {
  // Below 2^-62 it is lost beside any number that it is added to.
  if (x > 43) return 0;
  const halvings = Math.floor(x * Math.LOG2E + 0.5);
  const r = halvings * Math.LN2 - x;
  const s = r * r;
  // Taylor's series, as its even and odd terms, which the processor works out side by side.
  const even = 1 + s * (1 / 2 + s * (1 / 24 + s * (1 / 720 + s * (1 / 40320 + s * (1 / 3628800)))));
  const odd =
    1 + s * (1 / 6 + s * (1 / 120 + s * (1 / 5040 + s * (1 / 362880 + s * (1 / 39916800)))));
  return (even + r * odd) * POWERS_OF_A_HALF[halvings]!;
}

const POWERS_OF_A_HALF = /* @__PURE__ */ Float64Array.from(
  { length: 64 },
  (_, n) => 1 / Number(1n << BigInt(n)),
);

/** The direction of (x, y) in radians, from -π to π. */
export function atan2(y: number, x: number): number {
  if (x < 0) return (y < 0 ? -Math.PI : Math.PI) - atan2(y, -x);
  if (y === 0) return 0;
  // Each round halves the angle, until a short series is exact.
  for (let round = 0; round < 6; round++) x += Math.sqrt(x * x + y * y);
  const t = y / x;
  const s = t * t;
  return 64 * t * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s / 9))));
}
