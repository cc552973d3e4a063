import type { Playback } from './playback.js';

/** An animation's place in the tick. */
export interface Turn {
  /** When, in the stage's time, as a mark's key. */
  readonly key: number;
  readonly playback: Playback;
  /** The turn is void unless the animation still holds this ticket. */
  readonly ticket: number;
  /** How many marks the animation has crossed in this tick. */
  readonly marks: number;
  /** False if it was only woken, and has yet to work out when it acts. */
  readonly isPlanned: boolean;
}

/** By exact time, and ties in the order the animations were started. */
export function precedes(key: number, playback: Playback, other: Turn): boolean {
  return key < other.key || (key === other.key && playback.order < other.playback.order);
}

/** The turns of one tick. Most arrive in order and join a plain line; the rest go in a heap. */
export class Queue {
  private line: Turn[] = [];
  private served = 0;
  private readonly heap: Turn[] = [];

  push(turn: Turn): void {
    const { line, heap } = this;
    const { key, playback } = turn;
    if (this.served === line.length || !precedes(key, playback, line[line.length - 1]!)) {
      line.push(turn);
      return;
    }
    let at = heap.length;
    for (let parent; at && precedes(key, playback, heap[(parent = (at - 1) >> 1)]!); at = parent) {
      heap[at] = heap[parent]!;
    }
    heap[at] = turn;
  }

  peek(): Turn | undefined {
    const inLine = this.served < this.line.length ? this.line[this.served] : undefined;
    const top = this.heap.length ? this.heap[0] : undefined;
    return top && (!inLine || precedes(top.key, top.playback, inLine)) ? top : inLine;
  }

  pop(): Turn | undefined {
    const { heap } = this;
    const turn = this.peek();
    if (!turn) return turn;
    if (!heap.length || turn !== heap[0]) {
      if (++this.served === this.line.length) [this.line, this.served] = [[], 0];
      return turn;
    }
    const last = heap.pop()!;
    let at = 0;
    for (let child; (child = at * 2 + 1) < heap.length; at = child) {
      const right = child + 1 < heap.length && heap[child + 1]!;
      if (right && precedes(right.key, right.playback, heap[child]!)) child++;
      if (precedes(last.key, last.playback, heap[child]!)) break;
      heap[at] = heap[child]!;
    }
    if (heap.length) heap[at] = last;
    return turn;
  }
}
