// Finds clips in frame names: "run_1.png", "run_2.png" and "run_10.png" are the clip "run".
import type { DraftClip, DraftFrame, Numbering } from './draft.js';
import { groupBy } from './lists.js';

/** The clip of frames whose names give it no name. */
export const DEFAULT_CLIP = 'default';

const EXTENSION = /\.[a-z][a-z\d]{1,7}$/i;
const SEPARATORS = ' _-./\\(#';
const ANIMATE_DIGITS = 4;

/** Splits "run_10.png" or "run (10).png" at its number. */
export function numberingOf(name: string): Numbering | undefined {
  const { stem, digits } = splitDigits(name);
  return digits ? { stem, number: Number(digits) } : undefined;
}

/** Animate appends four digits to a symbol's name: "attack10000" is frame 0 of "attack1". */
export function animateNumberingOf(name: string): Numbering | undefined {
  const { stem, digits } = splitDigits(name);
  const symbolDigits = digits.slice(0, -ANIMATE_DIGITS);
  // Zeros alone are wider padding by another tool, as in "run_00001".
  if (Number(symbolDigits) === 0) return numberingOf(name);
  return { stem: stem + symbolDigits, number: Number(digits.slice(-ANIMATE_DIGITS)) };
}

export function isNumbered({ frame, numbering }: DraftFrame): boolean {
  return (numbering ?? numberingOf(frame.name)) !== undefined;
}

/**
 * One clip for each stem, in order of first appearance, with its frames in order of number. A clip
 * may be spread over several files, but files or sprites that use the same numbers each get one.
 */
export function groupByNumber(files: readonly DraftFrame[][]): DraftClip[] {
  const numbered = files.flatMap((frames, file) =>
    frames.flatMap((frame) => {
      const numbering = frame.numbering ?? numberingOf(frame.frame.name);
      return numbering ? [{ frame, numbering, source: `${file} ${frame.sprite}` }] : [];
    }),
  );
  const runs = [...groupBy(numbered, ({ numbering }) => numbering.stem).values()].flatMap((run) => {
    const bySource = [...groupBy(run, ({ source }) => source).values()];
    const countIn = (part: typeof run): number => new Set(part.map((f) => f.numbering.number)).size;
    const countApart = bySource.reduce((sum, part) => sum + countIn(part), 0);
    return countApart > countIn(run) ? bySource : [run];
  });
  return runs.map((run) => {
    const { clip, stem } = run[0]!.numbering;
    return {
      name: clip ?? (trimEnd(stem, SEPARATORS) || DEFAULT_CLIP),
      images: () => run.sort((a, b) => a.numbering.number - b.numbering.number),
    };
  });
}

function splitDigits(name: string): { stem: string; digits: string } {
  const numbered = name.replace(EXTENSION, '').replace(/\)$/, '');
  const stem = trimEnd(numbered, '0123456789');
  return { stem, digits: numbered.slice(stem.length) };
}

/** A loop, because a pattern such as /\d+$/ takes quadratic time on a long name. */
function trimEnd(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text[end - 1]!)) end--;
  return text.slice(0, end);
}
