import { append, createList, unlink } from '../dispatcher/list.js';
import { Wheel } from '../dispatcher/wheel.js';
import {
  FIRST_BEGINNING,
  endKey,
  instantKey,
  moveKey,
  timeOfKey,
  timeToReach,
} from '../runtime/keys.js';
import type { Lanes } from '../runtime/lanes.js';
import type { Acting } from './acting.js';
import { Queue } from './queue.js';
import type { Scheduled } from './scheduled.js';
import { Writers } from './writers.js';

/** Takes what `prefetch` returns, so that the compiler cannot leave its reads out. */
const prefetched = /* @__PURE__ */ new Float64Array(1);

/**
 * Decides which animation acts when. One with a mark to come waits in the wheel, however much of
 * it moves meanwhile. Those due in a tick take turns in order of exact time, and ties in the order
 * started. What the lanes cannot write is written in a turn at the tick's last instant.
 */
export class Scheduler {
  readonly tickLength: number;
  /** The stage's time, in units: during a tick, the time at which it ends. */
  time = 0;
  /** The present instant, which moves up to `time` as turns are taken. */
  now = 0;
  isTakingTurns = false;
  private tickStart = 0;
  /** The rank of the tick's last instant. */
  private lastRank = 0;
  private readonly wheel = new Wheel<Scheduled>();
  /** The first `dueCount` have just come out of the wheel. */
  private readonly due: (Scheduled | undefined)[] = [];
  private dueCount = 0;
  private readonly queue = new Queue();
  private readonly woken = createList();
  /** Those that are `starting`, in order. Their rank is known, so they need no wheel and no sorting. */
  private readonly starters = createList();
  private readonly writers: Writers;
  /** The animation that is acting was woken at the tick's last instant, and must be settled again. */
  private wasWokenInTurn = false;
  private readonly lanes: Lanes;

  constructor(tickLength: number, lanes: Lanes, acting: Acting) {
    this.writers = new Writers(lanes.turnLane, acting, (writer) => this.giveWriterItsTurn(writer));
    this.lanes = lanes;
    this.tickLength = tickLength;
  }

  /** Moves time on by `length` units, and lets every animation cross the marks that it reaches. */
  takeTurns(length: number): void {
    this.tickStart = this.time;
    this.time += length;
    this.lastRank = instantKey(length);
    this.isTakingTurns = true;
    const hasStarters = this.starters.after !== this.starters;
    if (hasStarters) this.planStarters();
    const firstFrame = Math.ceil(this.tickStart / this.tickLength);
    this.wheel.take(firstFrame, Math.ceil(this.time / this.tickLength), this.noteDue);
    if (hasStarters || this.dueCount > 0 || this.lanes.turnLane.hasRows) {
      this.planTurns();
      this.serveAll();
    }
    this.now = this.time;
    this.isTakingTurns = false;
  }

  /** For a rollback. What sleeps in the wheel must still be due when it was. */
  jumpTo(time: number): void {
    this.time = this.now = time;
  }

  /** Takes in an animation that has just been played. */
  start(animation: Scheduled): void {
    const beginsNext = animation.clock.direction > 0 && animation.nextMark() === FIRST_BEGINNING;
    if (!beginsNext) return this.wake(animation);
    animation.status = 'starting';
    append(this.starters, animation);
  }

  /** Has an animation looked at again: in this tick if some of it is left, or else in the next. */
  wake(animation: Scheduled): void {
    const { status } = animation;
    const hasTurn = this.hasTurn(animation);
    if (!this.isTakingTurns || (!hasTurn && animation.clock.anchor >= this.time)) {
      this.sleep(animation, this.time);
    } else if (this.now < this.time) this.enqueue(animation, endKey(this.now - this.tickStart));
    else if (!hasTurn) this.sleep(animation, this.time);
    else if (status === 'writing') this.enqueue(animation, this.lastRank);
    else if (status === 'acting') this.wasWokenInTurn = true;
  }

  /** Whether it has a turn under way, or still to come in this tick. */
  private hasTurn({ status, order, clock }: Scheduled): boolean {
    if (status === 'writing') return order >= this.lanes.turnLane.nextOrder;
    return status === 'starting' ? clock.anchor < this.time : status !== 'asleep';
  }

  /** For one that has been woken off the turn lane: it writes for itself, if its rows had not yet. */
  giveLastTurn(animation: Scheduled): void {
    if (!this.isTakingTurns || animation.status !== 'asleep') return;
    if (animation.order >= this.lanes.turnLane.nextOrder) this.enqueue(animation, this.lastRank);
  }

  withdraw(animation: Scheduled): void {
    unlink(animation);
    if (animation.status === 'writing') this.writers.remove(animation);
    animation.status = 'asleep';
  }

  private planStarters(): void {
    const { starters } = this;
    if (this.time > this.tickStart) this.queue.planStarters(starters);
    // A tick of no length begins nothing.
    while (starters.after !== starters) this.sleep(starters.after as Scheduled, this.time);
  }

  private planTurns(): void {
    const { woken } = this;
    this.planDue();
    while (woken.after !== woken) this.settleWoken(woken.after as Scheduled);
    this.queue.sort();
  }

  private readonly noteDue = (animation: Scheduled): void => {
    this.due[this.dueCount++] = animation;
  };

  private planDue(): void {
    const { due, dueCount } = this;
    // In a short loop of its own, the cache misses of several animations overlap.
    for (let at = 0; at < dueCount; at++) prefetched[0] = due[at]!.prefetch();
    for (let at = 0; at < dueCount; at++) {
      this.plan(due[at]!);
      due[at] = undefined;
    }
    this.dueCount = 0;
  }

  private plan(animation: Scheduled): void {
    if (animation.status === 'writing') this.withdraw(animation);
    animation.touch();
    const rank = this.rankOf(animation, animation.nextMark());
    if (rank <= this.lastRank && !this.mayBeOffLanes(animation))
      return this.planTurn(animation, rank);
    animation.status = 'woken';
    append(this.woken, animation);
  }

  /** It was woken, as by a rollback, and did not come out of the wheel for a mark of its own. */
  private mayBeOffLanes({ dueFrame, clock }: Scheduled): boolean {
    return (dueFrame - 1) * this.tickLength < this.tickStart && clock.direction > 0;
  }

  /**
   * It is back on the lanes before any other acts, and asleep unless it needs a turn. So waking it
   * early changes nothing.
   */
  private settleWoken(animation: Scheduled): void {
    unlink(animation);
    const isMoving = animation.isMoving();
    const needsWriting = isMoving && animation.settle();
    // Settling can run a cleanup, which may have ended or woken it.
    if (animation.status !== 'woken') return;
    const mark = animation.nextMark();
    const rank = this.rankOf(animation, mark);
    if (rank <= this.lastRank || needsWriting)
      this.planTurn(animation, Math.min(rank, this.lastRank));
    else if (isMoving) this.sleepUntilMark(animation, mark);
    else this.withdraw(animation);
  }

  private planTurn(animation: Scheduled, rank: number): void {
    animation.status = 'queued';
    this.queue.plan(animation, rank);
  }

  private giveWriterItsTurn(animation: Scheduled): void {
    animation.touch();
    animation.playTickEnd();
    if (animation.status === 'writing' && !animation.isMoving()) this.withdraw(animation);
  }

  /** The turns of the last instant go in among the turn lane's rows, each of which may add a turn. */
  private serveAll(): void {
    const { queue } = this;
    for (;;) {
      for (let starter; (starter = queue.nextStarter()) !== undefined;) this.serveStarter(starter);
      const { next } = queue;
      if (next.rank >= this.lastRank && !this.renderRowsBefore(next.order)) continue;
      if (next.rank === Infinity) return;
      const animation = queue.shift();
      if (animation.status !== 'queued') continue;
      animation.status = 'acting';
      this.serve(animation, false);
    }
  }

  /** False if a turn was added meanwhile, or a row failed. */
  private renderRowsBefore(order: number): boolean {
    this.now = this.time;
    return this.lanes.renderBefore(order, this.time);
  }

  private serveStarter(starter: Scheduled): void {
    unlink(starter);
    starter.status = 'acting';
    starter.touch();
    // In a very slow group, a whole tick may not reach its first mark.
    const hasSettled = starter.reach() > FIRST_BEGINNING && starter.playMark(FIRST_BEGINNING);
    this.serve(starter, hasSettled);
  }

  /** Lets an animation act until it is done for this tick, or another's turn comes first. */
  private serve(animation: Scheduled, hasSettled: boolean): void {
    // A callback that pauses, ends or wakes it changes its status.
    while (animation.status === 'acting') {
      const mark = animation.nextMark();
      const rank = this.rankOf(animation, mark);
      if (rank > this.lastRank)
        return hasSettled ? this.sleepUntilMark(animation, mark) : this.endTurn(animation, mark);
      hasSettled = this.takeTurn(animation, rank) && animation.playMark(mark);
    }
  }

  /** Moves the present up to `rank`, or queues the animation if another's turn comes first. */
  private takeTurn(animation: Scheduled, rank: number): boolean {
    const { order } = animation;
    const isAfterRows = rank === this.lastRank && this.lanes.turnLane.hasRowsBefore(order);
    if (isAfterRows || this.queue.hasTurnBefore(rank, order)) {
      this.enqueue(animation, rank);
      return false;
    }
    this.now = this.tickStart + timeOfKey(rank);
    return true;
  }

  /** For one that has no more marks in this tick. */
  private endTurn(animation: Scheduled, mark: number): void {
    this.wasWokenInTurn = false;
    const needsWriting = animation.settle();
    if (animation.status !== 'acting') return;
    if (!needsWriting) this.sleepUntilMark(animation, mark);
    else if (this.takeTurn(animation, this.lastRank)) this.startWriting(animation, mark);
  }

  /** Until its next mark, or until something wakes it, writing is all that its turns will do. */
  private startWriting(animation: Scheduled, mark: number): void {
    while (!this.renderRowsBefore(animation.order + 1));
    if (animation.status === 'acting') animation.playTickEnd();
    if (animation.status !== 'acting') return;
    if (!animation.isMoving()) return this.withdraw(animation);
    if (this.wasWokenInTurn) return this.sleep(animation, this.time);
    this.sleepUntilMark(animation, mark);
    animation.status = 'writing';
    this.writers.add(animation);
  }

  /** A mark's key in the tick, within what is left of it. Above `lastRank` if it is not reached. */
  private rankOf(animation: Scheduled, mark: number): number {
    const { lag } = animation.clock;
    if (lag === undefined) return this.rankByClock(animation, mark);
    const rank = mark + instantKey(lag - this.tickStart);
    return rank >= endKey(this.now - this.tickStart) ? rank : this.rankByClock(animation, mark);
  }

  /** For a clock that is not in step with the stage's, or a mark that is overdue. */
  private rankByClock(animation: Scheduled, mark: number): number {
    if (mark > animation.reach()) return this.lastRank + 1;
    const { clock } = animation;
    const when = clock.direction === 0 ? this.now : clock.stageTimeOf(timeOfKey(mark));
    const intoTick = Math.min(Math.max(when, this.now), this.time + 1) - this.tickStart;
    return Math.min(moveKey(mark, intoTick), this.lastRank);
  }

  private enqueue(animation: Scheduled, rank: number): void {
    this.withdraw(animation);
    animation.status = 'queued';
    this.queue.push(animation, rank);
    this.lanes.turnLane.interrupt();
  }

  private sleepUntilMark(animation: Scheduled, mark: number): void {
    const { clock } = animation;
    if (clock.direction <= 0 || mark === Infinity) return this.withdraw(animation);
    // Waking too soon is harmless.
    this.sleep(animation, clock.earliestStageTimeOf(timeToReach(mark), this.time));
  }

  private sleep(animation: Scheduled, until: number): void {
    this.withdraw(animation);
    const frame = Math.ceil(Math.max(until, this.time) / this.tickLength);
    if (frame < Number.MAX_SAFE_INTEGER) this.wheel.add(animation, frame);
  }
}
