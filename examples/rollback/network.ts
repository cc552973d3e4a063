// A bad network, simulated. A real game has a WebRTC data channel or a UDP socket in its place.

export interface Conditions {
  /** The share of packets that never arrive, from 0 to 1. */
  loss: number;
  /** Each of the others takes from 0 to this many frames, so they overtake each other. */
  jitter: number;
}

export class Network {
  readonly conditions: Conditions;
  private inFlight: { readonly dueFrame: number; readonly arrive: () => void }[] = [];
  private frame = 0;
  private seed: number;

  constructor(conditions: Conditions, seed: number) {
    this.conditions = { ...conditions };
    this.seed = seed;
  }

  send(arrive: () => void): void {
    const { loss, jitter } = this.conditions;
    if (this.random() < loss) return;
    this.inFlight.push({ dueFrame: this.frame + Math.floor(this.random() * (jitter + 1)), arrive });
  }

  /** Delivers what is due, and moves on by one frame. */
  step(): void {
    const due = this.inFlight.filter(({ dueFrame }) => dueFrame <= this.frame);
    this.inFlight = this.inFlight.filter(({ dueFrame }) => dueFrame > this.frame);
    this.frame++;
    for (const { arrive } of due) arrive();
  }

  private random(): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return this.seed / 0x100000000;
  }
}
