import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { SAMPLES, aseprite, namesOf, plist, rect, refusal, texturePacker } from './files.js';

function clipsOf(...names) {
  const sheet = readSheet(texturePacker(names));
  return sheet.clipNames.map((name) => [name, ...namesOf(sheet.clip(name))]);
}

test('numbered frames are grouped by name, in natural order', () => {
  expect(clipsOf('run_10.png', 'logo.png', 'run_2.png', 'run fast_1.png')).toEqual([
    ['run', 'run_2.png', 'run_10.png'],
    ['run fast', 'run fast_1.png'],
  ]);
});

test.each([
  ['hero/walk/0001.png', 'hero/walk'],
  ['Walk (3).PNG', 'Walk'],
  ['attack1-02', 'attack1'],
  ['walk.3', 'walk'],
  ['走る1.webp', '走る'],
  ['7', 'default'],
])('the frame %s belongs to the clip %s', (frame, clip) => {
  expect(clipsOf(frame)).toEqual([[clip, frame]]);
});

test('runs whose names differ only in a separator stay apart', () => {
  expect(clipsOf('a_1', 'a-1')).toEqual([
    ['a', 'a_1'],
    ['a#2', 'a-1'],
  ]);
});

test('with no timing and no fps, an image lasts a twelfth of a second', () => {
  expect(readSheet(texturePacker(['a1'])).clip('a').frames[0].duration).toBe(1 / 12);
});

test.each([0, -1, NaN, Infinity, '12', null])('an fps of %s is refused', (fps) => {
  expect(refusal(() => readSheet(SAMPLES.pixi, { fps }))).toMatch(/^readSheet\(\): fps must be/);
});

test('an unknown clip name lists the nearest ones, best first', () => {
  const sheet = readSheet(
    texturePacker(['idle1', 'walk1', 'run1', 'die1', 'jump1', 'Attack1', 'attack up1']),
  );
  expect(refusal(() => sheet.clip('atack'))).toMatch(/no clip named "atack". Nearest: "Attack", /);
  expect(refusal(() => readSheet(texturePacker(['logo'])).clip('a'))).toMatch(/It has no clips/);
  expect(refusal(() => sheet.clip(undefined))).toMatch(/must be a string, not undefined/);
});

test('names such as __proto__ and constructor are plain data', () => {
  const names = ['__proto__', 'constructor'];
  const frameTags = names.map((name, index) => ({ name, from: index, to: index }));
  const sheet = readSheet(aseprite(names, { frameTags }));
  expect(names.map((name) => namesOf(sheet.clip(name))[0])).toEqual(names);
  expect(refusal(() => sheet.clip('toString'))).toMatch(/no clip named "toString"/);

  const frames = [{ spriteframe: 'a', notification: { ['__proto__']: { x: 1 } } }];
  const cocos = readSheet(plist({ animations: { go: { delayPerUnit: 1, frames } } }));
  const { data } = cocos.clip('go').frames[0].events[0];
  expect([Object.keys(data), data.x]).toEqual([['__proto__'], undefined]);
});

test('changing a clip does not change the sheet', () => {
  const sheet = readSheet(SAMPLES.aseprite);
  const { frames } = sheet.clip('走る');
  expect(() => (frames[1].events[0].data.damage = 9)).toThrow(TypeError);
  frames.length = 0;
  expect(sheet.clip('走る').frames).toHaveLength(4);
});

test('joined files that use the same frame names keep their own frames and slices', () => {
  const slices = [{ name: 'box', keys: [{ frame: 0, bounds: rect(0, 0, 1, 1) }] }];
  const file = (name, meta) => aseprite(['0'], { frameTags: [{ name, from: 0, to: 0 }], ...meta });
  const sheet = readSheet([file('a', { slices }), file('b')]);
  const [image] = namesOf(sheet.clip('b'));
  expect(sheet.frame(image).page).toBe(1);
  expect([sheet.slice('box', '0'), sheet.slice('box', image)]).toEqual([
    rect(0, 0, 1, 1),
    undefined,
  ]);
});

test('an error in one of several files says which', () => {
  expect(refusal(() => readSheet([SAMPLES.pixi, '']))).toMatch(/^File 2 of 2: The file is empty/);
  expect(refusal(() => readSheet([]))).toMatch(/list of files is empty/);
});

test('a name in a message cannot control a terminal, or fill it', () => {
  const sheet = readSheet(texturePacker([`\x1b\x9b\u202e${'a'.repeat(5000)}1`]));
  expect(refusal(() => sheet.clip('b'))).toMatch(/Nearest: "\\u001b\\u009b\\u202ea{77}…"\.$/);
});
