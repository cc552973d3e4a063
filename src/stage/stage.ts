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

/** Options of a new `Stage`. */
export interface StageOptions {
  /** Ticks per second, which must divide 720000. 60 by default. The display's rate is free. */
  fps?: number | undefined;
  /** The most seconds that one `advance` catches up; it drops the rest. 1 by default. */
  maxCatchUp?: number | undefined;
  /** Gets each error from a callback or setter. Without it, they are thrown when the work is done. */
  onError?: ((error: unknown) => void) | undefined;
}

/** Options of `stage.emit`. */
export interface EmitOptions {
  /** What the event is about. `until(name, { own: true })` hears only those of its own target. */
  target?: object | undefined;
}

/**
 * Plays actions on targets, and keeps the time. It has no timer: the game calls `advance`, and the
 * stage moves in ticks of 1/`fps` seconds. `Events` maps event names to their data.
 *
 * @example
 * const stage = new Stage({ fps: 60 });
 * const coin = { x: 0 };
 * stage.play(coin, to({ x: 100 }, 1));
 * stage.advance(0.5);
 * console.log(coin.x, stage.frame); // 50 30
 */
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

  /**
   * Starts an action on a target, and returns the animation with which to control it. It runs no
   * callback: the action's first frame is the next tick.
   *
   * @example
   * const stage = new Stage();
   * const onEnd = (outcome: Outcome) => console.log(outcome); // finished
   * stage.play({ x: 0 }, to({ x: 100 }, 1), { onEnd });
   * stage.advance(1);
   */
  play<Target extends object>(
    target: Target,
    action: Action<NoInfer<Target>>,
    options?: PlayOptions<Target>,
  ): Animation {
    return this.core().play(target, action, options);
  }

  /**
   * Runs one tick, of 1/`fps` seconds. A variable-step game gives the tick's `seconds` itself.
   *
   * @example
   * const stage = new Stage();
   * const coin = { x: 0 };
   * stage.play(coin, to({ x: 60 }, 1));
   * stage.step();
   * console.log(coin.x); // 1
   */
  step(seconds?: number): void {
    const core = this.core();
    const length =
      seconds === undefined ? core.scheduler.tickLength : toUnits('step(): seconds', seconds);
    enterTicks(core, 'step');
    core.tick(length);
    core.guard.exit();
  }

  /**
   * Lets `seconds` pass: call it once per drawn frame. It runs as many ticks as fit, keeps the
   * remainder for the next call, and returns how many ran. One call catches up at most `maxCatchUp`
   * seconds, 1 by default.
   *
   * @example
   * const stage = new Stage();
   * console.log(stage.advance(0.025), stage.alpha); // 1 0.5
   */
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

  /**
   * Listens for an event from `emit` or a flipbook. Returns a function that unsubscribes.
   *
   * @example
   * const stage = new Stage<{ blast: { damage: number } }>();
   * stage.on('blast', ({ data }) => console.log(data.damage)); // 8
   * stage.play({}, emit('blast', { damage: 8 }));
   * stage.step();
   */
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

  /**
   * Sends an event from the game's own code, at once. Its target is the stage unless one is given.
   *
   * @example
   * const stage = new Stage();
   * stage.on('score', ({ data }) => console.log(data)); // 10
   * stage.emit('score', 10);
   */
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

  /**
   * Runs the game's own logic once per tick, after the animations, with the number of the frame.
   * Returns a function that unsubscribes.
   *
   * @example
   * const stage = new Stage();
   * const stop = stage.onTick((frame) => console.log(frame)); // 1
   * stage.step();
   * stop();
   */
  onTick(listener: (frame: number) => void): () => void {
    return this.core().tickListeners.add(listener);
  }

  /**
   * Cancels every animation that was played on this target.
   *
   * @example
   * const stage = new Stage();
   * const coin = { x: 0 };
   * const slide = stage.play(coin, to({ x: 100 }, 1));
   * stage.cancel(coin);
   * console.log(slide.state); // cancelled
   */
  cancel(target: object): void {
    cancelAll(this.core(), this.core().roster.ofTarget(checkObject('cancel(): target', target)));
  }

  /**
   * The animation with this id, if it has not ended. `find<Group>(id)` finds a group.
   *
   * @example
   * const stage = new Stage();
   * stage.play({ angle: 0 }, to({ angle: 90 }, 2), { id: 'door' });
   * console.log(stage.find('door')?.state); // playing
   */
  find<Found extends Animation | Group = Animation>(id: string): NoInfer<Found> | undefined {
    return this.core().roster.named.get(id) as Found | undefined;
  }

  /**
   * Makes a group: a set of animations that pause, change speed and cancel together.
   *
   * @example
   * const stage = new Stage();
   * const world = stage.group();
   * world.play({ x: 0 }, to({ x: 100 }, 1));
   * world.pause(); // What is played on the stage itself, such as a menu, goes on.
   */
  group(options?: GroupOptions): Group {
    return groupFor(this.core(), undefined, options);
  }

  /**
   * Starts a script at once. A script is a generator that yields an animation to wait for it, and
   * resumes on the very tick on which that ends.
   *
   * @example
   * const stage = new Stage();
   * stage.run(function* () {
   *   yield stage.play({ x: 0 }, to({ x: 80 }, 0.5));
   *   console.log(stage.frame); // 30
   * });
   * stage.advance(1);
   */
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
