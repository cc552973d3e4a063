// A renderer has room for one animation loop, which its stages share.

interface Looping {
  setAnimationLoop(loop: ((milliseconds: number, frame?: unknown) => void) | null): unknown;
}

/** What one stage does in each frame. */
export interface Turn {
  readonly advance: (seconds: number) => void;
  readonly draw: ((milliseconds: number, frame?: unknown) => void) | undefined;
  lastMilliseconds?: number;
}

const loopOf = new WeakMap<Looping, SharedLoop>();

export class SharedLoop {
  private readonly renderer: Looping;
  private readonly turns = new Set<Turn>();
  private isInFrame = false;

  static of(renderer: Looping): SharedLoop {
    if (!loopOf.has(renderer)) loopOf.set(renderer, new SharedLoop(renderer));
    return loopOf.get(renderer)!;
  }

  private constructor(renderer: Looping) {
    this.renderer = renderer;
  }

  /** Returns a function that leaves. */
  join(turn: Turn): () => void {
    this.turns.add(turn);
    this.renderer.setAnimationLoop(this.onFrame);
    return () => {
      this.turns.delete(turn);
      // Older renderers cannot stop from inside a frame: they run on, and a restart adds a second
      // loop. So the next frame stops it, unless the game has set a loop of its own by then.
      if (!this.isInFrame) this.stopIfUnused();
    };
  }

  private stopIfUnused(): void {
    if (!this.turns.size) this.renderer.setAnimationLoop(null);
  }

  /** `WebGPURenderer` calls it with no time as its loop starts again, as it does on leaving XR. */
  private readonly onFrame = (milliseconds: number | undefined, frame?: unknown): void => {
    if (!this.turns.size) return queueMicrotask(() => this.stopIfUnused());
    this.isInFrame = true;
    try {
      if (milliseconds !== undefined) this.advanceTo(milliseconds);
      for (const { draw } of [...this.turns]) draw?.(milliseconds ?? performance.now(), frame);
    } finally {
      this.isInFrame = false;
    }
  };

  private advanceTo(milliseconds: number): void {
    for (const turn of [...this.turns]) {
      const since = turn.lastMilliseconds ?? milliseconds;
      turn.lastMilliseconds = milliseconds;
      turn.advance((milliseconds - since) / 1000);
    }
  }
}
