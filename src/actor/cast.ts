import type { Deciders } from '../stage/stage-core.js';

/** What the cast needs of an actor. */
export interface CastMember {
  readonly target: object;
  beginTick(): void;
  /** Takes this tick's requests, and returns the work of deciding them. */
  closeTick(): () => void;
  putAtRest(): void;
  dispose(): void;
}

/** The actors of one stage. Only those with something to decide cost anything in a tick. */
export class Cast<Member extends CastMember> implements Deciders {
  /** Each list in the order created. */
  readonly byTarget: Map<object, readonly Member[]> = new Map();
  /** In the order they became pending, which unlike the order of creation is the same in a replay. */
  pending: Set<Member> = new Set();
  isDeciding = false;
  /** Kept until an actor comes or goes, so that checkpoints share it. */
  private listed: readonly Member[] | undefined = undefined;

  add(actor: Member): void {
    const { target } = actor;
    this.byTarget.set(target, [...(this.byTarget.get(target) ?? []), actor]);
    this.listed = undefined;
  }

  remove(actor: Member): void {
    const { target } = actor;
    const others = this.byTarget.get(target)!.filter((other) => other !== actor);
    if (others.length) this.byTarget.set(target, others);
    else this.byTarget.delete(target);
    this.pending.delete(actor);
    this.listed = undefined;
  }

  /** The actors of one target come together. */
  all(): readonly Member[] {
    return (this.listed ??= [...this.byTarget.values()].flatMap((actors) => actors));
  }

  beginTick(): void {
    if (this.pending.size) for (const actor of this.pending) actor.beginTick();
  }

  decide(): void {
    if (!this.pending.size) return;
    // Every case is taken down first, so that what one actor's listeners do sways no other.
    const decisions = [...this.pending].map((actor) => actor.closeTick());
    this.pending = new Set();
    this.isDeciding = true;
    for (const decide of decisions) decide();
    this.isDeciding = false;
  }

  rest(target: object): void {
    for (const actor of this.byTarget.get(target) ?? []) actor.putAtRest();
  }

  dismiss(target: object): void {
    for (const actor of this.byTarget.get(target) ?? []) actor.dispose();
  }
}
