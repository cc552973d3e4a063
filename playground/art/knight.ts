import { type Atlas, type Cel, FLASH, INK, blankCell, packAtlas } from './atlas.js';
import { type Pixels, type Point, dithers, towards } from './pixels.js';

const PALETTE = {
  W: '#f2f6ff',
  S: '#b4c0dc',
  s: '#7482ad',
  d: '#474f7c',
  k: INK,
  R: '#f0525f',
  r: '#a82c50',
  g: '#ffd479',
  B: '#3d74d0',
  b: '#28489a',
  c: '#8fe3ff',
};

const HELM = [
  '...RRRR......',
  '.RRRRRRR.....',
  'RRrrr.gg.....',
  'Rrr..sSSSS...',
  'rr..sSWWSSS..',
  'r..ssSWSSSSS.',
  '...ssSSSSSSS.',
  '...ssSkkkckk.',
  '...dsSSSSkSS.',
  '...dssSSSkSS.',
  '....dssSSSS..',
  '.....ddsss...',
];

const CHEST = [
  '..sSSSSSs..',
  '.bBBBBBBBs.',
  '.bBBBBgBBB.',
  '.bBBBgggBB.',
  '.bbBBBgBBB.',
  '.bbBBBgBB..',
  '..bbBBBBB..',
  '..kkkkggk..',
  '..bbBBBBB..',
  '.bbBBBBBBB.',
  '.bbBB.BBBB.',
  '.ggg...ggg.',
];

interface Pose {
  /** How far the body is forward of, and below, where it stands. */
  readonly body: Point;
  /** From the shoulder. */
  readonly hand: Point;
  /** In degrees, clockwise from straight ahead. */
  readonly sword: number;
  /** How far the cape streams out. */
  readonly cape: number;
  readonly stride?: number;
  readonly smear?: number;
}

function paint({ body: [x, y], hand: reach, sword, cape, stride = 0, smear }: Pose): Pixels {
  const { W, S, s, d, R, r, g } = PALETTE;
  const shoulder: Point = [x - 1, y - 20];
  const hand: Point = [shoulder[0] + reach[0], shoulder[1] + reach[1]];
  const pixels = blankCell()
    .polygon(
      [
        [x - 2, y - 23],
        [x - 6, y - 21],
        [x - 11 - cape, -5 - cape],
        [x - 7 - cape / 2, -6],
        [x - 2, -4],
      ],
      r,
    )
    .line([x - 5, y - 21], [x - 10 - cape, -6 - cape], 1, R);
  for (const [hip, foot, color] of [
    [x - 2, -6, s],
    [x + 2, 4 + stride, S],
  ] as const) {
    const knee: Point = [(hip + foot) / 2 + 2, -6];
    pixels
      .line([hip, y - 11], knee, 3, d)
      .line(knee, [foot, -3], 3, color)
      .box(foot - 1, -2, 5, 2, s);
  }
  const guard = towards(hand, sword, 2);
  pixels
    .stamp([x - 5, y - 22], CHEST, PALETTE)
    .stamp([x - 7, y - 34], HELM, PALETTE)
    .line(guard, towards(hand, sword, 21), 2, S)
    .line(guard, towards(hand, sword, 23), 1, W)
    .line(towards(guard, sword + 90, 3), towards(guard, sword - 90, 3), 1.5, g)
    .line(shoulder, hand, 3, s)
    .disc(hand, 1.6, S)
    .disc(shoulder, 2.9, S)
    .disc([x - 1, y - 21], 1, W)
    .outline(INK);
  return smear ? addSmear(pixels, shoulder, smear) : pixels;
}

/** The crescent that the blade leaves in the air. */
function addSmear(pixels: Pixels, [cx, cy]: Point, density: number): Pixels {
  return pixels.shade((x, y) => {
    const swept = (Math.atan2(y - cy, x - cx) + 1.7) / 2;
    const depth = 32 - Math.hypot(x - cx, y - cy);
    const inside = swept > 0 && swept < 1 && depth > 0 && depth < 11 * swept * density;
    return inside && dithers(x, y, density * 1.2) && (depth < 4 ? PALETTE.W : PALETTE.c);
  });
}

const cel = (ms: number, pose: Pose, event?: string): Cel => ({ pixels: paint(pose), ms, event });

export function paintKnight(): Atlas {
  const reeling: Pose = { body: [-4, 1], hand: [5, 2], sword: -80, cape: -2 };
  return packAtlas('knight', {
    idle: [0, 0, 1, 1].map((y, index) =>
      cel(180, { body: [0, y], hand: [7, 5], sword: -52 + 3 * y, cape: [0, 1, 2, 1][index]! }),
    ),
    attack: [
      cel(100, { body: [-2, 1], hand: [4, -3], sword: -105, cape: 0 }),
      cel(100, { body: [-3, 2], hand: [-3, -6], sword: -150, cape: -1 }),
      cel(70, { body: [7, 2], hand: [9, 2], sword: 16, cape: 7, stride: 9, smear: 1 }, 'hit'),
      cel(100, { body: [8, 3], hand: [8, 4], sword: 28, cape: 5, stride: 9, smear: 0.45 }),
      cel(130, { body: [3, 1], hand: [7, 5], sword: -12, cape: 2, stride: 4 }),
    ],
    hurt: [
      { pixels: paint(reeling).silhouette(FLASH), ms: 50 },
      cel(150, reeling),
      cel(150, { body: [-2, 3], hand: [6, 6], sword: -20, cape: 0 }),
    ],
  });
}
