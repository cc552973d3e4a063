// A frame bears the name of its innermost tag only. So a tag that no frame names is either hidden
// by others that are no longer, or has no frames in the file.
import { cutBefore } from '../../lists.js';
import type { Part, Sprite } from './sprites.js';
import { type Tag, breaksOrder, lengthOf } from './tags.js';

/**
 * The sprites of the tags that are not in `named`. Each goes with a neighbour in the list: one
 * with the same frames, or else the first that lies inside it.
 */
export function spritesOfUnnamedTags(tags: Tag[], named: Map<Tag, Sprite>): Map<Tag, Sprite> {
  const spriteOf = new Map<Tag, Sprite>();
  for (const list of cutBefore(tags, breaksOrder)) {
    const namedInList = list.filter((tag) => named.has(tag));
    let passed = 0;
    for (const tag of list) {
      if (named.has(tag)) {
        passed++;
        continue;
      }
      const [previous, next] = [namedInList[passed - 1], namedInList[passed]];
      const isTwin = previous?.from === tag.from && previous.to === tag.to;
      const neighbour = !isTwin && next && next.to <= tag.to ? next : (previous ?? next);
      if (neighbour) spriteOf.set(tag, named.get(neighbour)!);
    }
  }
  return spriteOf;
}

/** Whether the sprite's frames would have borne the tag's name, were the tag its own. */
export function wouldBeNamed(tag: Tag, sprite: Sprite): boolean {
  return partsAtEnds(tag, sprite).some((part) => !part.tag || lengthOf(part.tag) > lengthOf(tag));
}

/** Whether it is hidden by a tag of just its length. It may as well be another sprite's, and empty. */
export function isHiddenByTwin(tag: Tag, sprite: Sprite): boolean {
  return partsAtEnds(tag, sprite).some((part) => part.tag && lengthOf(part.tag) === lengthOf(tag));
}

/** Whether a frame of the tag bears no tag's name, although others do. */
export function holdsUntaggedFrame(tag: Tag, sprite: Sprite): boolean {
  return partsAtEnds(tag, sprite).some((part) => !part.tag);
}

function partsAtEnds(tag: Tag, { timelines }: Sprite): Part[] {
  return timelines[0]!.endsOf(tag);
}
