// Tags, cels and slices point at positions on their own sprite's timeline. That is the order of the
// file only if one whole sprite was exported, and the file does not say which options were on. So
// this folder works in three steps:
//
// 1. strips.ts cuts the frames into strips, by how their names change.
// 2. This file chooses a layout: which sprite, layer and positions each strip stands for. There are
//    three sources: the tags' names in the frames' (by-tag-names.ts), the order and lengths of both
//    (by-order.ts), and the order of the file (file-order.ts). A guess comes with a doubt.
// 3. clips.ts, cels.ts and slices.ts look up their positions in that layout.
import { UNSURE } from './advice.js';
import { type NumberedParts, placeByNumber } from './by-number.js';
import { asOneTag, asSplitTags, asWholeSprites } from './by-order.js';
import { type NamedLayout, byTagNames } from './by-tag-names.js';
import { hidesASprite, mixesTitles } from './doubts.js';
import type { Evidence } from './evidence.js';
import { fitsFileOrder, inFileOrder, namesAgreeWithFileOrder } from './file-order.js';
import { hasGap } from './strips.js';
import type { Layout, Part, Sprite } from './sprites.js';
import { lengthOf, lastCoveredBy, coverEachOnce } from './tags.js';

export function layOut(file: Evidence): Layout {
  const layout = likeliestLayout(file);
  return doubtedIf(hidesASprite(layout, file), layout);
}

function likeliestLayout(file: Evidence): Layout {
  const named = byTagNames(file);
  if (named) return unlessNamedByChance(doubtedIf(mixesTitles(named), named), file);
  if (namesSayNothing(file)) return inFileOrder(file);
  if (mayHaveMovedTags(file)) return doubted(inFileOrder(file));
  const ordered = byOrder(file);
  return doubtedIf(mixesTitles(ordered), ordered);
}

/** A name can hold a tag's by chance, or because someone other than Aseprite chose it. */
function unlessNamedByChance(named: NamedLayout, file: Evidence): Layout {
  const hasAllFrames = isComplete(named, file);
  const isNoChance = named.isCertain || named.sprites.some(namesSeveralTags);
  const isEachSpriteTagged = named.sprites.every(({ parts }) => parts.some(({ tag }) => tag));
  if (hasAllFrames && (isNoChance || isEachSpriteTagged)) return named;

  if (
    !hasAllFrames &&
    !file.hasDefaultNames &&
    fitsFileOrder(file) &&
    liesInFileOrder(named, file)
  ) {
    return doubtedIf(!looksPartlyRenamed(named), asNamedByHand(file));
  }
  if (isNoChance) return named;

  const whole = asWholeSprites(placeByNumber(file), file.tags);
  if (!whole) return named;
  return hasAllFrames && whole.doubts.length ? { ...named, doubts: whole.doubts } : whole;
}

function byOrder(file: Evidence): Layout {
  const { frames, strips, tags, hasDefaultNames } = file;
  const numbered = placeByNumber(file);
  const whole = asWholeSprites(numbered, tags);
  if (!tags.length) return isOneUntaggedSprite(whole!, file) ? inFileOrder(file) : whole!;

  const split = asSplitTags(numbered, tags);
  if (split) return splitOrWhole(split, whole, numbered, file);

  const isHandMade = !hasDefaultNames && coverEachOnce(tags, frames.length) && !strips.some(hasGap);
  if (whole && (!isHandMade || isComplete(whole, file))) return whole;
  if (isHandMade) return asNamedByHand(file);
  if (hasDefaultNames || !fitsFileOrder(file)) return withFramesMissing(numbered, file);
  return doubtedIf(lastCoveredBy(tags) < frames.length - 1, asNamedByHand(file));
}

/** There is one strip of each tag's length. That is Split Tags, or as many sprites. */
function splitOrWhole(
  split: Layout,
  whole: Layout | undefined,
  numbered: NumberedParts,
  { strips, tags }: Evidence,
): Layout {
  const titles = new Set(numbered.parts.map(({ title }) => title));
  // Where every tag starts on frame 0, both give the same clips.
  const doTheyDiffer = tags.some(({ from }) => from > 0);
  if (titles.size === 1) return doubtedIf(!!whole && doTheyDiffer && titles.has(''), split);
  if (whole) return doubtedIf(doTheyDiffer, whole);
  // With a title each, the strips may also be sprites that lack some empty frames.
  return doubtedIf(doTheyDiffer && titles.size === strips.length, split);
}

/** What is left when some tag has frames that the file lacks. */
function withFramesMissing(numbered: NumberedParts, file: Evidence): Layout {
  const { frames, strips, tags } = file;
  const canTell =
    !coverEachOnce(tags, frames.length) && strips.some(({ isNumbered }) => isNumbered);
  if (!canTell) return doubted(inFileOrder(file));
  return (
    asOneTag(numbered, tags) ??
    asWholeSprites(numbered, tags, { mayEndEarly: true }) ??
    doubted(inFileOrder(file))
  );
}

function asNamedByHand(file: Evidence): Layout {
  return doubtedIf(!file.mayBeReordered && !namesAgreeWithFileOrder(file), inFileOrder(file));
}

/** One doubt is enough, and one that is already there says more. */
function doubted<L extends Layout>(layout: L): L {
  return layout.doubts.length ? layout : { ...layout, doubts: [UNSURE] };
}

function doubtedIf<L extends Layout>(isInDoubt: boolean, layout: L): L {
  return isInDoubt ? doubted(layout) : layout;
}

function isComplete({ spriteOf }: Layout, { tags }: Evidence): boolean {
  return tags.every((tag) => spriteOf.get(tag)?.timelines[0]!.countIn(tag) === lengthOf(tag));
}

/** A title may hold one tag's name, but it does not change from one to another. */
function namesSeveralTags({ parts }: Sprite): boolean {
  return new Set(parts.flatMap(({ tag }) => tag ?? [])).size > 1;
}

function liesInFileOrder({ sprites }: Layout, { frames }: Evidence): boolean {
  const parts = sprites.flatMap((sprite) => sprite.parts);
  return parts.every(
    ({ tag, strip, positions }) => !tag || frames[positions[0]!] === strip.frames[0],
  );
}

/** Beside "hero_idle", "hero_run" may be a tag under another name, but "door" is another sprite. */
function looksPartlyRenamed({ sprites }: Layout): boolean {
  const parts = sprites.flatMap((sprite) => sprite.parts);
  const { title } = parts.find(({ tag }) => tag) ?? parts[0]!;
  const fillsItsTag = ({ tag, strip }: Part): boolean =>
    !tag || strip.frames.length >= lengthOf(tag);
  return parts.every((part) => fillsItsTag(part) && part.title.includes(title));
}

/** Names such as "crouch", "leap" and "land", each used once, were given by hand. */
function namesSayNothing({ strips, tags, layerNames, hasDefaultNames }: Evidence): boolean {
  if (hasDefaultNames || strips.some((strip) => strip.isNumbered || strip.frames.length > 1))
    return false;
  const areStills = tags.length > 1 && tags.every(({ to }) => to === 0);
  const layers = new Set(layerNames);
  return !areStills && !strips.every(({ stem }) => layers.has(stem));
}

/**
 * Some versions before 1.3 moved the tags when Ignore Empty left frames out, and so do some
 * scripts. The sign is that the tags end just where the file does, and not where the numbers do.
 */
function mayHaveMovedTags({ frames, strips, tags, version, hasDefaultNames }: Evidence): boolean {
  const isRecent = version
    ? !/^(0\.|1\.[012](\D|$))/.test(version)
    : hasDefaultNames || !strips[0]!.numbers[0];
  return (
    !isRecent &&
    strips.length === 1 &&
    hasGap(strips[0]!) &&
    lastCoveredBy(tags) === frames.length - 1
  );
}

/** With no tags listed, "idle_0" and "run_0" may be of one sprite. Its layers and cels can tell. */
function isOneUntaggedSprite({ sprites }: Layout, file: Evidence): boolean {
  const { layerNames, lastMarked, hasDefaultNames } = file;
  if (sprites.length === 1 || hasDefaultNames) return false;
  const hasTooFewLayers = layerNames.length > 0 && layerNames.length < sprites.length;
  return hasTooFewLayers || sprites.every(({ last }) => last < lastMarked);
}
