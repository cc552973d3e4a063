import type { ListedRun } from '../runtime/context.js';

/** Runs that a phase of each tick goes through. A rollback adds them in another order, so they are sorted. */
export class RunList<Item extends ListedRun> {
  private readonly items = new Set<Item>();
  /** Kept until one comes or goes, so that a tick makes no garbage. */
  private sorted: readonly Item[] | undefined = undefined;
  private readonly sort: (items: Item[]) => Item[];

  constructor(sort: (items: Item[]) => Item[]) {
    this.sort = sort;
  }

  add(item: Item): void {
    this.items.add(item);
    this.sorted = undefined;
  }

  remove(item: Item): void {
    this.items.delete(item);
    this.sorted = undefined;
  }

  /** A later `add` or `remove` does not change what it has returned. */
  inOrder(): readonly Item[] {
    return (this.sorted ??= this.sort([...this.items]));
  }
}
