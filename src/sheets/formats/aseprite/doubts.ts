// Signs that a layout which fits the tags has taken two sprites for one.
import { cutBefore, groupBy } from '../../lists.js';
import type { Evidence } from './evidence.js';
import type { Layout, Sprite } from './sprites.js';
import { anyCrosses, eachIsTagged } from './tags.js';

/** A sprite of Aseprite's has one size before trimming, and one duration for each position. */
export function hidesASprite({ sprites }: Layout, file: Evidence): boolean {
  const { tags, canvasCount, version } = file;
  if (!version || !tags.length) return false;
  return canvasCount > sprites.length || sprites.some(hasLayersOutOfStep);
}

/** Where there is a title, that has already told the sprites apart. */
function hasLayersOutOfStep({ title, parts, timelines }: Sprite): boolean {
  if (title || timelines.length === 1) return false;
  const secondsAt = new Map<number, number | undefined>();
  for (const { strip, positions } of parts) {
    for (const [index, { seconds }] of strip.frames.entries()) {
      const position = positions[index]!;
      if (secondsAt.has(position) && secondsAt.get(position) !== seconds) return true;
      secondsAt.set(position, seconds);
    }
  }
  return false;
}

/** "toad 1" after "bat 0" was taken for more of one sprite, and a tag runs over both. */
export function mixesTitles({ spriteOf }: Layout): boolean {
  const tagsOf = groupBy(spriteOf.keys(), (tag) => spriteOf.get(tag)!);
  return [...tagsOf].some(([{ parts }, tags]) => {
    const firstLayer = parts.filter(({ layer }) => layer === parts[0]!.layer);
    const titles = cutBefore(firstLayer, (part, previous) => part.title !== previous.title);
    const spans = titles.map((ofTitle) => ({
      from: ofTitle[0]!.positions[0]!,
      to: ofTitle.at(-1)!.positions.at(-1)!,
    }));
    return anyCrosses(tags, spans) && !eachIsTagged(spans, tags);
  });
}
