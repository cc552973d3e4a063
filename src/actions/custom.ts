import { checkFunction, checkNumber, checkObject, reject } from '../errors.js';
import type { Outcome, Scope } from '../runtime/context.js';
import {
  ChangingValue,
  type Copies,
  type Copy,
  addCopies,
  addInnerCopies,
  putBackCopy,
} from '../runtime/copies.js';
import type { Mode } from '../runtime/modes.js';
import type { Run } from '../runtime/run.js';
import { SampledRun, type SampledState, type UpdateCause } from '../runtime/sampled.js';
import { GameValue } from '../runtime/state.js';
import { toUnits } from '../time.js';
import { type Action, ActionCore } from './action.js';
import { type ActionFormat, type Place, flag, readPhase } from './format.js';

/** The parts of a `custom` action. `State` is what `start` returns, kept for that one play. */
export interface CustomOptions<Target, State> {
  /** In seconds. May be `Infinity`. */
  duration: number;
  /** Runs when the step begins. */
  start?(target: Target): State;
  /** `progress` goes from 0 to exactly 1, in any order when seeking. If endless, it is seconds. */
  update?(target: Target, progress: number, state: State): void;
  /** Runs once for each `start`, however the step ends. */
  stop?(target: Target, outcome: Outcome, state: State): void;
  /** Set it if `update` changes the state: a rollback then puts its plain data back, in place. */
  saveState?: boolean | undefined;
}

type Hooks = Omit<CustomOptions<object, unknown>, 'duration' | 'saveState'>;

export class Custom extends ActionCore {
  readonly hooks: Hooks;
  readonly backwards: boolean;
  readonly savesState: boolean;

  constructor(length: number, hooks: Hooks, backwards: boolean, savesState: boolean) {
    super(length);
    this.hooks = hooks;
    this.backwards = backwards;
    this.savesState = savesState;
  }

  get kind(): string {
    return 'custom';
  }

  spawn(scope: Scope): Run {
    return this.savesState ? new StateSavingRun(this, scope) : new CustomRun(this, scope);
  }

  reversed(): ActionCore {
    return new Custom(this.length, this.hooks, !this.backwards, this.savesState);
  }

  override gatherChecks(): boolean {
    return false;
  }
}

class CustomRun extends SampledRun<unknown> {
  readonly action: Custom;

  constructor(action: Custom, scope: Scope) {
    super(scope, action.length);
    this.action = action;
  }

  protected start(): unknown {
    return this.action.hooks.start?.(this.scope.target);
  }

  protected update(progress: number, _mode: Mode, cause: UpdateCause): void {
    if (cause !== 'render' && progress === this.lastProgress) return;
    this.lastProgress = progress;
    const { hooks, backwards } = this.action;
    hooks.update?.(this.scope.target, backwards ? 1 - progress : progress, this.data);
  }

  protected stop(outcome: Outcome): void {
    this.action.hooks.stop?.(this.scope.target, outcome, this.data);
  }
}

class StateSavingRun extends CustomRun {
  /** Those last saved, which the next share where they can. */
  private copies: Copies | undefined = undefined;

  /** The game may change the state at any time. */
  override get sharesState(): boolean {
    return true;
  }

  /** The state may refer to the target, which is the game's to save. */
  override save(): SampledState {
    const { target } = this.scope;
    const copies = new Map<object, Copy>();
    addCopies(copies, [this.data], this.copies, target);
    addInnerCopies(copies, this.copies, target);
    this.copies = copies;
    return { ...super.save(), data: new ChangingValue(this.data, copies) };
  }

  override load(state: SampledState): void {
    super.load(state);
    const { released } = this.scope.animation.stage;
    this.copies = (state.data as ChangingValue).copies;
    for (const [object, copy] of this.copies ?? [])
      if (!released?.has(object)) putBackCopy(object, copy);
  }
}

/**
 * An action of your own, which lasts `duration` seconds. `update(target, progress)` runs on each of
 * its ticks, with a progress from 0 to 1, or with seconds if the duration is `Infinity`.
 *
 * @example
 * const typeOut = custom({
 *   duration: 1,
 *   update(sign: { text: string }, progress) {
 *     sign.text = 'Game over!'.slice(0, Math.round(progress * 10));
 *   },
 * });
 * const stage = new Stage();
 * const sign = { text: '' };
 * stage.play(sign, typeOut);
 * stage.advance(0.4);
 * console.log(sign.text); // Game
 */
export function custom<Target = unknown, State = undefined>(
  options: CustomOptions<Target, State>,
): Action<Target> {
  const { duration, saveState = false } = checkObject('custom(): options', options);
  if (typeof saveState !== 'boolean') reject('custom(): saveState', 'true or false', saveState);
  const length = duration === Infinity ? duration : toUnits('custom(): duration', duration);
  const hooks: Record<string, unknown> = {};
  for (const name of ['start', 'update', 'stop'] as const) {
    const hook: ((...args: never[]) => unknown) | undefined = options[name];
    if (hook !== undefined) hooks[name] = checkFunction(`custom(): ${name}`, hook).bind(options);
  }
  return new Custom(length, hooks, false, saveState);
}

/** It serves any action whose run is a `SampledRun`. */
export const customFormat: ActionFormat<ActionCore, SampledState> = {
  describe: ({ duration }) => ({ duration }),
  make: undefined,
  writePlace: (_action, { phase, started, lastProgress, data }): Place => ({
    phase,
    started: flag(started),
    progress: lastProgress,
    state: data.value === undefined ? undefined : data,
  }),
  readPlace: (action, place) => ({
    phase: readPhase(place),
    started: place.started === true,
    lastProgress:
      place.progress === undefined ? undefined : checkNumber('progress', place.progress),
    data:
      action instanceof Custom && action.savesState
        ? new ChangingValue(place.state)
        : new GameValue(place.state),
  }),
};
