import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { SAMPLES, TRIMMED_FRAME, namesOf, refusal } from './files.js';

const atlas = (...lines) => ['hero.png', 'size: 64, 32', ...lines, ''].join('\n');
const OLD = [
  '  rotate: true',
  '  xy: 2, 4',
  '  size: 10, 20',
  '  orig: 16, 32',
  '  offset: 1, 7',
  '  index: -1',
];
const NEW = ['offsets:1,7,16,32', 'bounds:2,4,10,20'];

test.each([
  ['old', OLD],
  ['new', [...NEW, 'rotate:90']],
])('the %s format trims from the bottom and turns counter-clockwise', (_, lines) => {
  const sheet = readSheet(atlas('hero', ...lines));
  expect(sheet.frames).toStrictEqual([{ ...TRIMMED_FRAME, counterclockwise: true }]);
  expect(sheet.pages).toStrictEqual([{ image: 'hero.png', w: 64, h: 32, scale: 1 }]);
});

test('270 degrees is a clockwise turn, and 180 is both flips', () => {
  const turned = (degrees) => readSheet(atlas('hero', ...NEW, `rotate:${degrees}`)).frames[0];
  expect(turned(270)).toStrictEqual(TRIMMED_FRAME);
  expect(turned(180)).toMatchObject({
    rotated: false,
    flipX: true,
    flipY: true,
    offsetX: 5,
    offsetY: 7,
  });
});

test('indexed regions form a clip of exactly their name, in order of index', () => {
  const region = (name, index) => [name, `index:${index}`, 'bounds:0,0,1,1'];
  const sheet = readSheet(
    atlas(...region('hit2', 10), ...region('hit2', 9), ...region('a-', 0), ...region('logo', -1)),
  );
  expect(sheet.clipNames).toEqual(['hit2', 'a-']);
  expect(namesOf(sheet.clip('hit2'))).toEqual(['hit2_9', 'hit2_10']);
});

test('pages need no size, and a clip runs across them', () => {
  const sheet = readSheet(SAMPLES['old libgdx']);
  const pageOf = (name) => sheet.pages[sheet.frame(name).page ?? 0].image;
  expect(namesOf(sheet.clip('é')).map(pageOf)).toEqual(['1.png', '2.png']);
});

test('a page that gives only its name starts after a blank line', () => {
  const sheet = readSheet(atlas('a', ...NEW, '', 'two.png', 'b', ...NEW));
  expect(sheet.frames.map(({ page }) => page)).toEqual([undefined, 1]);
});

test('custom entries are passed over, and names may hold colons and brackets', () => {
  const lines = [
    '[hero].png',
    'scale:0.5',
    'mod:sword',
    'bounds:0,0,1,1',
    'split:1,1,1,1',
    'note: any',
  ];
  const sheet = readSheet(lines.join('\n'));
  expect(sheet.pages).toEqual([{ image: '[hero].png', scale: 0.5 }]);
  expect(sheet.frames.map(({ name }) => name)).toEqual(['mod:sword']);
});

test.each([
  [atlas('a', 'bounds:0,0,1'), /^Line 4: bounds must be 4 numbers/],
  [atlas('a', 'bounds:0,0,x,1'), /^Line 4: bounds\[2\] must be a number, not "x"/],
  [atlas('a', ...NEW, 'rotate:45'), /^Line 6: rotate must be true, false, 0, 90, 180 or 270/],
  [atlas('a', ...NEW, ...NEW), /^Line 6: "a" has a second offsets/],
  [atlas('a', ...NEW, 'b'), /^Line 6: "b" has no bounds.*truncated/],
  [atlas('a', ...OLD, 'b', ...OLD.slice(0, 3)), /"b" has no orig.*truncated/],
  [atlas(), /page with no regions.*truncated/],
  ['a\nbounds:0,0,1,1', /^Line 1: "a" is on no page/],
])('a faulty atlas is refused by line and cause (%#)', (file, message) => {
  expect(refusal(() => readSheet(file))).toMatch(message);
});
