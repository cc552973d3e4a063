// One coordinate of a curve at a time, so that they serve any number of dimensions.

/** A cubic Bézier from `a` to `d`, pulled by `b` and `c`. */
export function bezierAt(a: number, b: number, c: number, d: number, t: number): number {
  const u = 1 - t;
  return u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * d);
}

/**
 * A cardinal spline from `b` to `c`, whose neighbours are `a` and `d`. Tension 0 is Catmull-Rom,
 * and 1 gives straight lines.
 */
export function cardinalAt(
  a: number,
  b: number,
  c: number,
  d: number,
  t: number,
  tension: number,
): number {
  const reach = (1 - tension) / 6;
  return bezierAt(b, b + (c - a) * reach, c - (d - b) * reach, c, t);
}

/** The height, 0 to 1, of `count` parabolic hops in a row. */
export function hopAt(count: number, t: number): number {
  const hop = (t * count) % 1;
  return 4 * hop * (1 - hop);
}
