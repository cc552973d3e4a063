export type Point = readonly [x: number, y: number];
type ColorAt = (x: number, y: number) => string | false | undefined;

/** The order in which the pixels of a 4 by 4 tile turn on as a dither gets denser. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

export const dithers = (x: number, y: number, density: number): boolean =>
  density * 16 > DITHER[(y & 3) * 4 + (x & 3)]! + 0.5;

/** A small picture, painted in whole pixels. A canvas's own shapes would have soft edges. */
export class Pixels {
  readonly width: number;
  readonly height: number;
  private readonly colors: (string | undefined)[];
  /** The pixel that has the coordinates 0, 0. */
  private readonly origin: Point;

  constructor(width: number, height: number, origin: Point = [0, 0]) {
    this.width = width;
    this.height = height;
    this.origin = origin;
    this.colors = Array.from({ length: width * height });
  }

  /** Paints each pixel for which `colorAt` gives a colour. All other shapes are made with this. */
  shade(colorAt: ColorAt): this {
    const [x, y] = this.origin;
    return this.shadeNear(
      [
        [-x, -y],
        [this.width - x, this.height - y],
      ],
      0,
      colorAt,
    );
  }

  /** Visits only the box around some points, which makes a small shape cheap. */
  private shadeNear(points: readonly Point[], margin: number, colorAt: ColorAt): this {
    const { width, height, origin } = this;
    const range = (axis: 0 | 1, size: number): Point => {
      const along = points.map((point) => point[axis] + origin[axis]);
      return [
        Math.max(Math.floor(Math.min(...along) - margin), 0),
        Math.min(Math.max(...along) + margin + 1, size),
      ];
    };
    const [[left, right], [top, bottom]] = [range(0, width), range(1, height)];
    // Written afterwards, so that `colorAt` may read the picture as it was.
    const painted: [at: number, color: string][] = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const color = colorAt(x - origin[0], y - origin[1]);
        if (color) painted.push([y * width + x, color]);
      }
    }
    for (const [at, color] of painted) this.colors[at] = color;
    return this;
  }

  at(x: number, y: number): string | undefined {
    const column = x + this.origin[0];
    if (column < 0 || column >= this.width) return undefined;
    return this.colors[(y + this.origin[1]) * this.width + column];
  }

  box(left: number, top: number, width: number, height: number, color: string): this {
    return this.shadeNear(
      [
        [left, top],
        [left + width - 1, top + height - 1],
      ],
      0,
      () => color,
    );
  }

  disc([cx, cy]: Point, radius: number, color: string): this {
    return this.shadeNear(
      [[cx, cy]],
      radius,
      (x, y) => (x - cx) ** 2 + (y - cy) ** 2 <= radius ** 2 && color,
    );
  }

  /** A dithered disc that thins out towards its rim. */
  glow([cx, cy]: Point, radius: number, color: string): this {
    return this.shadeNear(
      [[cx, cy]],
      radius,
      (x, y) => dithers(x, y, 1 - Math.hypot(x - cx, y - cy) / radius) && color,
    );
  }

  line([ax, ay]: Point, [bx, by]: Point, thickness: number, color: string): this {
    const [dx, dy] = [bx - ax, by - ay];
    return this.shadeNear(
      [
        [ax, ay],
        [bx, by],
      ],
      thickness,
      (x, y) => {
        const along = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1);
        const t = Math.min(Math.max(along, 0), 1);
        return Math.hypot(x - ax - t * dx, y - ay - t * dy) <= thickness / 2 + 0.05 && color;
      },
    );
  }

  polygon(corners: readonly Point[], color: string): this {
    return this.shadeNear(corners, 0, (x, y) => {
      const edgesToTheRight = corners.filter(([ax, ay], index) => {
        const [bx, by] = corners.at(index - 1)!;
        return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
      });
      return edgesToTheRight.length % 2 === 1 && color;
    });
  }

  /** Paints rows of letters, each of which names a colour of the palette. */
  stamp([left, top]: Point, rows: readonly string[], palette: Record<string, string>): this {
    return this.shade((x, y) => palette[rows[y - top]?.[x - left] ?? '']);
  }

  outline(color: string): this {
    const touches = (x: number, y: number): unknown =>
      this.at(x - 1, y) ?? this.at(x + 1, y) ?? this.at(x, y - 1) ?? this.at(x, y + 1);
    return this.shade((x, y) => !this.at(x, y) && !!touches(x, y) && color);
  }

  silhouette(color: string): this {
    return this.shade((x, y) => this.at(x, y) && color);
  }

  drawOn(context: CanvasRenderingContext2D, left: number, top: number): void {
    this.colors.forEach((color, at) => {
      if (!color) return;
      context.fillStyle = color;
      context.fillRect(left + (at % this.width), top + Math.floor(at / this.width), 1, 1);
    });
  }

  toCanvas(): HTMLCanvasElement {
    const { width, height } = this;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    this.drawOn(canvas.getContext('2d')!, 0, 0);
    return canvas;
  }
}

/** The point `distance` away, at an angle in degrees clockwise from the right. */
export function towards([x, y]: Point, degrees: number, distance: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [x + Math.cos(radians) * distance, y + Math.sin(radians) * distance];
}
