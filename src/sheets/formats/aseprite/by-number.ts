// Takes the number in each frame's name for its position on its sprite's timeline.
import { listNames } from '../../names.js';
import type { Evidence } from './evidence.js';
import { nameLayers } from './layers.js';
import type { Part } from './sprites.js';
import { lastCoveredBy } from './tags.js';

/** The strips, each at the positions that its numbers give, and not yet joined into sprites. */
export interface NumberedParts {
  parts: Part[];
  doubts: string[];
}

export function placeByNumber(file: Evidence): NumberedParts {
  const { strips } = file;
  const doubts: string[] = [];
  const base = firstNumber(file, doubts);
  const unread = strips.map((strip) => ({ strip, rest: strip.stem }));
  const { names, isGuess } = nameLayers(unread, file);
  if (isGuess) {
    doubts.push(
      `${listNames(names.map(({ layer }) => layer!))} were taken for layers of one sprite, but ` +
        'may be sprites. With Split Layers, export the list of Layers too (--list-layers).',
    );
  }
  const parts = strips.map((strip, index) => ({
    strip,
    ...names[index]!,
    positions: strip.numbers.map((number) => (strip.isNumbered ? number - base : number)),
  }));
  return { parts, doubts };
}

/** The number of a sprite's first frame. A format can choose it, and Ignore Empty can hide it. */
function firstNumber(
  { strips, tags, lastMarked, hasDefaultNames }: Evidence,
  doubts: string[],
): number {
  const numbered = strips.filter(({ isNumbered }) => isNumbered);
  const lowest = numbered.reduce((least, { numbers }) => Math.min(least, numbers[0]!), Infinity);
  if (lowest === 0 || !numbered.length) return 0;
  const highest = numbered.reduce((most, { numbers }) => Math.max(most, numbers.at(-1)!), 0);
  const reach = Math.max(lastCoveredBy(tags), lastMarked);
  const pointsAtNothing = reach < 0;
  if (pointsAtNothing) return lowest;

  // Aseprite's own names count from 0.
  const hasTagAtZero = tags.some(({ from }) => from === 0);
  if (hasDefaultNames && (!hasTagAtZero || reach >= highest)) return 0;

  let base = 1;
  if (reach === highest) base = 0;
  else if (reach <= highest - lowest) base = lowest;
  const isCountedFromOne = !hasDefaultNames && base === 1 && lowest === 1;
  if (isCountedFromOne && (hasTagAtZero || !tags.length)) return 1;
  doubts.push(
    `The numbers start at ${lowest}, and frame ${base} was taken for the first of the sprite. ` +
      'If empty frames came before it, export with Ignore Empty off.',
  );
  return base;
}
