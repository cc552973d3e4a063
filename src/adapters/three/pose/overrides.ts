/** Methods and settings that are changed on single objects of three's, and can all be put back. */
export class Overrides {
  private readonly undoings: (() => void)[] = [];

  set<Holder extends object, Key extends keyof Holder>(
    holder: Holder,
    key: Key,
    value: Holder[Key],
  ): void {
    const wasOwn = Object.hasOwn(holder, key);
    const old = holder[key];
    holder[key] = value;
    this.onUndo(() => (wasOwn ? (holder[key] = old) : delete holder[key]));
  }

  onUndo(undoing: () => void): void {
    this.undoings.push(undoing);
  }

  undo(): void {
    for (const undoing of this.undoings.splice(0).reverse()) undoing();
  }
}
