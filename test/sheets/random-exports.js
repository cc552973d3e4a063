// Random Aseprite projects, and a judge of how their exports are read.
import { readSheet } from 'cueframe/sheets';
import { exportSheet } from './exporter.js';

const TITLES = ['bat', 'toad', 'big slime', 'knight2', 'Door_A'];
const TAGS = ['idle', 'run', 'run fast', 'attack1', 'attack2', 'Hurt', 'die', 'jump_up'];
const LAYERS = ['body', 'sword', 'Layer 1', 'Layer 2', 'fx'];

/** Aseprite's default first, and then formats that say less and less. */
export const FORMATS = [
  undefined,
  '{title}_{layer}_{tag}:{tagframe}',
  '{title} {layer} {tag} {frame}',
  '{title}/{layer}/{frame}',
  '{title} {frame}',
  '{title}-{frame001}.png',
  '{title}_{tag}',
  '{tag}{tagframe}',
  '{tag}_{frame001}',
  '{layer} {frame}',
  '{frame}',
  '{title}',
];

/** Each way to combine the other options. */
export const EVERY_CHOICE = [
  [
    {},
    { oneTag: true },
    { splitTags: true },
    ...[2, 3].flatMap((spriteCount) => [{ spriteCount }, { spriteCount, splitTags: true }]),
  ],
  [{}, { splitLayers: true }],
  [{}, { listLayers: true }],
  [{}, { ignoreEmpty: true }],
].reduce((all, choices) =>
  all.flatMap((options) => choices.map((one) => ({ ...options, ...one }))),
);

function someOf(items, count, below) {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(below(left.length), 1)[0]);
}

function randomSprite(title, below) {
  const tags = [];
  let length = 0;
  const [outer, ...names] = someOf(TAGS, 1 + below(5), below);
  for (const name of names) {
    if (!below(6)) length += 1 + below(2);
    tags.push({ name, from: length, to: (length += 1 + below(5)) - 1 });
  }
  if (tags.length > 1 && !below(5))
    tags.unshift({ name: outer, from: tags[0].from, to: tags[1].to });
  if (!length || !below(6)) length += 1 + below(3);
  const positions = Array.from({ length }, (_, position) => position);
  return {
    title,
    length,
    tags,
    size: 16 * (1 + below(2)),
    layers: someOf(LAYERS, 2 + below(2), below),
    durations: positions.map(() => (below(4) ? 100 : 50)),
    empty: length > 2 ? someOf(positions, 1, below) : [],
  };
}

export function randomExport({ spriteCount = 1, oneTag, ...options }, below) {
  for (;;) {
    const sprites = someOf(TITLES, spriteCount, below).map((title) => randomSprite(title, below));
    const { tags } = sprites[0];
    if (!sprites.some((sprite) => sprite.tags.length)) continue;
    const onlyTag = oneTag && tags[below(tags.length)];
    return { sprites, options, ...exportSheet(sprites, { ...options, onlyTag }) };
  }
}

/** "right" if each layer of each tag has its clip, "warned" if an option is named, or "silent". */
export function verdictOn({ sprites, options, file, entries }) {
  let sheet;
  try {
    sheet = readSheet(file);
  } catch (error) {
    return /Split Tags/.test(error.message) ? 'warned' : error.stack;
  }
  const artOf = ({ sprite, layer, position }) => `${sprite.title} ${layer} ${position}`;
  const exported = new Set(entries.map(artOf));
  const wanted = sprites.flatMap((sprite) =>
    sprite.tags.flatMap(({ name, from, to }) =>
      (options.splitLayers ? sprite.layers : [undefined]).flatMap((layer) => {
        const art = Array.from({ length: to - from + 1 }, (_, step) =>
          artOf({ sprite, layer, position: from + step }),
        ).filter((each) => exported.has(each));
        return art.length ? [`${name}: ${art}`] : [];
      }),
    ),
  );
  const given = sheet.clipNames.map((name) => {
    const art = sheet
      .clip(name)
      .frames.map((image) => artOf(entries[sheet.frame(image.name).x / 100]));
    return `${name.replace(/^.*\/|#\d+$/g, '')}: ${art}`;
  });
  const isRight = wanted.every((c) => given.includes(c)) && given.every((c) => wanted.includes(c));
  if (isRight) return 'right';
  return sheet.warnings.some((text) => /Split|Ignore Empty/.test(text)) ? 'warned' : 'silent';
}
