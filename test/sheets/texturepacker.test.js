import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import {
  SAMPLES,
  TRIMMED_FRAME,
  millisecondsOf,
  namesOf,
  rect,
  refusal,
  texturePacker,
} from './files.js';

const record = {
  frame: rect(2, 4, 10, 20),
  rotated: true,
  spriteSourceSize: rect(1, 5, 10, 20),
  sourceSize: { w: 16, h: 32 },
};

test.each([
  ['hash', { frames: { hero: record } }],
  ['array', { frames: [{ filename: 'hero', ...record }] }],
  ['multi-atlas', { textures: [{ frames: [{ filename: 'hero', ...record }] }] }],
])('a rotated, trimmed frame in the %s layout keeps its upright size', (_, file) => {
  const sheet = readSheet(JSON.stringify(file));
  expect([sheet.format, sheet.frames]).toStrictEqual(['texturepacker', [TRIMMED_FRAME]]);
});

test.each(['anchor', 'pivot'])('%s is the anchor', (key) => {
  const sheet = readSheet({ frames: { hero: { ...record, [key]: { x: 0.25, y: 1 } } } });
  expect(sheet.frame('hero').anchor).toEqual({ x: 0.25, y: 1 });
});

test('the page has the image, size and scale, and coordinates stay as written', () => {
  const meta = { image: 'hero.png', size: { w: 64, h: 32 }, scale: '0.5' };
  const sheet = readSheet({ frames: { hero: record }, meta });
  expect(sheet.pages).toStrictEqual([{ image: 'hero.png', w: 64, h: 32, scale: 0.5 }]);
  expect(sheet.frames).toEqual([TRIMMED_FRAME]);
});

test('a clip runs across the pages of a multi-atlas', () => {
  const sheet = readSheet(SAMPLES.phaser);
  const pageOf = (name) => sheet.pages[sheet.frame(name).page ?? 0].image;
  expect(namesOf(sheet.clip('é')).map(pageOf)).toEqual(['1.png', '2.png']);
});

test('animations are the only clips, in their own order, at 1/fps an image', () => {
  const file = texturePacker(['a1', 'a2'], { animations: { go: ['a2', 'a1', 'a2'] } });
  const sheet = readSheet(file, { fps: 20 });
  expect(sheet.clipNames).toEqual(['go']);
  expect(namesOf(sheet.clip('go'))).toEqual(['a2', 'a1', 'a2']);
  expect(millisecondsOf(sheet.clip('go'))).toEqual([50, 50, 50]);
});

test('an animation that names a missing frame is refused', () => {
  const file = texturePacker(['a'], { animations: { go: ['a', 'b'] } });
  expect(refusal(() => readSheet(file))).toMatch(/Clip "go" uses frames that the sheet lacks: "b"/);
});

test('an empty animation is left out, with a warning', () => {
  const sheet = readSheet(texturePacker(['a'], { animations: { none: [], go: ['a'] } }));
  expect([sheet.clipNames, sheet.warnings]).toEqual([['go'], [expect.stringContaining('"none"')]]);
});

test('part of a multi-pack warns of what it lacks, and the parts join into one sheet', () => {
  const first = texturePacker(['a'], {
    animations: { go: ['a', 'b'] },
    meta: { image: '0.png', related_multi_packs: ['1.json'] },
  });
  const alone = readSheet(first);
  expect([alone.related, alone.warnings]).toEqual([['1.json'], [expect.stringContaining('"b"')]]);
  const joined = readSheet([first, texturePacker(['b'], { meta: { image: '1.png' } })]);
  expect(joined.warnings).toEqual([]);
  expect(joined.pages[joined.frame('b').page].image).toBe('1.png');
});

test("Animate's JSON follows its four-digit rule", () => {
  const file = texturePacker(['hit10000', 'hit20000'], { meta: { app: 'Adobe Animate' } });
  expect(readSheet(file).clipNames).toEqual(['hit1', 'hit2']);
});
