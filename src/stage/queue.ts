import { type Link, appendAll, createList } from '../dispatcher/list.js';
import { FIRST_BEGINNING } from '../runtime/keys.js';
import type { Scheduled } from './scheduled.js';
import { TurnHeap } from './turn-heap.js';
import { TurnLine } from './turn-line.js';
import { type Turn, type Turns, precedes } from './turn-order.js';

/**
 * The turns that are left in this tick. Those known at its start are sorted once. Of those added
 * later, most arrive in order and join a second line; the rest go in a heap.
 *
 * A turn stays here when its animation is withdrawn, or queued again. At worst it then has the
 * animation looked at too early, which changes nothing.
 */
export class Queue {
  /** They all have one rank and are in order, so they need only their own links. */
  private readonly starters = createList();
  private readonly planned = new TurnLine();
  private isSorted = true;
  private readonly added = new TurnLine();
  private readonly heap = new TurnHeap();
  /** Whichever of those three has the first turn. */
  private front: Turns = this.planned;

  /** Takes over the list of animations whose first step begins as the tick does. */
  planStarters(list: Link): void {
    appendAll(this.starters, list);
  }

  /** Adds a turn at the start of a tick. `sort` must follow. */
  plan(animation: Scheduled, rank: number): void {
    this.isSorted &&= this.planned.endsBefore(rank, animation.order);
    this.planned.push(animation, rank);
  }

  sort(): void {
    if (!this.isSorted) this.planned.sort();
    this.isSorted = true;
    this.findFront();
  }

  /** Adds a turn in the course of a tick. */
  push(animation: Scheduled, rank: number): void {
    const { order } = animation;
    const isFirst = !precedes(this.front, rank, order);
    if (this.added.endsBefore(rank, order)) this.added.push(animation, rank);
    else this.heap.push(animation, rank);
    if (isFirst) this.findFront();
  }

  /** The first starter, if its turn is next. Unlinking it takes it out. */
  nextStarter(): Scheduled | undefined {
    const starter = this.firstStarter;
    if (starter === undefined) return undefined;
    return precedes(this.front, FIRST_BEGINNING, starter.order) ? undefined : starter;
  }

  /** Takes out the `next` turn, and returns whose it is. */
  shift(): Scheduled {
    const animation = this.front.shift();
    this.findFront();
    return animation;
  }

  /** The first turn, apart from the starters'. Its rank and order are Infinity if there is none. */
  get next(): Turn {
    return this.front;
  }

  hasTurnBefore(rank: number, order: number): boolean {
    if (precedes(this.front, rank, order)) return true;
    const starter = this.firstStarter;
    if (starter === undefined) return false;
    return rank > FIRST_BEGINNING || (rank === FIRST_BEGINNING && order > starter.order);
  }

  private findFront(): void {
    const { planned, added, heap } = this;
    const line = precedes(added, planned.rank, planned.order) ? added : planned;
    this.front = precedes(heap, line.rank, line.order) ? heap : line;
  }

  private get firstStarter(): Scheduled | undefined {
    const { starters } = this;
    return starters.after === starters ? undefined : (starters.after as Scheduled);
  }
}
