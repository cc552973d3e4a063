// Small sheets in each format, and helpers to write more.
import { expect } from 'vitest';
import { CueframeError } from '../../src/errors.js';

export const rect = (x, y, w, h) => ({ x, y, w, h });
export const namesOf = (clip) => clip.frames.map(({ name }) => name);
export const millisecondsOf = (clip) =>
  clip.frames.map(({ duration }) => +(duration * 1000).toFixed(6));

export const eventsOf = (clip) => clip.frames.map(({ events }) => events);
export const clipsOf = (sheet) =>
  Object.fromEntries(sheet.clipNames.map((name) => [name, namesOf(sheet.clip(name))]));
export const pagesOf = (sheet, clip) =>
  namesOf(sheet.clip(clip)).map((name) => sheet.frame(name).page ?? 0);

/** A seeded source of whole numbers below a bound. */
export function seeded(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

/** All that a sheet holds, as plain data. */
export function contentsOf(sheet) {
  const { format, pages, frames, sliceNames, related, warnings } = sheet;
  const clips = sheet.clipNames.map((name) => [name, sheet.clip(name)]);
  return { format, pages, frames, clips, sliceNames, related, warnings };
}

/** The message of the CueframeError that `work` must throw. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(CueframeError);
    return error.message;
  }
  expect.unreachable('Nothing was thrown.');
}

/** Aseprite's hash layout, written as text so that keys keep their order and may repeat. */
export function aseprite(names, meta = {}, durations = []) {
  const records = names.map((name, index) => {
    const record = { frame: rect(index * 10, 0, 10, 20), duration: durations[index] ?? 100 };
    return `${JSON.stringify(name)}: ${JSON.stringify(record)}`;
  });
  return `{\n"frames": {\n${records.join(',\n')}\n},\n"meta": ${JSON.stringify(meta, null, 1)}\n}\n`;
}

export function texturePacker(names, rest = {}) {
  const frames = names.map((filename, index) => ({ filename, frame: rect(index * 10, 0, 10, 20) }));
  return JSON.stringify({ frames, ...rest }, null, 1);
}

export function sparrow(subTextures) {
  const lines = subTextures.map((attributes) => {
    const all = Object.entries({ x: 0, y: 0, width: 10, height: 20, ...attributes });
    return `<SubTexture ${all.map(([key, value]) => `${key}="${value}"`).join(' ')}/>`;
  });
  return `<?xml version="1.0" encoding="utf-8"?>\n<TextureAtlas imagePath="hero.png">\n${lines.join('\n')}\n</TextureAtlas>\n`;
}

export function plist(value) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">\n${plistValue(value)}\n</plist>\n`;
}

function plistValue(value) {
  if (typeof value === 'boolean') return `<${value}/>`;
  if (typeof value === 'string') return `<string>${value}</string>`;
  if (Number.isInteger(value)) return `<integer>${value}</integer>`;
  if (typeof value === 'number') return `<real>${value}</real>`;
  if (Array.isArray(value)) return `<array>\n${value.map(plistValue).join('\n')}\n</array>`;
  const entries = Object.entries(value).map(
    ([key, item]) => `<key>${key}</key>${plistValue(item)}`,
  );
  return `<dict>\n${entries.join('\n')}\n</dict>`;
}

const trimmed = {
  frame: rect(2, 4, 10, 20),
  rotated: true,
  spriteSourceSize: rect(3, 5, 10, 20),
  sourceSize: { w: 16, h: 32 },
  anchor: { x: 0.5, y: 1 },
};

/** One file for each reader and layout, using most of its fields. */
export const SAMPLES = {
  aseprite: aseprite(['é 0', '10', '2'], {
    image: 'hero.png',
    frameTags: [{ name: '走る', from: 0, to: 2, direction: 'pingpong', repeat: '3', data: 'go' }],
    layers: [{ name: 'sword', cels: [{ frame: 1, data: 'hit', properties: { damage: 3 } }] }],
    slices: [
      { name: 'box', keys: [{ frame: 1, bounds: rect(1, 2, 3, 4), pivot: { x: 1, y: 1 } }] },
    ],
  }),
  'aseprite with split layers': aseprite(
    ['é (a) #go 0', 'é (a) #go 1', 'é (b) #go 0', 'é (b) #go 1', 'b (a) 0', 'b (a) 2'],
    {
      frameTags: [
        { name: 'go', from: 1, to: 2 },
        { name: 'stop', from: 0, to: 0 },
      ],
      layers: [{ name: 'a' }, { name: 'b', cels: [{ frame: 1, data: 'hit' }] }, { name: 'a' }],
      slices: [{ name: 'box', keys: [{ frame: 2, bounds: rect(1, 2, 3, 4) }] }],
    },
  ),
  'phaser animations': JSON.stringify(
    {
      anims: [
        { key: '走る', frameRate: 8, repeat: 2, yoyo: true, frames: [{ key: 'é', frame: 1 }] },
        { key: 'b', duration: 90, frames: [{ key: 'é', frame: 'a', duration: 20 }] },
      ],
      globalTimeScale: 2,
    },
    null,
    1,
  ),
  createjs: JSON.stringify(
    {
      images: ['é.png'],
      framerate: 20,
      frames: [
        [0, 0, 8, 8],
        [8, 0, 8, 8, 0, 4, 4],
      ],
      animations: { 走る: [0, 1, 'b', 0.5], b: { frames: [1, 0], speed: 2 }, c: 1 },
    },
    null,
    1,
  ),
  pixi: JSON.stringify(
    {
      frames: { é1: trimmed, é2: trimmed },
      animations: { 走る: ['é2', 'é1'] },
      meta: { scale: '0.5' },
    },
    null,
    1,
  ),
  phaser: JSON.stringify(
    {
      textures: [1, 2].map((n) => ({
        image: `${n}.png`,
        frames: [{ filename: `é${n}`, ...trimmed }],
      })),
    },
    null,
    1,
  ),
  'cocos frames': plist({
    frames: {
      é1: { x: 1, y: 2, width: 10, height: 20, offsetX: 0.5, originalWidth: -15 },
      é2: { frame: '{{2,4},{10,20}}', offset: '{0,1}', rotated: true, sourceSize: '{16,32}' },
      é3: { textureRect: '{{2,4},{10,20}}', spriteSize: '{10,20}', aliases: ['走る'] },
    },
    metadata: { format: 2, size: '{64,64}', textureFileName: 'hero.png' },
  }),
  'cocos animations': plist({
    animations: {
      é: { delay: 0.1, frames: ['1', '2'] },
      走る: {
        delayPerUnit: 0.1,
        loops: 2,
        frames: [{ spriteframe: 'a', delayUnits: 0.5, notification: { hit: true } }],
      },
    },
    properties: { format: 2, spritesheets: ['hero.plist'] },
  }),
  sparrow: sparrow([
    { name: 'é🙂0000', pivotX: 2.5, pivotY: 4, rotated: true },
    { name: 'é🙂0001', frameX: -3, frameY: -5, frameWidth: 16, frameHeight: 32, flipX: true },
  ]),
  'new libgdx':
    'é.png\nsize:64,64\nrepeat:none\n走る\nindex:1\nbounds:2,4,10,20\noffsets:3,7,16,32\nrotate:90\n走る\nindex:0\nbounds:0,0,1,1\n',
  'old libgdx': ['1', '2']
    .map(
      (n) =>
        `\n${n}.png\nformat: RGBA8888\né\n  rotate: true\n  xy: 2, 4\n  size: 10, 20\n  orig: 16, 32\n  offset: 3, 7\n  index: ${n}\n`,
    )
    .join(''),
};

/** The frame that each format's tests describe in that format's own terms. */
export const TRIMMED_FRAME = {
  name: 'hero',
  ...rect(2, 4, 10, 20),
  rotated: true,
  offsetX: 1,
  offsetY: 5,
  sourceW: 16,
  sourceH: 32,
};
