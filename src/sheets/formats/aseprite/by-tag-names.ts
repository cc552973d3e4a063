// Reads an export whose frames bear the names of their tags, as with Split Tags.
import type { Evidence } from './evidence.js';
import { UNSURE } from './advice.js';
import { nameLayers } from './layers.js';
import { type Mention, mentionFinder, rarestOfEach, without } from './mentions.js';
import type { Strip } from './strips.js';
import {
  type Layout,
  type Part,
  type Sprite,
  gatherSprites,
  sizeOf,
  spritesOfTags,
} from './sprites.js';
import { type Tag, lengthOf } from './tags.js';
import {
  holdsUntaggedFrame,
  isHiddenByTwin,
  spritesOfUnnamedTags,
  wouldBeNamed,
} from './unnamed-tags.js';

export interface NamedLayout extends Layout {
  /** Every tag is named by some frames, or the names have Aseprite's own "#" before the tag. */
  isCertain: boolean;
}

export function byTagNames(file: Evidence): NamedLayout | undefined {
  const { strips, tags } = file;
  const mentions = findTags(file);
  if (!mentions.some(Boolean)) return undefined;
  const unread = strips.map((strip, index) => {
    const mention = mentions[index];
    const rest = mention ? without(strip.stem, mention) : strip.stem;
    return { strip, rest, tagName: mention?.items[0]!.name };
  });
  const { names } = nameLayers(unread, file);
  const parts: Part[] = strips.map((strip, index) => ({ strip, ...names[index]!, positions: [] }));
  chooseTags(parts, mentions, tags);
  const isLeftOver = parts.some(({ tag }, index) => mentions[index] && !tag);
  place(parts, file.hasDefaultNames);

  const sprites = gatherSprites(parts, tags);
  const spriteOf = spritesOfTags(sprites);
  const isMarked = (mention: Mention<Tag> | undefined, index: number): boolean =>
    mention !== undefined && strips[index]!.stem[mention.start - 1] === '#';
  const isCertain = spriteOf.size === tags.length || mentions.some(isMarked);
  const isSure = addUnnamedTags(file, sprites, spriteOf);
  const hasStrayFrame =
    strips.length > 1 && [...spriteOf].some((each) => holdsUntaggedFrame(...each));
  const isUnsure = isLeftOver || !isSure || hasStrayFrame;
  return { sprites, spriteOf, doubts: isUnsure ? [UNSURE] : [], isCertain };
}

/** Adds the tags that no frame names to `spriteOf`. False if one may be another sprite's. */
function addUnnamedTags(file: Evidence, sprites: Sprite[], spriteOf: Map<Tag, Sprite>): boolean {
  const hasSeveral = sprites.length > 1;
  const unnamed = [...spritesOfUnnamedTags(file.tags, spriteOf)].filter(
    ([tag, sprite]) => !hasSeveral || !wouldBeNamed(tag, sprite),
  );
  for (const [tag, sprite] of unnamed) spriteOf.set(tag, sprite);
  const mayLackFrames =
    file.hasDefaultNames || sprites.some(({ timelines }) => !timelines[0]!.isWhole);
  return !(hasSeveral && mayLackFrames && unnamed.some((each) => isHiddenByTwin(...each)));
}

/** The tag that each strip's name mentions, if one is long enough to hold the strip. */
function findTags({ strips, tags, hasDefaultNames }: Evidence): (Mention<Tag> | undefined)[] {
  const find = mentionFinder(tags, ({ name }) => name);
  const longest = new Map<Tag[], number>();
  const longestOf = (sameName: Tag[]): number => {
    const known = longest.get(sameName) ?? sameName.reduce((n, t) => Math.max(n, lengthOf(t)), 0);
    longest.set(sameName, known);
    return known;
  };
  return rarestOfEach(
    strips.map((strip) => {
      const mentions = find(strip.stem).filter(
        // Aseprite's own names start with the title, which is often a tag's name too.
        ({ items, start }) =>
          !(hasDefaultNames && start === 0) && longestOf(items) >= spanOf(strip),
      );
      const marked = mentions.filter(({ start }) => strip.stem[start - 1] === '#');
      return marked.length ? marked : mentions;
    }),
  );
}

function spanOf({ numbers }: Strip): number {
  return numbers.at(-1)! - numbers[0]! + 1;
}

/** How far the strips have got through the tags of one name. */
interface Progress {
  index: number;
  sprite: string;
  /** The last number that each layer has had of the current tag. */
  reached: Map<string | undefined, number>;
}

/** Where tags share a name, the strips take them in turn. A tag's layers all take the same one. */
function chooseTags(parts: Part[], mentions: (Mention<Tag> | undefined)[], tags: Tag[]): void {
  const progressOf = new Map<Tag[], Progress>();
  const rankOf = new Map(tags.map((tag, rank) => [tag, rank]));
  // The highest rank taken so far, and the highest taken by an earlier sprite.
  let [taken, passed] = [-1, -1];
  parts.forEach((part, partIndex) => {
    if (part.title !== parts[partIndex - 1]?.title) passed = taken;
    const sameName = mentions[partIndex]?.items;
    if (!sameName) return;
    const { strip, layer } = part;
    const sprite = `${part.title} ${sizeOf(part)}`;
    let progress = progressOf.get(sameName);
    if (progress?.sprite !== sprite || strip.numbers[0]! <= (progress.reached.get(layer) ?? -1)) {
      progress = { index: (progress?.index ?? -1) + 1, sprite, reached: new Map() };
      progressOf.set(sameName, progress);
    }
    const isWrong = (index: number): boolean =>
      lengthOf(sameName[index]!) < spanOf(strip) ||
      (rankOf.get(sameName[index]!)! < passed && index + 1 < sameName.length);
    while (progress.index < sameName.length && isWrong(progress.index)) progress.index++;
    progress.reached.set(layer, strip.numbers.at(-1)!);
    part.tag = sameName[progress.index];
    if (part.tag) taken = Math.max(taken, rankOf.get(part.tag)!);
  });
}

/** The numbers count from the start of the tag or from that of the sprite, as the format chose. */
function place(parts: Part[], hasDefaultNames: boolean): void {
  const hasZero = parts.some(({ strip }) => strip.isNumbered && strip.numbers[0] === 0);
  const endsOneLate = ({ strip, tag }: Part): boolean =>
    !!tag && [lengthOf(tag), tag.to + 1].includes(strip.numbers.at(-1)!);
  const isJustItsTag = ({ strip, tag }: Part): boolean =>
    !tag || (strip.numbers[0] === tag.from && strip.numbers.at(-1) === tag.to);
  const countsFromOne =
    !hasDefaultNames && !hasZero && parts.some(endsOneLate) && !parts.every(isJustItsTag);
  const countedOf = ({ numbers, isNumbered }: Strip): number[] =>
    isNumbered && countsFromOne ? numbers.map((number) => number - 1) : numbers;
  const countsFromTag =
    hasDefaultNames || parts.some(({ strip, tag }) => tag && countedOf(strip)[0]! < tag.from);
  for (const part of parts) {
    const { strip, tag } = part;
    const counted = countedOf(strip);
    const wanted = tag && countsFromTag ? tag.from : 0;
    // A strip that would stick out of its tag is moved into it.
    const shift = tag
      ? Math.min(Math.max(wanted, tag.from - counted[0]!), tag.to - counted.at(-1)!)
      : 0;
    part.positions = counted.map((number) => number + shift);
  }
}
