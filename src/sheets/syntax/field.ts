import { describe, fail } from '../../errors.js';
import { checkCount } from '../limits.js';
import { quote } from '../names.js';
import type { SheetData } from '../types.js';

/** What JSON, plists and XML attributes are parsed into. */
export type Value = null | boolean | number | string | Value[] | Dictionary;

/** Unlike an object, it keeps numeric keys in their order, and keeps repeated keys. */
export class Dictionary {
  readonly entries: [key: string, value: Value][];

  constructor(entries: [key: string, value: Value][] = []) {
    this.entries = entries;
  }
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Far above any pixel or duration, and low enough that sums and products stay finite. */
const LARGEST = 1e9;

/** What may be divided by. */
const SMALLEST = 1 / LARGEST;

/** A value with its place in the file, so that a wrong one is reported where it is. */
export class Field {
  readonly value: Value | undefined;
  private readonly key: string | number;
  private readonly parent: Field | undefined;

  /** With no parent, `key` says in words where the value is, or is empty for the whole file. */
  constructor(value: Value | undefined, key: string | number = '', parent?: Field) {
    this.value = value;
    this.key = key;
    this.parent = parent;
  }

  /** Such as `frames["run 1"].frame.x`. */
  get place(): string {
    const { key, parent } = this;
    if (!parent) return String(key);
    if (typeof key === 'number') return `${parent.place}[${key}]`;
    if (!/^[a-z]\w{0,40}$/i.test(key)) return `${parent.place}[${quote(key)}]`;
    if (parent.parent) return `${parent.place}.${key}`;
    return parent.place ? `${parent.place}: ${key}` : key;
  }

  /** This field, or undefined if it is absent or null: `field.optional?.number()`. */
  get optional(): Field | undefined {
    return this.value == null ? undefined : this;
  }

  get isDictionary(): boolean {
    return this.value instanceof Dictionary;
  }

  /** An entry of a dictionary. All the entries of an absent dictionary are absent. */
  get(key: string): Field {
    const entry = this.optional?.dictionary().entries.findLast(([other]) => other === key);
    return new Field(entry?.[1], key, this);
  }

  entries(): [key: string, field: Field][] {
    checkCount('entries in one list', this.dictionary().entries.length);
    return this.dictionary().entries.map(([key, value]) => [key, new Field(value, key, this)]);
  }

  items(): Field[] {
    if (!Array.isArray(this.value)) this.reject('a list');
    checkCount('entries in one list', this.value.length);
    return this.value.map((value, index) => new Field(value, index, this));
  }

  /** The items of an entry that is a list; none when it is absent. */
  list(key: string): Field[] {
    return this.get(key).optional?.items() ?? [];
  }

  /** A name that looks like a number may have been saved as one. */
  text(): string {
    const { value } = this;
    if (typeof value !== 'string' && typeof value !== 'number') this.reject('text');
    return String(value);
  }

  /** A list of names; empty when absent. */
  texts(): string[] {
    return this.optional?.items().map((item) => item.text()) ?? [];
  }

  /** Exporters often write numbers as text, and XML has nothing else. */
  number(least: number = -LARGEST): number {
    const { value } = this;
    const number = typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : value;
    if (typeof number !== 'number') this.reject('a number');
    if (number < least) this.reject(`${least} or more`);
    if (number > LARGEST) this.reject(`at most ${LARGEST}`);
    return number || 0; // Never -0.
  }

  positive(): number {
    return this.number(0) >= SMALLEST ? this.number() : this.reject('above 0');
  }

  whole(least: number): number {
    const number = this.number(least);
    return Number.isInteger(number) ? number : this.reject('a whole number');
  }

  /** Text that lists `count` numbers, as "1, 2" or "{{1,2},{3,4}}" does. */
  tuple(count: number): Field[] {
    const parts = this.text().split(',', count + 1);
    if (parts.length !== count) this.reject(`${count} numbers with commas between them`);
    return parts.map((part, index) => new Field(part.replace(/[{}]+/g, '').trim(), index, this));
  }

  /** False when absent. */
  flag(): boolean {
    const word = String(this.value ?? false).trim();
    if (/^(true|yes|1)$/i.test(word)) return true;
    return /^(false|no|0)$/i.test(word) ? false : this.reject('true or false');
  }

  /** The value as frozen plain data, since every play of a clip shares it. */
  data(): SheetData {
    const { value = null } = this;
    if (Array.isArray(value)) return Object.freeze(this.items().map((item) => item.data()));
    if (!(value instanceof Dictionary)) return value;
    // fromEntries defines its keys, so "__proto__" stays an ordinary one.
    return Object.freeze(Object.fromEntries(this.entries().map(([k, item]) => [k, item.data()])));
  }

  reject(expected: string): never {
    const { value } = this;
    const place = this.place || 'The file';
    if (value === undefined) {
      if (this.parent && this.parent.value === undefined) this.parent.reject('an object');
      fail(`${place} is missing. It must be ${expected}.`);
    }
    const shown = typeof value === 'string' ? quote(value) : describe(value);
    fail(`${place} must be ${expected}, not ${shown}.`);
  }

  private dictionary(): Dictionary {
    return this.value instanceof Dictionary ? this.value : this.reject('an object');
  }
}
