// Reads an export whose frames bear the names of their tags, as with Split Tags.
import { cutBefore } from '../../lists.js';
import type { Export } from './export.js';
import { UNSURE } from './advice.js';
import { nameLayers } from './layers.js';
import { type Mention, mentionFinder, rarestOfEach, without } from './mentions.js';
import type { Run } from './runs.js';
import {
  type Layout,
  type Part,
  type Sprite,
  gatherSprites,
  sizeOf,
  spritesOfTags,
} from './sprites.js';
import { type Tag, breaksOrder, lengthOf } from './tags.js';

export interface NamedLayout extends Layout {
  /** Every tag is named by some frames, or the names have Aseprite's own "#" before the tag. */
  isCertain: boolean;
}

export function byTagNames(file: Export): NamedLayout | undefined {
  const { runs, tags } = file;
  const mentions = findTags(file);
  if (!mentions.some(Boolean)) return undefined;
  const unread = runs.map((run, index) => {
    const mention = mentions[index];
    const rest = mention ? without(run.stem, mention) : run.stem;
    return { run, rest, tagName: mention?.items[0]!.name };
  });
  const { names } = nameLayers(unread, file);
  const parts: Part[] = runs.map((run, index) => ({ run, ...names[index]!, positions: [] }));
  chooseTags(parts, mentions, tags);
  const isLeftOver = parts.some(({ tag }, index) => mentions[index] && !tag);
  place(parts, file.isOwnFormat);

  const sprites = gatherSprites(parts, tags);
  const spriteOf = spritesOfTags(sprites);
  const isMarked = (mention: Mention<Tag> | undefined, index: number): boolean =>
    mention !== undefined && runs[index]!.stem[mention.start - 1] === '#';
  const isCertain = spriteOf.size === tags.length || mentions.some(isMarked);
  for (const list of cutBefore(tags, breaksOrder)) placeUnnamed(list, spriteOf);
  return { sprites, spriteOf, doubts: isLeftOver ? [UNSURE] : [], isCertain };
}

/** The tag that each run's name mentions, if one is long enough to hold the run. */
function findTags({ runs, tags, isOwnFormat }: Export): (Mention<Tag> | undefined)[] {
  const find = mentionFinder(tags, ({ name }) => name);
  const longest = new Map<Tag[], number>();
  const longestOf = (sameName: Tag[]): number => {
    const known = longest.get(sameName) ?? sameName.reduce((n, t) => Math.max(n, lengthOf(t)), 0);
    longest.set(sameName, known);
    return known;
  };
  return rarestOfEach(
    runs.map((run) => {
      const mentions = find(run.stem).filter(
        // Aseprite's own names start with the title, which is often a tag's name too.
        ({ items, start }) => !(isOwnFormat && start === 0) && longestOf(items) >= spanOf(run),
      );
      const marked = mentions.filter(({ start }) => run.stem[start - 1] === '#');
      return marked.length ? marked : mentions;
    }),
  );
}

function spanOf({ numbers }: Run): number {
  return numbers.at(-1)! - numbers[0]! + 1;
}

/** How far the runs have got through the tags of one name. */
interface Progress {
  index: number;
  sprite: string;
  /** The last number that each layer has had of the current tag. */
  reached: Map<string | undefined, number>;
}

/** Where tags share a name, the runs take them in turn. A tag's layers all take the same one. */
function chooseTags(parts: Part[], mentions: (Mention<Tag> | undefined)[], tags: Tag[]): void {
  const progressOf = new Map<Tag[], Progress>();
  const rankOf = new Map(tags.map((tag, rank) => [tag, rank]));
  // The highest rank taken so far, and the highest taken by an earlier sprite.
  let [taken, passed] = [-1, -1];
  parts.forEach((part, partIndex) => {
    if (part.title !== parts[partIndex - 1]?.title) passed = taken;
    const sameName = mentions[partIndex]?.items;
    if (!sameName) return;
    const { run, layer } = part;
    const sprite = `${part.title} ${sizeOf(part)}`;
    let progress = progressOf.get(sameName);
    if (progress?.sprite !== sprite || run.numbers[0]! <= (progress.reached.get(layer) ?? -1)) {
      progress = { index: (progress?.index ?? -1) + 1, sprite, reached: new Map() };
      progressOf.set(sameName, progress);
    }
    const isWrong = (index: number): boolean =>
      lengthOf(sameName[index]!) < spanOf(run) ||
      (rankOf.get(sameName[index]!)! < passed && index + 1 < sameName.length);
    while (progress.index < sameName.length && isWrong(progress.index)) progress.index++;
    progress.reached.set(layer, run.numbers.at(-1)!);
    part.tag = sameName[progress.index];
    if (part.tag) taken = Math.max(taken, rankOf.get(part.tag)!);
  });
}

/** The numbers count from the start of the tag or from that of the sprite, as the format chose. */
function place(parts: Part[], isOwnFormat: boolean): void {
  const hasZero = parts.some(({ run }) => run.isNumbered && run.numbers[0] === 0);
  const endsOneLate = ({ run, tag }: Part): boolean =>
    !!tag && [lengthOf(tag), tag.to + 1].includes(run.numbers.at(-1)!);
  const countsFromOne = !isOwnFormat && !hasZero && parts.some(endsOneLate);
  const countedOf = ({ numbers, isNumbered }: Run): number[] =>
    isNumbered && countsFromOne ? numbers.map((number) => number - 1) : numbers;
  const countsFromTag =
    isOwnFormat || parts.some(({ run, tag }) => tag && countedOf(run)[0]! < tag.from);
  for (const part of parts) {
    const { run, tag } = part;
    const counted = countedOf(run);
    const wanted = tag && countsFromTag ? tag.from : 0;
    // A run that would stick out of its tag is moved into it.
    const shift = tag
      ? Math.min(Math.max(wanted, tag.from - counted[0]!), tag.to - counted.at(-1)!)
      : 0;
    part.positions = counted.map((number) => number + shift);
  }
}

/**
 * A frame bears the name of its innermost tag only. So a tag that no frame names goes with a
 * neighbour in the list: one with the same frames, or else the first that lies inside it.
 */
function placeUnnamed(list: Tag[], spriteOf: Map<Tag, Sprite>): void {
  const named = list.filter((tag) => spriteOf.has(tag));
  let passed = 0;
  for (const tag of list) {
    if (tag === named[passed]) {
      passed++;
      continue;
    }
    const [previous, next] = [named[passed - 1], named[passed]];
    const isTwin = previous?.from === tag.from && previous.to === tag.to;
    const neighbour = !isTwin && next && next.to <= tag.to ? next : (previous ?? next);
    if (neighbour) spriteOf.set(tag, spriteOf.get(neighbour)!);
  }
}
