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

  /**
   * The action inside.
   *
   * @example
   * console.log(EaseSineOut.create(cc.moveBy(1, 100, 0)).getInnerAction().getDuration()); // 1
   */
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

/**
 * Plays a copy of an action from its end to its start. The target first jumps to that end.
 *
 * @example
 * const node = { x: 0, y: 0 };
 * const action = new ReverseTime(cc.moveBy(1, 100, 0));
 * action.startWithTarget(node);
 * action.update(0.25);
 * console.log(node); // { x: 75, y: 0 }
 */
export class ReverseTime extends Wrapper {
  /**
   * The same as `new`.
   *
   * @example
   * ReverseTime.create(cc.moveBy(1, 100, 0));
   */
  static readonly create: Create = create;

  constructor(action: FiniteTimeAction) {
    super(action);
    this.inner = action.clone();
  }

  /**
   * A copy of the action inside.
   *
   * @example
   * console.log(cc.reverseTime(cc.moveBy(1, 100, 0)).reverse() instanceof MoveBy); // true
   */
  override reverse(): ActionInterval {
    return this.inner.clone() as ActionInterval;
  }

  /** @internal */
  protected override _innerProgress(progress: number): number {
    return 1 - progress;
  }
}

/**
 * Plays an action on another target than its own.
 *
 * @example
 * const door = { x: 0, y: 0 };
 * const action = new TargetedAction(door, cc.moveBy(1, 100, 0));
 * action.startWithTarget({});
 * action.update(0.5);
 * console.log(door.x); // 50
 */
export class TargetedAction extends Wrapper {
  /**
   * The same as `new`.
   *
   * @example
   * TargetedAction.create({ x: 0, y: 0 }, cc.moveBy(1, 100, 0));
   */
  static readonly create: Create = create;
  private forcedTarget: object;

  constructor(target: object, action: FiniteTimeAction) {
    super(action);
    this.forcedTarget = checkObject('TargetedAction: target', target);
  }

  /**
   * What the action inside plays on.
   *
   * @example
   * const door = { visible: true };
   * console.log(cc.targetedAction(door, cc.hide()).getForcedTarget() === door); // true
   */
  getForcedTarget(): object {
    return this.forcedTarget;
  }

  /**
   * Changes what the action inside plays on, from the next start.
   *
   * @example
   * const [door, gate] = [{ visible: true }, { visible: true }];
   * cc.targetedAction(door, cc.hide()).setForcedTarget(gate);
   */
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
