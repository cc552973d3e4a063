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
