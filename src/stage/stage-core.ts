import { asAction } from '../actions/action.js';
import { AnimationDispatcher } from '../dispatcher/dispatcher.js';
import { checkFunction, checkObject, checkString, fail, reject } from '../errors.js';
import { Claims } from '../runtime/claims.js';
import type { Borrower } from '../runtime/context.js';
import { Lanes } from '../runtime/lanes.js';
import { Acting } from './acting.js';
import type { PlayOptions } from './animation.js';
import { AnimationCore } from './animation-core.js';
import { Clock } from './clock.js';
import { SettledDeliveries } from './delivery.js';
import { EventListeners } from './events.js';
import { FrameTimer } from './frame-timer.js';
import type { GroupCore, GroupStage } from './group-core.js';
import { Guard } from './guard.js';
import { Listeners } from './listeners.js';
import { MarkLimit } from './mark-limit.js';
import type { StageObserver } from './observer.js';
import { Roster } from './roster.js';
import type { SavedPart } from './saved-part.js';
import { Scheduler } from './scheduler.js';
import type { ScriptCore, ScriptStage } from './script.js';
import { SettingsLog } from './settings-log.js';

/** The actors, as the stage sees them. */
export interface Deciders {
  /** Those with something to decide at the end of the next tick. */
  readonly pending: ReadonlySet<unknown>;
  beginTick(): void;
  decide(): void;
  /** Puts the target's actors at rest at once, with no buffer, request, flag or freeze. */
  rest(target: object): void;
  dismiss(target: object): void;
}

/** Work that a feature does at its place in each tick. It reports its errors, and throws none. */
export interface TickPhase {
  run(): void;
}

/** The holds, as the stage sees them. */
export interface HoldKeeper {
  hear(name: string, target: object): void;
  /** Lets those go on that heard their event while the tick's values were being written. */
  passHeard(): void;
  askTests(): void;
}

/** The inside of a `Stage`: its parts, and the tick that runs them. */
export class StageCore implements GroupStage, ScriptStage {
  frame = 0;
  isTicking = false;
  isWriting = false;
  /** False from the start of a tick until its followers have moved. */
  hasSettled = true;

  readonly scheduler: Scheduler;
  readonly timer: FrameTimer;
  readonly guard: Guard;
  readonly acting: Acting = new Acting();
  readonly markLimit: MarkLimit = new MarkLimit();
  readonly roster: Roster = new Roster();
  readonly lanes: Lanes = new Lanes((error) => this.guard.report(error));
  readonly claims: Claims = new Claims(this.lanes);
  readonly borrowers: WeakMap<object, Set<Borrower>> = new WeakMap();
  readonly activeGroups: Set<GroupCore> = new Set();
  readonly settingsLog: SettingsLog = new SettingsLog();
  readonly dispatcher: AnimationDispatcher = new AnimationDispatcher();
  readonly listeners: EventListeners = new EventListeners();
  readonly settled: SettledDeliveries = new SettledDeliveries();
  readonly tickListeners: Listeners<number> = new Listeners();
  readonly scripts: Set<ScriptCore> = new Set();
  /** By their names in a snapshot. */
  readonly savedParts: Map<string, SavedPart> = new Map();
  readonly unwrapped = (): StageCore => this;

  // Each of these is set by a feature when it is first used, so a game without it pays nothing.
  released: WeakSet<object> | undefined = undefined;
  observer: StageObserver | undefined = undefined;
  cast: Deciders | undefined = undefined;
  lateWriters: TickPhase | undefined = undefined;
  holds: HoldKeeper | undefined = undefined;
  arenas: TickPhase | undefined = undefined;
  deliveries: { wasDelivered(name: string, target: object, data: unknown): boolean } | undefined =
    undefined;
  /** Work that a rollback or restore has left for later, because it reads targets. */
  reattach: (() => void) | undefined = undefined;

  /** The clock of the animations that have been started in no group since the last tick. */
  private startClock: Clock | undefined = undefined;

  constructor(
    tickLength: number,
    maxCatchUp: number,
    onError: ((error: unknown) => void) | undefined,
  ) {
    this.scheduler = new Scheduler(tickLength, this.lanes, this.acting);
    this.timer = new FrameTimer(tickLength, maxCatchUp);
    this.guard = new Guard(onError, () => {
      this.markLimit.reset();
      this.reattach?.();
    });
    this.dispatcher.driven = true;
  }

  tick(length: number): void {
    const { report } = this.guard;
    this.isTicking = true;
    this.frame++;
    this.dispatcher.countFrame();
    this.cast?.beginTick();
    this.writeValues(length);
    this.holds?.passHeard();
    this.settled.deliver(this.guard);
    this.dispatcher.runDue(report);
    this.tickListeners.deliver(this.frame, report);
    this.arenas?.run();
    this.holds?.askTests();
    this.cast?.decide();
    this.isTicking = false;
    // Last, because the inspector takes its checkpoints here.
    this.observer?.ticked?.();
  }

  /** The animations, then scrubs and followers. */
  private writeValues(length: number): void {
    this.settled.beginTick();
    this.hasSettled = false;
    this.isWriting = true;
    this.markLimit.reset();
    this.scheduler.takeTurns(length);
    this.lanes.render(this.scheduler.time);
    this.isWriting = false;
    this.lateWriters?.run();
    this.hasSettled = true;
  }

  play(
    target: object,
    given: unknown,
    options?: PlayOptions<never>,
    group?: GroupCore,
  ): AnimationCore {
    const action = asAction('play(): action', given);
    checkObject('play(): target', target);
    this.observer?.targeted?.(target);
    if (this.isReleased(target)) fail('play(): the target has been destroyed.');
    const checkedOptions = options && this.checkOptions(options);
    action.check(target, true);

    this.guard.enter();
    const animation = new AnimationCore(
      group ? group.clockFromNow() : this.clockFromNow(),
      this.roster.nextOrder++,
      target,
      action,
    );
    if (checkedOptions) animation.ensureExtras().options = checkedOptions;
    this.enrol(animation);
    if (!animation.clock.stopped) this.scheduler.start(animation);
    this.observer?.played?.(animation);
    try {
      animation.root.prepare(animation);
    } catch (error) {
      animation.abort(error);
    }
    this.guard.exit();
    return animation;
  }

  private checkOptions(options: PlayOptions<never>): PlayOptions<object> {
    const { id, onEnd, onUpdate, keep } = checkObject('play(): options', options);
    if (id !== undefined && this.roster.named.has(checkString('play(): id', id))) {
      fail(`play(): the id "${id}" is in use.`);
    }
    if (onEnd !== undefined) checkFunction('play(): onEnd', onEnd);
    if (onUpdate !== undefined) checkFunction('play(): onUpdate', onUpdate);
    if (keep !== undefined && typeof keep !== 'boolean')
      reject('play(): keep', 'true or false', keep);
    return { id, onEnd, onUpdate, keep } as PlayOptions<object>;
  }

  private clockFromNow(): Clock {
    const { time } = this.scheduler;
    if (this.startClock?.anchor !== time)
      this.startClock = new Clock(this, undefined, 'playing', 1, 0, time);
    return this.startClock;
  }

  private enrol(animation: AnimationCore): void {
    this.roster.add(animation);
    groupOf(animation)?.add(animation);
  }

  /** Takes in an animation that a rollback or restore has brought back. */
  add(animation: AnimationCore): void {
    this.claims.noteTarget(animation.target);
    this.enrol(animation);
    animation.wake();
  }

  remove(animation: AnimationCore): void {
    this.roster.remove(animation);
    groupOf(animation)?.remove(animation);
  }

  isReleased(target: object): boolean {
    return this.released?.has(target) === true;
  }

  animationAt(order: number): AnimationCore {
    return this.roster.withOrder(order);
  }

  emit(name: string, data: unknown, target: object, skipped: boolean): void {
    const replayed = this.wasDelivered(name, target, data);
    const event = { name, data, target, frame: this.frame, replayed, skipped };
    this.observer?.emitting?.(event);
    // First, so that a hold which a listener starts does not hear what started it.
    this.holds?.hear(name, target);
    this.listeners.deliver(event, this.guard.report);
    this.observer?.emitted?.(event);
  }

  /** Whether the player had this event before a rollback. Ask once for each delivery. */
  wasDelivered(name: string, target: object, data: unknown): boolean {
    return this.deliveries?.wasDelivered(name, target, data) ?? false;
  }

  isolate(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.observer?.threw?.(error);
      this.guard.report(error);
    }
  }
}

/** Every group in a clock is one of these. A clock only knows less of it. */
export const groupOf = ({ clock }: { clock: Clock }): GroupCore | undefined =>
  clock.group as GroupCore | undefined;
