/** Where a clip stands in a blend. With one property, `y` is 0. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/**
 * Writes each clip's weight at `at`, by gradient bands (Johansen, "Automated Semi-Procedural
 * Animation for Character Locomotion"). A clip has all the weight on its own spot, and none beyond
 * a neighbour's. On a line, that is a straight mix of the two on either side.
 */
export function weigh(spots: readonly Spot[], at: Spot, weights: number[]): void {
  let total = 0;
  for (let index = 0; index < spots.length; index++) {
    const own = spots[index]!;
    let weight = 1;
    for (let other = 0; other < spots.length; other++) {
      if (other === index) continue;
      const x = spots[other]!.x - own.x;
      const y = spots[other]!.y - own.y;
      weight = Math.min(weight, 1 - ((at.x - own.x) * x + (at.y - own.y) * y) / (x * x + y * y));
    }
    total += weights[index] = Math.max(weight, 0);
  }
  // The nearest spot has at least a half, so the total is never 0.
  for (let index = 0; index < spots.length; index++) weights[index]! /= total;
}
