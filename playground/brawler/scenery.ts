// The layers behind the fight. The farther one is, the less it moves with the camera.
import { WIDTH } from '../../examples/brawler/brawl.js';
import { Pixels, dithers } from '../art/pixels.js';
import { seededRandom } from '../common/random.js';

export const VIEW = { width: 288, height: 120, ground: 106 };

export interface Layer {
  readonly canvas: HTMLCanvasElement;
  /** How far it moves for one pixel of the camera's. */
  readonly depth: number;
}

const SKY = ['#141232', '#1f1a48', '#32235e', '#502d70', '#7d3a78', '#b44f78', '#e8797a'];
const ROOF_TOP = 98;

function paintSky(pixels: Pixels): void {
  const random = seededRandom(3);
  pixels.shade((x, y) => {
    const level = Math.min(y / 14, 6);
    if (random() < 0.01 * (1 - level / 3)) return '#cfc8f5';
    return SKY[Math.floor(level) + +dithers(x, y, level % 1)];
  });
  pixels.disc([222, 40], 12.4, '#ffeed2');
}

function paintTowers(pixels: Pixels, seed: number, lowest: number, color: string): void {
  const random = seededRandom(seed);
  for (let left = 0, width; left < pixels.width; left += width + Math.floor(random() * 6)) {
    width = 14 + Math.floor(random() * 18);
    const top = lowest - Math.floor(random() * 30);
    pixels.box(left, top, width, VIEW.height, color).box(left + 3, top - 3, 4, 3, color);
    for (let y = top + 4; y < ROOF_TOP; y += 6) {
      for (let x = left + 3; x < left + width - 3; x += 5) {
        if (random() < 0.14) pixels.box(x, y, 2, 2, '#c9876f');
      }
    }
  }
}

function paintRoof(pixels: Pixels): void {
  pixels.shade((x, y) => {
    if (y < ROOF_TOP) return (y === 87 || y === 92 || (y > 85 && x % 32 < 2)) && '#17122e';
    if (y === ROOF_TOP) return '#6b5794';
    const row = Math.floor((y - ROOF_TOP) / 7);
    if ((y - ROOF_TOP) % 7 === 0 || (x + row * 13) % 40 === 0) return '#292248';
    return dithers(x, y, (y - 108) / 14) ? '#292248' : '#40356a';
  });
  for (const left of [0, WIDTH - 6]) pixels.box(left, 30, 6, 90, '#17122e');
}

export function paintScenery(): Layer[] {
  const layer = (depth: number, paint: (pixels: Pixels) => void): Layer => {
    const pixels = new Pixels(Math.ceil(VIEW.width + (WIDTH - VIEW.width) * depth), VIEW.height);
    paint(pixels);
    return { canvas: pixels.toCanvas(), depth };
  };
  return [
    layer(0, paintSky),
    layer(0.2, (pixels) => paintTowers(pixels, 5, 72, '#4c2b68')),
    layer(0.45, (pixels) => paintTowers(pixels, 9, 88, '#2c1f50')),
    layer(1, paintRoof),
  ];
}
