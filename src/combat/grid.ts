// Finds the rectangles that overlap another, in constant time if they are scattered.

import { mixBits } from '../hash.js';
import { type Rect, overlap } from './rect.js';

/** Up to this many, testing each is quicker than looking in cells. */
const FEW = 8;
const SAMPLES = 15;
/** One that covers more cells, such as a screen-wide blast, is kept apart and tested each time. */
const MOST_CELLS = 256;

/** A median, so that a few huge rectangles do not coarsen the grid for all the others. */
export function usualSize<Item>(items: readonly Item[], rectOf: (item: Item) => Rect): number {
  const sizes = Array.from({ length: SAMPLES }, (_, index) => {
    const { w, h } = rectOf(items[Math.floor((index * items.length) / SAMPLES)]!);
    return Math.max(w, h);
  });
  return sizes.sort((a, b) => a - b)[SAMPLES >> 1]!;
}

interface Entry<Item> {
  readonly item: Item;
  readonly column: number;
  readonly row: number;
  readonly next: Entry<Item> | undefined;
}

/** Square cells without bounds, hashed into a table. */
export class Grid<Item extends Rect> {
  private readonly cellSize: number;
  private readonly items: readonly Item[];
  private readonly oversized: Item[] = [];
  /** Its length is a power of two. */
  private readonly buckets: (Entry<Item> | undefined)[];

  constructor(items: readonly Item[], cellSize: number) {
    this.cellSize = cellSize;
    this.items = items;
    this.buckets = new Array<undefined>(8 << (32 - Math.clz32(items.length))).fill(undefined);
    if (items.length <= FEW) return;
    for (const item of items) {
      if (this.cellsUnder(item) <= MOST_CELLS) this.insert(item);
      else this.oversized.push(item);
    }
  }

  /** Calls `found` once for each item that overlaps the rectangle, in no promised order. */
  search(rect: Rect, found: (item: Item) => void): void {
    const { items } = this;
    const usesCells = items.length > FEW && this.cellsUnder(rect) <= items.length;
    for (const item of usesCells ? this.oversized : items) if (overlap(item, rect)) found(item);
    if (usesCells) this.searchCells(rect, found);
  }

  /** Infinity for one so far out that its cells cannot be counted exactly. */
  private cellsUnder({ x, y, w, h }: Rect): number {
    const left = this.cellAt(x);
    const top = this.cellAt(y);
    if (Math.abs(left) + Math.abs(top) > 1e9) return Infinity;
    return (this.cellAt(x + w) - left + 1) * (this.cellAt(y + h) - top + 1);
  }

  private insert(item: Item): void {
    const right = this.cellAt(item.x + item.w);
    const bottom = this.cellAt(item.y + item.h);
    for (let column = this.cellAt(item.x); column <= right; column++) {
      for (let row = this.cellAt(item.y); row <= bottom; row++) {
        const at = this.bucketOf(column, row);
        this.buckets[at] = { item, column, row, next: this.buckets[at] };
      }
    }
  }

  private searchCells(rect: Rect, found: (item: Item) => void): void {
    const right = this.cellAt(rect.x + rect.w);
    const bottom = this.cellAt(rect.y + rect.h);
    for (let column = this.cellAt(rect.x); column <= right; column++) {
      for (let row = this.cellAt(rect.y); row <= bottom; row++) {
        for (let entry = this.buckets[this.bucketOf(column, row)]; entry; entry = entry.next) {
          const { item } = entry;
          if (entry.column !== column || entry.row !== row || !overlap(item, rect)) continue;
          // A pair may share several cells, and counts in the one where their overlap begins.
          const isFirstShared =
            this.cellAt(Math.max(item.x, rect.x)) === column &&
            this.cellAt(Math.max(item.y, rect.y)) === row;
          if (isFirstShared) found(item);
        }
      }
    }
  }

  private cellAt(position: number): number {
    return Math.floor(position / this.cellSize);
  }

  private bucketOf(column: number, row: number): number {
    return mixBits(Math.imul(column, 0x9e3779b1) + row) & (this.buckets.length - 1);
  }
}
