import type { Deciders, Engine } from '../stage/engine.js';
import type { Performer } from './performer.js';

/** The actors of one stage. Only those with something to decide cost anything in a tick. */
export class Cast implements Deciders {
  /** By target, each list in the order created. */
  readonly performers: Map<object, readonly Performer[]> = new Map();
  /** In the order they became pending, which unlike the order of creation is the same in a replay. */
  pending: Set<Performer> = new Set();
  deciding = false;
  /** Kept until an actor comes or goes, so that checkpoints share it. */
  private listed: readonly Performer[] | undefined = undefined;

  add(performer: Performer): void {
    const { target } = performer;
    this.performers.set(target, [...(this.performers.get(target) ?? []), performer]);
    this.listed = undefined;
  }

  remove(performer: Performer): void {
    const { target } = performer;
    const others = this.performers.get(target)!.filter((other) => other !== performer);
    if (others.length) this.performers.set(target, others);
    else this.performers.delete(target);
    this.pending.delete(performer);
    this.listed = undefined;
  }

  /** The actors of one target come together. */
  all(): readonly Performer[] {
    return (this.listed ??= [...this.performers.values()].flat());
  }

  decide(): void {
    if (!this.pending.size) return;
    // Every case is taken down first, so that what one actor's listeners do sways no other.
    const decisions = [...this.pending].map((performer) => performer.closeTick());
    this.pending = new Set();
    this.deciding = true;
    for (const decide of decisions) decide();
    this.deciding = false;
  }

  dismiss(target: object): void {
    for (const performer of this.performers.get(target) ?? []) performer.dispose();
  }
}

export function castOf(engine: Engine): Cast {
  return (engine.cast ??= new Cast()) as Cast;
}
