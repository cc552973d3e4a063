// The backdrop of the duel: a ruined terrace under the moon.
import { seededRandom } from '../common/random.js';
import { Pixels, type Point, dithers } from './pixels.js';

export const SCENE = { width: 288, height: 120, ground: 103 };
/** Where the flames stand. */
export const BRAZIERS: readonly Point[] = [
  [62, 82],
  [226, 82],
];

const SKY = ['#141232', '#1f1a48', '#32235e', '#502d70', '#7d3a78', '#b44f78', '#e8797a'];
const STONE = { light: '#5b4a80', face: '#3a3060', shade: '#292248', joint: '#1c1736' };
const MOON: Point = [196, 30];
const TERRACE_TOP = 96;

function paintSky(pixels: Pixels): void {
  const random = seededRandom(7);
  pixels.shade((x, y) => {
    const light = Math.max(0, 1.5 - Math.hypot(x - MOON[0], y - MOON[1]) / 30);
    const level = Math.min((y / 78) ** 1.3 * 6 + light * 1.6, 6);
    const isStar = random() < 0.009 * (1 - level / 3.2);
    return isStar ? '#cfc8f5' : SKY[Math.floor(level) + +dithers(x, y, (level % 1) * 2 - 0.5)];
  });
  pixels.disc(MOON, 15.4, '#f3cfb4').disc([MOON[0] - 2, MOON[1] - 1], 13.3, '#ffeed2');
  for (const [x, y, radius] of [
    [-6, -4, 3.2],
    [4, 5, 2.3],
    [3, -8, 1.5],
    [-5, 7, 1.2],
  ] as const) {
    pixels.disc([MOON[0] + x, MOON[1] + y], radius, '#f3d9bc');
  }
  for (const [x, y, length] of [
    [168, 41, 38],
    [204, 46, 40],
    [70, 34, 44],
    [96, 39, 30],
  ] as const) {
    pixels
      .line([x, y], [x + length, y], 2, '#8a4680')
      .line([x + 9, y - 2], [x + length - 12, y - 2], 2, '#8a4680');
  }
}

function paintDistance(pixels: Pixels): void {
  const peaks = (x: number, period: number): number => Math.abs(((x / period) % 2) - 1);
  pixels.shade((x, y) => y > 56 + 17 * peaks(x + 20, 41) + 6 * peaks(x, 13) && '#63356f');
  for (const [x, top, width] of [
    [84, 56, 7],
    [92, 47, 9],
    [102, 60, 6],
  ] as const) {
    pixels
      .box(x, top, width, 30, '#3f285f')
      .polygon(
        [
          [x - 2, top + 1],
          [x + width / 2, top - 11],
          [x + width + 1, top + 1],
        ],
        '#3f285f',
      )
      .box(x + (width >> 1), top + 4, 1, 2, '#ffd479');
  }
  pixels.shade((x, y) => y > 69 + 11 * peaks(x + 22, 58) + 3 * peaks(x, 9) && '#3f285f');
  pixels.shade((x, y) => y > 80 + 3 * Math.sin(x / 9) + 9 * peaks(x, 3) && '#271c48');
}

function paintTerrace(pixels: Pixels): void {
  pixels.shade((x, y) => {
    if (y < TERRACE_TOP) return undefined;
    const course = Math.floor(Math.sqrt((y - TERRACE_TOP) * 1.3));
    const isSeam = course !== Math.floor(Math.sqrt((y - TERRACE_TOP + 1) * 1.3));
    const across = (x - SCENE.width / 2) / (1 + (y - TERRACE_TOP) / 26) + 440 + course * 11;
    if (y === TERRACE_TOP) return STONE.light;
    if (isSeam || across % 22 < 0.8) return y > 110 ? STONE.joint : STONE.shade;
    const fire = Math.min(...BRAZIERS.map(([at]) => Math.hypot((x - at) / 36, (y - 100) / 9)));
    if (dithers(x, y, 1 - fire)) return '#8a5468';
    return dithers(x, y, (y - 105) / 12) ? STONE.shade : STONE.face;
  });
}

function paintPillar(pixels: Pixels, left: number, top: number): void {
  pixels.shade((x, y) => {
    const across = x - left;
    if (across < 0 || across > 14 || y > 98 || y < top + ((across * 3) % 7)) return undefined;
    if (y % 13 === 0) return STONE.joint;
    const offVine = Math.abs(across - 5.5 - Math.sin(y / 5 + left) * 6);
    if (offVine < 1.5 && (x + y) % 3 && y > top + 20) return '#2f6b66';
    return across > 12 ? STONE.light : across < 4 || across === 8 ? STONE.shade : STONE.face;
  });
  pixels.box(left - 2, 94, 19, 6, STONE.shade).box(left - 2, 94, 19, 1, STONE.light);
}

export function paintRuins(): HTMLCanvasElement {
  const pixels = new Pixels(SCENE.width, SCENE.height);
  paintSky(pixels);
  paintDistance(pixels);
  paintTerrace(pixels);
  for (const [left, top] of [
    [6, 8],
    [31, 56],
    [246, 66],
    [268, 20],
  ] as const)
    paintPillar(pixels, left, top);
  for (const [x, y] of BRAZIERS) {
    pixels
      .box(x - 1, y, 3, 18, STONE.joint)
      .box(x - 4, y + 17, 9, 2, STONE.joint)
      .polygon(
        [
          [x - 6, y],
          [x + 7, y],
          [x + 3, y + 5],
          [x - 3, y + 5],
        ],
        STONE.joint,
      )
      .box(x - 6, y, 13, 1, '#ff9d4d');
  }
  return pixels.toCanvas();
}
