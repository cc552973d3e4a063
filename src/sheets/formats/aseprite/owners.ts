// Tags, layers and slices are each listed sprite by sprite, with no mark between the sprites. This
// works out which sprites each item of such a list can belong to.
import { mentionFinder, rarestOfEach } from './mentions.js';
import type { Sprite } from './sprites.js';

export interface Claim {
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
export function possibleOwners(claims: Claim[], spriteCount: number): Owners[] | undefined {
  const owners: Owners[] = [];
  let sprite = 0;
  for (const [index, { fits, startsSprite }] of claims.entries()) {
    if (startsSprite && index > 0) sprite++;
    while (sprite < spriteCount && !fits(sprite)) sprite++;
    if (sprite >= spriteCount) return undefined;
    owners.push({ first: sprite, last: sprite });
  }
  sprite = spriteCount - 1;
  for (let index = claims.length - 1; index >= 0; index--) {
    while (!claims[index]!.fits(sprite)) sprite--;
    owners[index]!.last = sprite;
    if (claims[index]!.startsSprite) sprite--;
  }
  return owners;
}

/** If every name holds a sprite's title, as "bat-flap" does, the claims narrowed to those sprites. */
export function narrowedByTitle(claims: Claim[], names: string[], sprites: Sprite[]): Claim[] {
  const mentions = rarestOfEach(names.map(mentionFinder(sprites, ({ title }) => title)));
  if (!mentions.every(Boolean)) return claims;
  const narrowed = claims.map((claim, index): Claim => {
    const { title } = mentions[index]!.items[0]!;
    return { ...claim, fits: (sprite) => sprites[sprite]!.title === title && claim.fits(sprite) };
  });
  return possibleOwners(narrowed, sprites.length) ? narrowed : claims;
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
  const claims = names.map((name, item): Claim => {
    const startsSprite = seen.has(name);
    if (startsSprite) seen.clear();
    seen.add(name);
    return { startsSprite, fits: (sprite) => fits(item, sprite) };
  });
  const unordered = claims.map((claim) => ({ ...claim, startsSprite: false }));
  return (
    possibleOwners(narrowedByTitle(claims, names, sprites), sprites.length) ??
    possibleOwners(unordered, sprites.length) ??
    names.map(() => ({ first: 0, last: sprites.length - 1 }))
  );
}
