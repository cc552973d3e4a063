import { CueframeError } from '../../errors.js';
import { type Checkpoint, checkpoint, rollback } from '../../saving/checkpoint.js';
import { checksum } from '../../saving/checksum.js';
import type { AnyStage } from '../../stage/stage.js';
import { isSameData } from './same-data.js';

/** How a timeline saves the game's own objects, so that scrubbing can take the game back. */
export interface Rewind<State> {
  /**
   * Returns a copy of the game's state, and changes nothing. Called after every tick, and between
   * ticks.
   *
   * @example
   * const hero = { x: 0, hp: 100 };
   * const rewind: Rewind<typeof hero> = {
   *   save: () => ({ ...hero }),
   *   load: (saved) => Object.assign(hero, saved),
   * };
   */
  save(): State;
  /**
   * Puts a saved state back, in place. It may be given the same one again.
   *
   * @example
   * const shots: number[] = [];
   * const rewind: Rewind<number[]> = {
   *   save: () => [...shots],
   *   load: (saved) => shots.splice(0, shots.length, ...saved),
   * };
   */
  load(state: State): void;
  /** How many frames to keep. 600 by default. */
  frames?: number | undefined;
}

interface SavedFrame<State> {
  readonly stage: Checkpoint;
  readonly game: State;
}

interface UnsavedFrame {
  /** Why not, as a sentence. */
  readonly obstacle: string;
}

/** The stage and the game on each of the last so many frames. */
export class Tape<State> {
  /** In order of frame. */
  private readonly frames = new Map<number, SavedFrame<State> | UnsavedFrame>();
  /** Those that were changed in the past, so that the frames after them no longer follow from them. */
  private readonly edited = new Set<number>();
  /** How the game was when it was last loaded or edited. */
  private loaded: { readonly checksum: string; readonly game: State } | undefined = undefined;
  private readonly stage: AnyStage;
  private readonly rewind: Rewind<State>;
  private readonly length: number;

  constructor(stage: AnyStage, rewind: Rewind<State>, length: number) {
    this.stage = stage;
    this.rewind = rewind;
    this.length = length;
  }

  /** Why the game cannot be put on that frame, as a sentence. Undefined if it can. */
  obstacleTo(frame: number, newestFrame: number): string | undefined {
    const found = this.frames.get(frame);
    if (found) return 'obstacle' in found ? found.obstacle : undefined;
    if (frame < newestFrame - this.length)
      return `Frame ${frame} is too old: only the last ${this.length} frames are kept.`;
    const [oldest = Infinity] = this.frames.keys();
    return frame < oldest
      ? `Frame ${frame} is too old: the oldest that is saved is frame ${Math.min(oldest, newestFrame)}.`
      : `Frame ${frame} was not saved.`;
  }

  isEdited(frame: number): boolean {
    return this.edited.has(frame);
  }

  /** Saves the present frame as the newest. */
  saveNewest(): void {
    const { frame } = this.stage;
    if (this.loaded) this.forgetFrom(frame);
    this.loaded = undefined;
    this.edited.delete(frame - 1);
    this.save();
    for (const old of this.frames.keys()) {
      if (old >= frame - this.length) break;
      this.forget(old);
    }
  }

  /** Saves the frame that was loaded, if anything has changed it since. The later ones stay. */
  saveEdits(): void {
    const [before, now] = [this.loaded, this.look()];
    if (before?.checksum === now.checksum && isSameData(before.game, now.game)) return;
    this.loaded = now;
    this.edited.add(this.stage.frame);
    this.save();
  }

  load(frame: number): void {
    const { stage, game } = this.frames.get(frame) as SavedFrame<State>;
    rollback(this.stage, stage);
    this.rewind.load(game);
    // Saved anew, since a game's `load` need not give back exactly what its `save` took.
    this.loaded = this.look();
  }

  forgetFrom(frame: number): void {
    for (const key of this.frames.keys()) if (key >= frame) this.forget(key);
  }

  clear(): void {
    this.forgetFrom(-Infinity);
    this.loaded = undefined;
  }

  private forget(frame: number): void {
    this.frames.delete(frame);
    this.edited.delete(frame);
  }

  private look(): { checksum: string; game: State } {
    return { checksum: this.atRest(checksum), game: this.rewind.save() };
  }

  private save(): void {
    const { frames } = this;
    const { frame } = this.stage;
    let stage: Checkpoint | undefined;
    try {
      stage = this.atRest(checkpoint);
      frames.set(frame, { stage, game: this.rewind.save() });
    } catch (error) {
      const isRefusal = !stage && error instanceof CueframeError;
      const reason = isRefusal ? error.message.replace('checkpoint(): ', '') : 'saving it threw.';
      frames.set(frame, { obstacle: `Frame ${frame} was not saved: ${reason}` });
      if (!isRefusal) throw error;
    }
  }

  /** One `advance` may run many ticks. Between two of them the stage is at rest, but still entered. */
  private atRest<Result>(read: (stage: AnyStage) => Result): Result {
    const { guard } = this.stage.core();
    const { nesting } = guard;
    guard.nesting = 0;
    try {
      return read(this.stage);
    } finally {
      guard.nesting = nesting;
    }
  }
}
