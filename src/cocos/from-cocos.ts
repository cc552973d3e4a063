import { type Action as CoreAction, ActionCore } from '../actions/action.js';
import { checkPositive, reject } from '../errors.js';
import type { Scope } from '../runtime/context.js';
import type { Mode } from '../runtime/modes.js';
import type { Run } from '../runtime/run.js';
import { SampledRun, type UpdateCause } from '../runtime/sampled.js';
import { UNITS_PER_SECOND, toUnits } from '../time.js';
import { Action, FiniteTimeAction } from './action.js';
import type { Calls } from './gate.js';
import { Speed } from './interval.js';
import { Play } from './play.js';

class FromCocos extends ActionCore {
  /** What each play is a clone of. */
  readonly model: Action;
  private readonly speed: number;
  private readonly backwards: boolean;

  constructor(model: Action, speed: number, backwards: boolean) {
    const isFinite =
      model instanceof FiniteTimeAction && !model._endless && model.getDuration() < Infinity;
    super(isFinite ? toUnits('fromCocos(): duration', model.getDuration() / speed) : Infinity);
    this.model = model;
    this.speed = speed;
    this.backwards = backwards;
  }

  get kind(): string {
    return 'fromCocos';
  }

  spawn(scope: Scope): Run {
    return new FromCocosRun(this, scope);
  }

  reversed(): ActionCore {
    return new FromCocos(this.model, this.speed, !this.backwards);
  }

  override gatherChecks(): boolean {
    return false;
  }

  /** The Cocos action's time at a run's progress. */
  secondsAt(runProgress: number): number {
    const progress = Math.max(this.backwards ? 1 - runProgress : runProgress, 0);
    if (this.length === Infinity) return progress * this.speed;
    // An action of no length has no time to tell its end from its start, so it is lent a second.
    if (progress >= 1) return (this.model as FiniteTimeAction).getDuration() || 1;
    // The stage rounds the duration, and its progress is a part of that.
    return progress * (this.length / UNITS_PER_SECOND) * this.speed;
  }
}

function callsIn(mode: Mode, cause: UpdateCause, progress: number): Calls {
  if (mode.fires) return 'fire';
  // A wind-up counts as a retrace, though it lies before all that has been played.
  if (mode.retraces) return progress > 0 ? 'retrace' : 'hold';
  if (cause === 'catchUp') return 'hold';
  return mode.undoes ? 'undo' : 'seek';
}

class FromCocosRun extends SampledRun<Play> {
  readonly action: FromCocos;
  /** The last update may have stopped short of a call, so the same progress is still news. */
  private wasHeld = false;

  constructor(action: FromCocos, scope: Scope) {
    super(scope, action.length);
    this.action = action;
  }

  override get unsavable(): string | undefined {
    return this.phase === 'running' ? 'fromCocos' : undefined;
  }

  protected start(): Play {
    return new Play(this.action.model.clone(), this.scope.target);
  }

  protected update(progress: number, mode: Mode, cause: UpdateCause): void {
    const calls = callsIn(mode, cause, progress);
    const isHeld = calls === 'hold';
    const isNews =
      cause === 'render' || progress !== this.lastProgress || (this.wasHeld && !isHeld);
    if (!isNews) return;
    this.lastProgress = progress;
    this.wasHeld = isHeld;
    this.data!.moveTo(this.action.secondsAt(progress), calls);
  }

  protected stop(): void {
    this.data!.stop();
  }
}

/**
 * A core action that plays a Cocos one, on a stage or as an actor's move. Each play has a clone of
 * its own, so it can run on many targets at once. It cannot be saved while it plays.
 *
 * @example
 * const stage = new Stage();
 * const node = { x: 0, y: 0 };
 * stage.play(node, fromCocos(cc.moveBy(1, 100, 0)));
 * stage.advance(0.5);
 * console.log(node.x); // 50
 */
export function fromCocos<Target extends object = object>(action: Action): CoreAction<Target> {
  if (!(action instanceof Action)) reject('fromCocos(): action', 'a Cocos action', action);
  const isSped = action instanceof Speed;
  const speed = isSped ? checkPositive('fromCocos(): the speed', action.getSpeed()) : 1;
  const model = (isSped ? action.getInnerAction() : action).clone();
  return new FromCocos(model, speed, false);
}
