// Signs that a layout which fits the tags has taken two sprites for one.
import { cutBefore, groupBy } from '../../lists.js';
import type { Evidence } from './evidence.js';
import type { Layout } from './sprites.js';
import { anyCrosses, eachIsTagged } from './tags.js';

/** A sprite of Aseprite's has one canvas, so its frames have one size before trimming. */
export function hidesASprite(
  { sprites }: Layout,
  { tags, canvasCount, version }: Evidence,
): boolean {
  return version !== '' && tags.length > 0 && canvasCount > sprites.length;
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
