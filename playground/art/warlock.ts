import { type Atlas, type Cel, FLASH, INK, blankCell, packAtlas } from './atlas.js';
import { type Pixels, type Point, towards } from './pixels.js';

export const MAGIC = { core: '#e6fff4', bright: '#7df5c8', deep: '#22a896' };

const PALETTE = {
  V: '#a868e0',
  P: '#7640b8',
  p: '#4a2680',
  k: INK,
  H: '#f0e2c4',
  h: '#b09a84',
  e: MAGIC.bright,
  g: '#ffd479',
  w: '#96603f',
};

const HOOD = [
  '.H...........H.',
  'HH...........Hh',
  'Hh.....VP....Hh',
  'HHh..VVPPP..Hhh',
  '.HHhVVPPPPpHhh.',
  '..hVVPPPPPphh..',
  '...VkkkkPPpp...',
  '..VkkkkkkPppp..',
  '..VkekkekPppp..',
  '..VkekkekPppp..',
  '..PkkkkkkPppp..',
  '...PkkkkPppp...',
  '...PPggPPppp...',
];

interface Pose {
  /** How far the body is behind, and below, where it floats. It faces left. */
  readonly body: Point;
  /** From the shoulder. */
  readonly hand: Point;
  /** In degrees, clockwise from the right. */
  readonly staff: number;
  /** The size of the light on the staff. */
  readonly charge: number;
  readonly sway?: number;
}

function paint({ body: [x, y], hand: reach, staff, charge, sway = 0 }: Pose): Pixels {
  const { V, P, p, H, g, w } = PALETTE;
  const shoulder: Point = [x - 3, y - 23];
  const hand: Point = [shoulder[0] + reach[0], shoulder[1] + reach[1]];
  const orb = towards(hand, staff, 17);
  const hem = [12, 9, 6, 3, 0, -3, -6, -9].map((at, index): Point => [
    at + sway,
    y - (index % 2 ? 2 : 6),
  ]);
  const pixels = blankCell()
    .polygon([[x - 6, y - 27], [x + 6, y - 27], [14 + sway, y - 2], ...hem], p)
    .polygon([[x - 6, y - 27], [x + 2, y - 27], ...hem.slice(3)], P)
    .line([x - 6, y - 24], [sway - 8, y - 4], 1, V)
    .line([x - 2, y - 25], [sway - 3, y - 4], 1, g)
    .polygon(
      [
        [x - 6, y - 28],
        [x + 6, y - 28],
        [x + 10, y - 21],
        [x, y - 19],
        [x - 8, y - 22],
      ],
      P,
    )
    .line([x + 9, y - 22], [x + 1, y - 20], 1, g)
    .stamp([x - 8, y - 39], HOOD, PALETTE)
    .line(shoulder, [hand[0] + 2, hand[1] + 1], 4, V)
    .line(towards(hand, staff, -15), orb, 1.6, w)
    .disc(towards(hand, staff, 14), 1.8, g)
    .disc(hand, 1.6, H)
    .outline(INK)
    .glow(orb, 4 + charge * 1.7, MAGIC.deep)
    .disc(orb, 1.5 + charge * 0.6, MAGIC.bright)
    .disc(orb, 0.6 + charge * 0.4, MAGIC.core);
  for (let mote = 0; charge > 1 && mote < 6; mote++) {
    pixels.disc(towards(orb, mote * 60 + charge * 25, 15 - charge), 0.8, MAGIC.bright);
  }
  return pixels;
}

const cel = (ms: number, pose: Pose, event?: string): Cel => ({ pixels: paint(pose), ms, event });

export function paintWarlock(): Atlas {
  const reeling: Pose = { body: [5, 0], hand: [-7, 3], staff: -112, charge: 0, sway: -1 };
  return packAtlas('warlock', {
    idle: [0, -1, -2, -1].map((y, index) =>
      cel(200, { body: [0, y], hand: [-8, 5], staff: -92, charge: 1, sway: index >> 1 }),
    ),
    cast: [
      ...[2, 3, 4, 5, 6].map((charge) =>
        cel(100, {
          body: [charge >> 1, -1],
          hand: [-9, 6 - charge],
          staff: -96 + charge,
          charge,
          sway: charge % 2,
        }),
      ),
      cel(100, { body: [-3, 0], hand: [-7, 0], staff: -122, charge: 7, sway: 3 }, 'spell'),
      cel(150, { body: [-1, 0], hand: [-8, 3], staff: -108, charge: 1, sway: 2 }),
    ],
    hurt: [
      { pixels: paint(reeling).silhouette(FLASH), ms: 50 },
      cel(150, reeling),
      cel(150, { body: [2, 2], hand: [-8, 5], staff: -102, charge: 0 }),
    ],
  });
}
