import type { Scope } from '../runtime/context.js';
import { instantKey } from '../runtime/keys.js';
import { type Mode, SEEK } from '../runtime/modes.js';
import { type PlayableAction, Run } from '../runtime/run.js';
import { GameValue } from '../runtime/state.js';
import type { Undone } from '../runtime/undone.js';
import type { Image, Reel, ReelMark } from './reel.js';
import { UndoneImages } from './undone-images.js';

export type Show = (target: never, image: never) => void;

/** What the run needs of a flipbook. */
export interface Book extends PlayableAction {
  readonly reel: Reel;
  readonly show: Show | undefined;
  check(target: object): void;
}

export interface FlipbookState {
  readonly mirrored: boolean;
  readonly played: number;
  readonly found: GameValue | undefined;
}

/**
 * An image shows as it is entered, from either side. So a yoyo's way back is not an undoing:
 * it plays the marks of the reversed flipbook, mirrored in time.
 */
export class FlipbookRun extends Run<FlipbookState> {
  readonly action: Book;
  /** The action's, or its mirror image. This and `showImage` are kept here to save a cache miss. */
  private reel: Reel;
  private readonly showImage: Show | undefined;
  private mirrored = false;
  /** How many of `marks` have been played. */
  private played = 0;
  /** `target.image` as the flipbook found it, if it has looked. */
  private found: GameValue | undefined = undefined;
  private stopped = false;

  constructor(action: Book, scope: Scope) {
    super(scope);
    this.action = action;
    this.reel = action.reel;
    this.showImage = action.show;
  }

  get length(): number {
    return this.reel.length;
  }

  private setMirrored(mirrored: boolean): void {
    this.mirrored = mirrored;
    this.reel = mirrored ? this.action.reel.reversed() : this.action.reel;
  }

  override get ahead(): number {
    return this.mirrored ? instantKey(this.length) - this.lastKey() : this.nextKey();
  }

  override get behind(): number {
    return this.mirrored ? instantKey(this.length) - this.nextKey() : this.lastKey();
  }

  private nextKey(): number {
    const { marks } = this.reel;
    return this.played < marks.length ? marks[this.played]!.key : Infinity;
  }

  private lastKey(): number {
    return this.played ? this.reel.marks[this.played - 1]!.key : -Infinity;
  }

  override cross(forward: boolean, mode: Mode): Undone {
    if (this.mirrored !== (forward === mode.undoes)) {
      this.setMirrored(!this.mirrored);
      this.played = this.reel.marks.length - this.played;
    }
    if (mode.undoes) return this.undo(this.reel.marks[--this.played]!, mode);
    this.play(this.reel.marks[this.played++]!, mode);
    return undefined;
  }

  private play({ index, value, event }: ReelMark, mode: Mode): void {
    const { target } = this.scope;
    if (event) this.fire(event, mode);
    else if (index < this.reel.images.length) {
      if (index === 0 && !this.showImage) {
        this.action.check(target);
        if (!this.mirrored) this.found = new GameValue((target as { image: unknown }).image);
      }
      this.show(value);
    }
  }

  private fire({ name, data }: Image['events'][number], mode: Mode): undefined {
    if (!mode.fires) return;
    const { animation, target } = this.scope;
    this.scope.catchUp(SEEK);
    if (!this.stopped) animation.emit(name, data, target);
  }

  private undo({ index, event }: ReelMark, mode: Mode): Undone {
    if (event) return this.fire(event, mode);
    if (index > 0) {
      this.show(this.reel.images[index - 1]!.value);
      return this.tell({ isUnknown: false });
    }
    if (!this.found || this.mirrored) return this.tell({ isUnknown: true });
    this.show(this.found.value);
    return undefined;
  }

  private tell({ isUnknown }: { isUnknown: boolean }): Undone {
    return new UndoneImages().note(this.scope.target, this.showImage, isUnknown);
  }

  private show(image: unknown): void {
    const { showImage } = this;
    if (showImage) showImage(this.scope.target as never, image as never);
    else (this.scope.target as { image: unknown }).image = image;
  }

  override detach(): void {
    this.stopped = true;
  }

  save(): FlipbookState {
    return { mirrored: this.mirrored, played: this.played, found: this.found };
  }

  load(state: FlipbookState): void {
    this.setMirrored(state.mirrored);
    this.played = state.played;
    this.found = state.found;
  }

  override isIn({ mirrored, played, found }: FlipbookState): boolean {
    const foundTheSame = found && this.found ? found.equals(this.found) : found === this.found;
    return mirrored === this.mirrored && played === this.played && foundTheSame;
  }

  override canRestart(action: PlayableAction): boolean {
    return action === this.action;
  }

  override restart(): void {
    if (this.mirrored) this.setMirrored(false);
    this.played = 0;
    this.found = undefined;
  }
}
