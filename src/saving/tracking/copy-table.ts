import { type Copies, type Copy, copyOf } from '../../runtime/copies.js';

/** Each object's place in a table. Tables share one for as long as no reference among them changes. */
export type Layout = ReadonlyMap<object, number>;

/** The copies of tracked objects, outer ones first. Most frames change only numbers, and need no new map. */
export class CopyTable {
  readonly layout: Layout;
  readonly list: readonly Copy[];

  constructor(layout: Layout, list: readonly Copy[]) {
    this.layout = layout;
    this.list = list;
  }

  static from(copies: Copies): CopyTable {
    const layout = new Map<object, number>();
    for (const object of copies.keys()) layout.set(object, layout.size);
    return new CopyTable(layout, [...copies.values()]);
  }

  get(object: object): Copy | undefined {
    const index = this.layout.get(object);
    return index === undefined ? undefined : this.list[index];
  }

  /**
   * The objects as they are now: itself if none has changed, and undefined if a reference has. It stops
   * at that one, so it never reads an object that has since left the data.
   */
  updated(): CopyTable | undefined {
    let list: Copy[] | undefined;
    let index = 0;
    for (const object of this.layout.keys()) {
      const earlier = this.list[index]!;
      const copy = copyOf(object, earlier.kind, earlier);
      if (copy !== earlier) {
        if (!hasSameLinks(copy, earlier)) return undefined;
        (list ??= this.list.slice())[index] = copy;
      }
      index++;
    }
    return list ? new CopyTable(this.layout, list) : this;
  }
}

/** Whether two copies of one object have the same objects in the same places. */
export function hasSameLinks(one: Copy, other: Copy): boolean {
  if (one.keys !== other.keys) return false;
  for (let slot = Math.max(one.values.length, other.values.length) - 1; slot >= 0; slot--) {
    const [value, otherValue] = [one.values[slot], other.values[slot]];
    const isLink = typeof value === 'object' || typeof otherValue === 'object';
    if (isLink && value !== otherValue) return false;
  }
  return true;
}
