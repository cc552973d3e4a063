// Makes a file's text fit for the XML parser, which is strict and trusts its input to be modest.
import { tooLarge } from '../limits.js';
import { countOf } from './text.js';

/** The parser reports an error by copying its line a character at a time. */
const LONGEST_LINE = 1_000_000;

/** This many elements, or attributes, are cheap enough to parse whatever they are. */
const ALWAYS_PARSED = 800_000;

const NAME_ATTRIBUTE = /(\s(?:name|imagePath)\s?=\s?)("[^"\n]{0,500}"|'[^'\n]{0,500}')/g;
const NAME_ELEMENT = /(<(key|string)>)((?:[^<\n]|<(?![/!]|key>|string>)){0,500})(?=<\/\2>)/g;
const BARE_MARK = /<|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g;

/**
 * The parser builds the whole document, at over 100 bytes for each `<a/>`. The tersest sheet has
 * an element in every 14 characters and an attribute in every 10, so a file that is both large and
 * far denser is none, and is refused before it can fill the memory.
 */
export function checkXmlDensity(text: string): void {
  const check = (what: string, count: number, leastCharactersEach: number): void => {
    if (count > Math.max(ALWAYS_PARSED, text.length / leastCharactersEach)) {
      tooLarge(`has ${count} ${what}, more than a sheet of its size can hold`);
    }
  };
  check('elements', countOf(text, '<') - countOf(text, '</'), 12);
  check('attributes and entities', countOf(text, '=') + countOf(text, '&'), 7);
}

/**
 * XML allows its declaration only at the very start, but people put blank lines and comments above
 * it. The text is already decoded, so it can go; spaces keep the places that errors report.
 */
export function blankDeclaration(text: string): string {
  return text.replace(/<\?xml\s[^<>]{0,200}\?>/, (declaration) => declaration.replace(/./g, ' '));
}

/** Animate writes a symbol's name as it is, so "R&B" and "a<b" reach games unescaped. */
export function escapeNames(text: string, isPlist: boolean): string {
  // A file that defines entities means its "&", and must be refused for it.
  if (text.includes('<!ENTITY')) return text;
  const escape = (name: string): string =>
    name.replace(BARE_MARK, (mark) => (mark === '<' ? '&lt;' : '&amp;'));
  if (!isPlist) {
    return text.replace(NAME_ATTRIBUTE, (_, start: string, name: string) => start + escape(name));
  }
  // Most plists have nothing to escape, and hold far more text than names.
  if (!/&|<(?:key|string)>[^<]*<[^/]/.test(text)) return text;
  return text.replace(NAME_ELEMENT, (_, start: string, __, name: string) => start + escape(name));
}

interface ShortLines {
  text: string;
  /** Where the added line breaks are in the new text. */
  breaks: number[];
  /** One is inside a very long value, so the new text is good only for finding errors. */
  breaksAValue: boolean;
}

/** Breaks each very long line, between two tags if it can. */
export function withShortLines(text: string): ShortLines {
  const pieces: string[] = [];
  const breaks: number[] = [];
  let breaksAValue = false;
  let pieceStart = 0;
  for (let start = 0; text.length - start > LONGEST_LINE;) {
    const stretch = text.slice(start, start + LONGEST_LINE);
    const lineEnd = stretch.lastIndexOf('\n');
    if (lineEnd >= 0) {
      start += lineEnd + 1;
      continue;
    }
    const tagEnd = lastTagEnd(stretch);
    breaksAValue ||= !tagEnd;
    start += tagEnd || harmlessBreak(stretch);
    pieces.push(text.slice(pieceStart, start));
    breaks.push(start + breaks.length);
    pieceStart = start;
  }
  return { text: [...pieces, text.slice(pieceStart)].join('\n'), breaks, breaksAValue };
}

/** A place that is in no name, entity or surrogate pair. */
function harmlessBreak(text: string): number {
  const beforeMark = Math.max(...['<', '&', ' '].map((mark) => text.lastIndexOf(mark)));
  if (beforeMark > 0) return beforeMark;
  const middle = text.length / 2;
  return /[\uDC00-\uDFFF]/.test(text[middle]!) ? middle + 1 : middle;
}

/** The place just after the last closing or empty tag, where white space means nothing. */
function lastTagEnd(text: string): number {
  const closing = text.lastIndexOf('</', text.lastIndexOf('>'));
  const afterClosing = closing < 0 ? 0 : text.indexOf('>', closing) + 1;
  const empty = text.lastIndexOf('/>');
  return Math.max(afterClosing, empty < 0 ? 0 : empty + 2);
}
