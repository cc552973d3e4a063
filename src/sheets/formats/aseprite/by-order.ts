// Reads an export whose frames do not name their tags, from the order and the lengths of both.
import { cutBefore, groupBy } from '../../lists.js';
import { listNames, quote } from '../../names.js';
import { NAME_THE_FRAMES, UNSURE } from './advice.js';
import type { NumberedParts } from './by-number.js';
import { type Constraint, type Owners, narrowedByTitle, possibleOwners } from './owners.js';
import { type Layout, type Part, type Sprite, gatherSprites, spritesOfTags } from './sprites.js';
import { type Tag, breaksOrder, lengthOf, lastCoveredBy, coverEachOnce } from './tags.js';

const startsWithin = (tag: Tag, sprite: Sprite): boolean => tag.from <= sprite.last;
const endsWithin = (tag: Tag, sprite: Sprite): boolean => tag.to <= sprite.last;

/**
 * Each strip is a sprite, or a layer of one. With `mayEndEarly`, a tag may reach past its sprite's
 * last frame, as it does when Ignore Empty has left that out.
 */
export function asWholeSprites(
  { parts, doubts }: NumberedParts,
  tags: Tag[],
  { mayEndEarly = false }: { mayEndEarly?: boolean } = {},
): Layout | undefined {
  const sprites = gatherSprites(parts);
  const fits = mayEndEarly ? startsWithin : endsWithin;
  if (sprites.length === 1) {
    const only = sprites[0]!;
    if (!mayEndEarly && !tags.every((tag) => fits(tag, only))) return undefined;
    return { sprites, spriteOf: new Map(tags.map((tag) => [tag, only])), doubts };
  }
  const constraints = constraintsOf(tags, sprites, fits);
  const possible = possibleOwners(constraints, sprites.length);
  if (!possible) return undefined;
  const spanning = ownersOfLists(tags, constraints, sprites, { mustSpan: true });
  const reachesAll = (owners: Owners[] | undefined): boolean =>
    new Set(owners?.map(({ first }) => first)).size === sprites.length;
  const isEachSpanned = reachesAll(spanning);
  // The likeliest reading leaves no sprite without tags.
  const readings = [
    spanning,
    ownersOfLists(tags, constraints, sprites, { mustSpan: false }),
    possible,
  ];
  const likely = readings.find(reachesAll) ?? readings.find(Boolean)!;
  // One title twice is more likely one sprite, split in some way that was not recognised.
  const titles = sprites.map(({ title }) => title).filter(Boolean);
  const isSuspect = mayEndEarly || new Set(titles).size < titles.length;
  // A gap shows Ignore Empty, so a sprite that seems too short for a tag may not be.
  const hasGap = sprites.some(({ timelines }) => !timelines[0]!.isWhole);
  const conceivable =
    (hasGap && possibleOwners(constraintsOf(tags, sprites, startsWithin), sprites.length)) ||
    possible;
  const isUnsure = ({ first, last }: Owners): boolean => first !== last && !isEachSpanned;
  const unsure = tags.filter((_, index) => isSuspect || isUnsure(conceivable[index]!));
  const doubt =
    'The sheet holds several sprites, and does not say which has the tags ' +
    `${listNames(unsure.map(({ name }) => name))}, so they may show the wrong one. `;
  return {
    sprites,
    spriteOf: new Map(tags.map((tag, index) => [tag, sprites[likely[index]!.first]!])),
    doubts: unsure.length ? [...doubts, doubt + NAME_THE_FRAMES] : doubts,
  };
}

function constraintsOf(
  tags: Tag[],
  sprites: Sprite[],
  fits: (tag: Tag, sprite: Sprite) => boolean,
): Constraint[] {
  const constraints = tags.map((tag, index): Constraint => ({
    fits: (sprite) => fits(tag, sprites[sprite]!),
    startsSprite: index > 0 && breaksOrder(tag, tags[index - 1]!),
  }));
  const names = tags.map(({ name }) => name);
  return narrowedByTitle(constraints, names, sprites);
}

/**
 * Supposes that each tag which starts on frame 0 is the first of a sprite. That is no longer a
 * guess if every sprite's tags then span it, from its first frame to its last.
 */
function ownersOfLists(
  tags: Tag[],
  constraints: Constraint[],
  sprites: Sprite[],
  { mustSpan }: { mustSpan: boolean },
): Owners[] | undefined {
  const indexes = tags.map((_, index) => index);
  const lists = cutBefore(
    indexes,
    (index) => constraints[index]!.startsSprite || !tags[index]!.from,
  );
  const owners = possibleOwners(
    lists.map((list) => {
      const own = list.map((index) => tags[index]!);
      const reach = lastCoveredBy(own);
      const furthest = constraints[list[own.findIndex(({ to }) => to === reach)]!]!;
      const spans = (sprite: number): boolean => !own[0]!.from && reach === sprites[sprite]!.last;
      const fits = (sprite: number): boolean =>
        (!mustSpan || spans(sprite)) &&
        constraints[list[0]!]!.fits(sprite) &&
        furthest.fits(sprite);
      return { fits, startsSprite: true };
    }),
    sprites.length,
  );
  return owners && lists.flatMap((list, index) => list.map(() => owners[index]!));
}

/** Split Tags: each layer has one strip for each tag, of the tag's length. */
export function asSplitTags({ parts, doubts }: NumberedParts, tags: Tag[]): Layout | undefined {
  const tagOf = new Map<Part, Tag>();
  for (const ofLayer of groupBy(parts, ({ layer }) => layer).values()) {
    if (ofLayer.length !== tags.length) return undefined;
    ofLayer.forEach((part, index) => tagOf.set(part, tags[index]!));
  }
  const isWhole = (part: Part): boolean =>
    part.positions.length === lengthOf(tagOf.get(part)!) &&
    part.positions.at(-1) === part.positions.length - 1;
  if (!parts.every(isWhole)) return undefined;
  // Tags that cover the file exactly count from its start, in whatever order they are listed.
  const total = parts.reduce((sum, { strip }) => sum + strip.frames.length, 0);
  if (coverEachOnce(tags, total)) return undefined;

  const placed = parts.map((part): Part => {
    const tag = tagOf.get(part)!;
    const positions = part.positions.map((_, index) => tag.from + index);
    return { ...part, tag, positions };
  });
  // A name that changes from tag to tag says nothing of the sprite, except where one may start.
  placed.forEach((part, index) => {
    if (index > 0 && part.tag!.from) part.title = placed[index - 1]!.title;
  });
  const sprites = gatherSprites(placed, tags);
  // One strip of one tag's length may also be a whole sprite whose last frames are empty.
  const isLone = tags.length === 1 && tags[0]!.from > 0;
  return { sprites, spriteOf: spritesOfTags(sprites), doubts: isLone ? [UNSURE] : doubts };
}

/** An export of one tag lists all the others too. It is told by being the only one of its length. */
export function asOneTag({ parts }: NumberedParts, tags: Tag[]): Layout | undefined {
  const length = gatherSprites(parts).length === 1 && parts[0]!.positions.length;
  const [tag, ...others] = tags.filter((each) => lengthOf(each) === length);
  if (!tag || others.length) return undefined;
  if (parts.some(({ positions }) => positions.at(-1)! >= lengthOf(tag))) return undefined;
  const shifted = (part: Part): number[] => part.positions.map((at) => tag.from + at);
  const sprites = gatherSprites(parts.map((part) => ({ ...part, positions: shifted(part) })));
  const doubt =
    `The frames were taken for an export of the one tag ${quote(tag.name)}, since there are as ` +
    `many. ${NAME_THE_FRAMES}`;
  return { sprites, spriteOf: new Map(tags.map((each) => [each, sprites[0]!])), doubts: [doubt] };
}
