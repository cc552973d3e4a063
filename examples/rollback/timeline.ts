// The rollback itself. It plays a frame without waiting for the other player: it guesses their input,
// and when the real one differs, goes back to that frame and plays forward again.
import { type Checkpoint, checkpoint, checksum, confirmFrame, redraw, rollback } from 'cueframe';
import type { Game } from './game.js';

/** A frame that has been played, and may yet be played again. */
interface Prediction {
  readonly before: Checkpoint;
  readonly remoteInput: number;
  readonly checksum: string;
}

export class Timeline {
  /** Each player's inputs so far. The first is that of frame 1. */
  readonly local: number[] = [];
  readonly remote: number[] = [];
  /** Of frame 0, and of each confirmed frame since. */
  readonly checksums: string[];
  rollbacks = 0;
  /** One for each frame after the last confirmed one. */
  private readonly predictions: Prediction[] = [];
  private readonly game: Game;
  private readonly player: number;

  constructor(game: Game, player: number) {
    this.game = game;
    this.player = player;
    this.checksums = [checksum(game.stage)];
  }

  get frame(): number {
    return this.game.stage.frame;
  }

  /** The last frame that has been played with both players' real inputs. */
  get confirmedFrame(): number {
    return this.checksums.length - 1;
  }

  get checkpointCount(): number {
    return this.predictions.length;
  }

  /** Both players' inputs, the first player's first. */
  get inputs(): number[][] {
    return this.inOrder(this.local, this.remote);
  }

  playFrame(): void {
    const { game, frame } = this;
    const before = checkpoint(game.stage);
    const remoteInput = this.remoteInputAfter(frame);
    game.step(this.inOrder(this.local[frame]!, remoteInput));
    this.predictions.push({ before, remoteInput, checksum: checksum(game.stage) });
  }

  /** Plays again from the first wrong guess, if there was one, and confirms what is now certain. */
  correct(): void {
    const { game, predictions, frame } = this;
    const wrong = predictions.findIndex(
      ({ before, remoteInput }) => remoteInput !== this.remoteInputAfter(before.frame),
    );
    if (wrong >= 0) {
      rollback(game.stage, predictions[wrong]!.before);
      predictions.length = wrong;
      while (this.frame < frame) this.playFrame();
      redraw(game.stage);
      this.rollbacks++;
    }
    const certain = predictions.splice(0, this.remote.length - this.confirmedFrame);
    for (const { checksum } of certain) this.checksums.push(checksum);
    confirmFrame(game.stage, this.confirmedFrame);
  }

  /** Until it arrives, the best guess is that they still hold the same buttons. */
  private remoteInputAfter(frame: number): number {
    return this.remote[frame] ?? this.remote.at(-1) ?? 0;
  }

  private inOrder<Value>(local: Value, remote: Value): Value[] {
    return this.player === 0 ? [local, remote] : [remote, local];
  }
}
