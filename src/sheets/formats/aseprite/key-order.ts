// Puts the frames of a hash back in the order in which Aseprite wrote them.
import type { DraftFrame } from '../../draft.js';
import { cutBefore } from '../../lists.js';
import { numberingOf } from '../../numbering.js';

const DEFAULT_NAME = /\d\.ase(prite)?$/;

/**
 * A formatter that sorts keys puts "hero 10" before "hero 2", which would shift every tag. Numbers
 * overrule the file's order only where that is surely what happened: no number comes twice,
 * and the names are in alphabetical order or are Aseprite's own.
 */
export function undoKeySorting(frames: DraftFrame[], warnings: string[]): DraftFrame[] {
  const blocks = cutBefore(frames, (frame, previous) => Number.isNaN(stepFrom(previous, frame)));
  if (blocks.length === 1) return sortBlock(frames, warnings);
  const isSorted = everyPair(frames, (a, b) => a.frame.name < b.frame.name);
  return isSorted ? blocks.flatMap((block) => sortBlock(block, [])) : frames;
}

/** Sorts frames whose names differ only in their numbers. */
function sortBlock(frames: DraftFrame[], warnings: string[]): DraftFrame[] {
  const byNumber = frames
    .map((frame) => ({ frame, number: numberingOf(frame.frame.name)?.number ?? 0 }))
    .sort((a, b) => a.number - b.number)
    .map(({ frame }) => frame);
  if (byNumber.every((frame, index) => frame === frames[index])) return frames;
  if (!everyPair(byNumber, (a, b) => stepFrom(a, b) > 0)) return frames;
  const isAlphabetical = everyPair(frames, (a, b) => a.frame.name < b.frame.name);
  if (isAlphabetical || DEFAULT_NAME.test(frames[0]!.frame.name)) return byNumber;
  if (!everyPair(byNumber, (a, b) => stepFrom(a, b) === 1)) return frames;
  warnings.push(
    'The frames are not in the order of their numbers, and tags count them in file order. ' +
      'If a tool has reordered the keys, export again with the Array layout.',
  );
  return frames;
}

function everyPair(frames: DraftFrame[], test: (a: DraftFrame, b: DraftFrame) => boolean): boolean {
  return frames.every((frame, index) => index === 0 || test(frames[index - 1]!, frame));
}

/** How far the number in the name advances; NaN if the names are not of one strip. */
function stepFrom(previous: DraftFrame, next: DraftFrame): number {
  const [a, b] = [previous, next].map(({ frame }) => numberingOf(frame.name));
  return a && b && a.stem === b.stem ? b.number - a.number : NaN;
}
