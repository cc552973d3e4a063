// JSON.parse will not do: tags point at positions, and it moves numeric keys to the front and
// drops repeated ones. It also refuses the raw control characters that Aseprite writes in strings.
import { fail } from '../../errors.js';
import { MAX_DEPTH, checkCount } from '../limits.js';
import { quote } from '../names.js';
import { Dictionary, Field } from './field.js';
import type { Value } from './field.js';
import { placeAt } from './text.js';

const SPACE = /\s*/y;
const PLAIN_TEXT = /[^"\\]*/y;
const ESCAPE = /\\(["\\/bfnrt]|u[\da-fA-F]{4})/y;
const SCALAR = /true|false|null|-?\d+(\.\d+)?([eE][+-]?\d+)?/y;
const WORDS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);

export function parseJson(text: string): Field {
  checkSize(text);
  return new Field(new JsonParser(text).document());
}

/** Counts what parsing would build, which is far quicker than building it. */
function checkSize(text: string): void {
  let containers = 0;
  let values = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (character === '\\') {
      at++;
      values++;
    } else if (isInString) continue;
    else if (character === ',') values++;
    else if (character === '{' || character === '[') containers++;
  }
  checkCount('objects and lists', containers);
  checkCount('values', containers + values);
}

class JsonParser {
  private readonly text: string;
  private at = 0;

  constructor(text: string) {
    this.text = text;
  }

  document(): Value {
    const value = this.value(0);
    this.skipSpace();
    return this.at === this.text.length ? value : this.expected('the end of the file');
  }

  private value(depth: number): Value {
    if (depth > MAX_DEPTH) this.stop(`it is nested more than ${MAX_DEPTH} levels deep`);
    if (this.take('{')) return new Dictionary(this.list('}', () => this.entry(depth + 1)));
    if (this.take('[')) return this.list(']', () => this.value(depth + 1));
    if (this.take('"')) return this.string();
    const scalar = this.match(SCALAR) || this.expected('a value');
    if (WORDS.has(scalar)) return WORDS.get(scalar)!;
    return Number.isFinite(Number(scalar)) ? Number(scalar) : this.stop('a number is too large');
  }

  private list<T>(close: string, readItem: () => T): T[] {
    const items: T[] = [];
    if (this.take(close)) return items;
    do checkCount('entries in one list', items.push(readItem()));
    while (this.take(','));
    return this.take(close) ? items : this.expected(`"," or "${close}"`);
  }

  private entry(depth: number): [string, Value] {
    if (!this.take('"')) this.expected('a key in double quotes');
    const key = this.string();
    if (!this.take(':')) this.expected('":"');
    return [key, this.value(depth)];
  }

  private string(): string {
    let string = this.match(PLAIN_TEXT);
    while (this.text[this.at] !== '"') {
      const escape = this.match(ESCAPE) || this.expected('an escape such as \\\\ or \\n');
      string += (JSON.parse(`"${escape}"`) as string) + this.match(PLAIN_TEXT);
    }
    this.at++;
    return string;
  }

  private take(character: string): boolean {
    this.skipSpace();
    if (this.text[this.at] !== character) return false;
    this.at++;
    return true;
  }

  private skipSpace(): void {
    // Most calls find none, and a pattern is slow to start.
    const code = this.text.charCodeAt(this.at);
    if (code <= 0x20 || code >= 0x7f) this.match(SPACE);
  }

  private match(pattern: RegExp): string {
    const start = (pattern.lastIndex = this.at);
    if (pattern.test(this.text)) this.at = pattern.lastIndex;
    return this.text.slice(start, this.at);
  }

  private expected(what: string): never {
    const rest = this.text.slice(this.at);
    // What is left of a cut word, number or escape has no closing bracket after it.
    if (!/[\]}]/.test(rest)) this.stop('the file ends too soon, so it is probably truncated');
    this.stop(`expected ${what} but found ${quote(rest.slice(0, 12))}`);
  }

  private stop(cause: string): never {
    const place = placeAt(this.text, this.at);
    fail(`Invalid JSON at ${place}: ${cause}. Export or copy the file again.`);
  }
}
