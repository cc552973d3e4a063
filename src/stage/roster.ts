import type { AnimationCore } from './animation-core.js';
import type { Group } from './group.js';

/** The live animations of a stage: in order, by id and by target. */
export class Roster {
  size = 0;
  nextOrder = 0;
  /** Animations and groups share their ids. */
  readonly named: Map<string, AnimationCore | Group> = new Map();
  /** In the order started. Ended ones stay until they outnumber the live, so removal is O(1). */
  all: AnimationCore[] = [];
  /** Built when first asked for: most games never ask, and it would slow every `play`. */
  private byTarget: Map<object, Set<AnimationCore>> | undefined = undefined;

  add(animation: AnimationCore): void {
    this.all.push(animation);
    this.size++;
    const id = animation.extras?.options?.id;
    if (id !== undefined) this.named.set(id, animation);
    if (this.byTarget) this.index(animation);
  }

  remove(animation: AnimationCore): void {
    if (this.all.length > 2 * --this.size + 16) this.sweep();
    const id = animation.extras?.options?.id;
    if (id !== undefined) this.named.delete(id);
    const others = this.byTarget?.get(animation.target);
    if (others?.delete(animation) && !others.size) this.byTarget!.delete(animation.target);
  }

  live(): AnimationCore[] {
    return this.all.filter((animation) => animation.isLive);
  }

  withOrder(order: number): AnimationCore {
    const { all } = this;
    let low = 0;
    for (let high = all.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (all[middle]!.order < order) low = middle + 1;
      else high = middle;
    }
    return all[low]!;
  }

  /** In place: an abandoned array would keep its young entries from being collected cheaply. */
  private sweep(): void {
    const { all } = this;
    let kept = 0;
    for (const animation of all) if (animation.isLive) all[kept++] = animation;
    all.fill(undefined!, kept).length = kept;
  }

  ofTarget(target: object): Iterable<AnimationCore> {
    if (!this.byTarget) {
      this.byTarget = new Map();
      for (const animation of this.live()) this.index(animation);
    }
    return this.byTarget.get(target) ?? [];
  }

  private index(animation: AnimationCore): void {
    const others = this.byTarget!.get(animation.target) ?? new Set();
    this.byTarget!.set(animation.target, others.add(animation));
  }
}

/** A copy in the order started, which a rollback may have upset in a set. */
export function inOrder(animations: Iterable<AnimationCore>): AnimationCore[] {
  return [...animations].sort((a, b) => a.order - b.order);
}
