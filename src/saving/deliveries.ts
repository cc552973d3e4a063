/** How many frames of delivered events are remembered. */
const MEMORY = 600;

/** Which events were delivered before a rollback, so that a replay does not sound them twice. */
export class Deliveries {
  /** Counts rollbacks. */
  private era = 0;
  /** The latest frame that a rollback has gone back from. */
  private latest = -Infinity;
  /** By frame, name and target: the era of the first delivery. Targets are held weakly. */
  private readonly frames = new Map<number, Map<string, WeakMap<object, number>>>();
  private readonly stage: { readonly frame: number };

  constructor(stage: { readonly frame: number }) {
    this.stage = stage;
  }

  /** Call before the stage's frame goes back. */
  noteRollback(): void {
    this.era++;
    this.latest = Math.max(this.latest, this.stage.frame);
  }

  /** Answers for an earlier era, and records the delivery for later ones. */
  wasDelivered(name: string, target: object): boolean {
    const { frames, era } = this;
    const { frame } = this.stage;
    const forgotten = Math.max(this.latest, frame) - MEMORY;
    if (frame <= forgotten) return true;
    if (!frames.has(frame)) {
      if (frames.size > 2 * MEMORY)
        for (const old of frames.keys()) if (old <= forgotten) frames.delete(old);
      frames.set(frame, new Map());
    }
    const names = frames.get(frame)!;
    if (!names.has(name)) names.set(name, new WeakMap());
    const targets = names.get(name)!;
    if (!targets.has(target)) targets.set(target, era);
    return targets.get(target)! < era;
  }
}
