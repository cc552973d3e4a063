/** What the gallery's actions move. */
export interface Gem {
  x: number;
  y: number;
  scale: number;
  rotation: number;
  alpha: number;
  tint: string;
}

export const gemAt = (x: number): Gem => ({
  x,
  y: 0,
  scale: 1,
  rotation: 0,
  alpha: 1,
  tint: '#ffd479',
});

/** The four facets, each as its outer corners and the light on it. */
const FACETS = [
  [0, -12, -9, 0, '#ffffff80'],
  [0, -12, 9, 0, '#ffffff20'],
  [0, 12, -9, 0, '#00000018'],
  [0, 12, 9, 0, '#00000050'],
] as const;

export function drawGem(context: CanvasRenderingContext2D, gem: Gem): void {
  context.save();
  context.translate(gem.x, gem.y);
  context.rotate(gem.rotation);
  context.scale(gem.scale, gem.scale);
  context.globalAlpha = Math.min(Math.max(gem.alpha, 0), 1);
  for (const [ax, ay, bx, by, light] of FACETS) {
    const facet = new Path2D(`M0 0L${ax} ${ay}L${bx} ${by}z`);
    for (context.fillStyle of [gem.tint, light]) context.fill(facet);
  }
  context.restore();
}
