import { append, createList, unlink } from '../dispatcher/list.js';
import { Wheel } from '../dispatcher/wheel.js';
import { endKey, instantKey, moveKey, timeOfKey, timeToReach } from '../runtime/keys.js';
import type { Lanes } from '../runtime/lanes.js';
import { Queue } from './queue.js';
import type { Scheduled } from './scheduled.js';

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
  private readonly queue = new Queue();
  private readonly woken = createList();
  /** Those that were `writing` when the last tick ended, in the order started, and the same for the next. */
  private writers: (Scheduled | undefined)[] = [];
  private nextWriters: (Scheduled | undefined)[] = [];
  private nextWriterCount = 0;
  /** The order of the first of `writers` that is still to have its turn. */
  private pendingWriterOrder = Infinity;

  /** The animation that is acting was woken at the tick's last instant, and must be settled again. */
  private wasWokenInTurn = false;

  private readonly lanes: Lanes;

  constructor(tickLength: number, lanes: Lanes) {
    this.lanes = lanes;
    this.tickLength = tickLength;
  }

  /** Moves time on by `length` units, and lets every animation cross the marks that it reaches. */
  takeTurns(length: number): void {
    this.tickStart = this.time;
    this.time += length;
    this.lastRank = instantKey(length);
    const writerCount = this.collectWriters();
    this.isTakingTurns = true;
    this.planTurns();
    for (let index = 0; index < writerCount; index++) this.giveWriterItsTurn(index, writerCount);
    // A row's setter may give an animation another turn.
    do {
      this.serveBefore(Infinity);
      this.renderRowsBefore(Infinity);
    } while (this.queue.hasTurnBefore(this.lastRank, Infinity));
    this.isTakingTurns = false;
  }

  /** For a rollback. What sleeps in the wheel must still be due when it was. */
  jumpTo(time: number): void {
    this.time = this.now = time;
  }

  /** Has an animation looked at again: in this tick if some of it is left, or else in the next. */
  wake(animation: Scheduled): void {
    const { status } = animation;
    const hasTurn =
      status === 'writing' ? animation.order >= this.pendingWriterOrder : status !== 'asleep';
    if (!this.isTakingTurns || (!hasTurn && animation.clock.anchor >= this.time)) {
      this.sleep(animation, this.time);
    } else if (this.now < this.time) this.enqueue(animation, endKey(this.now - this.tickStart));
    else if (!hasTurn) this.sleep(animation, this.time);
    else if (status === 'writing') this.enqueue(animation, this.lastRank);
    else if (status === 'acting') this.wasWokenInTurn = true;
  }

  /** For one that has been woken off the turn lane: it writes for itself, if its rows had not yet. */
  giveLastTurn(animation: Scheduled): void {
    if (!this.isTakingTurns || animation.status !== 'asleep') return;
    if (animation.order >= this.lanes.turnLane.nextOrder) this.enqueue(animation, this.lastRank);
  }

  withdraw(animation: Scheduled): void {
    unlink(animation);
    animation.status = 'asleep';
  }

  private collectWriters(): number {
    const { nextWriters: writers, nextWriterCount: count } = this;
    this.nextWriters = this.writers;
    this.nextWriterCount = 0;
    this.writers = writers;
    this.pendingWriterOrder = count > 0 ? writers[0]!.order : Infinity;
    return count;
  }

  private planTurns(): void {
    const { tickLength, woken } = this;
    this.wheel.take(
      Math.ceil(this.tickStart / tickLength),
      Math.ceil(this.time / tickLength),
      this.plan,
    );
    while (woken.after !== woken) this.planUnhurried(woken.after as Scheduled);
    this.queue.sort();
  }

  /** It runs none of the game's code, since the wheel is being walked. */
  private readonly plan = (animation: Scheduled): void => {
    prefetched[0] = animation.prefetch();
    animation.touch();
    const mark = animation.nextMark();
    if (mark <= animation.reach()) return this.planTurn(animation, this.rankOf(animation, mark));
    animation.status = 'woken';
    append(this.woken, animation);
  };

  /** One that needs no turn is asleep before any other acts, so waking it early changes nothing. */
  private planUnhurried(animation: Scheduled): void {
    if (!animation.isMoving()) return this.withdraw(animation);
    unlink(animation);
    const needsWriting = animation.settle();
    // Settling can run a cleanup, which may have ended or woken it.
    if (animation.status !== 'woken') return;
    if (needsWriting) this.planTurn(animation, this.lastRank);
    else this.sleepUntilMark(animation, animation.nextMark());
  }

  private planTurn(animation: Scheduled, rank: number): void {
    animation.status = 'queued';
    animation.rank = rank;
    this.queue.plan(animation);
  }

  private giveWriterItsTurn(index: number, count: number): void {
    const { writers } = this;
    const animation = writers[index]!;
    this.serveBefore(animation.order);
    if (animation.status === 'writing') this.renderRowsBefore(animation.order + 1);
    writers[index] = undefined;
    this.pendingWriterOrder = index + 1 < count ? writers[index + 1]!.order : Infinity;
    if (animation.status !== 'writing') return;
    animation.touch();
    animation.playTickEnd();
    if (animation.status !== 'writing') return;
    if (animation.isMoving()) this.nextWriters[this.nextWriterCount++] = animation;
    else this.withdraw(animation);
  }

  private renderRowsBefore(order: number): void {
    this.now = this.time;
    this.lanes.renderBefore(order, this.time);
  }

  /** Serves the turns before that of an animation of this order at the tick's last instant. */
  private serveBefore(order: number): void {
    for (let animation; (animation = this.queue.takeBefore(this.lastRank, order));)
      this.serve(animation);
  }

  /** Lets an animation act until it is done for this tick, or another's turn comes first. */
  private serve(animation: Scheduled): void {
    animation.status = 'acting';
    // A callback that pauses, ends or wakes it changes its status.
    while (animation.status === 'acting') {
      const mark = animation.nextMark();
      if (mark > animation.reach()) return this.endTurn(animation, mark);
      if (this.takeTurn(animation, this.rankOf(animation, mark))) animation.playMark(mark);
    }
  }

  /** Moves the present up to `rank`, or queues the animation if another's turn comes first. */
  private takeTurn(animation: Scheduled, rank: number): boolean {
    const { order } = animation;
    const isAfterWriter = rank === this.lastRank && order >= this.pendingWriterOrder;
    if (isAfterWriter || this.queue.hasTurnBefore(rank, order)) {
      this.enqueue(animation, rank);
      return false;
    }
    this.now = this.tickStart + timeOfKey(rank);
    if (rank < this.lastRank) return true;
    this.renderRowsBefore(order);
    return animation.status === 'acting';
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
    this.renderRowsBefore(animation.order + 1);
    if (animation.status === 'acting') animation.playTickEnd();
    if (animation.status !== 'acting') return;
    if (!animation.isMoving()) return this.withdraw(animation);
    if (this.wasWokenInTurn) return this.sleep(animation, this.time);
    this.sleepUntilMark(animation, mark);
    animation.status = 'writing';
    this.nextWriters[this.nextWriterCount++] = animation;
  }

  /** A mark's key in the tick, within what is left of it. */
  private rankOf({ clock }: Scheduled, mark: number): number {
    const when = clock.direction === 0 ? this.now : clock.stageTimeOf(timeOfKey(mark));
    const intoTick = Math.min(Math.max(when, this.now), this.time + 1) - this.tickStart;
    return Math.min(moveKey(mark, intoTick), this.lastRank);
  }

  private enqueue(animation: Scheduled, rank: number): void {
    unlink(animation);
    animation.status = 'queued';
    animation.rank = rank;
    this.queue.push(animation);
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
