import type { Holder } from '../runtime/sites.js';
import type { TurnLane } from '../runtime/turn-lane.js';
import type { Task, TurnRowOwner } from '../runtime/turn-rows.js';
import type { Acting } from './acting.js';
import type { Scheduled, Watcher } from './scheduled.js';

/**
 * The animations that have a turn at the last instant of every tick. Each is a row of the turn
 * lane, which spares it the wheel and the queue.
 */
export class Writers implements Task {
  private readonly rows = new Map<Scheduled, number>();
  /** By row: the `onUpdate` of a writer that has nothing else to do. */
  private readonly watchers: (Watcher | undefined)[] = [];
  private readonly lane: TurnLane;
  private readonly acting: Acting;
  private readonly giveTurn: (animation: Scheduled) => void;

  constructor(lane: TurnLane, acting: Acting, giveTurn: (animation: Scheduled) => void) {
    this.lane = lane;
    this.acting = acting;
    this.giveTurn = giveTurn;
  }

  /** From the next tick on. */
  add(animation: Scheduled): void {
    const { watchers } = this;
    const row = this.lane.add(animation, animation.target as Holder, animation.order, this);
    this.rows.set(animation, row);
    while (watchers.length < row) watchers.push(undefined);
    watchers[row] = animation.soleWatcher;
  }

  remove(animation: Scheduled): void {
    const row = this.rows.get(animation)!;
    this.rows.delete(animation);
    this.watchers[row] = undefined;
    this.lane.remove(row);
  }

  /** A watcher is called without a look at its animation, which would be several cache misses. */
  perform(owner: TurnRowOwner, target: Holder, row: number): void {
    const animation = owner as Scheduled;
    const watcher = this.watchers[row];
    this.lane.nextOrder++;
    if (!watcher) return this.giveTurn(animation);
    const { acting } = this;
    acting.watch(animation);
    try {
      watcher(target);
    } catch (error) {
      animation.abort(error);
    }
    acting.endWatch();
    if (acting.hasDeferred) animation.runDeferred();
  }
}
