// Finds the rectangles of one list that overlap those of another, in linear time if they are scattered.

import { mixBits } from '../hash.js';
import { type Rect, overlap } from './rect.js';

/** Up to this many in either list, testing every pair is quicker than building a grid. */
const FEW = 8;
const SAMPLES = 15;

/** Calls `found` once for each overlapping pair, in no promised order. */
export function findOverlaps<A extends Rect, B extends Rect>(
  first: readonly A[],
  second: readonly B[],
  found: (a: A, b: B) => void,
): void {
  const meet = (a: A, b: B): void => void (overlap(a, b) && found(a, b));
  if (first.length <= FEW || second.length <= FEW) {
    for (const a of first) for (const b of second) meet(a, b);
    return;
  }
  const grid = new Grid<A>(2 * Math.max(usualSize(first), usualSize(second)));
  // One that covers more cells than it has rivals, such as a screen-wide blast, meets each of them.
  const gridded: A[] = [];
  for (const a of first) {
    if (grid.cellsUnder(a) <= second.length) gridded.push(a);
    else for (const b of second) meet(a, b);
  }
  grid.fill(gridded);
  for (const b of second) {
    if (grid.cellsUnder(b) <= gridded.length) grid.search(b, found);
    else for (const a of gridded) meet(a, b);
  }
}

/** A median, so that a few huge rectangles do not coarsen the grid for all the others. */
function usualSize(rects: readonly Rect[]): number {
  const sizes = Array.from({ length: SAMPLES }, (_, index) => {
    const { w, h } = rects[Math.floor((index * rects.length) / SAMPLES)]!;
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
class Grid<Item extends Rect> {
  private readonly cellSize: number;
  /** Its length is a power of two. */
  private buckets: (Entry<Item> | undefined)[] = [];

  constructor(cellSize: number) {
    this.cellSize = cellSize;
  }

  /** Infinity for one so far out that its cells cannot be counted exactly. */
  cellsUnder({ x, y, w, h }: Rect): number {
    const [left, top] = [this.cellAt(x), this.cellAt(y)];
    if (Math.abs(left) + Math.abs(top) > 1e9) return Infinity;
    return (this.cellAt(x + w) - left + 1) * (this.cellAt(y + h) - top + 1);
  }

  fill(items: readonly Item[]): void {
    this.buckets = new Array<undefined>(8 << (32 - Math.clz32(items.length))).fill(undefined);
    for (const item of items) {
      const right = this.cellAt(item.x + item.w);
      const bottom = this.cellAt(item.y + item.h);
      for (let column = this.cellAt(item.x); column <= right; column++) {
        for (let row = this.cellAt(item.y); row <= bottom; row++) {
          const at = this.bucketOf(column, row);
          this.buckets[at] = { item, column, row, next: this.buckets[at] };
        }
      }
    }
  }

  search<Other extends Rect>(other: Other, found: (item: Item, other: Other) => void): void {
    const right = this.cellAt(other.x + other.w);
    const bottom = this.cellAt(other.y + other.h);
    for (let column = this.cellAt(other.x); column <= right; column++) {
      for (let row = this.cellAt(other.y); row <= bottom; row++) {
        for (let entry = this.buckets[this.bucketOf(column, row)]; entry; entry = entry.next) {
          const { item } = entry;
          if (entry.column !== column || entry.row !== row || !overlap(item, other)) continue;
          // A pair may share several cells, and counts in the one where their overlap begins.
          const isFirstShared =
            this.cellAt(Math.max(item.x, other.x)) === column &&
            this.cellAt(Math.max(item.y, other.y)) === row;
          if (isFirstShared) found(item, other);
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
