import { type Atlas, type Cel, blankCell, packAtlas } from './atlas.js';
import { type Pixels, towards } from './pixels.js';
import { MAGIC } from './warlock.js';

function burst(age: number, color: string): Pixels {
  const pixels = blankCell();
  for (let ray = 0; ray < 8; ray++) {
    const along = (distance: number) =>
      towards([0, 0], ray * 45 + 15, distance * (ray % 2 ? 0.7 : 1));
    pixels.line(along(3 + age * 4), along(10 + age * 2), age ? 1 : 2, color);
  }
  return pixels;
}

function flame(phase: number): Pixels {
  const tongue = (size: number, color: string) => (x: number, y: number) => {
    const height = -y / (13 * size);
    const width = 4.4 * size * Math.sin(Math.PI * Math.sqrt(0.08 + height * 0.92));
    if (height < 0 || height > 1) return undefined;
    return Math.abs(x - 2 * height * Math.sin(phase + y / 2.5)) < width && color;
  };
  return blankCell()
    .shade(tongue(1, '#f0525f'))
    .shade(tongue(0.75, '#ff9d4d'))
    .shade(tongue(0.45, '#ffeaa8'));
}

function bolt(size: number): Pixels {
  return blankCell()
    .glow([0, 0], size * 2.4, MAGIC.deep)
    .disc([0, 0], size, MAGIC.bright)
    .disc([0, 0], size / 2, MAGIC.core);
}

const timed = (ms: number, images: Pixels[]): Cel[] => images.map((pixels) => ({ pixels, ms }));

export function paintEffects(): Atlas {
  return packAtlas('effects', {
    spark: timed(
      50,
      [0, 1, 2, 3].map((age) => burst(age, '#ffd479')),
    ),
    blast: timed(
      50,
      [0, 1, 2, 3].map((age) => burst(age, MAGIC.bright)),
    ),
    bolt: timed(50, [4, 3.2].map(bolt)),
    flame: timed(
      110,
      [0, 1, 2, 3].map((step) => flame((step * Math.PI) / 2)),
    ),
  });
}
