import type { Scheduled } from './scheduled.js';
import { type Turn, type Turns, precedes } from './turn-order.js';

interface Entry extends Turn {
  readonly animation: Scheduled;
}

/** Turns that arrive out of order: a binary heap. */
export class TurnHeap implements Turns {
  rank: number = Infinity;
  order: number = Infinity;
  private readonly entries: Entry[] = [];

  push(animation: Scheduled, rank: number): void {
    const { entries } = this;
    const { order } = animation;
    let at = entries.length;
    for (
      let parent;
      at > 0 && !precedes(entries[(parent = (at - 1) >> 1)]!, rank, order);
      at = parent
    ) {
      entries[at] = entries[parent]!;
    }
    entries[at] = { rank, order, animation };
    this.lookAtTop();
  }

  shift(): Scheduled {
    const { entries } = this;
    const { animation } = entries[0]!;
    const last = entries.pop()!;
    let at = 0;
    for (let child; (child = at * 2 + 1) < entries.length; at = child) {
      const { rank, order } = entries[child]!;
      if (child + 1 < entries.length && precedes(entries[child + 1]!, rank, order)) child++;
      if (!precedes(entries[child]!, last.rank, last.order)) break;
      entries[at] = entries[child]!;
    }
    if (entries.length > 0) entries[at] = last;
    this.lookAtTop();
    return animation;
  }

  private lookAtTop(): void {
    const top = this.entries.at(0);
    this.rank = top ? top.rank : Infinity;
    this.order = top ? top.order : Infinity;
  }
}
