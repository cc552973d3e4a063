import { readSheet } from 'cueframe/sheets';
import { describe, expect, test } from 'vitest';
import { isLong } from '../depth.js';
import { SAMPLES, contentsOf, refusal, sparrow, texturePacker } from './files.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const read = (file) => contentsOf(readSheet(file));

const SAVED_AS = {
  'UTF-8 bytes': (text) => Buffer.from(text),
  'an ArrayBuffer': (text) => new TextEncoder().encode(text).buffer,
  'part of a larger buffer': (text) => Buffer.from(`xx${text}xx`).subarray(2, -2),
  'text with a byte-order mark': (text) => `\uFEFF${text}`,
  'UTF-8 with a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => utf16(`\uFEFF${text}`),
  'UTF-16 BE': (text) => utf16(`\uFEFF${text}`).swap16(),
  'UTF-16 LE with no mark': utf16,
  'UTF-16 BE with no mark': (text) => utf16(text).swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'blank lines everywhere': (text) => `\n\n${text.replaceAll('\n', ' \n\t\n')}`,
  'no last newline': (text) => text.trimEnd(),
};

describe.each(Object.entries(SAMPLES))('the %s sample', (_, text) => {
  test.each(Object.entries(SAVED_AS))('reads the same as %s', (_, save) => {
    expect(read(save(text))).toStrictEqual(read(text));
  });
});

test.each(['sparrow', 'cocos frames', 'cocos animations'])(
  'comments change nothing in %s',
  (name) => {
    const comment = '<!-- <html> <key>old</key> -->';
    const file =
      comment +
      SAMPLES[name].replaceAll('\n', `${comment}\n`).replaceAll('<real>', `<real>${comment}`);
    expect(read(file)).toStrictEqual(read(SAMPLES[name]));
  },
);

test('the order of fields changes nothing, and parsed JSON reads like its text', () => {
  const reversed = JSON.parse(SAMPLES.phaser, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  expect(read(reversed)).toStrictEqual(read(SAMPLES.phaser));
});

test('JSON escapes are decoded', () => {
  const file = texturePacker(['NAME']).replace('NAME', String.raw`\u00e9\ud83d\ude42\/\"\\\n`);
  expect(readSheet(file).frames[0].name).toBe('é🙂/"\\\n');
});

test('bytes that are not UTF-8 follow the XML declaration, or else Windows-1252 with a warning', () => {
  const cyrillic = readSheet(latin1(sparrow([{ name: '\xff' }]).replace('utf-8', 'windows-1251')));
  expect([cyrillic.frames[0].name, cyrillic.warnings]).toEqual(['я', []]);
  const western = readSheet(latin1(texturePacker(['\xe9\x80'])));
  expect([western.frames[0].name, western.warnings]).toEqual([
    'é€',
    [expect.stringContaining('Windows-1252')],
  ]);
});

test.each(['aseprite', 'pixi', 'sparrow', 'cocos frames'])(
  '%s cut short anywhere is called truncated',
  (name) => {
    const text = SAMPLES[name].trimEnd();
    for (let length = 1; length < text.length; length++) {
      expect(refusal(() => readSheet(text.slice(0, length)))).toMatch(
        /line \d+, column \d+.*truncated/,
      );
    }
  },
);

test.each([
  ['a PNG', latin1('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), /PNG image. Pass the data file/],
  ['a PNG read as text', latin1('\x89PNG\r\n\x1a\n\0\0').toString(), /PNG image/],
  ['a JPEG', latin1('\xff\xd8\xff\xe0\0\x10JFIF\0'), /JPEG image/],
  ['a GIF', latin1('GIF89a\x01\0'), /GIF image/],
  ['a WebP', latin1('RIFF\x10\0\0\0WEBPVP8 '), /WebP image/],
  ['a binary plist', latin1('bplist00\xd1\x01'), /binary plist.*plutil -convert xml1/],
  ['an Aseprite document', latin1('\x10\x02\0\0\xe0\xa5\x01\0'), /Export Sprite Sheet/],
  ['a zip', latin1('PK\x03\x04\0'), /Unpack it/],
  ['other binary data', Uint8Array.of(1, 2, 3, 0, 0, 200), /binary data/],
  ['UTF-16 read as UTF-8', utf16(`\uFEFF${SAMPLES.sparrow}`).toString(), /UTF-16.*Pass the bytes/],
  ['half a UTF-16 character', utf16(`\uFEFF${SAMPLES.sparrow}`).subarray(0, 41), /truncated/],
  ['a Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\n', /git lfs pull/],
  ['a web page', '<!doctype html><html><br>', /web page/],
  ['other XML', '<svg/>', /root is "svg"/],
  ['a Godot resource', '[gd_resource type="SpriteFrames" format=3]\n\n[resource]', /Godot/],
  ['a Godot scene', '[gd_scene load_steps=2 format=3]\n', /Godot/],
  ['a Tiled tileset', '<?xml version="1.0"?>\n<tileset tilewidth="16"/>', /Tiled/],
  ['a Tiled map', '<map tilewidth="16"/>', /Tiled/],
  ['Tiled JSON', '{"type": "tileset", "tilewidth": 16, "tiles": []}', /Tiled/],
  ['a Piskel document', '{"modelVersion": 2, "piskel": {"fps": 12}}', /Piskel/],
  ['MUGEN actions', '; Standing\n[Begin Action 000]\n0,0, 0,0, 10\n', /MUGEN/],
  ['a MUGEN character', '[Info]\nname = "Kim"\n[Files]\nanim = kim.air', /MUGEN/],
  ['MUGEN sprites', latin1('ElecbyteSpr\0\0\x01'), /MUGEN/],
  ['other JSON', '{"name": "game"}', /no "frames" or "textures"/],
  ['a sheet with no frames', '{"frames": {}}', /has no frames/],
  ['JSON with a slip', '{"frames": {\n "a" {}}}', /line 2, column 6: expected ":"/],
  [
    'XML with a slip',
    '<TextureAtlas>\n<a b=1/></TextureAtlas>',
    /line 2, column 6.*Attribute value/,
  ],
  ['a path', 'art/hero.json', /looks like a path/],
  ['prose', 'Dear artist', /not a known kind of sprite sheet/],
  ['nothing', ' \n', /empty/],
  ['undefined', undefined, /text, bytes or parsed JSON of a file, not undefined/],
  ['a promise', Promise.resolve(''), /not a Promise.*await/],
  ['deep JSON', '['.repeat(1e5), /nested more than 100/],
  [
    'a deep plist',
    `<plist><dict><key/>${'<array>'.repeat(200)}${'</array>'.repeat(200)}</dict></plist>`,
    /nested more than 100/,
  ],
  ['deep XML', `<plist>${'<a>'.repeat(1e5)}`, /nested too deeply/],
])('%s is refused by cause', (_, file, message) => {
  expect(refusal(() => readSheet(file))).toMatch(message);
});

test('a file of 32 MiB is read, and one byte more is refused', () => {
  const largest = SAMPLES.pixi.padEnd(32 * 2 ** 20);
  expect(readSheet(largest).frames).toHaveLength(2);
  for (const file of [`${largest} `, new Uint8Array(largest.length + 1)]) {
    expect(refusal(() => readSheet(file))).toMatch(/limit of 32 MiB/);
  }
});

test.runIf(isLong)('a sheet of 150,000 frames is read, with no stack overflow', () => {
  const regions = Array.from({ length: 150_000 }, (_, n) => `a\nindex:${n}\nbounds:0,0,1,1\n`);
  expect(readSheet(`a.png\n${regions.join('')}`).clip('a').frames).toHaveLength(150_000);
});
