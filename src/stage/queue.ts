import { append, createList, unlink } from '../dispatcher/list.js';
import type { Playback } from './playback.js';

interface Turn {
  readonly rank: number;
  readonly order: number;
  readonly playback: Playback;
}

const precedes = (rank: number, order: number, other: Turn): boolean =>
  rank < other.rank || (rank === other.rank && order < other.order);

/**
 * The animations that have yet to act in this tick: by rank, a whole number above 0, and ties in
 * the order started. Each keeps its rank, negated, in `due`; changing `due` gives up its place.
 *
 * Most arrive in order, and join a line through their own links at no cost. The rest go in a heap.
 */
export class Queue {
  private readonly line = createList();
  private readonly heap: Turn[] = [];

  push(playback: Playback, rank: number): void {
    const { line, heap } = this;
    const { order } = playback;
    unlink(playback);
    playback.due = -rank;
    const last = line.before as Playback;
    if (last === line || -last.due < rank || (-last.due === rank && last.order < order)) {
      return append(line, playback);
    }
    let at = heap.length;
    for (let parent; at && precedes(rank, order, heap[(parent = (at - 1) >> 1)]!); at = parent) {
      heap[at] = heap[parent]!;
    }
    heap[at] = { rank, order, playback };
  }

  /** The animation whose turn is next. */
  peek(): Playback | undefined {
    const { line, heap } = this;
    while (heap.length && heap[0]!.playback.due !== -heap[0]!.rank) this.dropTop();
    const first = line.after === line ? undefined : (line.after as Playback);
    return !heap.length || (first && precedes(-first.due, first.order, heap[0]!))
      ? first
      : heap[0]!.playback;
  }

  private dropTop(): void {
    const { heap } = this;
    const last = heap.pop()!;
    let at = 0;
    for (let child; (child = at * 2 + 1) < heap.length; at = child) {
      const right = child + 1 < heap.length && heap[child + 1]!;
      if (right && precedes(right.rank, right.order, heap[child]!)) child++;
      if (precedes(last.rank, last.order, heap[child]!)) break;
      heap[at] = heap[child]!;
    }
    if (heap.length) heap[at] = last;
  }
}
