import { gridSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { millisecondsOf, namesOf, refusal } from './files.js';

const GRID = { width: 30, height: 40, cellWidth: 10, cellHeight: 20 };
const cornersOf = (sheet) => sheet.frames.map(({ x, y }) => `${x},${y}`).join(' ');

test('cells are numbered along each row, and form one clip', () => {
  const sheet = gridSheet({ ...GRID, image: 'hero.png', fps: 10 });
  expect(cornersOf(sheet)).toBe('0,0 10,0 20,0 0,20 10,20 20,20');
  expect(sheet.frames[4]).toMatchObject({ name: '4', w: 10, h: 20, sourceW: 10, sourceH: 20 });
  expect(sheet.pages).toEqual([{ image: 'hero.png', w: 30, h: 40, scale: 1 }]);
  expect(millisecondsOf(sheet.clip('default'))).toEqual(Array(6).fill(100));
});

test('margin and spacing move the cells, and a partial cell is left out', () => {
  expect(cornersOf(gridSheet({ ...GRID, height: 44, margin: 1, spacing: 2 }))).toBe(
    '1,1 13,1 1,23 13,23',
  );
});

test('count leaves the last cells unused', () => {
  expect(namesOf(gridSheet({ ...GRID, count: 2 }).clip('default'))).toEqual(['0', '1']);
});

test('a clip is a list of cells, or a range either way', () => {
  const sheet = gridSheet({
    ...GRID,
    clips: { list: [5, 0, 5], up: { from: 1, to: 3 }, down: { from: 2, to: 0 } },
  });
  expect(sheet.clipNames.map((name) => namesOf(sheet.clip(name)).join(''))).toEqual([
    '505',
    '123',
    '210',
  ]);
});

test.each([
  [{ cellWidth: 0 }, /cellWidth must be .*1 or more, not 0/],
  [{ width: undefined }, /width must be .*not undefined/],
  [{ spacing: -1 }, /spacing must be/],
  [{ cellWidth: 31 }, /room for 0 cells of 31 by 20/],
  [{ count: 7 }, /room for 6 cells.*not 7/],
  [{ width: 1e9, height: 1e9 }, /the limit is 1000000/],
  [{ clips: { go: [6] } }, /clip "go" uses cell 6, but the last is 5/],
  [{ clips: { go: [] } }, /clip "go" has no cells/],
  [{ clips: { go: 3 } }, /clip "go" must be an object, not 3/],
  [{ fps: 0 }, /fps must be above 0/],
])('a grid with %j is refused', (options, message) => {
  expect(refusal(() => gridSheet({ ...GRID, ...options }))).toMatch(message);
});
