// Makes a file's text fit for the XML parser, which is strict and trusts its input to be modest.
import { checkCount, tooLarge } from '../limits.js';
import { countOf } from './text.js';

/** The parser reports an error by copying its line a character at a time. */
const LONGEST_LINE = 1_000_000;

const NAME_ATTRIBUTE = /(\s(?:name|imagePath)\s?=\s?)("[^"\n]{0,500}"|'[^'\n]{0,500}')/g;
const NAME_ELEMENT = /(<(key|string)>)((?:[^<\n]|<(?![/!]|key>|string>)){0,500})(?=<\/\2>)/g;
const BARE_MARK = /<|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g;

export function checkXmlSize(text: string): void {
  checkCount('lines', countOf(text, '\n'));
  checkCount('elements', countOf(text, '<') - countOf(text, '</'));
  checkCount('attributes and entities', countOf(text, '=') + countOf(text, '&'));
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

/** Breaks each very long line between two tags. `breaks` is where they are in the new text. */
export function withShortLines(text: string): { text: string; breaks: number[] } {
  const pieces: string[] = [];
  const breaks: number[] = [];
  let pieceStart = 0;
  for (let start = 0; text.length - start > LONGEST_LINE;) {
    const stretch = text.slice(start, start + LONGEST_LINE);
    const lineEnd = stretch.lastIndexOf('\n');
    const tagEnd = lineEnd < 0 ? lastTagEnd(stretch) : -1;
    if (lineEnd < 0 && tagEnd <= 0) tooLarge(`has a text of over ${LONGEST_LINE} characters`);
    start += lineEnd < 0 ? tagEnd : lineEnd + 1;
    if (lineEnd >= 0) continue;
    pieces.push(text.slice(pieceStart, start));
    breaks.push(start + breaks.length);
    pieceStart = start;
  }
  return { text: [...pieces, text.slice(pieceStart)].join('\n'), breaks };
}

/** The place just after the last closing or empty tag, where white space means nothing. */
function lastTagEnd(text: string): number {
  const closing = text.lastIndexOf('</', text.lastIndexOf('>'));
  const afterClosing = closing < 0 ? 0 : text.indexOf('>', closing) + 1;
  const empty = text.lastIndexOf('/>');
  return Math.max(afterClosing, empty < 0 ? 0 : empty + 2);
}
