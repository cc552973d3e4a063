import type { PlayGroup } from './group.js';
import type { Playback } from './playback.js';

/** The live animations of a stage: in order, by id, by group and by target. */
export class Roster {
  size = 0;
  nextOrder = 0;
  readonly named: Map<string, Playback | PlayGroup> = new Map();
  /** In the order started. Ended ones stay until they outnumber the live, so removal is O(1). */
  all: Playback[] = [];
  /** Built when first asked for: most games never ask, and it would slow every `play`. */
  private byTarget: Map<object, Set<Playback>> | undefined = undefined;

  add(playback: Playback): void {
    this.all.push(playback);
    this.size++;
    const id = playback.extras?.options?.id;
    if (id !== undefined) this.named.set(id, playback);
    for (let { group } = playback.clock; group; group = group.parent) group.members.add(playback);
    if (this.byTarget) this.index(playback);
  }

  remove(playback: Playback): void {
    if (this.all.length > 2 * --this.size + 16) this.sweep();
    const id = playback.extras?.options?.id;
    if (id !== undefined) this.named.delete(id);
    for (let { group } = playback.clock; group; group = group.parent)
      group.members.delete(playback);
    const others = this.byTarget?.get(playback.target);
    if (others?.delete(playback) && !others.size) this.byTarget!.delete(playback.target);
  }

  live(): Playback[] {
    return this.all.filter((playback) => playback.live);
  }

  /** In place: an abandoned array would keep its young entries from being collected cheaply. */
  private sweep(): void {
    const { all } = this;
    let kept = 0;
    for (const playback of all) if (playback.live) all[kept++] = playback;
    all.fill(undefined!, kept).length = kept;
  }

  ofTarget(target: object): Iterable<Playback> {
    if (!this.byTarget) {
      this.byTarget = new Map();
      for (const playback of this.live()) this.index(playback);
    }
    return this.byTarget.get(target) ?? [];
  }

  private index(playback: Playback): void {
    const others = this.byTarget!.get(playback.target) ?? new Set();
    this.byTarget!.set(playback.target, others.add(playback));
  }
}

/** A copy in the order started, which a rollback may have upset in a set. */
export function inOrder(playbacks: Iterable<Playback>): Playback[] {
  return [...playbacks].sort((a, b) => a.order - b.order);
}
