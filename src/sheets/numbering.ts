// Finds clips in frame names: "run_1.png", "run_2.png" and "run_10.png" are the clip "run".
import type { DraftClip, DraftFrame, Numbering } from './draft.js';

/** The clip of frames whose names are numbers and nothing else. */
const DEFAULT_CLIP = 'default';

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

/** One clip for each stem, in order of first appearance, with its frames in order of number. */
export function groupByNumber(frames: readonly DraftFrame[]): DraftClip[] {
  const runs = new Map<string, (Numbering & { frame: DraftFrame })[]>();
  for (const frame of frames) {
    const numbering = frame.numbering ?? numberingOf(frame.frame.name);
    if (!numbering) continue;
    if (!runs.has(numbering.stem)) runs.set(numbering.stem, []);
    runs.get(numbering.stem)!.push({ ...numbering, frame });
  }
  return Array.from(runs, ([stem, run]) => ({
    name: run[0]!.clip ?? (trimEnd(stem, SEPARATORS) || DEFAULT_CLIP),
    images: () => run.sort((a, b) => a.number - b.number),
  }));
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
