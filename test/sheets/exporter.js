// A model of Aseprite's sheet exporter, which knows which frame of which sprite each entry shows.
import { rect } from './files.js';

const covers = (tag, position) => tag.from <= position && position <= tag.to;

/**
 * A sprite is `{ title, length, size, layers, tags, empty }`, where `empty` lists positions. The
 * options are `format`, `splitTags`, `splitLayers`, `ignoreEmpty`, `onlyTag` and `listLayers`.
 * `listed` replaces the list of layers, which in the editor also holds groups. `names` replaces
 * the names of the frames, as a script or another editor may.
 * Gives the file, and for each frame of it `{ sprite, layer, position }`.
 */
export function exportSheet(sprites, options = {}) {
  const entries = sprites.flatMap((sprite) =>
    tagsToExport(sprite, options).flatMap((tag) =>
      (options.splitLayers ? sprite.layers : [undefined]).flatMap((layer) =>
        entriesOf(sprite, tag, layer, options),
      ),
    ),
  );
  const frames = entries.map(({ filename, sprite, position }, index) => ({
    filename: options.names?.[index] ?? filename,
    frame: rect(index * 100, 0, sprite.size, sprite.size),
    sourceSize: { w: sprite.size, h: sprite.size },
    duration: sprite.durations?.[position] ?? 100,
  }));
  const meta = { version: '1.3.17', frameTags: sprites.flatMap(({ tags }) => tags) };
  if (options.listLayers) {
    const names = options.listed ?? sprites.flatMap(({ layers }) => layers);
    meta.layers = names.map((name) => ({ name }));
  }
  return { file: JSON.stringify({ frames, meta }), entries };
}

function tagsToExport({ tags }, { onlyTag, splitTags }) {
  if (onlyTag) return [onlyTag];
  return splitTags && tags.length ? tags : [undefined];
}

function entriesOf(sprite, tag, layer, { format, ignoreEmpty }) {
  const { from, to } = tag ?? { from: 0, to: sprite.length - 1 };
  const ownFormat = `{title}${layer ? ' ({layer})' : ''}${tag ? ' #{tag}' : ''}${to > from ? ' {frame}' : ''}.aseprite`;
  const entries = Array.from({ length: to - from + 1 }, (_, frame) => {
    const position = from + frame;
    const inner =
      tag ??
      sprite.tags
        .filter((each) => covers(each, position))
        .sort((a, b) => a.to - a.from - (b.to - b.from))[0];
    const fields = {
      title: sprite.title,
      layer: layer ?? '',
      tag: inner?.name ?? '',
      frame,
      frame1: frame + 1,
      frame001: String(frame + 1).padStart(3, '0'),
      tagframe: inner ? position - inner.from : frame,
      tagframe001: String((inner ? position - inner.from : frame) + 1).padStart(3, '0'),
    };
    const filename = (format ?? ownFormat).replace(/{(\w+)}/g, (_, key) => fields[key]);
    return { filename, sprite, layer, position };
  });
  return entries.filter(({ position }) => !ignoreEmpty || !sprite.empty.includes(position));
}
