import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { clipsOf, millisecondsOf, namesOf, pagesOf, refusal, texturePacker } from './files.js';

const atlas = (image, names = ['a', 'b', 'c']) => texturePacker(names, { meta: { image } });
const framesOf = (key, names) => [...names].map((frame) => ({ key, frame }));
const animation = (rest) => ({
  key: 'go',
  type: 'frame',
  frames: framesOf('hero', 'abc'),
  ...rest,
});
const read = (rest, file) => readSheet([{ anims: [animation(rest)], ...file }, atlas('hero.png')]);

test.each([
  [{ frameRate: 10 }, {}, [100, 100, 100]],
  [{ duration: 600 }, {}, [200, 200, 200]],
  [{ frameRate: 10, duration: 600 }, {}, [100, 100, 100]],
  [{}, {}, [41.666667, 41.666667, 41.666667]],
  [{ frameRate: 10 }, { globalTimeScale: 2 }, [50, 50, 50]],
  [{ frameRate: 10, frames: [{ key: 'hero', frame: 'a', duration: 30 }] }, {}, [30]],
])('%j in a file with %j lasts %j ms', (rest, file, milliseconds) => {
  const sheet = read(rest, file);
  expect(millisecondsOf(sheet.clip('go'))).toEqual(milliseconds);
  expect([sheet.format, sheet.clipNames, sheet.warnings]).toEqual(['phaser', ['go'], []]);
});

test.each([
  [{}, 'abc', 1, 'abc'],
  [{ repeat: 1 }, 'abc', 2, 'abcabc'],
  [{ repeat: -1 }, 'abc', undefined, 'abc'],
  [{ yoyo: true }, 'abcb', 2, 'abcba'],
  [{ yoyo: true, repeat: 1 }, 'abcb', 4, 'abcbabcba'],
])('%j is the pass %s, with %s plays: %s', (rest, pass, repeat, whole) => {
  const sheet = read(rest);
  expect([namesOf(sheet.clip('go')).join(''), sheet.clip('go').repeat]).toEqual([pass, repeat]);
  expect(namesOf(sheet.clip('go', { repeats: true })).join('')).toBe(whole);
});

test("a frame is taken from the atlas whose image has its texture's key", () => {
  const anims = ['blue', 'red'].map((key) => animation({ key, frames: framesOf(key, 'ab') }));
  const sheet = readSheet([atlas('art/red.png'), atlas('art/blue.png'), { anims }]);
  expect([pagesOf(sheet, 'red'), pagesOf(sheet, 'blue')]).toEqual([
    [0, 0],
    [1, 1],
  ]);
  expect(sheet.warnings).toEqual([expect.stringContaining('share a name')]);
});

test('two textures that are taken for one atlas get a warning', () => {
  const anims = ['hero', 'coin'].map((key) => animation({ key, frames: framesOf(key, 'a') }));
  expect(readSheet([{ anims }, atlas('hero.png')]).warnings).toEqual([
    expect.stringMatching(/"hero", "coin" were all taken for one atlas/),
  ]);
});

test("a texture's key stands for all its frames, in order of their digits", () => {
  const file = { anims: [animation({ frames: 'hero', duration: 300 })] };
  const sheet = readSheet([file, atlas('any.png', ['a10', 'a2', 'a1'])]);
  expect(clipsOf(sheet)).toEqual({ go: ['a1', 'a2', 'a10'] });
  expect(millisecondsOf(sheet.clip('go'))).toEqual([100, 100, 100]);
  expect(readSheet(file).warnings).toEqual([expect.stringContaining('Read that atlas together')]);
});

test('one animation alone is read, with numbered frames and a default texture', () => {
  const sheet = readSheet(
    animation({ defaultTextureKey: 'hero', frames: [{ frame: 0 }, { frame: 4 }] }),
  );
  expect([clipsOf(sheet), sheet.warnings]).toEqual([{ go: ['0', '4'] }, []]);
});

test('a missing frame and a delay each get a warning', () => {
  expect(read({ frames: framesOf('hero', 'az'), repeatDelay: 50 }).warnings).toEqual([
    expect.stringMatching(/repeatDelay of "go"/),
    expect.stringMatching(/lacks: "z"/),
  ]);
});

test.each([
  [{ frameRate: 0 }, /anims\[0\].frameRate must be above 0/],
  [{ frames: [{ frame: 'a' }] }, /anims\[0\].frames\[0\].key is missing/],
  [{ repeat: 0.5 }, /repeat must be a whole number/],
])('%j is refused by place', (rest, message) => {
  expect(refusal(() => read(rest))).toMatch(message);
});
