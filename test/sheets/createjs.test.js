import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { clipsOf, millisecondsOf, namesOf, refusal } from './files.js';

const frames = [0, 1, 2, 3].map((n) => [n * 10, 0, 10, 20]);
const sheetOf = (rest, options) => readSheet({ images: ['a.png'], frames, ...rest }, options);

test('a frame has its rectangle, its page, and its registration point as an anchor', () => {
  const sheet = sheetOf({
    images: ['a.png', 'b.png'],
    frames: [frames[0], [2, 4, 10, 20, 1, 5, -10]],
  });
  expect([sheet.format, sheet.pages.map(({ image }) => image)]).toEqual([
    'createjs',
    ['a.png', 'b.png'],
  ]);
  expect(sheet.frames).toMatchObject([
    { name: '0', anchor: { x: 0, y: 0 } },
    { name: '1', x: 2, y: 4, w: 10, h: 20, page: 1, anchor: { x: 0.5, y: -0.5 } },
  ]);
  expect(sheetOf({}).frames[0]).not.toHaveProperty('anchor');
});

test.each([
  [2, '2', 100, {}],
  [[2], '2', 100, {}],
  [[1, 3], '123', 100, {}],
  [[1, 2, true, 0.5], '12', 200, {}],
  [[1, 2, false], '12', 100, { repeat: 1 }],
  [[1, 2, 'rest', 2], '12', 50, { repeat: 1, next: 'rest' }],
  [{ frames: [3, 0, 3], speed: 4, next: 'go' }, '303', 25, {}],
  [{ frames: 1, next: null }, '1', 100, { repeat: 1 }],
])('the animation %j is the frames %s, of %i ms each', (go, names, milliseconds, ending) => {
  const { frames, ...rest } = sheetOf({ framerate: 10, animations: { go } }).clip('go');
  expect(namesOf({ frames }).join('')).toBe(names);
  expect(new Set(millisecondsOf({ frames }))).toEqual(new Set([milliseconds]));
  expect(rest).toStrictEqual(ending);
});

test('with no framerate, speed multiplies fps; with no animations, the clip is "default"', () => {
  const sheet = sheetOf({ animations: { go: [0, 0, true, 2] } }, { fps: 5 });
  expect(millisecondsOf(sheet.clip('go'))).toEqual([100]);
  expect(clipsOf(sheetOf({}))).toEqual({ default: ['0', '1', '2', '3'] });
});

test('a grid is cut from images of the given size, with the margin on every side', () => {
  const grid = { width: 10, height: 10, margin: 2, spacing: 1, count: 5, regX: 5 };
  const sheet = sheetOf(
    { images: ['a', 'b'], frames: grid },
    { imageSize: { width: 35, height: 25 } },
  );
  expect(sheet.frames.map(({ x, y, page = 0 }) => `${page}:${x},${y}`).join(' ')).toBe(
    '0:2,2 0:13,2 0:2,13 0:13,13 1:2,2',
  );
  expect(sheet.frames[0].anchor).toEqual({ x: 0.5, y: 0 });
});

test('a grid of unknown size gives its clips, and says what to pass', () => {
  const grid = { frames: { width: 10, height: 10 } };
  const sheet = sheetOf({ ...grid, animations: { go: [1, 2] } });
  expect(clipsOf(sheet)).toEqual({ go: ['1', '2'] });
  expect(sheet.warnings).toEqual([expect.stringContaining('imageSize')]);
  expect(refusal(() => sheetOf(grid))).toMatch(/imageSize/);
  expect(refusal(() => sheetOf(grid, { imageSize: { width: 9 } }))).toMatch(/imageSize.height/);
});

test.each([
  [{ animations: { go: [1, 4] } }, /animations.go\[1\] must be the number of a frame.*has 4/],
  [{ animations: { go: [2, 1] } }, /animations.go\[1\] must be 2 or more/],
  [{ frames: [[0, 0, 1]] }, /frames\[0\] must be \[x, y, width, height\]/],
  [{ frames: [[0, 0, 1, 1, 1]] }, /frames\[0\]\[4\] must be an index into "images"/],
])('%j is refused by place', (rest, message) => {
  expect(refusal(() => sheetOf(rest))).toMatch(message);
});
