import { type Link, append, appendAll, createList } from '../dispatcher/list.js';
import type { Scheduled } from './scheduled.js';
import { TurnHeap } from './turn-heap.js';
import { type Turn, precedes, sortTurns } from './turn-order.js';

/**
 * The animations that have yet to act in this tick. Those known at its start are sorted once. Of
 * those added later, most arrive in order and join a second line; the rest go in a heap.
 *
 * The lines go through the animations' own links, so unlinking one takes it out.
 */
export class Queue {
  private readonly planned = createList();
  private isSorted = true;
  private readonly added = createList();
  private readonly heap = new TurnHeap();

  /** Adds an animation, by its `rank`, at the start of a tick. `sort` must follow. */
  plan(animation: Scheduled): void {
    this.isSorted &&= endsBefore(this.planned, animation);
    append(this.planned, animation);
  }

  sort(): void {
    if (!this.isSorted) sortTurns(this.planned);
    this.isSorted = true;
  }

  /** Adds a list that is in order already, at the start of a tick. */
  planInOrder(list: Link): void {
    appendAll(this.added, list);
  }

  /** Adds an animation, by its `rank`, in the course of a tick. */
  push(animation: Scheduled): void {
    if (endsBefore(this.added, animation)) append(this.added, animation);
    else this.heap.push(animation);
  }

  /** The animation whose turn is next. */
  peek(): Scheduled | undefined {
    return earlier(earlier(firstOf(this.planned), firstOf(this.added)), this.heap.peek());
  }

  hasTurnBefore(rank: number, order: number): boolean {
    if (beginsBefore(this.planned, rank, order) || beginsBefore(this.added, rank, order))
      return true;
    const top = this.heap.peek();
    return top !== undefined && precedes(top, rank, order);
  }
}

const firstOf = (line: Link): Scheduled | undefined =>
  line.after === line ? undefined : (line.after as Scheduled);

const beginsBefore = (line: Link, rank: number, order: number): boolean =>
  line.after !== line && precedes(line.after as Scheduled, rank, order);

const endsBefore = (line: Link, { rank, order }: Turn): boolean =>
  line.before === line || precedes(line.before as Scheduled, rank, order);

function earlier(a: Scheduled | undefined, b: Scheduled | undefined): Scheduled | undefined {
  if (b === undefined) return a;
  return a !== undefined && precedes(a, b.rank, b.order) ? a : b;
}
