import type { Link } from '../dispatcher/list.js';
import type { AnimationContext, LaneName, OwedCleanup } from '../runtime/context.js';
import {
  KEY_BEFORE_START,
  beginKey,
  instantKey,
  isBeginning,
  isInstant,
  timeOfKey,
} from '../runtime/keys.js';
import { type Mode, PLAY, SEEK } from '../runtime/modes.js';
import { type PlayableAction, type Run, refresh } from '../runtime/run.js';
import type { Clock } from './clock.js';
import { Extras, NO_CLEANUPS } from './extras.js';
import type { Scheduled, Status, Watcher } from './scheduled.js';
import { travel } from './seeking.js';
import type { StageServices } from './services.js';

/**
 * The half of an animation that a tick works with: a clock, and a run whose marks are crossed as
 * the clock reaches them. `AnimationCore` adds the half that the game controls.
 */
export abstract class Playhead implements AnimationContext, Scheduled {
  before: Link | undefined;
  after: Link | undefined;
  dueFrame: number;
  status: Status;
  clock: Clock;
  readonly order: number;
  /** Both are let go at the end, so that a kept handle keeps no target alive. */
  target: object;
  root: Run;
  extras: Extras | undefined;
  /** Its entry in the last checkpoint, for as long as that is still true of it. */
  saved: object | undefined;

  constructor(clock: Clock, order: number, target: object, action: PlayableAction) {
    this.before = this.after = undefined;
    this.dueFrame = 0;
    this.status = 'asleep';
    this.clock = clock;
    this.order = order;
    this.target = target;
    this.extras = this.saved = undefined;
    this.root = action.spawn(this);
  }

  /** Ends it, because its last mark has been crossed. */
  protected abstract complete(): void;

  abstract abort(error: unknown): void;

  get isLive(): boolean {
    return this.root !== undefined;
  }

  ensureExtras(): Extras {
    return (this.extras ??= new Extras());
  }

  // What its runs ask of it

  get animation(): AnimationContext {
    return this;
  }

  get stage(): StageServices {
    return this.clock.stage;
  }

  get slope(): number {
    return 1;
  }

  localTime(animationTime: number): number {
    return animationTime;
  }

  get now(): number {
    const { acting, scheduler } = this.clock.stage;
    if (acting.watched === this) return this.timeAt(scheduler.now);
    if (acting.animation === this) return acting.time;
    return acting.timeOf(this) ?? this.timeAt(scheduler.now);
  }

  /** The clock of one that is kept runs on past its end. */
  private timeAt(stageTime: number): number {
    const time = this.clock.timeAt(stageTime);
    return this.waitsAtEnd && this.isLive ? Math.min(time, this.root.length) : time;
  }

  private get waitsAtEnd(): boolean {
    const { extras } = this;
    return extras?.options?.keep === true && !extras.isFinishing;
  }

  get isFinishing(): boolean {
    return this.extras?.isFinishing === true;
  }

  hasLetGoOf(target: object): boolean {
    return this.extras?.recycled?.has(target) === true;
  }

  emit(name: string, data: unknown, target: object): void {
    this.stage.emit(name, data, target, this.isFinishing);
  }

  get isAdvancing(): boolean {
    return this.clock.direction > 0;
  }

  get isWatched(): boolean {
    return this.extras?.options?.onUpdate !== undefined;
  }

  get isMirrored(): boolean {
    return this.extras?.isMirrored === true;
  }

  get skipsTo(): number | undefined {
    return this.extras?.skipsTo;
  }

  get halted(): boolean {
    return !this.isLive || (this.clock.stopped && !this.extras?.isForced);
  }

  get furthest(): number | undefined {
    return this.extras?.furthest;
  }

  set furthest(time: number | undefined) {
    this.ensureExtras().furthest = time;
  }

  get owedCleanups(): readonly OwedCleanup[] {
    return this.extras?.owedCleanups ?? NO_CLEANUPS;
  }

  set owedCleanups(cleanups: readonly OwedCleanup[]) {
    this.ensureExtras().owedCleanups = cleanups;
  }

  catchUp(mode: Mode): void {
    if (this.isLive) this.root.render(mode, true);
  }

  countMark(): void {
    this.stage.markLimit.count(this);
  }

  touch(): void {
    this.saved = undefined;
  }

  get timesWoken(): number {
    return this.ensureExtras().timesWoken;
  }

  wake(): void {
    this.touch();
    if (this.extras) this.extras.timesWoken++;
    if (!this.clock.stopped) this.stage.scheduler.wake(this);
  }

  refresh(): void {
    if (this.isLive) this.root.visit(refresh);
    if (this.isLive) this.wake();
  }

  refreshAtSettling(): void {
    if (!this.isLive) return;
    this.ensureExtras().hasStaleKeys = true;
    this.wake();
  }

  act<Subject>(work: (subject: Subject) => void, subject: Subject): void {
    if (!this.isLive) return;
    const { acting } = this.stage;
    if (acting.timeOf(this) !== undefined) return this.actLater(work, subject);
    acting.begin(this, this.now);
    try {
      work(subject);
    } catch (error) {
      this.abort(error);
    }
    this.stopActing();
  }

  /** Apart, because a function that has a closure in it makes garbage on every call. */
  private actLater<Subject>(work: (subject: Subject) => void, subject: Subject): void {
    this.defer(() => this.act(work, subject));
  }

  /** Puts work off until it has finished acting. */
  protected defer(work: () => void): void {
    (this.ensureExtras().deferred ??= []).push(work);
    this.stage.acting.hasDeferred = true;
  }

  wakeOffLane(run: Pick<Run, 'render'>, lane: LaneName): void {
    const { scheduler, isWriting } = this.stage;
    this.wake();
    if (lane === 'turn' && !this.clock.stopped) return scheduler.giveLastTurn(this);
    // At the very end of a tick its turn may be over, and now the lane will not write it either.
    if (!isWriting || scheduler.now < scheduler.time || this.clock.stopped) return;
    try {
      run.render(SEEK, false);
    } catch (error) {
      this.abort(error);
    }
  }

  // What the scheduler asks of it

  prefetch(): number {
    return this.root.prefetch();
  }

  nextMark(): number {
    const key = this.root.ahead;
    return key < Infinity || this.waitsAtEnd ? key : instantKey(this.root.length);
  }

  reach(): number {
    const { clock } = this;
    const time = clock.wholeTimeAt(clock.stage.scheduler.time);
    return clock.direction > 0 ? instantKey(time) : this.reachWhenNotAdvancing(time);
  }

  private reachWhenNotAdvancing(time: number): number {
    const { clock, extras } = this;
    if (clock.direction < 0 || clock.stopped) return KEY_BEFORE_START;
    // At speed 0, the instants of the present time still run.
    if (time > 0) return instantKey(time);
    const hasGoneBackToStart = extras?.furthest !== undefined;
    if (hasGoneBackToStart) return KEY_BEFORE_START;
    return extras?.beginsWhenHeld ? beginKey(0) : instantKey(0);
  }

  isMoving(): boolean {
    const { direction } = this.clock;
    if (direction <= 0) return direction < 0 && this.now > 0;
    return !this.waitsAtEnd || Math.round(this.now) < this.root.length;
  }

  settle(): boolean {
    if (this.extras?.hasStaleKeys) {
      this.extras.hasStaleKeys = false;
      this.root.visit(refresh);
      // That runs the cleanups of a released part, which may have ended it.
      if (!this.isLive) return false;
    }
    const needsRender = this.root.settle();
    // What a turn writes comes in the order of the steps, so the turn lane must have all of it or none.
    this.stage.lanes.answerApplicants(!needsRender);
    if (!this.isWatched) return needsRender || this.clock.direction < 0;
    this.extras!.isAllOnLanes = !needsRender;
    return true;
  }

  get soleWatcher(): Watcher | undefined {
    const { extras, clock } = this;
    if (!extras?.isAllOnLanes || extras.lateWriterCount || this.waitsAtEnd) return undefined;
    return clock.direction > 0 ? extras.options?.onUpdate : undefined;
  }

  playMark(key: number): boolean {
    const { root } = this;
    const { acting, markLimit } = this.clock.stage;
    let hasSettled = false;
    acting.begin(this, timeOfKey(key));
    try {
      markLimit.count(this);
      if (isBeginning(key)) hasSettled = root.launch(this, this.clock.base);
      else if (!isInstant(key) || root.ahead < Infinity) root.cross(true, PLAY);
      else {
        this.notifyUpdate();
        if (this.isLive) this.complete();
      }
    } catch (error) {
      this.abort(error);
    }
    this.stopActing();
    return hasSettled && this.extras?.deferred === undefined;
  }

  playTickEnd(): void {
    const { clock } = this;
    const { acting, scheduler } = clock.stage;
    acting.begin(this, this.timeAt(scheduler.time));
    try {
      if (clock.speed < 0) travel(this, acting, acting.time, true);
      else if (!this.extras?.isAllOnLanes) this.root.render(PLAY, false);
      if (!this.extras?.lateWriterCount) this.notifyUpdate();
    } catch (error) {
      this.abort(error);
    }
    this.stopActing();
  }

  protected stopActing(): void {
    this.clock.stage.acting.end();
    if (this.extras !== undefined) this.runDeferred();
  }

  runDeferred(): void {
    const { guard } = this.clock.stage;
    while (this.extras?.deferred?.length) guard.isolate(this.extras.deferred.shift()!);
  }

  notifyUpdate(): void {
    const onUpdate = this.extras?.options?.onUpdate;
    onUpdate?.(this.target);
  }
}
