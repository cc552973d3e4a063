// Paints the brawler's images, each when it is first shown.
import { FLASH, INK, blankCell } from '../art/atlas.js';
import { Pixels, type Point, dithers, towards } from '../art/pixels.js';
import { POSES, type Pose } from './poses.js';

export interface Palette {
  readonly suit: string;
  readonly shade: string;
  readonly band: string;
  readonly glow: string;
}

export const PALETTES: readonly Palette[] = [
  { suit: '#eef0ff', shade: '#9fa6d6', band: '#2fd6a3', glow: '#7df5c8' },
  { suit: '#e0506a', shade: '#93304f', band: '#ffd479', glow: '#ff9d4d' },
  { suit: '#6f7ce8', shade: '#444a9e', band: '#ff7088', glow: '#d9b3ff' },
];
const SKIN = { near: '#f5c39b', far: '#c98f76' };

/** Where a fighter's feet are in its image. */
export const PIVOT = { x: 36, y: 56 };

/** The knee or elbow between two joints, bent to one side as far as the limb's length allows. */
function bend([ax, ay]: Point, [bx, by]: Point, length: number, side: 1 | -1): Point {
  const span = Math.hypot(bx - ax, by - ay) || 1;
  const out = (side * Math.sqrt(Math.max(length * length - span * span, 0))) / 2 / span;
  return [(ax + bx) / 2 + (by - ay) * out, (ay + by) / 2 - (bx - ax) * out];
}

function paintFighter(pose: Pose, { suit, shade, band }: Palette): Pixels {
  const { hip, neck, streak } = pose;
  const pixels = blankCell();
  const leg = (foot: Point, cloth: string, skin: string): void => {
    const ankle: Point = [foot[0], foot[1] - 2];
    const knee = bend(hip, ankle, 13, 1);
    pixels.line(hip, knee, 5, cloth).line(knee, ankle, 4, cloth);
    pixels.line([foot[0], foot[1] - 1], [foot[0] + 2, foot[1] - 1], 2, skin);
  };
  const arm = (hand: Point, cloth: string, skin: string): void => {
    const shoulder: Point = [neck[0], neck[1] + 2];
    const elbow = bend(shoulder, hand, 12, -1);
    pixels.line(elbow, hand, 3, skin).line(shoulder, elbow, 4, cloth).disc(hand, 2.3, band);
  };
  const lean = (Math.atan2(neck[1] - hip[1], neck[0] - hip[0]) * 180) / Math.PI;
  const head = towards(neck, lean, 5);

  arm(pose.farHand, shade, SKIN.far);
  leg(pose.farFoot, shade, SKIN.far);
  leg(pose.foot, suit, SKIN.near);
  pixels.line(hip, towards(neck, lean, -2), 8, suit);
  pixels.line(towards(hip, lean + 90, 3), towards(hip, lean - 90, 3), 2, INK);
  const brow = towards(head, lean, 1.5);
  pixels
    .disc(towards(head, lean - 25, 1.5), 4, '#3a2440')
    .disc(towards(head, lean + 120, 0.7), 3.4, SKIN.near);
  pixels.line(towards(brow, lean + 90, 3.5), towards(brow, lean - 90, 4), 1.6, band);
  pixels.line(towards(brow, lean - 90, 4), towards(brow, lean - 110, 9), 1.2, band);
  pixels.disc(towards(head, lean + 100, 2.2), 0.7, INK);
  arm(pose.hand, shade, SKIN.near);
  if (pose.flashes) pixels.silhouette(FLASH);
  pixels.outline(INK);
  if (!streak) return pixels;
  const trail = blankCell().line(streak.from, pose[streak.to], 5, FLASH);
  return pixels.shade((x, y) => !pixels.at(x, y) && dithers(x, y, 0.5) && trail.at(x, y));
}

function paintBurst(age: number, color: string): Pixels {
  const pixels = blankCell();
  for (let ray = 0; ray < 8; ray++) {
    const along = (distance: number): Point => towards([0, 0], ray * 45 + 20, distance);
    pixels.line(along(2 + age * 3), along(6 + age * 2 + (ray % 2) * 3), age ? 1 : 2, color);
  }
  return pixels;
}

function paint(name: string, palette: Palette): Pixels {
  const [clip = '', number] = name.split(' ');
  const index = Number(number);
  if (clip === 'burst') return paintBurst(index, palette.glow);
  if (clip !== 'bolt') return paintFighter(POSES[clip]![index]!, palette);
  return blankCell()
    .glow([-4, 0], 8 + index, palette.band)
    .disc([0, 0], 4 - index / 2, palette.glow)
    .disc([1, 0], 2, FLASH);
}

const painted = new Map<string, HTMLCanvasElement>();

/** The image of this name in examples/brawler/sheet.json, in one player's colours. */
export function imageOf(name: string, player: number): HTMLCanvasElement {
  const key = `${player} ${name}`;
  if (!painted.has(key)) painted.set(key, paint(name, PALETTES[player]!).toCanvas());
  return painted.get(key)!;
}
