// Stored files hold these digests, so what they give must never change. A digest is a hash of JSON
// text with no spacing and with sorted keys. A field that is undefined is left out, as in JSON.

import { fail, isObject } from '../errors.js';
import { mixBits } from '../hash.js';

export const MAX_NESTING = 1000;

/** Enough for every key of the format. The game's own keys may be countless. */
const MAX_REMEMBERED = 2000;

/** Hashes text piece by piece: building it first takes several times as long, and as much memory. */
export class Digester {
  private first = 1;
  private second = 2;
  private readonly quoted = new Map<string, string>();

  addText(text: string, from = 0, to: number = text.length): void {
    let { first, second } = this;
    for (let at = from; at < to; at++) {
      const code = text.charCodeAt(at);
      first = mixBits((first + code) | 0);
      second = mixBits((second + code) | 0);
    }
    this.first = first;
    this.second = second;
  }

  addJson(json: unknown, depth = 0): void {
    if (typeof json === 'string') return this.addText(this.quote(json));
    if (!isObject(json))
      return this.addText(Number.isFinite(json) ? `${json}` : `${JSON.stringify(json)}`);
    if (depth > MAX_NESTING) fail(`it nests over ${MAX_NESTING} deep.`);
    if (Array.isArray(json)) this.addArray(json, depth);
    else this.addObject(json, depth);
  }

  private addArray(items: readonly unknown[], depth: number): void {
    this.addText('[');
    for (let index = 0; index < items.length; index++) {
      if (index > 0) this.addText(',');
      this.addJson(items[index], depth + 1);
    }
    this.addText(']');
  }

  private addObject(fields: Record<string, unknown>, depth: number): void {
    const keys = sortedKeys(fields);
    this.addText('{');
    for (let index = 0; index < keys.length; index++) {
      if (index > 0) this.addText(',');
      this.addText(this.quote(keys[index]!));
      this.addText(':');
      this.addJson(fields[keys[index]!], depth + 1);
    }
    this.addText('}');
  }

  private quote(text: string): string {
    let quoted = this.quoted.get(text);
    if (quoted !== undefined) return quoted;
    quoted = JSON.stringify(text);
    if (this.quoted.size < MAX_REMEMBERED) this.quoted.set(text, quoted);
    return quoted;
  }

  /** Sixteen hexadecimal digits. */
  toString(): string {
    return [this.first, this.second]
      .map((half) => (half >>> 0).toString(16).padStart(8, '0'))
      .join('');
  }
}

/** Up to this many keys are sorted by insertion, in a fraction of the time that `sort` takes to start. */
const FEW_KEYS = 24;

/** Of the fields that are not undefined. */
export function sortedKeys(fields: Readonly<Record<string, unknown>>): string[] {
  const keys = Object.keys(fields);
  if (keys.length > FEW_KEYS) return keys.filter((key) => fields[key] !== undefined).sort();
  let count = 0;
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index]!;
    if (fields[key] === undefined) continue;
    let at = count++;
    for (; at > 0 && keys[at - 1]! > key; at--) keys[at] = keys[at - 1]!;
    keys[at] = key;
  }
  if (count < keys.length) keys.length = count;
  return keys;
}

/** Spacing and the order of keys do not change it. */
export function digest(json: unknown): string {
  const digester = new Digester();
  digester.addJson(json);
  return digester.toString();
}
