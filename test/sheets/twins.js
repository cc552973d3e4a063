// Looks for an ordinary export that has the very same JSON as a given one. No reader can tell two
// such files apart, and a warning on one would be false on the other.
import { exportSheet } from './exporter.js';

const namesIn = ({ file }) => JSON.parse(file).frames.map(({ filename }) => filename);

/** Older versions of Aseprite sort a sprite's tags by their first frames alone. */
const isInEditorOrder = (tags) => tags.every(({ from }, at) => !at || from >= tags[at - 1].from);

const durationsOf = (entries) => entries.map(({ sprite, position }) => sprite.durations[position]);

/** Each ordinary export that gives this very file, with the `kind` that it is of. */
export function* ordinaryTwinsOf(original) {
  const { listLayers } = original.options;
  const listed = original.sprites.flatMap((sprite) => sprite.layers);
  const tags = original.sprites.flatMap((sprite) => sprite.tags);
  for (const [kind, candidates] of Object.entries(KINDS)) {
    for (const { sprites, ...choices } of candidates(original, tags)) {
      const options = { ...choices, listLayers, listed };
      const twin = { kind, sprites, options, ...exportSheet(sprites, options) };
      if (twin.file === original.file) yield twin;
    }
  }
}

const KINDS = {
  *'whole sprites'(original, tags) {
    for (const options of likeOptions(original.options)) {
      for (const sprites of spritesNamed(namesIn(original), original.entries, tags, options)) {
        yield { sprites, ...options };
      }
    }
  },

  *'one sprite with all the layers'({ sprites, entries, options }, tags) {
    const layers = sprites.flatMap((sprite) => sprite.layers);
    const sprite = { ...entries[0].sprite, layers, tags };
    for (const like of likeOptions(options)) yield { sprites: [sprite], ...like };
  },

  *'one sprite, less an empty frame that is in no tag'({ entries, options }, tags) {
    const sprite = { ...entries[0].sprite, tags };
    const isTagged = (position) => tags.some(({ from, to }) => from <= position && position <= to);
    if (sprite.empty.some(isTagged) || tags.some(({ to }) => to >= sprite.length)) return;
    for (const like of likeOptions(options))
      yield { sprites: [sprite], ...like, ignoreEmpty: true };
  },

  *'one sprite, whose frames are named by hand'(original, tags) {
    const names = namesIn(original);
    const stemAt = (position) => names[position]?.replace(/\d+$/, '');
    const areWords = names.every((name) => !/\W\d+$/.test(name));
    const isUnderOneName = ({ from, to }) => stemAt(from) === stemAt(to);
    const inner = tags.filter(isUnderOneName);
    const isTagged = (_, position) =>
      inner.some(({ from, to }) => from <= position && position <= to);
    if (tags.some(({ to }) => to >= names.length)) return;
    if (!areWords && !names.every(isTagged)) return;
    const { entries } = original;
    const sprite = { ...entries[0].sprite, length: names.length, durations: durationsOf(entries) };
    yield { sprites: [{ ...sprite, tags }], names };
  },
};

/** The same options with nothing left out, and with formats that can give the same names. */
function likeOptions({ format, splitLayers }) {
  const withoutTag = format?.replace('{tag}', '').replace('{tagframe}', '{frame}');
  const byTag = format?.replace('{frame001}', '{tagframe001}');
  const formats = [format, withoutTag, byTag, '{title}{frame}'].flatMap((each) => [
    each,
    each?.replace('{frame}', '{frame1}'),
  ]);
  return [...new Set(formats)].flatMap((each) =>
    [...new Set([undefined, splitLayers])].map((split) => ({ format: each, splitLayers: split })),
  );
}

/** Each way to cut the frames and the tags into sprites whose exports have these names. */
function* spritesNamed(names, entries, tags, options) {
  if (!names.length) return void (tags.length || (yield []));
  const { size, layers } = entries[0].sprite;
  // In this format, a title may be any text at all.
  const title =
    options.format === '{title}{frame}' ? names[0].replace(/0$/, '') : entries[0].sprite.title;
  const durations = durationsOf(entries);
  for (let length = 1; length <= names.length; length++) {
    for (let count = 0; count <= tags.length; count++) {
      const own = tags.slice(0, count);
      if (!isInEditorOrder(own) || own.some(({ to }) => to >= length)) break;
      const sprite = { title, size, layers, length, durations, tags: own };
      const written = namesIn(exportSheet([sprite], options));
      if (written.some((name, index) => name !== names[index])) continue;
      const [laterNames, laterEntries] = [names, entries].map((all) => all.slice(written.length));
      for (const others of spritesNamed(laterNames, laterEntries, tags.slice(count), options)) {
        yield [sprite, ...others];
      }
    }
  }
}
