/** The newest `limit` items of a series. */
export class Ring<Item> {
  /** How many older items have made way. */
  dropped = 0;
  private items: Item[] = [];
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  push(item: Item): void {
    if (this.items.length < this.limit) this.items.push(item);
    else this.items[this.dropped++ % this.limit] = item;
  }

  *newestFirst(): Generator<Item> {
    const { items, dropped } = this;
    for (let index = items.length - 1; index >= 0; index--) {
      yield items[(dropped + index) % items.length]!;
    }
  }

  toArray(): Item[] {
    return [...this.newestFirst()].reverse();
  }

  clear(): void {
    this.items = [];
    this.dropped = 0;
  }
}
