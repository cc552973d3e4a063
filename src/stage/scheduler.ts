import { unlink } from '../dispatcher/list.js';
import { Wheel } from '../dispatcher/wheel.js';
import { fail } from '../errors.js';
import { EDGE } from '../timeline/run.js';
import type { Playback } from './playback.js';
import { Queue, type Turn, precedes } from './queue.js';

/** Past this many marks in one tick, seek or finish, animations that have had their share fail. */
const MAX_MARKS = 5_000_000;
const FAIR_SHARE = 100;

/**
 * Decides which animation acts when. One with a mark to come waits in the wheel, however much of
 * it moves on the lane meanwhile. Those due in a tick take turns, in order of exact time.
 */
export class Scheduler {
  readonly tickLength: number;
  /** The stage's time, in units: during a tick, the time at which it ends. */
  time = 0;
  /** The present instant, which moves up to `time` as turns are taken. */
  now = 0;
  takingTurns = false;
  /** Marks crossed in this tick, and those of the animation that is acting. */
  marks = 0;
  ownMarks = 0;
  private readonly wheel = new Wheel<Playback>();
  private readonly queue = new Queue();
  private woken: Playback[] = [];
  private readonly collect = (playback: Playback): void => void this.woken.push(playback);
  /** Counts down from 0 in each tick. An animation in the queue keeps its ticket in `due`. */
  private lastTicket = 0;

  constructor(tickLength: number) {
    this.tickLength = tickLength;
  }

  /** Moves time on by `length` units, and lets every animation cross the marks that it reaches. */
  takeTurns(length: number): void {
    const firstFrame = Math.ceil(this.time / this.tickLength);
    this.time += length;
    this.marks = this.lastTicket = 0;
    this.wheel.take(firstFrame, Math.ceil(this.time / this.tickLength), this.collect);
    if (this.woken.length) {
      this.takingTurns = true;
      for (const playback of this.woken) this.plan(playback);
      this.woken = [];
      for (let turn; (turn = this.queue.pop());) this.serve(turn);
      this.takingTurns = false;
    }
    this.now = this.time;
  }

  /** Has an animation looked at again: in this tick if some of it is left, or else in the next. */
  wake(playback: Playback): void {
    const hasTurn = playback.due < 0;
    if (!this.takingTurns || (!hasTurn && playback.clock.anchor >= this.time)) {
      this.sleep(playback, this.time);
    } else if (this.now < this.time) this.enqueue(playback, this.now - EDGE, this.ownMarks, false);
    else if (!hasTurn) this.sleep(playback, this.time);
  }

  withdraw(playback: Playback): void {
    unlink(playback);
    playback.due = 0;
  }

  countMark(): void {
    this.ownMarks++;
    if (++this.marks > MAX_MARKS && this.ownMarks > FAIR_SHARE) {
      fail(`Over the limit of ${MAX_MARKS} marks at once: use shorter steps or longer loops.`);
    }
  }

  private plan(playback: Playback): void {
    playback.touch();
    if (!playback.isMoving() && playback.nextMark() > playback.reach()) return;
    const key = this.nextKey(playback);
    if (key < Infinity) this.enqueue(playback, key, 0);
  }

  private enqueue(playback: Playback, key: number, marks: number, isPlanned = true): void {
    unlink(playback);
    const ticket = (playback.due = --this.lastTicket);
    this.queue.push({ key, playback, ticket, marks, isPlanned });
  }

  private serve({ key, playback, ticket, marks, isPlanned }: Turn): void {
    this.ownMarks = marks;
    for (; playback.due === ticket; isPlanned = true) {
      if (isPlanned) this.takeTurn(playback, key);
      if (playback.due !== ticket || (key = this.nextKey(playback)) === Infinity) return;
      const rival = this.queue.peek();
      if (rival && !precedes(key, playback, rival)) this.enqueue(playback, key, this.ownMarks);
    }
  }

  private takeTurn(playback: Playback, key: number): void {
    const ticket = playback.due;
    if (key > this.now) this.now = Math.round(key);
    const mark = playback.nextMark();
    if (mark <= playback.reach()) playback.playMark(mark);
    else if (this.now === this.time) {
      playback.playTickEnd();
      if (playback.due === ticket) this.sleep(playback, playback.isMoving() ? this.time : Infinity);
    }
  }

  /** When it next acts in this tick. If it does not, it goes to sleep, and this is Infinity. */
  private nextKey(playback: Playback): number {
    const mark = playback.nextMark();
    const { clock } = playback;
    if (mark <= playback.reach()) {
      const time = Math.round(mark);
      const when = clock.rate ? Math.round(clock.stageTimeOf(time)) : this.now;
      return Math.min(Math.max(when, this.now) + (mark - time), this.time);
    }
    if (playback.settle()) return this.time;
    // Time is rounded, so a mark is reached half a unit early. Waking too soon is harmless.
    this.sleep(playback, clock.rate > 0 ? clock.stageTimeOf(Math.ceil(mark) - 0.5) : Infinity);
    return Infinity;
  }

  private sleep(playback: Playback, until: number): void {
    this.withdraw(playback);
    const frame = Math.ceil(Math.max(Math.floor(until), this.time) / this.tickLength);
    if (frame < Number.MAX_SAFE_INTEGER) this.wheel.add(playback, frame);
  }
}
