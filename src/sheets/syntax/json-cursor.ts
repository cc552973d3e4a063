// A place in JSON text, and the reading of what stands there.
import { fail } from '../../errors.js';
import { quote } from '../names.js';
import { placeAt } from './text.js';

const SPACE = /\s*/y;
const PLAIN_TEXT = /[^"\\]*/y;
const ESCAPE = /\\(["\\/bfnrt]|u[\da-fA-F]{4})/y;
const SCALAR = /true|false|null|-?\d+(\.\d+)?([eE][+-]?\d+)?/y;
// eslint-disable-next-line no-control-regex
const CONTROL = /[\0-\x1f]/g;

export class JsonCursor {
  at: number;
  private readonly text: string;

  constructor(text: string, at = 0) {
    this.text = text;
    this.at = at;
  }

  /** Passes the character if it comes next. */
  take(character: string): boolean {
    this.skipSpace();
    if (this.text.charCodeAt(this.at) !== character.charCodeAt(0)) return false;
    this.at++;
    return true;
  }

  /** In checked text, moves to the next item of a list or dictionary, or past its end. */
  nextItem(close: string): boolean {
    return this.take(',') || !this.take(close);
  }

  isAtEnd(): boolean {
    this.skipSpace();
    return this.at === this.text.length;
  }

  scalar(): number | boolean | null {
    const start = this.at;
    if (!this.skip(SCALAR)) this.expected('a value');
    const word = this.text.slice(start, this.at);
    if (word === 'null') return null;
    if (word === 'true' || word === 'false') return word === 'true';
    const number = Number(word);
    return Number.isFinite(number) ? number : this.stop('a number is too large');
  }

  /** The rest of a string whose opening quote was taken. */
  string(): string {
    const start = this.at;
    this.skipString();
    const written = this.text.slice(start, this.at - 1);
    if (!written.includes('\\')) return written;
    const escaped = written.replace(CONTROL, (raw) => JSON.stringify(raw).slice(1, -1));
    return JSON.parse(`"${escaped}"`) as string;
  }

  skipString(): void {
    while (this.text[this.at] !== '"') {
      if (!this.skip(PLAIN_TEXT) && !this.skip(ESCAPE)) {
        this.expected('an escape such as \\\\ or \\n');
      }
    }
    this.at++;
  }

  expected(what: string): never {
    const rest = this.text.slice(this.at);
    // What is left of a cut word, number or escape has no closing bracket after it.
    if (!/[\]}]/.test(rest)) this.stop('the file ends too soon, so it is probably truncated');
    this.stop(`expected ${what} but found ${quote(rest.slice(0, 12))}`);
  }

  stop(cause: string): never {
    const place = placeAt(this.text, this.at);
    fail(`Invalid JSON at ${place}: ${cause}. Export or copy the file again.`);
  }

  private skipSpace(): void {
    // Most calls find none, and a pattern is slow to start.
    const code = this.text.charCodeAt(this.at);
    if (code <= 0x20 || code >= 0x7f) this.skip(SPACE);
  }

  /** Whether it moved. */
  private skip(pattern: RegExp): boolean {
    const start = (pattern.lastIndex = this.at);
    if (pattern.test(this.text)) this.at = pattern.lastIndex;
    return this.at > start;
  }
}
