import { make } from '../common/dom.js';

const COLUMNS = 47;

export interface Snippet {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly code: string;
}

/** The commented exports of a module, from its own text, so the code shown is the code run. */
export function snippetsIn(source: string): Snippet[] {
  const exports = source.matchAll(
    /^\/\*\* (.+?): (.+?) \*\/\s+export const (\w+) =(\s+)(.+?);\r?$/gms,
  );
  return [...exports].map(([, title = '', about = '', name = '', gap, code = '']) => ({
    name,
    title,
    about,
    code: tidy(code, gap !== ' '),
  }));
}

/** Undoes the line breaks and indents that only `export const name =` made necessary. */
function tidy(code: string, isIndented: boolean): string {
  const oneLine = code
    .replace(/\(\s+/g, '(')
    .replace(/,\s+\)/g, ')')
    .replace(/,\s+}/g, ' }')
    .replace(/\s+/g, ' ');
  if (oneLine.length <= COLUMNS) return oneLine;
  return isIndented ? code.replaceAll('\n  ', '\n') : code;
}

export function highlight(code: string): HTMLElement {
  // Every second piece is a match: a string, a number, or the name of a call.
  const pieces = code.split(/('[^']*'|-?\b\d[\d.]*|\b\w+(?=\())/).map((piece, index) => {
    const className = piece.startsWith("'") ? 'string' : /^-?\d/.test(piece) ? 'number' : 'call';
    return index % 2 ? make('span', { className }, piece) : piece;
  });
  return make('pre', {}, make('code', {}, ...pieces));
}
