import type { Scheduled } from './scheduled.js';

/**
 * The animations that have a turn at the last instant of every tick, in the order started. Going
 * through this list spares each the wheel and the queue. One that has left is only passed over.
 */
export class Writers {
  /** The order of the first that is still to have its turn in this tick, or Infinity. */
  pendingOrder: number = Infinity;
  private current: (Scheduled | undefined)[] = [];
  private count = 0;
  private place = 0;
  private next: (Scheduled | undefined)[] = [];
  private nextCount = 0;

  beginTick(): void {
    const { next } = this;
    this.next = this.current;
    this.current = next;
    this.count = this.nextCount;
    this.place = this.nextCount = 0;
    this.pendingOrder = this.pending?.order ?? Infinity;
  }

  get pending(): Scheduled | undefined {
    return this.place < this.count ? this.current[this.place] : undefined;
  }

  /** Moves on from the pending one. */
  pass(): void {
    this.current[this.place++] = undefined;
    this.pendingOrder = this.pending?.order ?? Infinity;
  }

  /** Gives it a turn in the next tick. Last turns come in order, so the list stays sorted. */
  keep(animation: Scheduled): void {
    this.next[this.nextCount++] = animation;
  }
}
