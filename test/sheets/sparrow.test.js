import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { TRIMMED_FRAME, namesOf, plist, refusal, sparrow } from './files.js';

const read = (...subTextures) => readSheet(sparrow(subTextures));
const named = (...names) => read(...names.map((name) => ({ name })));

test('a rotated size is turned upright, and the frame offset is negated', () => {
  const trim = { frameX: -1, frameY: -5, frameWidth: 16, frameHeight: 32 };
  const sheet = read({ name: 'hero', x: 2, y: 4, width: 20, height: 10, rotated: true, ...trim });
  expect(sheet.frames).toStrictEqual([TRIMMED_FRAME]);
  expect(sheet.pages).toStrictEqual([{ image: 'hero.png', scale: 1 }]);
});

test('a positive frameX is a negative offset, and zero is never -0', () => {
  expect(read({ name: 'a', frameX: 3, frameY: 0 }).frames[0]).toMatchObject({
    offsetX: -3,
    offsetY: 0,
  });
});

test('an empty frame is kept, with no anchor', () => {
  const [frame] = read({ name: 'a', width: 0, height: 0, pivotX: 1, pivotY: 1 }).frames;
  expect(frame).toMatchObject({ w: 0, h: 0, sourceW: 0, sourceH: 0 });
  expect(frame).not.toHaveProperty('anchor');
});

test('a flip is present only when set', () => {
  const [frame] = read({ name: 'a', flipX: true, flipY: false }).frames;
  expect([frame.flipX, 'flipY' in frame]).toEqual([true, false]);
});

test("exactly four digits are Animate's frame number", () => {
  const sheet = named('attack10001', 'attack20000', 'attack10000', 'Symbol 10000', 'run_00001');
  expect(sheet.clipNames).toEqual(['attack1', 'attack2', 'Symbol 1', 'run']);
  expect(namesOf(sheet.clip('attack1'))).toEqual(['attack10000', 'attack10001']);
});

test('a name that begins another stays its own clip, and held drawings stay', () => {
  const sheet = named('box0000', 'box0001', 'box back0000');
  expect(namesOf(sheet.clip('box'))).toEqual(['box0000', 'box0001']);
});

test("the pivot on a symbol's first frame holds for the rest, and for no other symbol", () => {
  const sheet = read(
    { name: 'a0001', height: 40 },
    { name: 'a0000', pivotX: 2.5, pivotY: 20 },
    { name: 'b0000' },
  );
  expect(sheet.frames.map(({ anchor }) => anchor)).toEqual([
    { x: 0.25, y: 0.5 },
    { x: 0.25, y: 1 },
    undefined,
  ]);
});

test('character references in names are decoded', () => {
  expect(named('a &amp; &#233;').frames[0].name).toBe('a & é');
});

test('a wrong attribute is refused with the name of its frame', () => {
  expect(refusal(() => read({ name: 'a', x: '1,5' }))).toBe(
    'SubTexture "a": x must be a number, not "1,5".',
  );
  expect(refusal(() => read({ name: 'a' }, {}))).toMatch(/^SubTexture number 2: name is missing/);
});

test('an entity that the file defines is never expanded', () => {
  for (const definition of ['SYSTEM "notes.txt"', '"text"']) {
    const file = `<!DOCTYPE TextureAtlas [<!ENTITY e ${definition}>]><TextureAtlas>&e;</TextureAtlas>`;
    expect(refusal(() => readSheet(file))).toMatch(/line 1.*entity isn't defined/);
  }
});

test.each([
  ['R&B', 'R&B'],
  ['a<b>c', 'a<b>c'],
  ['Tom & Jerry; &c', 'Tom & Jerry; &c'],
  ['&nbsp; <3', '&nbsp; <3'],
  ['&amp; & &lt; &#233; &#xe9;', '& & < é é'],
])('the name %s, as Animate writes it, is read', (written, name) => {
  const file = sparrow([{ name: `${written} 0000` }]).replace('hero.png', written);
  const sheet = readSheet(file);
  expect([sheet.frames[0].name, sheet.pages[0].image]).toEqual([`${name} 0000`, name]);
  const cocos = plist({ frames: { [written]: { frame: '{{0,0},{1,1}}' } } });
  expect(readSheet(cocos).frames[0].name).toBe(name);
});
