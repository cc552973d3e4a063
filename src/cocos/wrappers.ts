import { checkObject } from '../errors.js';
import { type Create, type FiniteTimeAction, checkChild, create } from './action.js';
import { ActionInterval } from './interval.js';

/** An action around one other, of the same duration. */
export abstract class Wrapper extends ActionInterval {
  /** The action inside. */
  protected inner: FiniteTimeAction;

  constructor(action: FiniteTimeAction) {
    super(checkChild(`${new.target.name}: action`, action).getDuration());
    this.inner = action;
  }

  /** The action inside. */
  getInnerAction(): FiniteTimeAction {
    return this.inner;
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    this.inner.startWithTarget(this._innerTarget(target));
  }

  override update(progress: number): void {
    super.update(progress);
    this.inner._advance(this._innerProgress(progress));
  }

  override stop(): void {
    if (this.target) this.inner.stop();
    super.stop();
  }

  override clone(): ActionInterval {
    return Object.assign(super.clone(), { inner: this.inner.clone() });
  }

  /** @internal */
  protected _innerTarget(target: object): object {
    return target;
  }

  /** @internal */
  protected _innerProgress(progress: number): number {
    return progress;
  }

  /** @internal */
  override _rewind(): void {
    this.inner._rewind();
  }

  /** @internal */
  override _running(): readonly FiniteTimeAction[] {
    return [this.inner];
  }

  /** @internal Bent time may turn back at any moment, so everything is kept. */
  override _forget(): void {}
}

/** Plays a copy of an action from its end to its start. The target first jumps to that end. */
export class ReverseTime extends Wrapper {
  static readonly create: Create = create;

  constructor(action: FiniteTimeAction) {
    super(action);
    this.inner = action.clone();
  }

  /** A copy of the action inside. */
  override reverse(): ActionInterval {
    return this.inner.clone() as ActionInterval;
  }

  /** @internal */
  protected override _innerProgress(progress: number): number {
    return 1 - progress;
  }
}

/** Plays an action on another target than its own. */
export class TargetedAction extends Wrapper {
  static readonly create: Create = create;
  private forcedTarget: object;

  constructor(target: object, action: FiniteTimeAction) {
    super(action);
    this.forcedTarget = checkObject('TargetedAction: target', target);
  }

  /** What the action inside plays on. */
  getForcedTarget(): object {
    return this.forcedTarget;
  }

  /** Changes what the action inside plays on, from the next start. */
  setForcedTarget(target: object): void {
    this.forcedTarget = checkObject('setForcedTarget(): target', target);
  }

  override reverse(): TargetedAction {
    return new TargetedAction(this.forcedTarget, this.inner.reverse());
  }

  /** @internal */
  protected override _innerTarget(): object {
    return this.forcedTarget;
  }

  /** @internal */
  override _forget(): void {
    this.inner._forget();
  }
}
