import { asStep } from '../actions/action.js';
import { AnimationDispatcher } from '../dispatcher/dispatcher.js';
import { checkFunction, checkObject, checkString, fail, rethrow } from '../errors.js';
import { Claims } from '../timeline/claims.js';
import { Lane } from '../timeline/lane.js';
import type { Host, Observer, World } from '../timeline/run.js';
import type { PlayOptions } from './animation.js';
import { Clock } from './clock.js';
import type { GroupSettings, PlayGroup } from './group.js';
import { Listeners } from './listeners.js';
import { Playback } from './playback.js';
import { Roster } from './roster.js';
import { Scheduler } from './scheduler.js';
import type { ScriptRun } from './script.js';

/** Callbacks that end animations whose callbacks end others: far below what the stack can take. */
const MAX_NESTED_CALLS = 200;

/** An event from `emit` or a flipbook. */
export interface StageEvent<Name extends string = string, Data = unknown> {
  readonly name: Name;
  readonly data: Data;
  readonly target: object;
  readonly frame: number;
  /** True if, before a rollback, this name and target were already delivered on this frame. */
  readonly replayed: boolean;
}

/** The actors, as the stage sees them. */
export interface Deciders {
  /** Those with something to decide at the end of the next tick. */
  readonly pending: ReadonlySet<unknown>;
  decide(): void;
  dismiss(target: object): void;
}

/** A stage inside: its parts, the tick that runs them, and the errors they raise on the way. */
export class Engine implements World {
  frame = 0;
  ticking = false;
  /** The tick has not yet written all its values. */
  writing = false;
  /** The animation whose marks are being crossed. */
  acting: Playback | undefined = undefined;
  /** How many of the stage's methods are under way, one inside another. */
  nesting = 0;

  readonly report = (error: unknown): void => {
    try {
      if (!this.onError) throw error;
      this.onError(error);
    } catch (unhandled) {
      this.errors.push(unhandled);
    }
  };

  readonly scheduler: Scheduler;
  readonly roster: Roster = new Roster();
  readonly claims: Claims = new Claims();
  readonly lane: Lane = new Lane(this.report);
  readonly dispatcher: AnimationDispatcher = new AnimationDispatcher();
  readonly listeners: Map<string, Listeners<StageEvent>> = new Map();
  readonly tickListeners: Listeners<number> = new Listeners();
  readonly scripts: Set<ScriptRun> = new Set();
  readonly borrowers: Set<Host> = new Set();

  /** Only of groups that are paused or not at speed 1, so that a forgotten group is freed. */
  groupSettings: Map<PlayGroup, GroupSettings> = new Map();

  // Each of these is set by a feature when it is first used, so a game without it pays nothing.
  released: WeakSet<object> | undefined = undefined;
  observer: Observer | undefined = undefined;
  cast: Deciders | undefined = undefined;
  history: { wasDelivered(name: string, target: object): boolean } | undefined = undefined;
  /** Work that a rollback or restore has left for later, because it reads targets. */
  reattach: (() => void) | undefined = undefined;

  private readonly onError: ((error: unknown) => void) | undefined;
  private readonly errors: unknown[] = [];
  private tooDeep = false;
  private startClock: Clock | undefined = undefined;

  constructor(tickLength: number, onError: ((error: unknown) => void) | undefined) {
    this.scheduler = new Scheduler(tickLength);
    this.dispatcher.driven = true;
    this.onError = onError;
  }

  tick(length: number): void {
    this.ticking = true;
    this.frame++;
    this.dispatcher.countFrame();
    this.animate(length);
    this.dispatcher.runDue(this.report);
    this.tickListeners.deliver(this.frame, this.report);
    this.cast?.decide();
    this.ticking = false;
    // Last, because the inspector takes its checkpoints here.
    this.observer?.('tick', this);
  }

  private animate(length: number): void {
    this.writing = true;
    this.scheduler.takeTurns(length);
    this.lane.render(this.scheduler.time);
    this.writing = false;
  }

  play(target: object, action: unknown, given?: PlayOptions<never>, group?: PlayGroup): Playback {
    const step = asStep('play(): action', action);
    checkObject('play(): target', target);
    this.observer?.('target', target);
    if (this.released?.has(target)) fail('play(): the target has been destroyed.');
    const options = given && this.checkOptions(given);
    step.check(target, true);

    this.enter();
    const { time } = this.scheduler;
    if (group || this.startClock?.anchor !== time || this.startClock.group) {
      this.startClock = new Clock(this, group, 'playing', 1, 0, time);
    }
    const playback = new Playback(this.startClock, this.roster.nextOrder++, target, step);
    if (options) playback.rewinds.options = options;
    this.roster.add(playback);
    if (!playback.clock.stopped) this.scheduler.wake(playback);

    this.observer?.('play', playback);
    try {
      playback.root.open('play');
    } catch (error) {
      playback.abort(error);
    }
    this.exit();
    return playback;
  }

  private checkOptions(options: PlayOptions<never>): PlayOptions<object> {
    const { id, onEnd, onUpdate } = checkObject('play(): options', options);
    if (id !== undefined && this.roster.named.has(checkString('play(): id', id))) {
      fail(`play(): the id "${id}" is in use.`);
    }
    if (onEnd !== undefined) checkFunction('play(): onEnd', onEnd);
    if (onUpdate !== undefined) checkFunction('play(): onUpdate', onUpdate);
    return { id, onEnd, onUpdate } as PlayOptions<object>;
  }

  remove(playback: Playback): void {
    this.roster.remove(playback);
    if (this.borrowers.size) this.borrowers.delete(playback);
  }

  emit(name: string, data: unknown, target: object): void {
    const replayed = this.history?.wasDelivered(name, target) ?? false;
    const event = { name, data, target, frame: this.frame, replayed };
    this.observer?.('emit', event);
    this.listeners.get(name)?.deliver(event, this.report);
    this.observer?.('emitted', event);
  }

  isolate(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.report(error);
    }
  }

  /** Runs one of the stage's methods. The outermost throws what was reported, once all is done. */
  perform(work: () => void): void {
    this.enter();
    this.isolate(work);
    this.exit();
  }

  /** `enter` and `exit` are `perform` without the closure, for paths that must make no garbage. */
  enter(): void {
    // Once too deep, it refuses all until the callbacks have unwound: else each level could try again.
    this.tooDeep = this.nesting >= (this.tooDeep ? 2 : MAX_NESTED_CALLS);
    if (this.tooDeep) fail(`Callbacks nest at most ${MAX_NESTED_CALLS} deep.`);
    if (this.nesting++) return;
    this.scheduler.resetMarks();
    this.reattach?.();
  }

  exit(): void {
    if (!--this.nesting && this.errors.length) rethrow(this.errors.splice(0));
  }
}
