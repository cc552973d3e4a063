import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { aseprite, eventsOf, millisecondsOf, namesOf, rect, refusal } from './files.js';

const ABC = ['a', 'b', 'c'];
const tagged = (tag, names = ABC, meta = {}) =>
  readSheet(
    aseprite(names, { frameTags: [{ name: 't', from: 0, to: names.length - 1, ...tag }], ...meta }),
  );

test('the hash and the array give the same frames, with only the fields that the file has', () => {
  const record = {
    frame: rect(2, 4, 10, 20),
    spriteSourceSize: rect(1, 5, 10, 20),
    sourceSize: { w: 16, h: 32 },
    duration: 50,
  };
  for (const frames of [{ a: record }, [{ filename: 'a', ...record }]]) {
    const sheet = readSheet(JSON.stringify({ frames }));
    expect(sheet.format).toBe('aseprite');
    expect(sheet.frames).toStrictEqual([
      {
        name: 'a',
        ...rect(2, 4, 10, 20),
        rotated: false,
        offsetX: 1,
        offsetY: 5,
        sourceW: 16,
        sourceH: 32,
      },
    ]);
  }
});

test('a tag is a clip whose images keep their own durations, whatever fps says', () => {
  const file = aseprite(ABC, { frameTags: [{ name: 't', from: 1, to: 2 }] }, [10, 175, 0]);
  expect(readSheet(file, { fps: 30 }).clip('t')).toStrictEqual({
    frames: [
      { name: 'b', duration: 0.175, events: [] },
      { name: 'c', duration: 0, events: [] },
    ],
  });
});

test.each([
  ['forward', 'abc', 'abc'],
  ['reverse', 'abc', 'cba'],
  ['pingpong', 'abcd', 'abcdcb'],
  ['pingpong_reverse', 'abcd', 'dcbabc'],
  ['pingpong', 'ab', 'ab'],
  ['pingpong_reverse', 'a', 'a'],
  [' Reverse', 'ab', 'ba'],
])('one %s pass over %s is %s', (direction, names, played) => {
  expect(namesOf(tagged({ direction }, [...names]).clip('t')).join('')).toBe(played);
});

test.each([
  ['forward', '2', 'abc', 'abcabc'],
  ['reverse', 2, 'abc', 'cbacba'],
  ['pingpong', '1', 'abc', 'abc'],
  ['pingpong', '2', 'abc', 'abcba'],
  ['pingpong', '3', 'abc', 'abcbabc'],
  ['pingpong_reverse', '2', 'abc', 'cbabc'],
  ['pingpong', '3', 'ab', 'abab'],
  ['pingpong', '3', 'a', 'aaa'],
  ['pingpong', '0', 'abc', 'abcb'],
])('%s with repeat %s over %s plays %s in full', (direction, repeat, names, played) => {
  const clip = tagged({ direction, repeat }, [...names]).clip('t', { repeats: true });
  expect(namesOf(clip).join('')).toBe(played);
});

test('a clip is one pass, and reports the repeat count', () => {
  const clip = tagged({ repeat: '3' }).clip('t');
  expect([namesOf(clip), clip.repeat]).toEqual([ABC, 3]);
});

test('a repeat count too large to lay out is refused only when asked for', () => {
  const sheet = tagged({ repeat: '999999999' });
  expect(namesOf(sheet.clip('t'))).toEqual(ABC);
  expect(refusal(() => sheet.clip('t', { repeats: true }))).toMatch(/"t".*the limit is 1000000/);
});

test('frames whose names are bare numbers keep their order', () => {
  expect(namesOf(tagged({}, ['b', '10', '2']).clip('t'))).toEqual(['b', '10', '2']);
});

test('keys that a formatter has sorted do not shift the tags', () => {
  for (const nameOf of [String, (n) => `hero ${n}.aseprite`]) {
    const names = Array.from({ length: 12 }, (_, n) => nameOf(n));
    const sheet = tagged({}, names.toSorted());
    expect(namesOf(sheet.clip('t'))).toEqual(names);
    expect(sheet.frames.map(({ name }) => name)).toEqual(names.toSorted());
  }
});

test("Aseprite's own names settle the order; for others file order holds, with a warning", () => {
  expect(namesOf(tagged({}, ['h 1.ase', 'h 0.ase']).clip('t'))).toEqual(['h 0.ase', 'h 1.ase']);
  const sheet = tagged({}, ['2', '0', '1']);
  expect(namesOf(sheet.clip('t'))).toEqual(['2', '0', '1']);
  expect(sheet.warnings).toEqual([expect.stringContaining('not in the order of their numbers')]);
});

test('frames left out of an export get a warning, even where the tags still fit', () => {
  expect(tagged({}, ['h 0.aseprite', 'h 2.aseprite']).warnings).toEqual([
    expect.stringMatching(/missing before "h 2.aseprite".*Ignore Empty/),
  ]);
});

test('frames that share a name keep their places, and each can be shown', () => {
  const sheet = tagged({}, ['a', 'a', 'a#2', 'a']);
  expect(namesOf(sheet.clip('t'))).toEqual(['a', 'a#3', 'a#2', 'a#4']);
  expect(namesOf(sheet.clip('t')).map((name) => sheet.frame(name).x)).toEqual([0, 10, 20, 30]);
  expect(sheet.warnings).toEqual([expect.stringContaining('"a#3", "a#4"')]);
});

test('tags that share a name can both be played', () => {
  const frameTags = [0, 1].map((n) => ({ name: 't', from: n, to: n }));
  const sheet = readSheet(aseprite(ABC, { frameTags }));
  expect(sheet.clipNames.map((name) => [name, ...namesOf(sheet.clip(name))])).toEqual([
    ['t', 'a'],
    ['t#2', 'b'],
  ]);
});

test('with no tags, numbered frames form a clip and keep their durations', () => {
  const sheet = readSheet(aseprite(['hero 0.aseprite', 'hero 1.aseprite'], {}, [30, 70]));
  expect(millisecondsOf(sheet.clip('hero'))).toEqual([30, 70]);
});

test('PixiJS animations added to an export are clips with its durations', () => {
  const file = { ...JSON.parse(aseprite(ABC, {}, [10, 20, 30])), animations: { back: ['c', 'a'] } };
  expect(millisecondsOf(readSheet(file).clip('back'))).toEqual([30, 10]);
});

test("a cel's user data is an event each time its frame is shown, after the tag's", () => {
  const layers = [
    {
      name: 'body',
      cels: [
        { frame: 0, data: ' step ' },
        { frame: 2, zIndex: 1 },
      ],
    },
    { name: 'sword', cels: [{ frame: 1, data: 'hit', properties: { damage: 3 } }] },
    { name: 'sound', cels: [{ frame: 0, properties: { id: 'x' } }] },
  ];
  const hit = { name: 'hit', data: { damage: 3 } };
  expect(
    eventsOf(tagged({ direction: 'pingpong', data: 'go' }, ABC, { layers }).clip('t')),
  ).toEqual([['go', 'step', { name: 'sound', data: { id: 'x' } }], [hit], [], [hit]]);
});

test("a tag's user data fires on its own clip's first image, and in no other clip", () => {
  const frameTags = [
    { name: 'back', from: 0, to: 1, direction: 'reverse', data: 'go' },
    { name: 'other', from: 0, to: 1 },
  ];
  const sheet = readSheet(aseprite(ABC, { frameTags }));
  expect(eventsOf(sheet.clip('back'))).toEqual([['go'], []]);
  expect(eventsOf(sheet.clip('other'))).toEqual([[], []]);
});

test('an event past the last frame gets a warning', () => {
  const layers = [{ name: 'l', cels: [{ frame: 7, data: 'hit' }] }];
  expect(tagged({}, ABC, { layers }).warnings).toEqual([
    expect.stringContaining('meta.layers[0].cels[0]'),
  ]);
});

test('raw control characters in user data, which Aseprite writes, are read', () => {
  const file = aseprite(ABC, { frameTags: [{ name: 't', from: 0, to: 0, data: 'a_b' }] });
  expect(eventsOf(readSheet(file.replace('a_b', 'a\tb')).clip('t'))).toEqual([['a\tb']]);
});

test('a slice key holds until the next, and one of zero size hides it', () => {
  const keys = [
    { frame: 3, bounds: rect(0, 0, 0, 0) },
    { frame: 1, bounds: rect(-1, 2, 3, 4), center: rect(1, 1, 1, 2) },
  ];
  const sheet = readSheet(
    aseprite([...'abcde'], { slices: [{ name: 'box', data: 'hurt', keys }] }),
  );
  const box = { ...rect(-1, 2, 3, 4), center: rect(1, 1, 1, 2), data: 'hurt' };
  expect(sheet.sliceNames).toEqual(['box']);
  expect([...'abcde'].map((image) => sheet.slice('box', image))).toStrictEqual([
    undefined,
    box,
    box,
    undefined,
    undefined,
  ]);
  expect(refusal(() => sheet.slice('bx', 'a'))).toBe(
    'The sheet has no slice named "bx". Nearest: "box".',
  );
});

test('the only slice with a pivot gives the anchor', () => {
  const slice = (name) => ({
    name,
    keys: [{ frame: 1, bounds: rect(2, 10, 6, 10), pivot: { x: 3, y: 10 } }],
  });
  const anchors = (slices) =>
    readSheet(aseprite(ABC, { slices })).frames.map(({ anchor }) => anchor);
  expect(anchors([slice('feet')])).toEqual([undefined, { x: 0.5, y: 1 }, { x: 0.5, y: 1 }]);
  expect(anchors([slice('feet'), slice('hand')])).toEqual([undefined, undefined, undefined]);
});

test.each([
  [{ to: 3 }, /Tag "t".*0 to 3, past the last frame: the file has 3.*Ignore Empty/],
  [{ from: 2, to: 1 }, /meta.frameTags\[0\].to must be 2 or more, not 1/],
  [{ from: 0.5 }, /from must be a whole number/],
  [{ direction: 'sideways' }, /direction must be one of forward.*not "sideways"/],
  [{ repeat: 'often' }, /repeat must be a number, not "often"/],
])('a tag with %j is refused by place and cause', (tag, message) => {
  expect(refusal(() => tagged(tag))).toMatch(message);
});

test('a negative duration is refused', () => {
  expect(refusal(() => readSheet(aseprite(['a 1'], {}, [-5])))).toBe(
    'frames["a 1"].duration must be 0 or more, not -5.',
  );
});
