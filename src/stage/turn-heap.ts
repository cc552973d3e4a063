import type { Scheduled } from './scheduled.js';
import { type Turn, precedes } from './turn-order.js';

interface Entry extends Turn {
  readonly animation: Scheduled;
}

/** An entry lapses when its animation leaves the queue, or joins it elsewhere. */
const isCurrent = ({ animation, rank }: Entry): boolean =>
  animation.status === 'queued' && animation.rank === rank && animation.before === undefined;

/** Turns that arrive out of order: a binary heap. */
export class TurnHeap {
  private readonly entries: Entry[] = [];

  push(animation: Scheduled): void {
    const { entries } = this;
    const { rank, order } = animation;
    let at = entries.length;
    for (
      let parent;
      at > 0 && !precedes(entries[(parent = (at - 1) >> 1)]!, rank, order);
      at = parent
    ) {
      entries[at] = entries[parent]!;
    }
    entries[at] = { rank, order, animation };
  }

  peek(): Scheduled | undefined {
    return this.entries.length === 0 ? undefined : this.findTop();
  }

  private findTop(): Scheduled | undefined {
    const { entries } = this;
    while (entries.length > 0 && !isCurrent(entries[0]!)) this.dropTop();
    return entries[0]?.animation;
  }

  private dropTop(): void {
    const { entries } = this;
    const last = entries.pop()!;
    let at = 0;
    for (let child; (child = at * 2 + 1) < entries.length; at = child) {
      const { rank, order } = entries[child]!;
      if (child + 1 < entries.length && precedes(entries[child + 1]!, rank, order)) child++;
      if (!precedes(entries[child]!, last.rank, last.order)) break;
      entries[at] = entries[child]!;
    }
    if (entries.length > 0) entries[at] = last;
  }
}
