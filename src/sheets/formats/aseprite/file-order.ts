// The simplest reading: the file is one sprite's whole timeline, and tags count from its first frame.
// Other tools write this format too, and name the frames as they like.
import { fail } from '../../../errors.js';
import { cutBefore } from '../../lists.js';
import { quote } from '../../names.js';
import type { Evidence } from './evidence.js';
import { mentionFinder } from './mentions.js';
import { type Strip, hasGap } from './strips.js';
import { type Layout, makeSprite } from './sprites.js';
import {
  type Span,
  type Tag,
  suggestSeveralSprites,
  lastCoveredBy,
  anyCrosses,
  eachIsTagged,
  coverEachOnce,
} from './tags.js';

export function inFileOrder({ frames, strips, tags }: Evidence): Layout {
  const beyond = tags.find(({ to }) => to >= frames.length);
  if (beyond && !strips.some(({ isNumbered }) => isNumbered)) {
    fail(
      `Tag ${quote(beyond.name)} (${beyond.place}) covers frames ${beyond.from} to ${beyond.to}, ` +
        `past the last frame: the file has ${frames.length}, counted from 0. ` +
        'Export all the frames, with Ignore Empty and Split Tags off.',
    );
  }
  const positions = frames.map((_, index) => index);
  const strip = { stem: '', frames, numbers: positions, isNumbered: false, hasTitle: false };
  const sprite = makeSprite([{ strip, title: '', layer: undefined, positions }]);
  return { sprites: [sprite], spriteOf: new Map(tags.map((tag) => [tag, sprite])), doubts: [] };
}

/** Whether the tags make sense counted from the start of the file: none cuts across a strip. */
export function fitsFileOrder({ frames, strips, tags }: Evidence): boolean {
  if (lastCoveredBy(tags) >= frames.length || strips.some(hasGap)) return false;
  if (suggestSeveralSprites(tags) && lastCoveredBy(tags) < frames.length - 1) return false;
  const stripAt = strips.flatMap((strip) => strip.frames.map(() => strip));
  const isEdge = (index: number): boolean => stripAt[index] !== stripAt[index - 1];
  const base = strips[0]!.numbers[0]!;
  // A number that is ahead of its place in the file shows that frames are missing before it.
  const isAhead = stripAt.some((strip, at) => isEdge(at) && strip.numbers[0]! > at + base);
  const isAligned = ({ from, to }: Tag): boolean =>
    stripAt[from] === stripAt[to] || (isEdge(from) && isEdge(to + 1));
  return !isAhead && tags.every(isAligned);
}

/**
 * Whether names such as "idle_0", "idle_1" and "run_0" bear out the file's order. If they do not,
 * the tags may fit it by chance, and the strips be sprites or layers.
 */
export function namesAgreeWithFileOrder({ frames, strips, tags, layerNames }: Evidence): boolean {
  const stretches = cutBefore(strips, (strip, previous) => strip.isNumbered && previous.isNumbered);
  if (stretches.length === 1) return true;
  let next = 0;
  const spans = stretches.map((ofStretch): Span => {
    const from = next;
    for (const strip of ofStretch) next += strip.frames.length;
    return { from, to: next - 1 };
  });
  const findLayers = mentionFinder(layerNames, (name) => name);
  const areLayers = strips.every(({ stem }) => findLayers(stem).length > 0);
  const counts = cutBefore(strips, startsCountAgain).map(([first]) => first!);
  const firstNumbers = counts.filter((strip) => strip.isNumbered).map((strip) => strip.numbers[0]);
  if (areLayers || new Set(firstNumbers).size > 1) return false;
  return (
    eachIsTagged(spans, tags) || (coverEachOnce(tags, frames.length) && !anyCrosses(tags, spans))
  );
}

function startsCountAgain(strip: Strip, previous: Strip): boolean {
  return (
    strip.isNumbered && previous.isNumbered && strip.numbers[0] !== previous.numbers.at(-1)! + 1
  );
}
