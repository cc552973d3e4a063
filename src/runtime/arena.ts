/** Blocks of numbers, side by side in one array. A block is known by where it starts. */
export class Arena {
  numbers: Float64Array = new Float64Array(0);
  private used = 0;
  private blockCount = 0;
  /** The starts of the blocks that were given back, by size. */
  private readonly free: number[][] = [];

  take(size: number): number {
    this.blockCount++;
    const known = this.free[size]?.pop();
    if (known !== undefined) return known;
    const { numbers, used } = this;
    this.used += size;
    if (this.used > numbers.length)
      (this.numbers = new Float64Array(this.used + (this.used >> 1))).set(numbers);
    return used;
  }

  /** Its numbers stay as they are until the next `take`. */
  giveBack(start: number, size: number): void {
    if (--this.blockCount > 0) (this.free[size] ??= []).push(start);
    else {
      this.used = 0;
      this.free.length = 0;
    }
  }
}
