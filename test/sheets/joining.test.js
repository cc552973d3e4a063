import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { aseprite, clipsOf, pagesOf, plist, sparrow, texturePacker } from './files.js';

const NAMES = ['1.png', '2.png'];

test("each file's clips show its own frames, though the names are the same", () => {
  const file = (clip) => texturePacker(NAMES, { animations: { [clip]: NAMES } });
  const sheet = readSheet([file('red'), file('blue')]);
  expect([pagesOf(sheet, 'red'), pagesOf(sheet, 'blue')]).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test('files that use the same numbers get a clip each, and parts of one clip are joined', () => {
  const same = readSheet([texturePacker(NAMES), texturePacker(NAMES)]);
  expect(clipsOf(same)).toEqual({ default: NAMES, 'default#2': ['1.png#2', '2.png#2'] });
  const parts = readSheet([texturePacker(['a1', 'a3']), texturePacker(['a2'])]);
  expect(clipsOf(parts)).toEqual({ a: ['a1', 'a2', 'a3'] });
});

test('files of different formats all keep their clips', () => {
  const sheet = readSheet([
    aseprite(['still']),
    sparrow([{ name: 'fly0000' }, { name: 'fly0001' }]),
    aseprite(['x', 'y'], { frameTags: [{ name: 'cut', from: 0, to: 1 }] }),
    'a.png\nrun\nindex:0\nbounds:0,0,1,1\n',
  ]);
  expect(clipsOf(sheet)).toEqual({
    cut: ['x', 'y'],
    fly: ['fly0000', 'fly0001'],
    run: ['run_0'],
    default: ['still'],
  });
});

const cocosFrames = (textureFileName) =>
  plist({ frames: { '1.png': { frame: '{{0,0},{1,1}}' } }, metadata: { textureFileName } });
const cocosClip = (name, spritesheets) =>
  plist({ animations: { [name]: { delay: 1, frames: ['1.png'] } }, properties: { spritesheets } });

test('a Cocos animation takes its frames from the plist that it names', () => {
  const sheet = readSheet([
    cocosFrames('red.png'),
    cocosFrames('blue.png'),
    cocosClip('go', ['art/blue.plist']),
  ]);
  expect(pagesOf(sheet, 'go')).toEqual([1]);
  expect(sheet.warnings).toEqual([expect.stringContaining('share a name')]);
});

test('where nothing says which file is meant, they are paired in order, with a warning', () => {
  const sheet = readSheet([
    ...[cocosClip('red', []), cocosFrames('a.png')],
    ...[cocosClip('blue', []), cocosFrames('b.png')],
  ]);
  expect([pagesOf(sheet, 'red'), pagesOf(sheet, 'blue')]).toEqual([[0], [1]]);
  expect(sheet.warnings).toContainEqual(expect.stringMatching(/Several files have.*"1.png"/));
});
