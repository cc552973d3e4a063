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
  /** A converted file uses one object wherever an action or a value recurs. */
  private readonly made = new Map<object, unknown>();
  private readonly lookup: Lookup;

  constructor(lookup: Lookup) {
    this.lookup = lookup;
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
    return hasTag(json) ? this.decode(json) : json;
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
    if (!this.made.has(json)) this.made.set(json, make(this.decodeFields(json) as Arguments));
    return this.made.get(json);
  }
}

function hasTag(json: unknown): boolean {
  if (!isObject(json)) return false;
  if (Array.isArray(json)) return json.some(hasTag);
  if (json instanceof Decoded) return true;
  for (const key in json) if (key === TAG || hasTag(json[key])) return true;
  return false;
}
