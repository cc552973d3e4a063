import type { Scheduled } from './scheduled.js';

// A turn's rank is its key, counted from the start of the tick. This is the one order of turns.
export function precedes(
  rank: number,
  order: number,
  otherRank: number,
  otherOrder: number,
): boolean {
  return rank < otherRank || (rank === otherRank && order < otherOrder);
}

/** Low enough that dividing a key by the count of turns is never rounded up to a whole number. */
const MAX_SORT_KEY = 1e15;

/** Turns, in three lists that are read together. Their storage is used again on every tick. */
class Turns {
  readonly animations: (Scheduled | undefined)[] = [];
  readonly ranks: number[] = [];
  readonly orders: number[] = [];
  /** The turns from `first` up to `end` are the ones in use. */
  first = 0;
  end = 0;

  put(at: number, animation: Scheduled | undefined, rank: number, order: number): void {
    this.animations[at] = animation;
    this.ranks[at] = rank;
    this.orders[at] = order;
  }

  copy(at: number, source: Turns, from: number): void {
    this.put(at, source.animations[from], source.ranks[from]!, source.orders[from]!);
  }

  comesBefore(at: number, rank: number, order: number): boolean {
    return precedes(this.ranks[at]!, this.orders[at]!, rank, order);
  }

  startsBefore(rank: number, order: number): boolean {
    return this.first < this.end && this.comesBefore(this.first, rank, order);
  }

  /** Whether a turn added at the end would keep them in order. */
  endsBefore(rank: number, order: number): boolean {
    return this.first === this.end || this.comesBefore(this.end - 1, rank, order);
  }

  takeFirst(): Scheduled {
    const animation = this.animations[this.first]!;
    this.animations[this.first++] = undefined;
    if (this.first === this.end) this.first = this.end = 0;
    return animation;
  }
}

/**
 * The turns still to come in this tick. Those known at its start are sorted once. Of those added
 * later, most arrive in order and join a line; the rest go in a heap.
 *
 * A turn is never taken back. Whoever takes it out must see whether the animation still wants it.
 */
export class Queue {
  private planned = new Turns();
  private spare = new Turns();
  private isSorted = true;
  private sortKeys = new Float64Array(0);
  private readonly line = new Turns();
  private readonly heap = new Turns();

  /** Adds a turn at the start of a tick. `sort` must follow. */
  plan(animation: Scheduled, rank: number): void {
    const { planned } = this;
    this.isSorted &&= planned.endsBefore(rank, animation.order);
    planned.put(planned.end++, animation, rank, animation.order);
  }

  sort(): void {
    if (this.isSorted) return;
    const { planned: unsorted, spare: sorted } = this;
    const places = this.sortedPlaces(unsorted);
    for (let at = 0; at < unsorted.end; at++) {
      sorted.copy(at, unsorted, places[at]!);
      unsorted.animations[places[at]!] = undefined;
    }
    sorted.end = unsorted.end;
    unsorted.end = 0;
    this.planned = sorted;
    this.spare = unsorted;
    this.isSorted = true;
  }

  private sortedPlaces({ ranks, orders, end: count }: Turns): Float64Array {
    if (this.sortKeys.length < count) this.sortKeys = new Float64Array(count * 2);
    const keys = this.sortKeys.subarray(0, count);
    let rankLimit = 0;
    let leastOrder = Infinity;
    let greatestOrder = 0;
    for (let at = 0; at < count; at++) {
      rankLimit = Math.max(rankLimit, ranks[at]! + 2);
      leastOrder = Math.min(leastOrder, orders[at]!);
      greatestOrder = Math.max(greatestOrder, orders[at]!);
    }
    const orderCount = greatestOrder - leastOrder + 1;
    if (rankLimit * orderCount * count > MAX_SORT_KEY) {
      for (let at = 0; at < count; at++) keys[at] = at;
      return keys.sort((a, b) => (precedes(ranks[a]!, orders[a]!, ranks[b]!, orders[b]!) ? -1 : 1));
    }
    // Rank, order and place in one number: sorting numbers is several times as fast as comparing.
    for (let at = 0; at < count; at++) {
      keys[at] = ((ranks[at]! + 1) * orderCount + (orders[at]! - leastOrder)) * count + at;
    }
    keys.sort();
    for (let at = 0; at < count; at++) keys[at]! -= Math.floor(keys[at]! / count) * count;
    return keys;
  }

  /** Adds a turn in the course of a tick. */
  push(animation: Scheduled, rank: number): void {
    const { line, heap } = this;
    const { order } = animation;
    if (line.endsBefore(rank, order)) return line.put(line.end++, animation, rank, order);
    let at = heap.end++;
    heap.put(at, animation, rank, order);
    for (
      let parent;
      at > 0 && !heap.comesBefore((parent = (at - 1) >> 1), rank, order);
      at = parent
    ) {
      heap.copy(at, heap, parent);
    }
    heap.put(at, animation, rank, order);
  }

  hasTurnBefore(rank: number, order: number): boolean {
    return (
      this.planned.startsBefore(rank, order) ||
      this.line.startsBefore(rank, order) ||
      this.heap.startsBefore(rank, order)
    );
  }

  /** Takes out the first turn, if it comes before the given one. */
  takeBefore(rank: number, order: number): Scheduled | undefined {
    const { planned, line, heap } = this;
    let source: Turns | undefined;
    if (planned.startsBefore(rank, order)) {
      source = planned;
      rank = planned.ranks[planned.first]!;
      order = planned.orders[planned.first]!;
    }
    if (line.startsBefore(rank, order)) {
      source = line;
      rank = line.ranks[line.first]!;
      order = line.orders[line.first]!;
    }
    return heap.startsBefore(rank, order) ? this.takeTop() : source?.takeFirst();
  }

  private takeTop(): Scheduled {
    const { heap } = this;
    const top = heap.animations[0]!;
    const last = --heap.end;
    const rank = heap.ranks[last]!;
    const order = heap.orders[last]!;
    let at = 0;
    for (let child; (child = at * 2 + 1) < last; at = child) {
      if (child + 1 < last && heap.comesBefore(child + 1, heap.ranks[child]!, heap.orders[child]!))
        child++;
      if (!heap.comesBefore(child, rank, order)) break;
      heap.copy(at, heap, child);
    }
    heap.copy(at, heap, last);
    heap.animations[last] = undefined;
    return top;
  }
}
