/** Deals out the numbers of the turn lane's rows, and lists them in the order of their animations. */
export class RowOrder {
  /** The first `count` are the rows as of the last `update`. */
  rows: Int32Array = new Int32Array(0);
  /** Beside each of those, the order of its animation. */
  orders: Float64Array = new Float64Array(0);
  count = 0;
  private readonly orderOfRow: number[] = [];
  private isRemoved = new Uint8Array(0);
  private hasRemoved = false;
  private readonly added: number[] = [];
  /** A removed row is used again only once it is out of the list. */
  private readonly free: number[] = [];

  get isEmpty(): boolean {
    return this.count === 0 && this.added.length === 0;
  }

  add(order: number): number {
    const row = this.free.pop() ?? this.orderOfRow.length;
    if (row === this.rows.length) this.grow(row * 2 + 16);
    this.orderOfRow[row] = order;
    this.added.push(row);
    return row;
  }

  remove(row: number): void {
    this.isRemoved[row] = 1;
    this.hasRemoved = true;
  }

  update(): void {
    if (this.added.length > 0) this.mergeAdded();
    if (this.hasRemoved) this.dropRemoved();
  }

  /** From the end, where new animations go. Rows of one animation stay in the order added. */
  private mergeAdded(): void {
    const { rows, orders, added, orderOfRow } = this;
    if (added.length > 1) added.sort(this.byOrder);
    let old = this.count - 1;
    this.count += added.length;
    for (let place = this.count - 1; added.length > 0; place--) {
      const order = orderOfRow[added.at(-1)!]!;
      for (; old >= 0 && orders[old]! > order; old--, place--) {
        rows[place] = rows[old]!;
        orders[place] = orders[old]!;
      }
      rows[place] = added.pop()!;
      orders[place] = order;
    }
  }

  private dropRemoved(): void {
    const { rows, orders, isRemoved, count } = this;
    let kept = 0;
    for (let place = 0; place < count; place++) {
      const row = rows[place]!;
      if (isRemoved[row]) {
        isRemoved[row] = 0;
        this.free.push(row);
      } else {
        rows[kept] = row;
        orders[kept++] = orders[place]!;
      }
    }
    this.count = kept;
    this.hasRemoved = false;
  }

  private readonly byOrder = (a: number, b: number): number =>
    this.orderOfRow[a]! - this.orderOfRow[b]!;

  private grow(size: number): void {
    const { rows, orders, isRemoved } = this;
    (this.rows = new Int32Array(size)).set(rows);
    (this.orders = new Float64Array(size)).set(orders);
    (this.isRemoved = new Uint8Array(size)).set(isRemoved);
  }
}
