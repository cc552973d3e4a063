import { describe, fail } from '../../errors.js';
import { quote } from '../names.js';
import type { SheetData } from '../types.js';

/** What JSON, plists and XML attributes are parsed into. */
export type Value = null | boolean | number | string | List | Dictionary;

export type Entry = [key: string, value: Value];

/** Its items may be built only as they are read: see json.ts. */
export class List {
  readonly items: Iterable<Value>;

  constructor(items: Iterable<Value>) {
    this.items = items;
  }
}

/** Unlike an object, it keeps numeric keys in their order, and keeps repeated keys. */
export class Dictionary {
  readonly entries: Iterable<Entry>;
  private byKey: Map<string, Value> | undefined;

  constructor(entries: Iterable<Entry>) {
    this.entries = entries;
  }

  /** The last entry with this key. */
  get(key: string): Value | undefined {
    if (!Array.isArray(this.entries)) return (this.byKey ??= new Map(this.entries)).get(key);
    return (this.entries as Entry[]).findLast(([other]) => other === key)?.[1];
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

  get isList(): boolean {
    return this.value instanceof List;
  }

  /** An entry of a dictionary. All the entries of an absent dictionary are absent. */
  get(key: string): Field {
    return new Field(this.optional?.dictionary().get(key), key, this);
  }

  /** These two give one at a time, so that a reader stops at the first wrong one of millions. */
  *entries(): Generator<[key: string, field: Field]> {
    for (const [key, value] of this.dictionary().entries) yield [key, new Field(value, key, this)];
  }

  *items(): Generator<Field> {
    if (!(this.value instanceof List)) this.reject('a list');
    let index = 0;
    for (const value of this.value.items) yield new Field(value, index++, this);
  }

  /** The first items of a list, up to `count`. */
  firstItems(count: number): Field[] {
    const first: Field[] = [];
    for (const item of this.items()) if (first.push(item) === count) break;
    return first;
  }

  get hasEntries(): boolean {
    return !this.entries().next().done;
  }

  /** Reads each item of an entry that is a list; none when it is absent. */
  list<T>(key: string, read: (item: Field) => T): T[] {
    return Array.from(this.get(key).optional?.items() ?? [], read);
  }

  /** A name that looks like a number may have been saved as one. */
  text(): string {
    const { value } = this;
    if (typeof value !== 'string' && typeof value !== 'number') this.reject('text');
    return String(value);
  }

  /** A list of names; empty when absent. */
  texts(): string[] {
    return Array.from(this.optional?.items() ?? [], (item) => item.text());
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
    if (value instanceof List)
      return Object.freeze(Array.from(this.items(), (item) => item.data()));
    if (!(value instanceof Dictionary)) return value;
    // fromEntries defines its keys, so "__proto__" stays an ordinary one.
    const entries = Array.from(this.entries(), ([key, item]) => [key, item.data()] as const);
    return Object.freeze(Object.fromEntries(entries));
  }

  reject(expected: string): never {
    const { value } = this;
    const place = this.place || 'The file';
    if (value === undefined) {
      if (this.parent && this.parent.value === undefined) this.parent.reject('an object');
      fail(`${place} is missing. It must be ${expected}.`);
    }
    const shown = typeof value === 'string' ? quote(value) : describe(this.isList ? [] : value);
    fail(`${place} must be ${expected}, not ${shown}.`);
  }

  private dictionary(): Dictionary {
    return this.value instanceof Dictionary ? this.value : this.reject('an object');
  }
}
