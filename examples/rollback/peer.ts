// Rollback netcode: never wait for the other player. Guess their input, and when the real one
// turns out to differ, go back to that frame and play forward again.
import { Game, type Input, type Save } from './game.js';

export class Peer {
  /** Each sound played, as "frame:player". */
  readonly sounds: string[] = [];
  readonly game = new Game((...sound) => this.sounds.push(sound.join(':')));
  rollbacks = 0;

  private readonly player: number;
  /** By frame. The remote list has holes where an input is still on its way. */
  private readonly local: Input[] = [];
  private readonly remote: Input[] = [];
  /** For each frame that may yet be replayed: the game before it, and the remote input used. */
  private readonly played = new Map<number, { before: Save; guess: Input }>();
  private firstWrongFrame = Infinity;

  constructor(player: number) {
    this.player = player;
  }

  /** Takes the other player's input for a frame. They may come late, and out of order. */
  receive(frame: number, input: Input): void {
    this.remote[frame] = input;
    const guess = this.played.get(frame)?.guess ?? input;
    if (guess !== input) this.firstWrongFrame = Math.min(this.firstWrongFrame, frame);
  }

  playFrame(input: Input): void {
    this.local.push(input);
    this.catchUp();
  }

  /** Goes back to the first wrong guess, if there was one, and plays up to the present. */
  catchUp(): void {
    const { game, played, remote } = this;
    if (this.firstWrongFrame < Infinity) {
      game.load(played.get(this.firstWrongFrame)!.before);
      this.firstWrongFrame = Infinity;
      this.rollbacks++;
    }
    for (let { frame } = game.stage; frame < this.local.length; frame++) {
      // The best guess is that they still hold the same button.
      const guess = remote[frame] ?? remote.findLast(Boolean) ?? 'idle';
      played.set(frame, { before: game.save(), guess });
      const inputs = [this.local[frame]!, guess];
      game.playFrame(this.player ? inputs.reverse() : inputs);
    }
    // A frame that was played with its real input is never the first wrong one.
    for (const frame of played.keys()) if (remote[frame]) played.delete(frame);
  }
}
