import { isObject } from '../../errors.js';
import type { Copy } from '../../runtime/copies.js';
import { innerHolders } from './picked.js';
import type { TrackedState, Tracking } from './state.js';

export interface Listed {
  readonly object: object;
  readonly copy: Copy;
  /** Set on a root. */
  readonly tracking: Tracking | undefined;
  /** For the others: the first that refers to it, and which of that one's values it is. */
  readonly parent: Listed | undefined;
  readonly slot: number;
}

/** What a copy's value is called in a path. A map's value goes by its key, if that is text or a number. */
export function keyAt({ kind, keys, values }: Copy, slot: number): string {
  if (kind === 'object') return keys[slot]!;
  if (kind !== 'map') return String(slot);
  const key = values[slot - 1];
  const isNamed = slot % 2 === 1 && (typeof key === 'string' || typeof key === 'number');
  return isNamed ? String(key) : `#${slot}`;
}

/** A dot or a backslash in a key is escaped, as in the names of properties. Picks are paths already. */
export function pathTo(outer: string, key: string, isPicked: boolean): string {
  return `${outer}.${isPicked ? key : key.replace(/[.\\]/g, '\\$&')}`;
}

/**
 * The tracked objects, each once, in an order that depends on neither the order of tracking nor that
 * of keys: breadth first from the roots. So an object that is shared goes by its shortest path.
 */
export class Listing {
  readonly all: Listed[] = [];
  private readonly indexes = new Map<object, number>();
  private readonly paths = new Map<Listed, string>();
  private holders: Map<object, string> | undefined = undefined;

  constructor({ roots, copies }: TrackedState) {
    const { all, indexes } = this;
    const sorted = [...roots].sort((a, b) => (a.tracking.name < b.tracking.name ? -1 : 1));
    for (const { tracking, copy } of sorted) {
      const { object, picks } = tracking;
      const isElsewhere = indexes.has(object) || (picks && copies.has(object));
      if (!isElsewhere) indexes.set(object, all.length);
      all.push({ object, copy, tracking, parent: undefined, slot: 0 });
    }
    for (const parent of all) {
      for (const slot of slotsOfObjects(parent.copy)) {
        const object = parent.copy.values[slot] as object;
        const copy = copies.get(object);
        if (!copy || indexes.has(object)) continue;
        indexes.set(object, all.length);
        all.push({ object, copy, tracking: undefined, parent, slot });
      }
    }
  }

  indexOf(object: object): number | undefined {
    return this.indexes.get(object);
  }

  /** Such as `hero.inventory.0`. Undefined if the object is not tracked. */
  nameOf(object: object): string | undefined {
    const index = this.indexes.get(object);
    if (index !== undefined) return this.pathOf(this.all[index]!);
    this.holders ??= new Map(
      this.all.flatMap(({ tracking }) =>
        (tracking?.picks ? innerHolders(tracking.object, tracking.picks) : []).map(
          ([path, holder]) => [holder, pathTo(tracking!.name, path, true)] as const,
        ),
      ),
    );
    return this.holders.get(object);
  }

  pathOf(listed: Listed): string {
    const unnamed = [];
    let outer = listed;
    for (; outer.parent && !this.paths.has(outer); outer = outer.parent) unnamed.push(outer);
    let path = this.paths.get(outer) ?? outer.tracking!.name;
    for (const inner of unnamed.reverse()) {
      const { copy, tracking } = inner.parent!;
      path = pathTo(path, keyAt(copy, inner.slot), !!tracking?.picks);
      this.paths.set(inner, path);
    }
    return path;
  }
}

/** For an object, in the order of their keys. */
function slotsOfObjects({ kind, keys, values }: Copy): number[] {
  const slots = [];
  for (let slot = 0; slot < values.length; slot++) if (isObject(values[slot])) slots.push(slot);
  if (kind === 'object' && slots.length > 1) slots.sort((a, b) => (keys[a]! < keys[b]! ? -1 : 1));
  return slots;
}
