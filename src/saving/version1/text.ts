// Checks a version 1 file against its digests without parsing it. Only its sections' entries have
// more than one key, so below them the text is already what a digest hashes, but for its spacing.

import { Digester } from '../digest.js';
import { FORMAT } from '../format.js';
import { OLD_SECTIONS } from './file.js';

/** More than the file itself or any of its entries has. */
const MAX_KEYS = 32;

/** Where a value begins, and the character after it. */
interface Span {
  readonly from: number;
  readonly to: number;
}

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const opens = (code: number): boolean => code === 0x5b || code === 0x7b;
const closes = (code: number): boolean => code === 0x5d || code === 0x7d;
const isSpace = (code: number): boolean => code <= 0x20 || code === 0xfeff;

function skipSpace(text: string, at: number): number {
  while (at < text.length && isSpace(text.charCodeAt(at))) at++;
  return at;
}

/** From an opening quote to the closing one. */
function endOfText(text: string, at: number): number {
  for (let code; ++at < text.length && (code = text.charCodeAt(at)) !== QUOTE;)
    if (code === BACKSLASH) at++;
  return at;
}

/** The comma or the closing bracket that follows a value. */
function endOfValue(text: string, at: number): number {
  for (let depth = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfText(text, at);
    else if (opens(code)) depth++;
    else if (closes(code) ? depth-- === 0 : code === COMMA && depth === 0) break;
  }
  return at;
}

/** By their keys, quotes included. Undefined unless an object of a few keys begins at `at`. */
function membersAt(text: string, at: number): Map<string, Span> | undefined {
  if (text[at] !== '{') return undefined;
  const members = new Map<string, Span>();
  for (let count = 0; count < MAX_KEYS && text[at] !== '}'; count++) {
    const key = skipSpace(text, at + 1);
    if (text[key] !== '"') return undefined;
    const afterKey = endOfText(text, key) + 1;
    const from = skipSpace(text, skipSpace(text, afterKey) + 1);
    at = endOfValue(text, from);
    if (members.has(text.slice(key, afterKey))) return undefined;
    members.set(text.slice(key, afterKey), { from, to: at });
  }
  return text[at] === '}' ? members : undefined;
}

function addUnspaced(digester: Digester, text: string, { from, to }: Span): void {
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfText(text, at);
    else if (isSpace(code)) {
      if (from < at) digester.addText(text, from, at);
      from = at + 1;
    }
  }
  digester.addText(text, from, to);
}

/** False unless it is an object. */
function addSorted(digester: Digester, text: string, at: number): boolean {
  const members = membersAt(text, at);
  if (!members) return false;
  [...members.keys()].sort().forEach((key, index) => {
    digester.addText(`${index > 0 ? ',' : '{'}${key}:`);
    addUnspaced(digester, text, members.get(key)!);
  });
  digester.addText('}');
  return true;
}

/** An entry of a real file is longer, so a list of countless tiny ones is given up at once. */
const SHORTEST_ENTRY = 40;

function addEntries(digester: Digester, text: string, at: number): boolean {
  digester.addText('[');
  for (let isFirst = true; text[at] !== ']'; isFirst = false) {
    const from = skipSpace(text, at + 1);
    if (isFirst && text[from] === ']') break;
    if (!isFirst) digester.addText(',');
    at = endOfValue(text, from);
    if (at - from < SHORTEST_ENTRY || !addSorted(digester, text, from)) return false;
  }
  digester.addText(']');
  return true;
}

function digestOfSection(name: string, text: string, span: Span): string | undefined {
  const digester = new Digester();
  if (name === 'table') addUnspaced(digester, text, span);
  else if (!(name === 'stage' ? addSorted : addEntries)(digester, text, span.from))
    return undefined;
  return `"${digester.toString()}"`;
}

/** Whether the text is a version 1 file that holds nothing but what its digests vouch for. */
export function isIntactVersion1(text: string): boolean {
  const file = membersAt(text, skipSpace(text, 0));
  const textOf = (span: Span | undefined): string | undefined =>
    span && text.slice(span.from, span.to).trim();
  if (file?.size !== OLD_SECTIONS.length + 3 || textOf(file.get('"version"')) !== '1') return false;
  if (textOf(file.get('"format"')) !== `"${FORMAT}"`) return false;
  const digests = membersAt(text, file.get('"digests"')?.from ?? text.length);
  if (digests?.size !== OLD_SECTIONS.length) return false;
  return OLD_SECTIONS.every((name) => {
    const [span, stored] = [file.get(`"${name}"`), textOf(digests.get(`"${name}"`))];
    return !!span && !!stored && digestOfSection(name, text, span) === stored;
  });
}
