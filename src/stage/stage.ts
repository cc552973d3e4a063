import type { Action } from '../actions/action.js';
import type { AnimationDispatcher } from '../dispatcher/dispatcher.js';
import {
  checkFunction,
  checkNumber,
  checkObject,
  checkPositive,
  checkString,
  fail,
  reject,
} from '../errors.js';
import { UNITS_PER_SECOND, toUnits } from '../time.js';
import type { Animation, PlayOptions } from './animation.js';
import { type ListenOptions, listen } from './delivery.js';
import type { StageEvent } from './events.js';
import type { Group, GroupOptions } from './group.js';
import { cancelAll, groupFor } from './group-core.js';
import { relay } from './observer.js';
import { type Script, type ScriptBody, ScriptCore, isScriptBody } from './script.js';
import { StageCore } from './stage-core.js';

export interface StageOptions {
  /** Ticks per second, which must divide 720000. 60 by default. The display's rate is free. */
  fps?: number | undefined;
  /** The most seconds that one `advance` catches up; it drops the rest. 1 by default. */
  maxCatchUp?: number | undefined;
  /** Gets each error from a callback or setter. Without it, they are thrown when the work is done. */
  onError?: ((error: unknown) => void) | undefined;
}

export interface EmitOptions {
  /** What the event is about. `until(name, { own: true })` hears only those of its own target. */
  target?: object | undefined;
}

/** Plays animations in step with the game's clock. `Events` maps event names to their data. */
export class Stage<Events extends object = Record<string, unknown>> {
  /** Ticks per second. */
  readonly fps: number;
  /** @internal A function, because a reactive proxy would wrap an object, and break a private field. */
  readonly core: () => StageCore;

  constructor({ fps = 60, maxCatchUp = 1, onError }: StageOptions = {}) {
    const tickLength = UNITS_PER_SECOND / checkPositive('fps', fps);
    if (!Number.isInteger(tickLength)) reject('fps', `a divisor of ${UNITS_PER_SECOND}`, fps);
    if (maxCatchUp !== Infinity) checkPositive('maxCatchUp', maxCatchUp);
    if (onError !== undefined) checkFunction('onError', onError);
    this.fps = fps;
    this.core = new StageCore(tickLength, maxCatchUp, onError).unwrapped;
  }

  /** How many ticks have begun. */
  get frame(): number {
    return this.core().frame;
  }

  /** How many animations have not ended. */
  get size(): number {
    return this.core().roster.size;
  }

  /** Runs the game's own frame-based work, after the animations of each tick. */
  get dispatcher(): AnimationDispatcher {
    return this.core().dispatcher;
  }

  /** What `advance` has left over, as a fraction of a tick, for drawing in between. */
  get alpha(): number {
    return this.core().timer.alpha;
  }

  /** 0 or more. It scales the seconds given to `advance`, never a tick's length. */
  get speed(): number {
    return this.core().timer.speed;
  }

  set speed(speed: number) {
    this.core().timer.speed = checkNumber("The stage's speed", speed, 0);
  }

  /** Starts an action on a target. It runs no callback; its first frame is the next tick. */
  play<Target extends object>(
    target: Target,
    action: Action<NoInfer<Target>>,
    options?: PlayOptions<Target>,
  ): Animation {
    return this.core().play(target, action, options);
  }

  /** Runs one tick: of 1/fps, or of any length for a variable-step game. */
  step(seconds?: number): void {
    const core = this.core();
    const length =
      seconds === undefined ? core.scheduler.tickLength : toUnits('step(): seconds', seconds);
    enterTicks(core, 'step');
    core.tick(length);
    core.guard.exit();
  }

  /** Runs as many ticks as fit, keeps the remainder, and returns how many ran. */
  advance(seconds: number): number {
    const core = this.core();
    const units = core.timer.unitsIn(seconds);
    enterTicks(core, 'advance');
    core.observer?.advancing?.();
    const ticks = core.timer.takeTicks(units);
    for (let tick = 0; tick < ticks; tick++) core.tick(core.scheduler.tickLength);
    core.guard.exit();
    return ticks;
  }

  /** Listens for an event from `emit` or a flipbook. Returns a function that unsubscribes. */
  on<Name extends keyof Events & string>(
    name: Name,
    listener: (event: StageEvent<Name, Events[Name]>) => void,
    options?: ListenOptions,
  ): () => void {
    const core = this.core();
    checkString('on(): name', name);
    const subscribe = (given: (event: StageEvent) => void): (() => void) =>
      core.listeners.add(name, given);
    const hear = checkFunction('A listener', listener as (event: StageEvent) => void);
    const hearLater = (event: StageEvent): void =>
      relay(core, name, event.target, () => hear(event));
    return listen(core, subscribe, options?.when ? hearLater : hear, options);
  }

  /** Sends an event from the game's own code, at once. Its target is the stage unless one is given. */
  emit<Name extends keyof Events & string>(
    name: Name,
    data?: Events[Name],
    options: EmitOptions = {},
  ): void {
    const core = this.core();
    checkString('emit(): name', name);
    const { target = this } = checkObject('emit(): options', options);
    checkObject('emit(): target', target);
    core.guard.perform(() => {
      core.emit(name, data, target, false);
      core.claims.noteTarget(target);
    });
  }

  /** Runs the game's own logic once per tick. Returns a function that unsubscribes. */
  onTick(listener: (frame: number) => void): () => void {
    return this.core().tickListeners.add(listener);
  }

  /** Cancels every animation that was played on this target. */
  cancel(target: object): void {
    cancelAll(this.core(), this.core().roster.ofTarget(checkObject('cancel(): target', target)));
  }

  /** The live animation with this id or, as `find<Group>(id)`, the group. */
  find<Found extends Animation | Group = Animation>(id: string): NoInfer<Found> | undefined {
    return this.core().roster.named.get(id) as Found | undefined;
  }

  /** A set of animations that pause, change speed and cancel together. */
  group(options?: GroupOptions): Group {
    return groupFor(this.core(), undefined, options);
  }

  /** Starts a script at once. It resumes on the very tick on which what it yields ends. */
  run(script: () => ScriptBody): Script {
    const body = checkFunction('run(): script', script)();
    if (!isScriptBody(body)) reject('run(): script', 'a function*', script);
    const core = this.core();
    const started = new ScriptCore(core, body, script.name);
    core.observer?.scriptStarted?.();
    core.guard.perform(() => started.proceed('finished'));
    return started;
  }
}

function enterTicks({ guard }: StageCore, method: string): void {
  if (guard.nesting) fail(`${method}() cannot run inside a step or another callback.`);
  guard.enter();
}

/** Any stage, whatever its events. */
export type AnyStage = Omit<Stage, 'on' | 'emit'>;

export function coreOf(what: string, stage: AnyStage): StageCore {
  return stage instanceof Stage ? stage.core() : reject(`${what}(): stage`, 'a Stage', stage);
}
