import { type Link, append, createList, unlink } from './list.js';

/** 68 seconds at 60 frames a second. A power of two, so `&` finds the slot of any safe integer. */
const SLOTS = 4096;

/**
 * A timing wheel: one list per frame, wrapping round. It is flat, because a wheel with levels
 * stalls on the frame that moves a level down. It is told the time and keeps none.
 */
export class Wheel<T extends Link> {
  private readonly slots = new Array<Link | undefined>(SLOTS);

  add(link: T, due: number): void {
    const head = (this.slots[due & (SLOTS - 1)] ??= createList());
    link.dueFrame = due;
    if (due < head.dueFrame) head.dueFrame = due;
    append(head, link);
  }

  /**
   * Takes out what is due from frame `first` to `last`. Those of one frame come in the order
   * added. `receive` must not add to the wheel.
   */
  take(first: number, last: number, receive: (link: T) => void): void {
    for (let frame = Math.max(first, last - SLOTS + 1); frame <= last; frame++) {
      const head = this.slots[frame & (SLOTS - 1)];
      // A slot that holds only later turns of the wheel is passed without a walk.
      if (!head || head.dueFrame > last) continue;
      head.dueFrame = Infinity;
      for (let link = head.after!, next; link !== head; link = next) {
        next = link.after!;
        if (link.dueFrame <= last) {
          unlink(link);
          receive(link as T);
        } else if (link.dueFrame < head.dueFrame) head.dueFrame = link.dueFrame;
      }
    }
  }
}
