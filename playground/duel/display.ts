/** Turns this screen's frames into those of a slower, faster or stalling one. */
export class Display {
  /** Frames a second, or 0 for the screen's own. */
  rate = 0;
  private unspentSeconds = 0;
  private stallSeconds = 0;

  stall(seconds: number): void {
    this.stallSeconds = seconds;
  }

  /** The lengths of the frames that end within the next `seconds`. */
  framesIn(seconds: number): number[] {
    // A hidden tab comes back with minutes, of which a stage catches up only a second.
    this.unspentSeconds += Math.min(seconds, 1);
    if (this.unspentSeconds < this.stallSeconds) return [];
    const isOneFrame = this.stallSeconds > 0 || !this.rate;
    const length = isOneFrame ? this.unspentSeconds : 1 / this.rate;
    const count = isOneFrame ? 1 : Math.floor(this.unspentSeconds / length);
    this.unspentSeconds = Math.max(this.unspentSeconds - count * length, 0);
    this.stallSeconds = 0;
    return Array.from({ length: count }, () => length);
  }
}
