// The digests of a version 1 snapshot, and of moves. Stored files hold them, so what they give must
// never change. Each is a hash of JSON text with no spacing and with sorted keys.

import { fail, isObject } from '../errors.js';
import { mixBits } from '../hash.js';

export const MAX_NESTING = 1000;

/** Hashes text piece by piece: building it first takes several times as long, and as much memory. */
export class Digester {
  private first = 1;
  private second = 2;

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
    const keys = Object.keys(fields).sort();
    this.addText('{');
    for (let index = 0; index < keys.length; index++) {
      if (index > 0) this.addText(',');
      this.addText(JSON.stringify(keys[index]!));
      this.addText(':');
      this.addJson(fields[keys[index]!], depth + 1);
    }
    this.addText('}');
  }

  /** Sixteen hexadecimal digits. */
  toString(): string {
    return [this.first, this.second]
      .map((half) => (half >>> 0).toString(16).padStart(8, '0'))
      .join('');
  }
}

/** Spacing and the order of keys do not change it. */
export function digest(json: unknown): string {
  const digester = new Digester();
  digester.addJson(json);
  return digester.toString();
}
