import type { Quaternion } from 'cueframe';

/** What the gallery's actions move. Each demo has only the properties that it needs. */
export interface Gem {
  readonly x: number;
  readonly y?: number;
  readonly scale?: number;
  /** In radians. */
  readonly rotation?: number;
  /** In degrees. */
  readonly angle?: number;
  readonly pose?: Quaternion;
  readonly alpha?: number;
  readonly tint?: string;
  /** A key of `SHAPES`. */
  readonly image?: string;
  /** Written above it. */
  readonly text?: string;
}

const SHAPES: Readonly<Record<string, Path2D>> = {
  gem: new Path2D('M0 -12L9 0L0 12L-9 0z'),
  star: new Path2D('M0 -14L4 -4L14 0L4 4L0 14L-4 4L-14 0L-4 -4z'),
  ring: new Path2D('M0 -12a12 12 0 1 1 -0.1 0zM0 -6a6 6 0 1 0 0.1 0z'),
  box: new Path2D('M-10 -10h20v20h-20z'),
};

/** The four quarters of a shape, each with the light on it. */
const FACETS = [
  { x: -14, y: -14, light: '#ffffff80' },
  { x: 0, y: -14, light: '#ffffff20' },
  { x: -14, y: 0, light: '#00000018' },
  { x: 0, y: 0, light: '#00000050' },
];

export function drawGem(context: CanvasRenderingContext2D, gem: Gem, usualTint: string): void {
  const { x, y = 0, scale = 1, rotation = 0, angle = 0, alpha = 1, image = 'gem' } = gem;
  context.save();
  context.translate(x, y);
  context.fillStyle = gem.tint ?? usualTint;
  context.font = '14px system-ui, sans-serif';
  context.textAlign = 'center';
  context.fillText(gem.text ?? '', 0, -22);
  context.rotate(rotation + (angle * Math.PI) / 180);
  context.scale(scale, scale);
  if (gem.pose) project(context, gem.pose);
  context.globalAlpha = Math.min(Math.max(alpha, 0), 1);
  context.fill(SHAPES[image]!);
  context.clip(SHAPES[image]!);
  for (const facet of FACETS) {
    context.fillStyle = facet.light;
    context.fillRect(facet.x, facet.y, 14, 14);
  }
  context.restore();
}

/** Turns the plane of the drawing in space, and looks at it head on. */
function project(context: CanvasRenderingContext2D, { x, y, z, w }: Quaternion): void {
  const across = { x: 1 - 2 * (y * y + z * z), y: 2 * (x * y + z * w) };
  const down = { x: 2 * (x * y - z * w), y: 1 - 2 * (x * x + z * z) };
  context.transform(across.x, across.y, down.x, down.y, 0, 0);
}
