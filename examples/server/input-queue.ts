/** How many frames the server may fall behind a player. */
export const MAX_WAITING = 6;

/** One player's inputs. They arrive in bursts, and are used one a frame, so sending more gains nothing. */
export class InputQueue {
  /** How many have been played or dropped. */
  used = 0;
  private readonly waiting: number[] = [];
  private buttons = 0;

  add(buttons: number): void {
    this.waiting.push(buttons);
    if (this.waiting.length > MAX_WAITING) this.take();
  }

  /** The buttons for the next frame. If none have come, those that were down stay down. */
  take(): number {
    const next = this.waiting.shift();
    if (next !== undefined) {
      this.buttons = next;
      this.used++;
    }
    return this.buttons;
  }
}
