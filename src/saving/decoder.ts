import { type Arguments, readChoice, readList } from '../actions/format.js';
import { checkString, checkWhole, isObject, reject } from '../errors.js';
import { Decoded, SPECIAL_NUMBERS, TAG } from './json.js';
import { makerOf } from './kinds.js';

/** Finds what a file cites from outside itself. */
export interface Lookup {
  target(name: unknown): object;
  held(address: Record<string, unknown>): unknown;
}

/** Reads what `Encoder` writes. Actions are made by their own makers, which check their arguments. */
export class Decoder {
  private readonly data: unknown[] = [];
  private made: Map<object, unknown> | undefined = undefined;
  private readonly lookup: Lookup;

  constructor(lookup: Lookup) {
    this.lookup = lookup;
  }

  /** For a converted file, which uses one object wherever an action or a value recurs. */
  makeEachOnce(): void {
    this.made = new Map();
  }

  addData(json: unknown): void {
    this.data.push(this.decode(json));
  }

  decode(json: unknown): unknown {
    if (!isObject(json)) return json;
    if (Array.isArray(json)) return json.map((item) => this.decode(item));
    if (json instanceof Decoded) return json.value;
    return json[TAG] === undefined ? this.decodeFields(json) : this.decodeTagged(json);
  }

  /** The same, for what is only read, such as a place: what needs no decoding is not copied. */
  decodeToRead(json: unknown): unknown {
    if (!isObject(json)) return json;
    if (Array.isArray(json)) return this.itemsToRead(json);
    if (json instanceof Decoded) return json.value;
    return json[TAG] === undefined ? this.fieldsToRead(json) : this.decodeTagged(json);
  }

  private itemsToRead(json: readonly unknown[]): readonly unknown[] {
    let copy: unknown[] | undefined;
    for (let index = 0; index < json.length; index++) {
      const item = this.decodeToRead(json[index]);
      if (item !== json[index]) (copy ??= json.slice())[index] = item;
    }
    return copy ?? json;
  }

  private fieldsToRead(json: Record<string, unknown>): object {
    let copy: Record<string, unknown> | undefined;
    for (const key in json) {
      const field = json[key];
      if (!isObject(field)) continue;
      const value = this.decodeToRead(field);
      // Spreading defines its keys, so "__proto__" stays plain data.
      if (value !== field) (copy ??= { ...json })[key] = value;
    }
    return copy ?? json;
  }

  private decodeFields(json: Record<string, unknown>): object {
    const fields: Record<string, unknown> = {};
    for (const key in json) {
      if (key === '__proto__') return this.decodeEntries(Object.entries(json));
      fields[key] = this.decode(json[key]);
    }
    return fields;
  }

  /** `fromEntries` defines its keys, so "__proto__" stays plain data. */
  private decodeEntries(entries: readonly (readonly unknown[])[]): object {
    return Object.fromEntries(entries.map(([key, field]) => [key, this.decode(field)]));
  }

  private decodeTagged(json: Record<string, unknown>): unknown {
    const kind = checkString(`"${TAG}"`, json[TAG]);
    switch (kind) {
      case 'undefined':
        return undefined;
      case 'number':
        return SPECIAL_NUMBERS[readChoice('A number', json.value, Object.keys(SPECIAL_NUMBERS))];
      case 'object':
        return this.decodeEntries(
          readList('entries', json.entries).map((entry) => readList('An entry', entry)),
        );
      case 'data':
        return (
          this.data[checkWhole('index', json.index, 0)] ??
          reject('index', 'that of earlier data', json.index)
        );
      case 'target':
        return this.lookup.target(json.name);
      case 'held':
        return this.lookup.held(json);
    }
    const make = makerOf(kind) ?? reject('A kind', 'one that this release can make', kind);
    const made = this.made?.get(json) ?? make(this.fieldsToRead(json) as Arguments);
    this.made?.set(json, made);
    return made;
  }
}
