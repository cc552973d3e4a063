import { FIRE, type Mode, Run, SYNC, UNDO } from '../timeline/run.js';
import type { Flipbook, FlipbookMark } from './flipbook.js';

/**
 * An image shows as it is entered, from either side. So a yoyo's way back is not an undoing:
 * it plays the marks of the reversed flipbook, mirrored in time.
 */
export class FlipbookRun extends Run<Flipbook> {
  private mirrored = false;
  /** How many of `marks` have been played. */
  private played = 0;
  /** `target.image` as the flipbook found it, in a box, if it has looked. */
  private found: [unknown] | undefined = undefined;
  private stopped = false;

  private get book(): Flipbook {
    return this.mirrored ? this.action.reversed() : this.action;
  }

  override get ahead(): number {
    return this.mirrored ? this.length - this.lastKey() : this.nextKey();
  }

  override get behind(): number {
    return this.mirrored ? this.length - this.nextKey() : this.lastKey();
  }

  private nextKey(): number {
    return this.book.marks[this.played]?.key ?? Infinity;
  }

  private lastKey(): number {
    return this.played ? this.book.marks[this.played - 1]!.key : -Infinity;
  }

  override cross(forward: boolean, mode: Mode): void {
    const undoing = !!(mode & UNDO);
    if (this.mirrored !== (forward === undoing)) {
      this.mirrored = !this.mirrored;
      this.played = this.action.marks.length - this.played;
    }
    if (undoing) this.undo(this.book.marks[--this.played]!);
    else this.play(this.book.marks[this.played++]!, mode);
  }

  private play({ index, event }: FlipbookMark, mode: Mode): void {
    const { host, target } = this.scope;
    if (event) {
      if (mode & FIRE) this.scope.sync(SYNC);
      if (mode & FIRE && !this.stopped) host.world.emit(event.name, event.data, target);
    } else if (index < this.book.images.length) {
      if (!index && !this.action.show) {
        this.action.check(target);
        if (!this.mirrored) this.found = [(target as { image: unknown }).image];
      }
      this.show(this.book.images[index]!.value);
    }
  }

  private undo({ index, event }: FlipbookMark): void {
    const { rewinds } = this.scope.host;
    if (event) return;
    if (index) {
      this.show(this.book.images[index - 1]!.value);
      if (rewinds.dig === 'image') rewinds.dig = undefined;
    } else if (this.found && !this.mirrored) this.show(this.found[0]);
    else rewinds.dig ??= 'image';
  }

  private show(image: unknown): void {
    const { show } = this.action;
    if (show) show(this.scope.target as never, image as never);
    else (this.scope.target as { image: unknown }).image = image;
  }

  override detach(): void {
    this.stopped = true;
  }

  override save(): unknown {
    return [this.mirrored, this.played, this.found];
  }

  override load(state: unknown): void {
    [this.mirrored, this.played, this.found] = state as [boolean, number, [unknown]];
  }
}
