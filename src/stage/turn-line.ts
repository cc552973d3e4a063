import type { Scheduled } from './scheduled.js';
import { type Turns, sortedPlaces } from './turn-order.js';

/** Turns that come out as they went in, or as `sort` has put them. */
export class TurnLine implements Turns {
  rank: number = Infinity;
  order: number = Infinity;
  // These keep their length, so that a tick makes no garbage.
  private readonly animations: (Scheduled | undefined)[] = [];
  private readonly ranks: number[] = [];
  private readonly orders: number[] = [];
  /** Where in those each turn is, from `first` up to `end`. */
  private readonly places: number[] = [];
  private first = 0;
  private end = 0;

  /** Whether such a turn could be pushed, and leave the line in order. */
  endsBefore(rank: number, order: number): boolean {
    if (this.end === 0) return true;
    const lastRank = this.ranks[this.end - 1]!;
    return lastRank < rank || (lastRank === rank && this.orders[this.end - 1]! < order);
  }

  push(animation: Scheduled, rank: number): void {
    const at = this.end++;
    this.animations[at] = animation;
    this.ranks[at] = rank;
    this.orders[at] = animation.order;
    this.places[at] = at;
    if (at === 0) this.lookAtFirst();
  }

  /** Before any turn has been taken out. */
  sort(): void {
    const { places, end } = this;
    const sorted = sortedPlaces(this.ranks, this.orders, end);
    for (let at = 0; at < end; at++) places[at] = sorted[at]! | 0;
    this.lookAtFirst();
  }

  shift(): Scheduled {
    const place = this.places[this.first++]!;
    const animation = this.animations[place]!;
    this.animations[place] = undefined;
    if (this.first < this.end) this.lookAtFirst();
    else {
      this.first = this.end = 0;
      this.rank = this.order = Infinity;
    }
    return animation;
  }

  private lookAtFirst(): void {
    const place = this.places[this.first]!;
    this.rank = this.ranks[place]!;
    this.order = this.orders[place]!;
  }
}
