import { flipbook, repeat } from 'cueframe';
import { boxesFrom } from 'cueframe/combat';
import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { rect } from '../sheets/files.js';
import { expectRefusal, run, sample } from '../support.js';
import { setUp, sheet, sheetText } from './support.js';

test('slices become boxes of their names, measured from the bottom centre', () => {
  expect(boxesFrom(sheet, 'jab')).toEqual({
    hurt: [rect(-2, -20, 6, 20)],
    hit: [{ ...rect(2, -16, 9, 3), frames: [4, 9], clipFrames: 12 }],
  });
  expect(boxesFrom(sheet, sheet.clip('jab'))).toEqual(boxesFrom(sheet, 'jab'));
});

test("they are measured from the frame's anchor, if it has one", () => {
  const feet = {
    name: 'feet',
    keys: [{ frame: 0, bounds: rect(1, 10, 4, 9), pivot: { x: 2, y: 7 } }],
  };
  expect(boxesFrom(readSheet(sheetText([feet])), 'jab').hit[0]).toMatchObject(rect(4, -13, 9, 3));
});

test('two slices of one name are two boxes of one kind', () => {
  const second = { name: 'hit', keys: [{ frame: 4, bounds: rect(0, 0, 1, 1) }] };
  const { hit } = boxesFrom(readSheet(sheetText([second])), 'jab');
  expect(hit.map(({ frames }) => frames)).toEqual([
    [4, 9],
    [10, 12],
  ]);
});

test.each([
  [{ fps: 120 }, { frames: [7, 18] }],
  [{ frames: 4 }, { frames: [5, 8] }],
  [{ frames: [2, 1, 9], fps: 30 }, { frames: [3, 3] }],
  [{ scale: 0.5, yUp: true }, rect(1, 6.5, 4.5, 1.5)],
])('with %j the hit box has %j', (options, expected) => {
  expect(boxesFrom(sheet, 'jab', options).hit[0]).toMatchObject(expected);
});

test.each([
  [50, 100, 50],
  [70, 45, 33],
  [90, 25, 110],
])(
  'with images of %i, %i and %i ms, a box is there on just the ticks that show its image',
  (...durations) => {
    const timed = readSheet(sheetText([], [100, 100, ...durations]));
    const jab = { action: flipbook(timed.clip('jab')), boxes: boxesFrom(timed, 'jab') };
    const { stage, arena, add } = setUp({ jab });
    const hero = add('hero', 0);
    hero.play('jab');
    const seen = sample(stage, 15, () => [
      hero.target.image === 'HIT',
      arena.boxes(hero, 'hit').length > 0,
    ]);
    expect(seen.map(([, isThere]) => isThere)).toEqual(seen.map(([isShown]) => isShown));
    expect(seen.some(([isShown]) => isShown)).toBe(true);
  },
);

test('a hit box on an image too short to be shown still hits', () => {
  const quick = readSheet(sheetText([], [100, 100, 52, 5, 50]));
  const { stage, hits, add } = setUp({
    jab: { action: flipbook(quick.clip('jab')), boxes: boxesFrom(quick, 'jab') },
  });
  add('hero', 0).play('jab');
  add('foe', 9);
  run(stage, 9);
  expect(hits).toEqual(['4 hero>foe']);
});

test.each([
  ['repeats', repeat(flipbook(sheet.clip('idle'))), undefined],
  ['is held', flipbook(sheet.clip('idle')), { frames: 99 }],
])('boxes keep to their images in a move that %s', (_, action, options) => {
  const { stage, arena, add } = setUp({ sway: { action, boxes: boxesFrom(sheet, 'idle') } });
  const hero = add('hero', 0);
  hero.play('sway', options);
  const seen = sample(
    stage,
    50,
    () => `${hero.target.image} ${arena.boxes(hero, 'hurt').map(({ h }) => h)}`,
  );
  expect(new Set(seen)).toEqual(new Set(['idle0 20', 'idle1 19']));
});

test('a fast move that repeats does not jump over the box of a later pass', () => {
  const spin = { action: repeat(flipbook(sheet.clip('jab'))), boxes: boxesFrom(sheet, 'jab') };
  const { stage, hits, add } = setUp({ spin });
  const hero = add('hero', 0);
  hero.speed = 12;
  hero.play('spin');
  run(stage, 2);
  add('foe', 9);
  run(stage, 2);
  expect(hits).toEqual(['3 hero>foe']);
});

test.each([
  [[{}, 'jab'], 'sheet must be what readSheet() gives'],
  [[sheet, 'jba'], 'Nearest: "jab"'],
  [[sheet, 3], 'clip must be a clip or its name'],
  [[sheet, 'jab', { frames: [1, 2] }], 'frames has 2 numbers, but the clip has 3 images'],
  [[sheet, 'jab', { fsp: 30 }], 'Did you mean "fps"?'],
])('bad input is refused (%#)', (args, message) => {
  expectRefusal(() => boxesFrom(...args), message);
});
