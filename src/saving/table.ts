import { isObject } from '../errors.js';
import { hashJson } from './content-digest.js';

/** A list in which equal entries share one place, whatever their identity or the order of their keys. */
export class Table {
  readonly entries: unknown[] = [];
  private readonly indexesByHash = new Map<number, number[]>();

  indexOf(json: unknown): number {
    // Small whole numbers make the fastest keys.
    const hash = hashJson(json) >> 1;
    const alike = this.indexesByHash.get(hash);
    const known = alike?.find((index) => sameJson(this.entries[index], json));
    if (known !== undefined) return known;
    const index = this.append(json);
    if (alike) alike.push(index);
    else this.indexesByHash.set(hash, [index]);
    return index;
  }

  /** For an entry that must not be shared. */
  append(json: unknown): number {
    return this.entries.push(json) - 1;
  }
}

function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  for (const key in a) if (!sameJson(a[key], b[key])) return false;
  return true;
}
