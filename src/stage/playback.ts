import type { Link } from '../dispatcher/list.js';
import { checkNumber, fail } from '../errors.js';
import { UNITS_PER_SECOND, toUnits } from '../time.js';
import type { Host, Mode, Outcome, Plan, Run } from '../timeline/run.js';
import { EDGE, FIRE, UNDO } from '../timeline/run.js';
import type { Animation } from './animation.js';
import { type AnimationState, Clock } from './clock.js';
import type { Engine } from './engine.js';
import { Extras } from './extras.js';

const IDLE = -1;

// Made once: games end thousands of animations a second.
const detachAtEnd = (run: Run): void => run.detach(true);
const detachSilently = (run: Run): void => run.detach(false);
const CLEAN_UP: Record<Outcome, (run: Run) => void> = {
  finished: (run) => run.cleanUp('finished'),
  cancelled: (run) => run.cleanUp('cancelled'),
  failed: (run) => run.cleanUp('failed'),
};

/** An animation inside: a clock, and a run whose marks are crossed as the clock reaches them. */
export class Playback implements Animation, Host, Link {
  before: Link | undefined = undefined;
  after: Link | undefined = undefined;
  due = 0;
  clock: Clock;
  readonly order: number;
  /** Both are let go at the end, so that a kept handle keeps no target alive. */
  target: object;
  root: Run;
  extras: Extras | undefined = undefined;
  /** Its time while it is acting, which is that of a mark rather than the clock's; or IDLE. */
  private actingAt = IDLE;

  constructor(clock: Clock, order: number, target: object, action: Plan) {
    this.clock = clock;
    this.order = order;
    this.target = target;
    this.root = action.spawn(this);
  }

  // The handle

  get state(): AnimationState {
    return this.clock.state;
  }

  get time(): number {
    return Math.round(this.hostTime()) / UNITS_PER_SECOND;
  }

  get speed(): number {
    return this.clock.speed;
  }

  set speed(speed: number) {
    if (checkNumber('speed', speed) !== this.speed && this.live) this.retime(this.state, speed);
  }

  get done(): Promise<Outcome> {
    const extras = this.rewinds;
    if (!this.live) extras.outcome ??= this.state as Outcome;
    return (extras.done ??= new Promise((resolve) => {
      if (extras.outcome) resolve(extras.outcome);
      extras.resolve = resolve;
    }));
  }

  pause(): void {
    if (this.state === 'playing') this.retime('paused');
  }

  resume(): void {
    if (this.state === 'paused') this.retime('playing');
  }

  cancel(): void {
    if (!this.live) return;
    const { world } = this;
    world.enter();
    this.end('cancelled');
    world.exit();
  }

  finish(): void {
    if (this.root?.length === Infinity) {
      fail('finish(): the animation is endless. Call stopLooping() first, or cancel().');
    }
    this.force(() => {
      while (this.live) this.playMark(this.nextMark());
    });
  }

  stopLooping(): void {
    if (!this.live) return;
    this.root.stopLooping();
    this.touch();
    if (!this.clock.stopped) this.world.scheduler.wake(this);
  }

  seek(seconds: number): void {
    const time = toUnits('seek(): time', seconds);
    this.force(() => {
      const goesBack = time < this.hostTime();
      this.root.visit((run) => run.leaveLane());
      this.act(time, () => {
        this.travel(time, goesBack);
        if (this.live) this.setClock(this.state, this.speed, this.actingAt, true);
        this.notifyUpdate();
      });
    });
  }

  // What its runs ask of it

  get host(): Host {
    return this;
  }

  get world(): Engine {
    return this.clock.engine;
  }

  get rewinds(): Extras {
    return (this.extras ??= new Extras());
  }

  get slope(): number {
    return Math.max(this.clock.rate, 0) * +!this.extras?.options?.onUpdate;
  }

  get live(): boolean {
    return this.root !== undefined;
  }

  get halted(): boolean {
    return !this.live || (this.clock.stopped && !this.extras?.forced);
  }

  innerTime(hostTime: number): number {
    return hostTime;
  }

  hostTime(): number {
    return this.actingAt === IDLE ? this.clock.timeAt(this.world.scheduler.now) : this.actingAt;
  }

  sync(mode: Mode): void {
    this.root?.render(mode);
  }

  countMark(): void {
    this.world.scheduler.countMark(this);
  }

  /** Notes that its last checkpoint entry no longer describes it. */
  touch(): void {
    if (this.extras) this.extras.saved = undefined;
  }

  evicted(run: Run): void {
    const { scheduler, writing } = this.world;
    scheduler.wake(this);
    // At the very end of a tick its turn may be over, and now the lane will not write it either.
    if (!writing || scheduler.now < scheduler.time) return;
    try {
      run.render(0);
    } catch (error) {
      this.abort(error);
    }
  }

  unsettle(): void {
    this.touch();
    this.root.visit((run) => run.leaveLane() && !this.clock.stopped && this.evicted(run));
  }

  abort(error: unknown): void {
    if (this.live) this.end('failed');
    this.world.report(error);
  }

  // What the scheduler asks of it

  /** The key of its next mark, or of its end. */
  nextMark(): number {
    const key = this.root.ahead;
    return key < Infinity ? key : this.root.length;
  }

  /** The last key that it may cross in this tick. */
  reach(): number {
    const { clock, extras } = this;
    const time = Math.round(clock.timeAt(clock.engine.scheduler.time));
    if (clock.rate > 0) return time;
    if (clock.rate < 0 || clock.stopped || (!time && extras && extras.furthest >= 0)) return -1;
    return time || (extras?.isMove ? EDGE : 0);
  }

  /** Hands what it can to the lane. True if it needs a turn at the end of the tick. */
  settle(): boolean {
    return this.root.settle() || this.clock.rate < 0 || !!this.extras?.options?.onUpdate;
  }

  /** Whether the next tick will find it at another time. */
  isMoving(): boolean {
    return this.clock.rate > 0 || (this.clock.rate < 0 && this.hostTime() > 0);
  }

  playMark(key: number): void {
    this.act(Math.round(key), this.crossMark);
  }

  playTickEnd(): void {
    this.act(this.hostTime(), this.writeTick);
  }

  private crossMark(): void {
    this.countMark();
    if (this.root.ahead < Infinity) return this.root.cross(true, FIRE);
    this.notifyUpdate();
    if (this.live) this.end('finished');
  }

  /** Writes what the lane does not. */
  private writeTick(): void {
    if (this.clock.rate < 0) this.travel(this.actingAt, true);
    else this.root.render(FIRE);
    this.notifyUpdate();
  }

  // Its life

  /** Works on its runs as of `time`. Whatever that throws fails this animation alone. */
  private act(time: number, work: (this: Playback) => void): void {
    const { world } = this;
    const outer = world.acting;
    world.acting = this;
    this.actingAt = time;
    try {
      work.call(this);
    } catch (error) {
      this.abort(error);
    }
    this.actingAt = IDLE;
    world.acting = outer;
    while (this.extras?.deferred.length) world.isolate(this.extras.deferred.shift()!);
  }

  /** Runs a `seek` or `finish`, which may not begin while its runs are half-way over a mark. */
  private force(work: () => void): void {
    if (!this.live) return;
    const extras = this.rewinds;
    if (this.actingAt !== IDLE) {
      extras.deferred.push(() => this.force(work));
      return;
    }
    this.world.perform(() => {
      const { forced } = extras;
      extras.forced = true;
      this.touch();
      work();
      extras.forced = forced;
    });
  }

  /** Moves values, and only values, to `time`. */
  private travel(time: number, goesBack: boolean): void {
    const { root, rewinds } = this;
    // Time 0 is before the first tick, so even the opening instants lie ahead of it.
    const key = Math.round(time) || -1;

    const cross = (forward: boolean): void => {
      this.countMark();
      this.actingAt = Math.round(forward ? root.ahead : root.behind);
      root.cross(forward, forward ? 0 : UNDO);
    };
    rewinds.dig = undefined;
    if (root.behind > key) rewinds.furthest = Math.max(rewinds.furthest, Math.round(root.behind));
    while (this.live && root.behind > (rewinds.dig ? -1 : key)) cross(false);
    while (this.live && root.ahead <= key) cross(true);
    if (!this.live) return;
    this.actingAt = Math.min(time, root.length);
    if (key < 0) root.open('play');
    else root.render(goesBack ? UNDO : 0);
  }

  private notifyUpdate(): void {
    const onUpdate = this.extras?.options?.onUpdate;
    onUpdate?.(this.target);
  }

  /** Starts a new clock from the present instant: after a change of state, speed or group. */
  retime(state: AnimationState = this.state, speed: number = this.speed): void {
    const old = this.clock;
    // A stopped clock starts again from the end of the tick, as a new animation does.
    this.setClock(state, speed, this.hostTime(), old.stopped);
    this.unsettle();
  }

  private setClock(state: AnimationState, speed: number, base: number, dropsTick: boolean): void {
    const { engine, group, anchor } = this.clock;
    const { scheduler } = engine;
    const from = dropsTick ? scheduler.time : Math.max(anchor, scheduler.now);
    this.clock = new Clock(engine, group, state, speed, base, from);
    if (dropsTick || this.clock.stopped) scheduler.withdraw(this);
    if (!this.clock.stopped) scheduler.wake(this);
    engine.observer?.('retime', this);
  }

  /** Leaves the stage without running any of the user's code. */
  drop(outcome: Outcome, ending: boolean): void {
    const { root, world } = this;
    this.setClock(outcome, this.speed, Math.min(this.hostTime(), root.length), true);
    this.root = undefined!;
    world.remove(this);
    this.touch();
    root.visit(ending ? detachAtEnd : detachSilently);
  }

  /** Lets go of everything, and settles `done`. */
  close(): void {
    const { extras } = this;
    this.target = undefined!;
    if (!extras) return;
    extras.outcome ??= this.state as Outcome;
    extras.resolve?.(extras.outcome);
    extras.options = undefined;
    extras.owed = extras.waiters = [];
  }

  private end(outcome: Outcome): void {
    const { root, world, extras } = this;
    this.drop(outcome, true);
    world.observer?.('end', this, outcome);
    extras?.owed.forEach(({ cleanup, target }) => world.isolate(() => cleanup(target, outcome)));
    root.visit(CLEAN_UP[outcome]);
    const onEnd = extras?.options?.onEnd;
    const waiters = extras?.waiters;
    this.close();
    if (onEnd) world.isolate(() => onEnd(outcome));
    waiters?.forEach(world.isolate, world);
  }
}
