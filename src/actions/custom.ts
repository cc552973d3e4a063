import { checkFunction, checkObject } from '../errors.js';
import { UNITS_PER_SECOND, toUnits } from '../time.js';
import { Leaf, RUNNING } from '../timeline/leaf.js';
import type { Mode, Outcome, Run, Scope } from '../timeline/run.js';
import { FIRE, RETRACE, SYNC, UNDO } from '../timeline/run.js';
import { type Action, Step } from './action.js';

/**
 * What an action with calls of its own does with those that an update reaches:
 *
 * - `fire`: plain play.
 * - `seek` and `undo`: it passes them in silence. `undo` is known to take time back.
 * - `retrace`: the same, over ground that an `ease` has played. It arms nothing again.
 * - `hold`: it stops short of them. Another step wants values, in play or in a seek, and only the
 *   next update can tell which.
 */
export type Calls = 'fire' | 'seek' | 'undo' | 'retrace' | 'hold';

function callsIn(mode: Mode, progress: number): Calls {
  if (mode & FIRE) return 'fire';
  // A wind-up counts as a retrace, though it lies before all that has been played.
  if (mode & RETRACE) return progress > 0 ? 'retrace' : 'hold';
  return mode & SYNC ? 'hold' : mode & UNDO ? 'undo' : 'seek';
}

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
  /** @internal Set to the maker's name if `update` changes the state: such a run cannot be saved. */
  mutableState?: string;
  /** @internal In place of `update`, for an action with calls of its own. */
  updateWithCalls?(state: State, progress: number, calls: Calls): void;
}

type Hooks = CustomOptions<object, unknown>;

export class Custom extends Step {
  readonly hooks: Hooks;
  readonly backwards: boolean;

  constructor(length: number, hooks: Hooks, backwards: boolean) {
    super(length);
    this.hooks = hooks;
    this.backwards = backwards;
  }

  spawn(scope: Scope): Run {
    return new CustomRun(this, scope);
  }

  override gatherChecks(): boolean {
    return false;
  }

  override reversed(): Step {
    return new Custom(this.length, this.hooks, !this.backwards);
  }
}

class CustomRun extends Leaf<Custom> {
  private state: unknown = undefined;
  /** `start` has run and `stop` has not. Seeking back into an ended step runs neither. */
  private started = false;
  private lastProgress: number | undefined = undefined;
  /** The last update may have stopped short, so the same progress is still news. */
  private held = false;

  /** Its maker's name, while it holds state that a checkpoint could not put back. */
  get unsavable(): string | undefined {
    return this.phase === RUNNING ? this.action.hooks.mutableState : undefined;
  }

  protected enter(forward: boolean): void {
    const { phase, scope } = this;
    this.lastProgress = undefined;
    if (forward) scope.sync(SYNC);
    if (this.phase !== phase) return;
    this.phase = RUNNING;
    if (!forward) return;
    this.state = this.action.hooks.start?.(scope.target);
    this.started = true;
    if (this.phase !== RUNNING) this.cleanUp('cancelled');
  }

  protected leave(forward: boolean, mode: Mode): void {
    this.update(+forward, mode, true);
    this.cleanUp(forward ? 'finished' : 'cancelled');
  }

  override settle(): boolean {
    return this.phase === RUNNING;
  }

  override render(mode: Mode): void {
    const { length } = this.action;
    if (this.phase !== RUNNING || !length) return;
    const progress = this.elapsed() / (length < Infinity ? length : UNITS_PER_SECOND);
    this.update(progress, mode, !!(mode & SYNC));
  }

  private update(progress: number, mode: Mode, onlyIfNew: boolean): void {
    const { hooks, backwards } = this.action;
    const calls = hooks.updateWithCalls && callsIn(mode, progress);
    const held = calls === 'hold';
    if (onlyIfNew && progress === this.lastProgress && (held || !this.held)) return;
    this.lastProgress = progress;
    this.held = held;
    if (backwards) progress = 1 - progress;
    if (calls) hooks.updateWithCalls?.(this.state, progress, calls);
    else hooks.update?.(this.scope.target, progress, this.state);
  }

  override cleanUp(outcome: Outcome): void {
    if (!this.started) return;
    this.started = false;
    const { host, target } = this.scope;
    host.world.isolate(() => this.action.hooks.stop?.(target, outcome, this.state));
  }

  override save(): unknown {
    return [this.phase, this.started, this.lastProgress, this.state];
  }

  override load(state: unknown): void {
    type Saved = [number, boolean, number, unknown];
    [this.phase, this.started, this.lastProgress, this.state] = state as Saved;
  }
}

/** An action of your own: `update(target, progress)` runs on each of its ticks. */
export function custom<Target = unknown, State = undefined>(
  options: CustomOptions<Target, State>,
): Action<Target> {
  const { duration, mutableState } = checkObject('custom(): options', options);
  const length = duration === Infinity ? duration : toUnits('custom(): duration', duration);
  const hooks: Record<string, unknown> = { mutableState };
  for (const name of ['start', 'update', 'updateWithCalls', 'stop'] as const) {
    const hook: ((...args: never[]) => unknown) | undefined = options[name];
    if (hook !== undefined) hooks[name] = checkFunction(`custom(): ${name}`, hook).bind(options);
  }
  return new Custom(length, hooks as unknown as Hooks, false);
}
