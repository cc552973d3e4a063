// Tags, layers and slices are each listed sprite by sprite, with no mark between the sprites. This
// works out which sprites each item of such a list can belong to.
import { mentionFinder, rarestOfEach } from './mentions.js';
import type { Sprite } from './sprites.js';

export interface Constraint {
  /** Whether the sprite with this index can own the item. */
  fits(sprite: number): boolean;
  /** It cannot share a sprite with the item before it. */
  startsSprite: boolean;
}

/** The first and last sprite that can own an item. It is certain where they are the same. */
export interface Owners {
  first: number;
  last: number;
}

/** Deals the items out as early as they can go, and then as late. Undefined if they cannot go. */
export function possibleOwners(
  constraints: Constraint[],
  spriteCount: number,
): Owners[] | undefined {
  const owners: Owners[] = [];
  let sprite = 0;
  for (const [index, { fits, startsSprite }] of constraints.entries()) {
    if (startsSprite && index > 0) sprite++;
    while (sprite < spriteCount && !fits(sprite)) sprite++;
    if (sprite >= spriteCount) return undefined;
    owners.push({ first: sprite, last: sprite });
  }
  sprite = spriteCount - 1;
  for (let index = constraints.length - 1; index >= 0; index--) {
    while (!constraints[index]!.fits(sprite)) sprite--;
    owners[index]!.last = sprite;
    if (constraints[index]!.startsSprite) sprite--;
  }
  return owners;
}

/** If every name holds a sprite's title, as "bat-flap" does, the constraints narrowed to those sprites. */
export function narrowedByTitle(
  constraints: Constraint[],
  names: string[],
  sprites: Sprite[],
): Constraint[] {
  const mentions = rarestOfEach(names.map(mentionFinder(sprites, ({ title }) => title)));
  if (!mentions.every(Boolean)) return constraints;
  const narrowed = constraints.map((constraint, index): Constraint => {
    const { title } = mentions[index]!.items[0]!;
    return {
      ...constraint,
      fits: (sprite) => sprites[sprite]!.title === title && constraint.fits(sprite),
    };
  });
  return possibleOwners(narrowed, sprites.length) ? narrowed : constraints;
}

/**
 * The owners of layers or slices. A name that comes again is taken to start another sprite. What
 * cannot be true is dropped: first that, and then `fits`.
 */
export function ownersByName(
  names: string[],
  sprites: Sprite[],
  fits: (item: number, sprite: number) => boolean,
): Owners[] {
  const seen = new Set<string>();
  const constraints = names.map((name, item): Constraint => {
    const startsSprite = seen.has(name);
    if (startsSprite) seen.clear();
    seen.add(name);
    return { startsSprite, fits: (sprite) => fits(item, sprite) };
  });
  const unordered = constraints.map((constraint) => ({ ...constraint, startsSprite: false }));
  return (
    possibleOwners(narrowedByTitle(constraints, names, sprites), sprites.length) ??
    possibleOwners(unordered, sprites.length) ??
    names.map(() => ({ first: 0, last: sprites.length - 1 }))
  );
}
