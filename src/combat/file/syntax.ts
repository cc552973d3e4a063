// JSON as people write it, and its fields with their places.

import { CueframeError, didYouMean, fail, reject } from '../../errors.js';
import { quote } from '../../sheets/names.js';
import { toText } from '../../sheets/syntax/decode.js';
import type { Field } from '../../sheets/syntax/field.js';
import { parseJson } from '../../sheets/syntax/json.js';
import { placeAt } from '../../sheets/syntax/text.js';

export function parseFile(source: unknown): Field {
  if (!isFile(source))
    reject('readMoves(): source', 'the text, bytes or parsed JSON of a file', source);
  const text = toText(source, []);
  if (!text.trim()) fail('The file of moves is empty.');
  if (/^[^{\n]*\.json[c5]?$/i.test(text))
    fail(`${quote(text)} is the name of a file. Read the file, and pass its contents.`);
  try {
    return parseJson(blankOutExtras(text));
  } catch (error) {
    if (!(error instanceof CueframeError)) throw error;
    // The parser's advice is for a sheet, which is exported. This file is typed.
    fail(error.message.replace(' Export or copy the file again.', ''));
  }
}

/** Not what has yet to be loaded: a promise, a response, a blob or a URL. */
function isFile(source: unknown): boolean {
  if (typeof source === 'string' || ArrayBuffer.isView(source)) return true;
  return / (Object|Module|ArrayBuffer)]$/.test(Object.prototype.toString.call(source));
}

/** Turns comments and trailing commas into spaces, so that all else keeps its line and column. */
function blankOutExtras(text: string): string {
  const pieces: string[] = [];
  /** The piece that is a comma, while only spaces and comments have followed it. */
  let openComma: number | undefined;
  for (let start = 0, end; start < text.length; start = end) {
    end = endOfPiece(text, start);
    const piece = text.slice(start, end);
    const isComment = /^\/[/*]/.test(piece);
    pieces.push(isComment ? piece.replace(/[^\n]/g, ' ') : piece);
    if (isComment || !piece.trim()) continue;
    if (openComma !== undefined && (piece === '}' || piece === ']')) pieces[openComma] = ' ';
    openComma = piece === ',' ? pieces.length - 1 : undefined;
  }
  return pieces.join('');
}

const PLAIN = /[^"/,}\]]+/y;

/** A piece is a string, a comment, a comma, a closing bracket, or what lies between those. */
function endOfPiece(text: string, start: number): number {
  if (text[start] === '"') {
    let at = start + 1;
    while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
    return at + 1;
  }
  if (text.startsWith('//', start)) return text.indexOf('\n', start) + 1 || text.length;
  if (text.startsWith('/*', start)) {
    const close = text.indexOf('*/', start + 2);
    return close < 0 ? fail(`The comment at ${placeAt(text, start)} has no "*/".`) : close + 2;
  }
  PLAIN.lastIndex = start;
  return PLAIN.test(text) ? PLAIN.lastIndex : start + 1;
}

export function failAt({ place }: Field, cause: string): never {
  fail(`${place || 'The file'}: ${cause}`);
}

/** Runs work that knows nothing of the file, and gives its refusal a place. */
export function at<Result>(field: Field, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof CueframeError) failAt(field, error.message);
    throw error;
  }
}

/** The entries of an object, or none if it is absent. A key that is written twice is refused. */
export function entriesOf(field: Field): [key: string, field: Field][] {
  const entries = [...(field.optional?.entries() ?? [])];
  const keys = new Set<string>();
  for (const [key, entry] of entries) {
    if (keys.has(key)) failAt(entry, 'it is written twice. Remove one.');
    keys.add(key);
  }
  return entries;
}

/** An object with the same keys, and each value read. */
export function mapEntries<Value>(
  field: Field,
  read: (entry: Field, key: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(entriesOf(field).map(([key, entry]) => [key, read(entry, key)]));
}

/** The game's own values, frozen. */
export function readData(field: Field): unknown {
  if (field.isList) return Object.freeze(Array.from(field.items(), readData));
  return field.isDictionary ? Object.freeze(mapEntries(field, readData)) : field.data();
}

/** `what` is the noun for a name that is not among those `known`. */
export function checkName(
  field: Field,
  what: string,
  name: string,
  known: readonly string[],
): string {
  if (known.includes(name)) return name;
  failAt(field, `there is no ${what} ${quote(name)}.${didYouMean(name, [...known])}`);
}

export function checkKeys(field: Field, known: readonly string[]): void {
  if (!field.isDictionary) field.reject('an object');
  for (const [key, entry] of entriesOf(field)) checkName(entry, 'field', key, known);
}
