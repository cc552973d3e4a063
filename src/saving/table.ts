import { isObject } from '../errors.js';
import { HashSum, ROOT, pathToField, pathToItem } from './hash-sum.js';

/** A list in which equal entries share one place, whatever their identity or the order of their keys. */
export class Table {
  readonly entries: unknown[] = [];
  private readonly indexesByHash = new Map<number, number[]>();

  indexOf(json: unknown): number {
    const sum = new HashSum();
    addJson(sum, ROOT, json);
    // Small whole numbers make the fastest keys.
    const hash = sum.low >> 1;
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

function addJson(sum: HashSum, path: number, json: unknown): void {
  if (!isObject(json)) return sum.addPrimitive(path, json);
  if (!Array.isArray(json)) for (const key in json) addJson(sum, pathToField(path, key), json[key]);
  else json.forEach((item, index) => addJson(sum, pathToItem(path, index), item));
}

function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  if (keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]));
}
