// Tags, cels and slices point at positions on their own sprite's timeline. That is the order of the
// file only if one whole sprite was exported. The file does not say which options were on, so each
// way to read it is tried against the names and the tags, the best attested first.
import { fail } from '../../../errors.js';
import { cutBefore } from '../../lists.js';
import { quote } from '../../names.js';
import { UNSURE } from './advice.js';
import { asOneTag, asSplitTags, asWholeSprites, timelinesOf } from './by-order.js';
import type { Timelines } from './by-order.js';
import { type NamedLayout, byTagNames } from './by-tag-names.js';
import type { Export } from './export.js';
import { hasGap } from './runs.js';
import { type Layout, type Part, makeSprite } from './sprites.js';
import { type Tag, anyOverlap, breaksOrder, lengthOf, reachOf, tile } from './tags.js';

export function layOut(file: Export): Layout {
  const named = byTagNames(file);
  if (named) return checkedAgainstOrder(named, file);
  if (namesSayNothing(file)) return inFileOrder(file);
  if (mayHaveMovedTags(file)) return inFileOrder(file, [UNSURE]);
  return byOrder(file);
}

/** A name can hold a tag's by chance, or because someone other than Aseprite chose it. */
function checkedAgainstOrder(named: NamedLayout, file: Export): Layout {
  const hasAllFrames = isComplete(named, file);
  const isAllTagged = named.sprites.every(({ parts }) => parts.some(({ tag }) => tag));
  if (hasAllFrames && (named.isCertain || isAllTagged)) return named;
  if (!hasAllFrames && !file.isOwnFormat && fitsFileOrder(file) && liesInFileOrder(named, file)) {
    const parts = named.sprites.flatMap((sprite) => sprite.parts);
    const outgrowsItsRun = ({ tag, run }: Part): boolean =>
      !!tag && lengthOf(tag) > run.frames.length;
    return inFileOrder(file, parts.some(outgrowsItsRun) ? [UNSURE] : []);
  }
  if (named.isCertain) return named;
  const whole = asWholeSprites(timelinesOf(file), file.tags, false);
  if (!whole) return named;
  if (!whole.doubts.length) return whole;
  return hasAllFrames ? { ...named, doubts: whole.doubts } : whole;
}

function byOrder(file: Export): Layout {
  const { tags } = file;
  const timelines = timelinesOf(file);
  const whole = asWholeSprites(timelines, tags, false);
  if (!tags.length) return isOneUntaggedSprite(whole!, file) ? inFileOrder(file) : whole!;
  const split = asSplitTags(timelines, tags);
  if (whole && split && tags.some(({ from }) => from > 0)) {
    // One title is one sprite. With several or none, the names allow both readings.
    if (!hasOneTitle(timelines)) return { ...whole, doubts: [UNSURE] };
    return timelines.parts[0]!.title ? split : { ...split, doubts: [UNSURE] };
  }
  if (split && (!whole || hasOneTitle(timelines))) return split;
  const isHandMade = !file.isOwnFormat && tile(tags, file.frames.length) && !file.runs.some(hasGap);
  if (whole && (!isHandMade || isComplete(whole, file))) return whole;
  if (isHandMade) return inFileOrder(file);
  if (file.isOwnFormat || !fitsFileOrder(file)) return guess(file, timelines);
  return inFileOrder(file, reachOf(tags) === file.frames.length - 1 ? [] : [UNSURE]);
}

/** What is left when some tag has frames that the file lacks. */
function guess(file: Export, timelines: Timelines): Layout {
  const { frames, runs, tags } = file;
  const partial =
    !tile(tags, frames.length) &&
    runs.some(({ isNumbered }) => isNumbered) &&
    (asOneTag(timelines, tags) ?? asWholeSprites(timelines, tags, true));
  if (partial) return partial;
  return inFileOrder(file, [UNSURE]);
}

function inFileOrder({ frames, runs, tags }: Export, doubts: string[] = []): Layout {
  const beyond = tags.find(({ to }) => to >= frames.length);
  if (beyond && !runs.some(({ isNumbered }) => isNumbered)) {
    fail(
      `Tag ${quote(beyond.name)} (${beyond.place}) covers frames ${beyond.from} to ${beyond.to}, ` +
        `past the last frame: the file has ${frames.length}, counted from 0. ` +
        'Export all the frames, with Ignore Empty and Split Tags off.',
    );
  }
  const positions = frames.map((_, index) => index);
  const run = { stem: '', frames, numbers: positions, isNumbered: false, hasTitle: false };
  const sprite = makeSprite([{ run, title: '', layer: undefined, positions }]);
  return { sprites: [sprite], spriteOf: new Map(tags.map((tag) => [tag, sprite])), doubts };
}

function isComplete({ spriteOf }: Layout, { tags }: Export): boolean {
  return tags.every((tag) => spriteOf.get(tag)?.tracks[0]!.countIn(tag) === lengthOf(tag));
}

function liesInFileOrder({ sprites }: Layout, { frames }: Export): boolean {
  const parts = sprites.flatMap((sprite) => sprite.parts);
  return parts.every(({ tag, run, positions }) => !tag || frames[positions[0]!] === run.frames[0]);
}

function hasOneTitle({ parts }: Timelines): boolean {
  return parts.every(({ title }) => title === parts[0]!.title);
}

/** Names such as "crouch", "leap" and "land", each used once, were given by hand. */
function namesSayNothing({ runs, tags, layerNames, isOwnFormat }: Export): boolean {
  if (isOwnFormat || runs.some((run) => run.isNumbered || run.frames.length > 1)) return false;
  const areStills = tags.length > 1 && tags.every(({ to }) => to === 0);
  const layers = new Set(layerNames);
  return !areStills && !runs.every(({ stem }) => layers.has(stem));
}

/**
 * Some versions before 1.3 moved the tags when Ignore Empty left frames out, and so do some
 * scripts. The sign is that the tags end just where the file does, and not where the numbers do.
 */
function mayHaveMovedTags({ frames, runs, tags, version, isOwnFormat }: Export): boolean {
  const isRecent = version
    ? !/^(0\.|1\.[012](\D|$))/.test(version)
    : isOwnFormat || !runs[0]!.numbers[0];
  return !isRecent && runs.length === 1 && hasGap(runs[0]!) && reachOf(tags) === frames.length - 1;
}

/** With no tags listed, "idle_0" and "run_0" may be of one sprite. Its layers and cels can tell. */
function isOneUntaggedSprite({ sprites }: Layout, file: Export): boolean {
  const { layerNames, lastMarked, isOwnFormat } = file;
  if (sprites.length === 1 || isOwnFormat) return false;
  const hasTooFewLayers = layerNames.length > 0 && layerNames.length < sprites.length;
  return hasTooFewLayers || sprites.every(({ last }) => last < lastMarked);
}

/** Whether the tags make sense counted from the start of the file: none cuts across a run. */
function fitsFileOrder({ frames, runs, tags }: Export): boolean {
  if (reachOf(tags) >= frames.length || runs.some(hasGap)) return false;
  const suggestsSprites = anyOverlap(tags) && cutBefore(tags, breaksOrder).length > 1;
  if (suggestsSprites && reachOf(tags) < frames.length - 1) return false;
  const runAt = runs.flatMap((run) => run.frames.map(() => run));
  const isEdge = (index: number): boolean => runAt[index] !== runAt[index - 1];
  const base = runs[0]!.numbers[0]!;
  // A number that is ahead of its place in the file shows that frames are missing before it.
  const isAhead = runAt.some((run, at) => isEdge(at) && run.numbers[0]! > at + base);
  const isAligned = ({ from, to }: Tag): boolean =>
    runAt[from] === runAt[to] || (isEdge(from) && isEdge(to + 1));
  return !isAhead && tags.every(isAligned);
}
