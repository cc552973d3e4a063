import type { RecycledTargets } from '../runtime/host.js';

/**
 * The first `count` objects of a list that only grows. So adding one to a stagger's ten thousand
 * copies nothing, and the checkpoints that hold a shorter one see no change.
 */
class Prefix implements RecycledTargets {
  /** Each object's place in the list. */
  readonly places: Map<object, number>;
  readonly count: number;

  constructor(places: Map<object, number>) {
    this.places = places;
    this.count = places.size;
  }

  has(target: object): boolean {
    return (this.places.get(target) ?? Infinity) < this.count;
  }

  *[Symbol.iterator](): Iterator<object> {
    for (const [target, place] of this.places) if (place < this.count) yield target;
  }
}

export function withRecycled(old: RecycledTargets | undefined, target: object): RecycledTargets {
  const isWhole = old instanceof Prefix && old.count === old.places.size;
  const places = isWhole ? old.places : new Map(Array.from(old ?? [], (other, at) => [other, at]));
  return new Prefix(places.set(target, places.size));
}
