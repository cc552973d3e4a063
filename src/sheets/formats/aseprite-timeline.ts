// Tags, cels and slices point at positions on Aseprite's timeline, which is normally file order.
import type { DraftFrame } from '../draft.js';
import { quote } from '../names.js';
import { numberingOf } from '../numbering.js';

const OWN_NAME = /\d\.ase(prite)?$/;

/**
 * A formatter that sorts keys puts "hero 10" before "hero 2", which would shift every tag. Numbers
 * overrule the file's order only where that is surely what happened: they are one unbroken run,
 * and the names are in alphabetical order or are Aseprite's own.
 */
export function undoKeySorting(frames: DraftFrame[], warnings: string[]): DraftFrame[] {
  const byNumber = frames
    .map((frame) => ({ frame, number: numberingOf(frame.frame.name)?.number ?? 0 }))
    .sort((a, b) => a.number - b.number)
    .map(({ frame }) => frame);
  if (byNumber.every((frame, index) => frame === frames[index])) return frames;
  if (!everyPair(byNumber, (a, b) => stepFrom(a, b) === 1)) return frames;
  const isAlphabetical = everyPair(frames, (a, b) => a.frame.name < b.frame.name);
  if (isAlphabetical || OWN_NAME.test(frames[0]!.frame.name)) return byNumber;
  warnings.push(
    'The frames are not in the order of their numbers, and tags count them in file order. ' +
      'If a tool has reordered the keys, export again with the Array layout.',
  );
  return frames;
}

function everyPair(frames: DraftFrame[], test: (a: DraftFrame, b: DraftFrame) => boolean): boolean {
  return frames.every((frame, index) => index === 0 || test(frames[index - 1]!, frame));
}

/** Ignore Empty leaves frames out, and may leave the tags pointing where they were. */
export function warnOfGap(timeline: DraftFrame[], warnings: string[]): void {
  const afterGap = timeline.find(
    (source, index) =>
      index > 0 && OWN_NAME.test(source.frame.name) && stepFrom(timeline[index - 1]!, source) > 1,
  );
  if (!afterGap) return;
  warnings.push(
    `Frames are missing before ${quote(afterGap.frame.name)}, so tags may point at the wrong ` +
      'images. Export with Ignore Empty off.',
  );
}

/** How far the number in the name advances; NaN if the names are not of one run. */
function stepFrom(previous: DraftFrame, next: DraftFrame): number {
  const [a, b] = [previous, next].map(({ frame }) => numberingOf(frame.name));
  return a && b && a.stem === b.stem ? b.number - a.number : NaN;
}
