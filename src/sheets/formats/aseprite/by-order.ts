// Reads an export whose frames do not name their tags, from the order and the lengths of both.
import { cutBefore, groupBy } from '../../lists.js';
import { listNames, quote } from '../../names.js';
import { NAME_THE_FRAMES, UNSURE } from './advice.js';
import type { Export } from './export.js';
import { nameLayers } from './layers.js';
import { type Claim, type Owners, narrowedByTitle, possibleOwners } from './owners.js';
import { type Layout, type Part, type Sprite, gatherSprites, spritesOfTags } from './sprites.js';
import { type Tag, breaksOrder, lengthOf, reachOf, tile } from './tags.js';

/** The runs as whole timelines, numbered from the start of their sprites. */
export interface Timelines {
  parts: Part[];
  doubts: string[];
}

export function timelinesOf(file: Export): Timelines {
  const { runs } = file;
  const doubts: string[] = [];
  const base = firstNumber(file, doubts);
  const unread = runs.map((run) => ({ run, rest: run.stem }));
  const { names, isGuess } = nameLayers(unread, file);
  if (isGuess) {
    doubts.push(
      `${listNames(names.map(({ layer }) => layer!))} were taken for layers of one sprite, but ` +
        'may be sprites. With Split Layers, export the list of Layers too (--list-layers).',
    );
  }
  const parts = runs.map((run, index) => ({
    run,
    ...names[index]!,
    positions: run.numbers.map((number) => (run.isNumbered ? number - base : number)),
  }));
  return { parts, doubts };
}

/** The number of a sprite's first frame. A format can choose it, and Ignore Empty can hide it. */
function firstNumber({ runs, tags, lastMarked, isOwnFormat }: Export, doubts: string[]): number {
  const numbered = runs.filter(({ isNumbered }) => isNumbered);
  const lowest = numbered.reduce((least, { numbers }) => Math.min(least, numbers[0]!), Infinity);
  if (lowest === 0 || !numbered.length) return 0;
  const highest = numbered.reduce((most, { numbers }) => Math.max(most, numbers.at(-1)!), 0);
  const reach = Math.max(reachOf(tags), lastMarked);
  if (reach < 0) return lowest;
  const startsAtZero = tags.some(({ from }) => from === 0);
  if (!isOwnFormat && startsAtZero && reach === highest - lowest) return lowest;
  if (isOwnFormat && (!startsAtZero || reach >= highest)) return 0;
  const base = reach === highest ? 0 : reach <= highest - lowest ? lowest : 1;
  if (isOwnFormat || base !== 1 || lowest > 1 || (tags.length && !startsAtZero)) {
    doubts.push(
      `The numbers start at ${lowest}, and frame ${base} was taken for the first of the sprite. ` +
        'If empty frames came before it, export with Ignore Empty off.',
    );
  }
  return base;
}

/**
 * Each run is a sprite, or a layer of one. With `mayEndEarly`, a tag may reach past its sprite's
 * last frame, as it does when Ignore Empty has left that out.
 */
export function asWholeSprites(
  { parts, doubts }: Timelines,
  tags: Tag[],
  mayEndEarly: boolean,
): Layout | undefined {
  const sprites = gatherSprites(parts);
  const fits = (tag: Tag, sprite: Sprite): boolean =>
    (mayEndEarly ? tag.from : tag.to) <= sprite.last;
  if (sprites.length === 1) {
    const only = sprites[0]!;
    if (!mayEndEarly && !tags.every((tag) => fits(tag, only))) return undefined;
    return { sprites, spriteOf: new Map(tags.map((tag) => [tag, only])), doubts };
  }
  const claims = narrowedByTitle(
    tags.map((tag, index) => ({
      fits: (sprite) => fits(tag, sprites[sprite]!),
      startsSprite: index > 0 && breaksOrder(tag, tags[index - 1]!),
    })),
    tags.map(({ name }) => name),
    sprites,
  );
  const possible = possibleOwners(claims, sprites.length);
  if (!possible) return undefined;
  const spanning = ownersOfLists(tags, claims, sprites, true);
  const reachesAll = (owners: Owners[] | undefined): boolean =>
    new Set(owners?.map(({ first }) => first)).size === sprites.length;
  const isEachSpanned = reachesAll(spanning);
  // The likeliest reading leaves no sprite without tags.
  const readings = [spanning, ownersOfLists(tags, claims, sprites, false), possible];
  const likely = readings.find(reachesAll) ?? readings.find(Boolean)!;
  // One title twice is more likely one sprite, split in some way that was not recognised.
  const titles = sprites.map(({ title }) => title).filter(Boolean);
  const isSuspect = mayEndEarly || new Set(titles).size < titles.length;
  const isUnsure = ({ first, last }: Owners): boolean => first !== last && !isEachSpanned;
  const unsure = tags.filter((_, index) => isSuspect || isUnsure(possible[index]!));
  const doubt =
    'The sheet holds several sprites, and does not say which has the tags ' +
    `${listNames(unsure.map(({ name }) => name))}, so they may show the wrong one. `;
  return {
    sprites,
    spriteOf: new Map(tags.map((tag, index) => [tag, sprites[likely[index]!.first]!])),
    doubts: unsure.length ? [...doubts, doubt + NAME_THE_FRAMES] : doubts,
  };
}

/**
 * Supposes that each tag which starts on frame 0 is the first of a sprite. That is no longer a
 * guess if every sprite's tags then span it, from its first frame to its last.
 */
function ownersOfLists(
  tags: Tag[],
  claims: Claim[],
  sprites: Sprite[],
  mustSpan: boolean,
): Owners[] | undefined {
  const indexes = tags.map((_, index) => index);
  const lists = cutBefore(indexes, (index) => claims[index]!.startsSprite || !tags[index]!.from);
  const owners = possibleOwners(
    lists.map((list) => {
      const own = list.map((index) => tags[index]!);
      const reach = reachOf(own);
      const furthest = claims[list[own.findIndex(({ to }) => to === reach)]!]!;
      const spans = (sprite: number): boolean => !own[0]!.from && reach === sprites[sprite]!.last;
      const fits = (sprite: number): boolean =>
        (!mustSpan || spans(sprite)) && claims[list[0]!]!.fits(sprite) && furthest.fits(sprite);
      return { fits, startsSprite: true };
    }),
    sprites.length,
  );
  return owners && lists.flatMap((list, index) => list.map(() => owners[index]!));
}

/** Split Tags: each layer has one run for each tag, of the tag's length. */
export function asSplitTags({ parts, doubts }: Timelines, tags: Tag[]): Layout | undefined {
  const tagOf = new Map<Part, Tag>();
  for (const ofLayer of groupBy(parts, ({ layer }) => layer).values()) {
    if (ofLayer.length !== tags.length) return undefined;
    ofLayer.forEach((part, index) => tagOf.set(part, tags[index]!));
  }
  const isWhole = (part: Part): boolean =>
    part.positions.length === lengthOf(tagOf.get(part)!) &&
    part.positions.at(-1) === part.positions.length - 1;
  if (!parts.every(isWhole)) return undefined;
  // Tags that tile the file count from its start, in whatever order they are listed.
  const total = parts.reduce((sum, { run }) => sum + run.frames.length, 0);
  if (tile(tags, total)) return undefined;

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
  // One run of one tag's length may also be a whole sprite whose last frames are empty.
  const isLone = tags.length === 1 && tags[0]!.from > 0;
  return { sprites, spriteOf: spritesOfTags(sprites), doubts: isLone ? [UNSURE] : doubts };
}

/** An export of one tag lists all the others too. It is told by being the only one of its length. */
export function asOneTag({ parts }: Timelines, tags: Tag[]): Layout | undefined {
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
