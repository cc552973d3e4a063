import { checkNumber, fail } from '../errors.js';
import type { Outcome } from '../runtime/context.js';
import { isHeld } from '../runtime/held.js';
import { timeOfKey, timeToReach } from '../runtime/keys.js';
import { type PlayableAction, type Run, detachAtEnd, discard } from '../runtime/run.js';
import { UNITS_PER_SECOND, toUnits } from '../time.js';
import type { Animation, AnimationState } from './animation.js';
import { Clock } from './clock.js';
import { type Extras, NO_CLEANUPS } from './extras.js';
import type { Guard } from './guard.js';
import { Playhead } from './playhead.js';
import { stopAtHold, timeOfLabel, travel } from './seeking.js';

// Made once: games end thousands of animations a second.
const CLEAN_UP: Record<Outcome, (run: Run) => void> = {
  finished: (run) => run.cleanUp('finished'),
  cancelled: (run) => run.cleanUp('cancelled'),
  failed: (run) => run.cleanUp('failed'),
};

/** The inside of an `Animation`: how it is controlled, and how it ends. */
export class AnimationCore extends Playhead implements Animation {
  // Written out for speed: see `Leaf`.
  constructor(clock: Clock, order: number, target: object, action: PlayableAction) {
    super(clock, order, target, action);
  }

  /**
   * The animation itself, or undefined if it has ended. `this` may be a reactive proxy, such as
   * Vue's, which must never get into the stage's lists.
   */
  live(): AnimationCore | undefined {
    const { root, stage } = this;
    if (root === undefined) return undefined;
    const unwrapped = stage.unwrapped();
    if (stage === unwrapped && root.scope === this) return this;
    return unwrapped.animationAt(this.order) as AnimationCore;
  }

  get state(): AnimationState {
    return this.clock.state;
  }

  get time(): number {
    return Math.round((this.live() ?? this).now) / UNITS_PER_SECOND;
  }

  get speed(): number {
    return this.clock.speed;
  }

  set speed(speed: number) {
    if (checkNumber('speed', speed) !== this.speed) this.live()?.retime(this.state, speed);
  }

  get done(): Promise<Outcome> {
    const extras = (this.live() ?? this).ensureExtras();
    if (!this.isLive) extras.outcome ??= this.state as Outcome;
    return (extras.done ??= new Promise((resolve) => {
      if (extras.outcome) resolve(extras.outcome);
      extras.resolve = resolve;
    }));
  }

  pause(): void {
    if (this.state === 'playing') this.live()?.retime('paused', this.speed);
  }

  resume(): void {
    if (this.state === 'paused') this.live()?.retime('playing', this.speed);
  }

  cancel(): void {
    const animation = this.live();
    if (!animation) return;
    const { guard } = animation.stage;
    guard.enter();
    if (animation.isLive) animation.end('cancelled');
    guard.exit();
  }

  finish(): void {
    const animation = this.live();
    if (animation?.root.isEndless) refuseToFinish();
    animation?.force(() => animation.playToEnd());
  }

  private playToEnd(): void {
    const extras = this.ensureExtras();
    const { isOpenEnded } = this.root.action.traits;
    let time = this.now;
    if (isOpenEnded) this.act(skipHolds, this);
    extras.isFinishing = true;
    // A `defer` may turn out to be endless.
    while (this.isLive && !(isOpenEnded && this.root.isEndless)) {
      const mark = this.nextMark();
      time = Math.max(time, timeOfKey(mark));
      this.playMark(mark);
    }
    extras.isFinishing = false;
    if (!this.isLive) return;
    this.root.visit((run) => run.leaveLane());
    this.setClock(this.state, this.speed, time, true);
    refuseToFinish();
  }

  stopLooping(): void {
    const animation = this.live();
    animation?.root.stopLooping();
    animation?.wake();
  }

  seek(place: number | string): void {
    const animation = this.live();
    if (typeof place !== 'string') {
      const time = toUnits('seek(): time', place);
      animation?.force(() => animation.moveTo(time));
    } else if (animation) {
      timeOfLabel(animation.root, place);
      animation.force(() => animation.moveToLabel(place));
    }
  }

  /** Runs a `seek` or `finish`, which may not begin while its runs are half-way over a mark. */
  private force(work: () => void): void {
    if (!this.isLive) return;
    const extras = this.ensureExtras();
    const { acting, guard } = this.stage;
    if (acting.timeOf(this) !== undefined) return this.defer(() => this.force(work));
    guard.perform(() => {
      const { isForced } = extras;
      extras.isForced = true;
      this.touch();
      if (this.isLive) work();
      extras.isForced = isForced;
    });
  }

  private moveTo(time: number): void {
    const { acting } = this.stage;
    const { now } = this;
    this.root.visit((run) => run.leaveLane());
    acting.begin(this, time);
    try {
      travel(this, acting, time, time < now);
      if (this.isLive && time > now) stopAtHold(this.root, acting, now);
      if (this.isLive) this.setClock(this.state, this.speed, acting.time, true);
      this.notifyUpdate();
    } catch (error) {
      this.abort(error);
    }
    this.stopActing();
  }

  /** A label's time is not known until each `defer` before it has made its action. */
  private moveToLabel(name: string): void {
    while (this.isLive) {
      const { root } = this;
      const time = timeOfLabel(root, name);
      if (time < Infinity) return this.moveTo(time);
      if (root.ahead === Infinity || isHeld(root)) return;
      // Never 0, which lies before the opening marks.
      this.moveTo(Math.max(1, timeToReach(root.ahead)));
    }
  }

  // Its clock

  private retime(state: AnimationState, speed: number): void {
    this.restartClock(this.now, state, speed);
    this.leaveLanes();
  }

  /** Starts a new clock from the present instant, at which its time is `now`. */
  restartClock(now: number, state: AnimationState = this.state, speed: number = this.speed): void {
    // A stopped clock starts again from the end of the tick, as a new animation does.
    this.setClock(state, speed, now, this.clock.stopped);
  }

  /** Its rows follow the old clock, so they must be settled afresh. */
  leaveLanes(): void {
    if (!this.isLive) return;
    this.root.visit((run) => {
      const lane = run.leaveLane();
      if (lane) this.wakeOffLane(run, lane);
    });
  }

  private setClock(state: AnimationState, speed: number, base: number, dropsTick: boolean): void {
    const { stage, group, anchor } = this.clock;
    const { scheduler } = stage;
    const from = dropsTick ? scheduler.time : Math.max(anchor, scheduler.now);
    this.clock = new Clock(stage, group, state, speed, base, from);
    if (dropsTick || this.clock.stopped) scheduler.withdraw(this);
    this.wake();
    stage.observer?.retimed?.(this);
  }

  // Its end

  protected complete(): void {
    this.end('finished');
  }

  abort(error: unknown): void {
    if (this.isLive) {
      this.stage.observer?.failing?.(this, error);
      this.end('failed');
    }
    this.stage.guard.report(error);
  }

  /** Leaves the stage without running any of the game's code, as when a rollback throws it away. */
  drop(): void {
    this.leaveStage('cancelled').visit(discard);
  }

  private leaveStage(outcome: Outcome): Run {
    const { root, clock } = this;
    const { stage } = clock;
    this.clock = clock.endedAt(Math.min(this.now, root.length), outcome);
    stage.scheduler.withdraw(this);
    this.root = undefined!;
    stage.remove(this);
    this.touch();
    return root;
  }

  /** Lets go of everything, and settles `done`. */
  close(): void {
    const { extras } = this;
    this.target = undefined!;
    if (!extras) return;
    extras.outcome ??= this.state as Outcome;
    extras.resolve?.(extras.outcome);
    extras.options = extras.waiters = undefined;
    extras.owedCleanups = NO_CLEANUPS;
    extras.recycled = undefined;
  }

  private end(outcome: Outcome): void {
    const { guard, observer } = this.stage;
    const root = this.leaveStage(outcome);
    root.visit(detachAtEnd);
    observer?.ended?.(this, outcome);
    const { extras } = this;
    if (extras) payCleanups(extras, outcome, guard);
    root.visit(CLEAN_UP[outcome]);
    const onEnd = extras?.options?.onEnd;
    const waiters = extras?.waiters;
    this.close();
    if (onEnd) guard.isolate(onEnd.bind(undefined, outcome));
    if (waiters) for (const waiter of waiters) guard.isolate(waiter);
  }
}

function refuseToFinish(): never {
  fail('finish(): the animation is endless. Call stopLooping() first, or cancel().');
}

function skipHolds(animation: AnimationCore): void {
  animation.root.visit((run) => run.skipHold());
  animation.refresh();
}

function payCleanups({ owedCleanups }: Extras, outcome: Outcome, guard: Guard): void {
  for (const { cleanup, target } of owedCleanups) guard.isolate(() => cleanup(target, outcome));
}
