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
import { Engine, type StageEvent } from './engine.js';
import { type Group, type GroupOptions, cancelAll, groupFor } from './group.js';
import { Listeners } from './listeners.js';
import { type Script, type ScriptBody, ScriptRun } from './script.js';

export interface StageOptions {
  /** Ticks per second, which must divide 720000. 60 by default. The display's rate is free. */
  fps?: number | undefined;
  /** The most seconds that one `advance` catches up; it drops the rest. 1 by default. */
  maxCatchUp?: number | undefined;
  /** Gets each error from a callback or setter. Without it, they are thrown when the work is done. */
  onError?: ((error: unknown) => void) | undefined;
}

/** Plays animations in step with the game's clock. `Events` maps event names to their data. */
export class Stage<Events extends object = Record<string, unknown>> {
  /** Ticks per second. */
  readonly fps: number;
  /** @internal */ readonly engine: Engine;
  readonly #maxCatchUp: number;
  #speed = 1;
  /** Given to `advance` and not yet ticked: whole units, and the fraction of one. */
  #remainder = 0;
  #fraction = 0;

  constructor({ fps = 60, maxCatchUp = 1, onError }: StageOptions = {}) {
    const tickLength = UNITS_PER_SECOND / checkPositive('fps', fps);
    if (!Number.isInteger(tickLength)) reject('fps', `a divisor of ${UNITS_PER_SECOND}`, fps);
    if (maxCatchUp !== Infinity) checkPositive('maxCatchUp', maxCatchUp);
    if (onError !== undefined) checkFunction('onError', onError);
    this.fps = fps;
    this.engine = new Engine(tickLength, onError);
    this.#maxCatchUp = Math.max(maxCatchUp * UNITS_PER_SECOND, tickLength);
  }

  /** How many ticks have begun. */
  get frame(): number {
    return this.engine.frame;
  }

  /** How many animations have not ended. */
  get size(): number {
    return this.engine.roster.size;
  }

  /** Runs the game's own frame-based work, after the animations of each tick. */
  get dispatcher(): AnimationDispatcher {
    return this.engine.dispatcher;
  }

  /** What `advance` has left over, as a fraction of a tick, for drawing in between. */
  get alpha(): number {
    return Math.min(this.#remainder / this.engine.scheduler.tickLength, 1);
  }

  /** 0 or more. It scales the seconds given to `advance`, never a tick's length. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = checkNumber("The stage's speed", speed, 0);
  }

  /** Starts an action on a target. It runs no callback; its first frame is the next tick. */
  play<Target extends object>(
    target: Target,
    action: Action<NoInfer<Target>>,
    options?: PlayOptions<Target>,
  ): Animation {
    return this.engine.play(target, action, options);
  }

  /** Runs one tick: of 1/fps, or of any length for a variable-step game. */
  step(seconds?: number): void {
    const { engine } = this;
    const { tickLength } = engine.scheduler;
    const length = seconds === undefined ? tickLength : toUnits('step(): seconds', seconds);
    this.#enterTicks('step');
    engine.tick(length);
    engine.exit();
  }

  /** Runs as many ticks as fit, keeps the remainder, and returns how many ran. */
  advance(seconds: number): number {
    const { engine } = this;
    const { tickLength } = engine.scheduler;
    const scaled = checkNumber('advance(): seconds', seconds, 0) * this.#speed * UNITS_PER_SECOND;
    const units = checkNumber('advance(): time', Math.min(scaled, this.#maxCatchUp));
    this.#enterTicks('advance');
    const whole = Math.round(units);
    // 1 / fps is a hair off a whole tick, and those hairs must not add up to a unit.
    if (Math.abs(units - whole) > 1e-6) this.#fraction += units - whole;
    const carry = Math.round(this.#fraction);
    this.#fraction -= carry;
    this.#remainder = Math.max(this.#remainder + whole + carry, 0);
    const ticks = Math.floor(this.#remainder / tickLength);
    this.#remainder -= ticks * tickLength;
    for (let tick = 0; tick < ticks; tick++) engine.tick(tickLength);
    engine.exit();
    return ticks;
  }

  #enterTicks(method: string): void {
    if (this.engine.nesting) fail(`${method}() cannot run inside a step or another callback.`);
    this.engine.enter();
  }

  /** Listens for an event from `emit` or a flipbook. Returns a function that unsubscribes. */
  on<Name extends keyof Events & string>(
    name: Name,
    listener: (event: StageEvent<Name, Events[Name]>) => void,
  ): () => void {
    const { listeners } = this.engine;
    if (!listeners.has(checkString('on(): name', name))) listeners.set(name, new Listeners());
    return listeners.get(name)!.add(listener as (event: StageEvent) => void);
  }

  /** Runs the game's own logic once per tick. Returns a function that unsubscribes. */
  onTick(listener: (frame: number) => void): () => void {
    return this.engine.tickListeners.add(listener);
  }

  /** Cancels every animation that was played on this target. */
  cancel(target: object): void {
    cancelAll(this.engine, this.engine.roster.ofTarget(checkObject('cancel(): target', target)));
  }

  /** The live animation with this id or, as `find<Group>(id)`, the group. */
  find<Found extends Animation | Group = Animation>(id: string): NoInfer<Found> | undefined {
    return this.engine.roster.named.get(id) as Found | undefined;
  }

  /** A set of animations that pause, change speed and cancel together. */
  group(options?: GroupOptions): Group {
    return groupFor(this.engine, undefined, options);
  }

  /** Starts a script at once. It resumes on the very tick on which what it yields ends. */
  run(script: () => ScriptBody): Script {
    const body = checkFunction('run(): script', script)();
    if (!body?.[Symbol.iterator] || !body.return) reject('run(): script', 'a function*', script);
    const run = new ScriptRun(this.engine, body, script.name);
    this.engine.observer?.('script', run);
    this.engine.perform(() => run.proceed('finished'));
    return run;
  }
}

/** Any stage, whatever its events. */
export type AnyStage = Omit<Stage, 'on'>;

export function engineOf(what: string, stage: AnyStage): Engine {
  return stage instanceof Stage ? stage.engine : reject(`${what}(): stage`, 'a Stage', stage);
}
