// Finds the names of tags, layers and sprites inside other names, whatever separates the words.
import { groupBy } from '../../lists.js';
import { LONGEST_NAME } from './strips.js';

const WORD = /[\p{L}\p{M}]+|\p{N}+/gu;
const MOST_WORDS = 16;

export interface Mention<T> {
  /** All that bear the name, in their order. */
  items: T[];
  /** Where the name starts and ends in the text. */
  start: number;
  end: number;
}

/** "Hero_run-2" as "hero run 2". */
export function wordsOf(text: string): string {
  return (text.slice(0, LONGEST_NAME).toLowerCase().match(WORD) ?? []).join(' ');
}

/** Makes a function that lists where a text mentions the items, as whole words. */
export function mentionFinder<T>(
  items: readonly T[],
  nameOf: (item: T) => string,
): (text: string) => Mention<T>[] {
  const byWords = groupBy(items, (item) => wordsOf(nameOf(item)));
  const firstWords = new Set(Array.from(byWords.keys(), (words) => words.split(' ', 1)[0]));
  return (text) => {
    if (!items.length || text.length > LONGEST_NAME) return [];
    const words = [...text.matchAll(WORD)].slice(-MOST_WORDS);
    const mentions: Mention<T>[] = [];
    words.forEach((first, index) => {
      if (!firstWords.has(first[0].toLowerCase())) return;
      let phrase = '';
      for (const last of words.slice(index)) {
        phrase += (phrase && ' ') + last[0].toLowerCase();
        const found = byWords.get(phrase);
        if (!found) continue;
        mentions.push({ items: found, start: first.index, end: last.index + last[0].length });
      }
    });
    return mentions;
  };
}

/**
 * The likeliest mention in each text. What a title happens to hold is in many texts, and "run" is
 * in more than "run fast" is, so the rarest is taken.
 */
export function rarestOfEach<T>(mentionsByText: Mention<T>[][]): (Mention<T> | undefined)[] {
  const uses = groupBy(mentionsByText.flat(), ({ items }) => items);
  const countOf = ({ items }: Mention<T>): number => uses.get(items)!.length;
  const sizeOf = ({ start, end }: Mention<T>): number => end - start;
  return mentionsByText.map(
    (mentions) =>
      mentions.toSorted(
        (a, b) => countOf(a) - countOf(b) || sizeOf(b) - sizeOf(a) || b.start - a.start,
      )[0],
  );
}

export function without(text: string, { start, end }: Mention<unknown>): string {
  return text.slice(0, start) + text.slice(end);
}
