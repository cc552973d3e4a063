import { checkFunction, checkNumber, checkString } from '../errors.js';
import { type Create, create } from './action.js';
import { ActionInterval } from './interval.js';
import { type NumericNode, nodeOf, nodeWith } from './node.js';
import { lerp } from './numbers.js';

/** Runs a number from one given value to another, and hands it on. */
export abstract class ValueAction extends ActionInterval {
  private readonly from: number;
  private readonly to: number;

  constructor(duration: number, from: number, to: number) {
    super(duration);
    this.from = checkNumber(`${this._name}: from`, from);
    this.to = checkNumber(`${this._name}: to`, to);
  }

  override update(progress: number): void {
    super.update(progress);
    if (this.target) this._deliver(lerp(this.from, this.to, progress));
  }

  override reverse(): this {
    return Object.assign(this.clone() as this, { from: this.to, to: this.from });
  }

  /** @internal */
  protected abstract _deliver(value: number): void;
}

/**
 * Calls a function with a number that runs from one value to another, in `duration` seconds.
 *
 * @example
 * const action = new ActionFloat(2, 0, 100, (value) => console.log(value)); // 50
 * action.startWithTarget({});
 * action.update(0.5);
 */
export class ActionFloat extends ValueAction {
  /**
   * The same as `new`. The duration is in seconds.
   *
   * @example
   * ActionFloat.create(2, 0, 100, console.log);
   */
  static readonly create: Create = create;
  private readonly callback: (value: number) => unknown;

  constructor(duration: number, from: number, to: number, callback: (value: number) => unknown) {
    super(duration, from, to);
    this.callback = checkFunction('ActionFloat: callback', callback);
  }

  /** @internal */
  protected override _deliver(value: number): void {
    this.callback(value);
  }
}

/**
 * Runs any property between two values, in `duration` seconds. It goes through the node's
 * `updateTweenAction` if there is one.
 *
 * @example
 * const node = { volume: 1 };
 * const action = new ActionTween(2, 'volume', 1, 0);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { volume: 0.5 }
 */
export class ActionTween extends ValueAction {
  /**
   * The same as `new`. The duration is in seconds.
   *
   * @example
   * ActionTween.create(2, 'volume', 1, 0);
   */
  static readonly create: Create = create;
  private readonly key: string;

  constructor(duration: number, key: string, from: number, to: number) {
    super(duration, from, to);
    this.key = checkString('ActionTween: key', key);
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    if (!nodeOf(target).updateTweenAction && !(this.key in target)) {
      nodeWith('ActionTween', target, [this.key]);
    }
  }

  /** @internal */
  protected override _deliver(value: number): void {
    const node = nodeOf(this.target!);
    if (node.updateTweenAction) node.updateTweenAction(value, this.key);
    // A view has only the engine's properties: the game's own are on the target.
    else ((this.key in node ? node : this.target) as NumericNode)[this.key] = value;
  }
}
