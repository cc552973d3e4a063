import { CueframeError } from '../errors.js';
import { type Checkpoint, checkpoint, rollback } from '../saving/checkpoint.js';
import type { AnyStage } from '../stage/stage.js';

/** How a timeline saves the game's own objects, so that scrubbing can take the game back. */
export interface Rewind<State> {
  /** Returns a copy of the game's state. Called after every tick. */
  save(): State;
  /** Puts a saved state back, in place. It may be given the same one again. */
  load(state: State): void;
  /** How many frames to keep. 600 by default. */
  frames?: number | undefined;
}

/** The stage and the game on each of the last so many frames. */
export class Tape<State> {
  /** In order of frame. */
  private readonly saved = new Map<number, { stage: Checkpoint; game: State }>();
  private readonly stage: AnyStage;
  private readonly rewind: Rewind<State>;
  private readonly length: number;

  constructor(stage: AnyStage, rewind: Rewind<State>, length: number) {
    this.stage = stage;
    this.rewind = rewind;
    this.length = length;
  }

  has(frame: number): boolean {
    return this.saved.has(frame);
  }

  /** Saves the present frame, unless the stage cannot be saved, as while a script runs. */
  save(): void {
    const { saved } = this;
    const { frame } = this.stage;
    saved.delete(frame);
    const stage = this.checkpoint();
    if (stage) saved.set(frame, { stage, game: this.rewind.save() });
    for (const old of saved.keys()) {
      if (old >= frame - this.length) break;
      saved.delete(old);
    }
  }

  load(frame: number): void {
    const { stage, game } = this.saved.get(frame)!;
    rollback(this.stage, stage);
    this.rewind.load(game);
  }

  forgetFrom(frame: number): void {
    for (const key of this.saved.keys()) if (key >= frame) this.saved.delete(key);
  }

  private checkpoint(): Checkpoint | undefined {
    const { guard, isTicking } = this.stage.core();
    const { nesting } = guard;
    // One `advance` may run many ticks. Between two of them the stage is at rest, but still entered.
    if (!isTicking) guard.nesting = 0;
    try {
      return checkpoint(this.stage);
    } catch (error) {
      if (error instanceof CueframeError) return undefined;
      throw error;
    } finally {
      guard.nesting = nesting;
    }
  }
}
