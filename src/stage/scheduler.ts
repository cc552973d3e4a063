import { unlink } from '../dispatcher/list.js';
import { Wheel } from '../dispatcher/wheel.js';
import { fail } from '../errors.js';
import { EDGE } from '../timeline/run.js';
import type { Playback } from './playback.js';
import { Queue } from './queue.js';

/** Past this many marks in one tick, seek or finish, each animation gets only a few more. */
const MAX_MARKS = 5_000_000;
const FAIR_SHARE = 100;

/** In `due`: the animation is taking its turn. Every rank is higher than 1. */
const ACTING = -1;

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
  private tickStart = 0;
  private takingTurns = false;
  private marks = 0;
  private marksOverLimit: WeakMap<object, number> | undefined = undefined;
  private readonly wheel = new Wheel<Playback>();
  private readonly queue = new Queue();

  constructor(tickLength: number) {
    this.tickLength = tickLength;
  }

  /** Moves time on by `length` units, and lets every animation cross the marks that it reaches. */
  takeTurns(length: number): void {
    const { tickLength } = this;
    this.tickStart = this.time;
    this.time += length;
    this.resetMarks();
    this.wheel.take(
      Math.ceil(this.tickStart / tickLength),
      Math.ceil(this.time / tickLength),
      this.plan,
    );
    this.takingTurns = true;
    for (let playback; (playback = this.queue.peek());) this.serve(playback);
    this.takingTurns = false;
    this.now = this.time;
  }

  /** Has an animation looked at again: in this tick if some of it is left, or else in the next. */
  wake(playback: Playback): void {
    const hasTurn = playback.due < 0;
    if (!this.takingTurns || (!hasTurn && playback.clock.anchor >= this.time)) {
      this.sleep(playback, this.time);
    } else if (this.now < this.time) this.queue.push(playback, this.rankOf(this.now - EDGE));
    else if (!hasTurn) this.sleep(playback, this.time);
  }

  withdraw(playback: Playback): void {
    unlink(playback);
    playback.due = 0;
  }

  resetMarks(): void {
    this.marks = 0;
    this.marksOverLimit = undefined;
  }

  /** Throws if `who` has had its share, so that a runaway loop fails and its neighbours do not. */
  countMark(who: object): void {
    if (++this.marks <= MAX_MARKS) return;
    const counts = (this.marksOverLimit ??= new WeakMap());
    if (counts.set(who, (counts.get(who) ?? 0) + 1).get(who)! > FAIR_SHARE) {
      fail(`Over the limit of ${MAX_MARKS} marks at once: use shorter steps or longer loops.`);
    }
  }

  private readonly plan = (playback: Playback): void => {
    playback.touch();
    const mark = playback.nextMark();
    const isDue = mark <= playback.reach();
    if (!isDue && !playback.isMoving()) return;
    // One that needs no turn is settled and asleep before any other acts. Else a restored stage,
    // where all are woken, would write in this tick what the unbroken one does not.
    const idleKey = !isDue && playback.settle() ? this.time : this.tickStart - EDGE;
    this.queue.push(playback, this.rankOf(isDue ? this.stageKeyOf(playback, mark) : idleKey));
  };

  /** Lets an animation act until it is done for this tick, or another's turn comes first. */
  private serve(playback: Playback): void {
    unlink(playback);
    playback.due = ACTING;
    // A callback that pauses, ends or wakes it changes `due`.
    while (playback.due === ACTING) {
      const mark = playback.nextMark();
      const isDue = mark <= playback.reach();
      if (!isDue && !playback.settle()) return this.sleepUntilMark(playback, mark);

      const key = isDue ? this.stageKeyOf(playback, mark) : this.time;
      const rank = this.rankOf(key);
      const rival = this.queue.peek();
      if (rival && (-rival.due - rank || rival.order - playback.order) < 0) {
        return this.queue.push(playback, rank);
      }
      if (key > this.now) this.now = Math.round(key);
      if (isDue) playback.playMark(mark);
      else {
        playback.playTickEnd();
        if (playback.due === ACTING)
          this.sleep(playback, playback.isMoving() ? this.time : Infinity);
      }
    }
  }

  /** A mark's key in the stage's time, within what is left of this tick. */
  private stageKeyOf({ clock }: Playback, mark: number): number {
    const time = Math.round(mark);
    const when = clock.rate ? Math.round(clock.stageTimeOf(time)) : this.now;
    return Math.min(Math.max(when, this.now) + (mark - time), this.time);
  }

  /** Quarter units into the tick: a small whole number, which a field holds without a box. */
  private rankOf(key: number): number {
    return Math.round((key - this.tickStart + 1) / EDGE);
  }

  private sleepUntilMark(playback: Playback, mark: number): void {
    const { clock } = playback;
    // Time is rounded, so a mark is reached half a unit early. Waking too soon is harmless.
    this.sleep(playback, clock.rate > 0 ? clock.stageTimeOf(Math.ceil(mark) - 0.5) : Infinity);
  }

  private sleep(playback: Playback, until: number): void {
    this.withdraw(playback);
    const frame = Math.ceil(Math.max(Math.floor(until), this.time) / this.tickLength);
    if (frame < Number.MAX_SAFE_INTEGER) this.wheel.add(playback, frame);
  }
}
