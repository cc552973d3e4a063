import type { ImageNews } from '../runtime/undone.js';

/** Which images are unknown after going back. Each `show` of each target has an image of its own. */
export class UndoneImages implements ImageNews {
  private readonly isUnknown = new Map<object, Map<unknown, boolean>>();
  private unknownCount = 0;

  get hasUnknown(): boolean {
    return this.unknownCount > 0;
  }

  note(target: object, show: unknown, isUnknown: boolean): this {
    const byShow = this.isUnknown.get(target) ?? new Map<unknown, boolean>();
    if (byShow.get(show)) this.unknownCount--;
    if (isUnknown) this.unknownCount++;
    this.isUnknown.set(target, byShow.set(show, isUnknown));
    return this;
  }

  add(next: this): this {
    for (const [target, byShow] of next.isUnknown) {
      for (const [show, isUnknown] of byShow) this.note(target, show, isUnknown);
    }
    return this;
  }
}
