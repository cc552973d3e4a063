import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { TRIMMED_FRAME, millisecondsOf, namesOf, plist, refusal } from './files.js';

const FORMATS = [
  {
    x: 2,
    y: 4,
    width: 10,
    height: 20,
    offsetX: -2,
    offsetY: 1,
    originalWidth: 16,
    originalHeight: -32,
  },
  { frame: '{{2, 4}, {10, 20}}', offset: '{-2, 1}', sourceSize: '{16, 32}' },
  { frame: '{{2,4},{10,20}}', offset: '{-2,1}', sourceSize: '{16,32}', rotated: true },
  {
    textureRect: '{{2,4},{20,10}}',
    spriteSize: '{10,20}',
    spriteOffset: '{-2,1}',
    spriteSourceSize: '{16,32}',
    textureRotated: true,
  },
];
const animations = (clips, properties = {}) => plist({ animations: clips, properties });

test.each([0, 1, 2, 3])(
  'format %i turns its centre offset, y up, into a top-left trim',
  (format) => {
    const sheet = readSheet(plist({ frames: { hero: FORMATS[format] }, metadata: { format } }));
    expect(sheet.frames).toStrictEqual([{ ...TRIMMED_FRAME, rotated: format >= 2 }]);
  },
);

test('a frame with no source size is untrimmed', () => {
  const file = plist({
    frames: { a: { x: 0, y: 0, width: 3, height: 5 } },
    texture: { width: 8, height: 9 },
  });
  const sheet = readSheet(file);
  expect(sheet.frame('a')).toMatchObject({ offsetX: 0, offsetY: 0, sourceW: 3, sourceH: 5 });
  expect(sheet.pages).toStrictEqual([{ w: 8, h: 9, scale: 1 }]);
});

test('an anchor is measured from the top', () => {
  const sheet = readSheet(plist({ frames: { hero: { ...FORMATS[3], anchor: '{0.5,0}' } } }));
  expect(sheet.frame('hero').anchor).toEqual({ x: 0.5, y: 1 });
});

test('a format 1 animation gives every image its delay, in seconds', () => {
  const sheet = readSheet(plist({ animations: { go: { delay: 0.2, frames: ['b', 'a'] } } }));
  expect([sheet.frames, sheet.warnings]).toEqual([[], []]);
  expect(sheet.clip('go').frames).toEqual(
    ['b', 'a'].map((name) => ({ name, duration: 0.2, events: [] })),
  );
});

test('a format 2 animation has delay units, loops and notifications', () => {
  const frames = [
    { spriteframe: 'a', delayUnits: 0.5, notification: { damage: 3, tags: ['x'], big: true } },
    { spriteframe: 'b', delayUnits: 2, notification: {} },
  ];
  const sheet = readSheet(
    animations({ go: { delayPerUnit: 0.2, loops: 2, frames } }, { format: 2 }),
  );
  expect(sheet.clip('go')).toStrictEqual({
    frames: [
      {
        name: 'a',
        duration: 0.1,
        events: [{ name: 'notification', data: { damage: 3, tags: ['x'], big: true } }],
      },
      { name: 'b', duration: 0.4, events: [] },
    ],
    repeat: 2,
  });
  expect(millisecondsOf(sheet.clip('go', { repeats: true }))).toEqual([100, 400, 100, 400]);
});

test('loops of -1 is no count', () => {
  const sheet = readSheet(animations({ go: { delay: 1, loops: -1, frames: ['a'] } }));
  expect(sheet.clip('go')).not.toHaveProperty('repeat');
});

test('an animation plist joins its frame plists, in any order and through aliases', () => {
  const files = [
    animations({ go: { delay: 0.1, frames: ['b1', 'twin'] } }, { spritesheets: ['a.plist'] }),
    plist({
      frames: { a1: { ...FORMATS[3], aliases: ['twin'] } },
      metadata: { textureFileName: 'a.png' },
    }),
    plist({ frames: { b1: FORMATS[2] }, metadata: { textureFileName: 'b.png' } }),
  ];
  for (const sheet of [readSheet(files), readSheet(files.toReversed())]) {
    const images = namesOf(sheet.clip('go'));
    expect([sheet.clipNames, images, sheet.related, sheet.warnings]).toEqual([
      ['go'],
      ['b1', 'a1'],
      ['a.plist'],
      [],
    ]);
    expect(images.map((name) => sheet.pages[sheet.frame(name).page ?? 0].image)).toEqual([
      'b.png',
      'a.png',
    ]);
    expect(sheet.frame('twin')).toBe(sheet.frame('a1'));
  }
});

test('a frame that no joined file has gets a warning, and the timing stays whole', () => {
  const sheet = readSheet([
    animations({ go: { delay: 0.1, frames: ['a', 'lost'] } }),
    plist({ frames: { a: FORMATS[2] } }),
  ]);
  expect(namesOf(sheet.clip('go'))).toEqual(['a', 'lost']);
  expect(sheet.warnings).toEqual([expect.stringMatching(/"go".*"lost"/)]);
});

test.each([
  [
    plist({ frames: { a: FORMATS[2] }, metadata: { format: 4 } }),
    /metadata.format must be 0, 1, 2 or 3, not 4/,
  ],
  [animations({}, { format: 3 }), /properties.format must be 1 or 2, not 3/],
  [plist({ frames: { a: { frame: '{1,2}' } } }), /frames.a.frame must be 4 numbers/],
  [animations({ go: { frames: [{ spriteframe: 'a' }] } }), /animations.go.delayPerUnit is missing/],
  [
    '<plist><dict><key>frames</key><dict><key>a</key></dict></dict></plist>',
    /at frames: the key "a" has no value/,
  ],
  ['<plist><dict><true/></dict></plist>', /has no <key>/],
  [plist({ CFBundleName: 'game' }), /plist with no "frames" or "animations"/],
])('a faulty plist is refused by place and cause (%#)', (file, message) => {
  expect(refusal(() => readSheet(file))).toMatch(message);
});
