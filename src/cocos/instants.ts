import { checkFunction, reject } from '../errors.js';
import { type Create, FiniteTimeAction, create } from './action.js';
import { gate, mustHold } from './gate.js';
import { type PointArguments, readPoint } from './geometry.js';
import { removeFromManagers } from './manager.js';
import { type CocosNode, nodeOf, nodeWith } from './node.js';

/**
 * An action that takes no time. Its parent runs it once per play, however often time crosses it.
 *
 * @example
 * class Straighten extends ActionInstant {
 *   override update() {
 *     if (this.target) nodeOf(this.target).rotation = 0;
 *   }
 * }
 * const land = cc.sequence(cc.rotateBy(1, 700), new Straighten());
 */
export abstract class ActionInstant extends FiniteTimeAction {
  /** @internal */
  protected _done = false;
  /** While time stands before it again: the gate's count of rewinds when it went back. */
  private _leftAt: number | null = null;

  constructor() {
    super(0);
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    this._done = false;
    this._leftAt = null;
  }

  override step(seconds: number): void {
    super.step(seconds);
    this._advance();
  }

  override update(progress: number): void {
    super.update(progress);
    this._done = true;
  }

  override isDone(): boolean {
    return this._done;
  }

  override clone(): ActionInstant {
    return Object.assign(super.clone() as this, { _done: false });
  }

  /**
   * A copy, unless the class has an opposite.
   *
   * @example
   * console.log(cc.show().reverse() instanceof Hide); // true
   */
  override reverse(): ActionInstant {
    return this.clone();
  }

  /** @internal */
  override _advance(): void {
    if (this._leftAt !== null && this._leftAt !== gate.rewinds) this._done = false;
    this._leftAt = null;
    if (this._done || mustHold()) return;
    // Set here too, for a subclass whose update does not call its base's.
    this._done = true;
    if (gate.calls === 'fire') this.update(1);
  }

  /** @internal An ease that turns back arms no call again. A stage's rewind does, then or later. */
  override _rewind(): void {
    this._leftAt ??= gate.rewinds;
  }
}

/** Writes some properties, and puts them back when time goes back over it. */
export abstract class Assignment extends ActionInstant {
  private readonly _keys: readonly (keyof CocosNode)[];
  private readonly _values: (node: CocosNode) => CocosNode;
  private _node: CocosNode = {};
  private _replaced: CocosNode = {};

  constructor(values: (node: CocosNode) => CocosNode) {
    super();
    this._values = values;
    this._keys = Object.keys(values({})) as (keyof CocosNode)[];
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    this._node = nodeWith(this._name, target, this._keys);
  }

  override update(progress: number): void {
    super.update(progress);
    if (!this.target) return;
    const node = this._node;
    this._replaced = Object.fromEntries(this._keys.map((key) => [key, node[key]]));
    Object.assign(node, this._values(node));
  }

  /** @internal It only writes values, so a seek runs it too. */
  override _advance(): void {
    if (this._done) return;
    this._done = true;
    this.update(1);
  }

  /** @internal */
  override _rewind(): void {
    if (this._done) Object.assign(this._node, this._replaced);
    this._done = false;
  }
}

/**
 * Makes the target visible.
 *
 * @example
 * const node = { visible: false };
 * const action = new Show();
 * action.startWithTarget(node);
 * action.update(1);
 * console.log(node); // { visible: true }
 */
export class Show extends Assignment {
  /**
   * The same as `new`.
   *
   * @example
   * Show.create();
   */
  static readonly create: Create = create;

  constructor() {
    super(() => ({ visible: true }));
  }

  override reverse(): Hide {
    return new Hide();
  }
}

/**
 * Makes the target invisible.
 *
 * @example
 * const node = { visible: true };
 * const action = new Hide();
 * action.startWithTarget(node);
 * action.update(1);
 * console.log(node); // { visible: false }
 */
export class Hide extends Assignment {
  /**
   * The same as `new`.
   *
   * @example
   * Hide.create();
   */
  static readonly create: Create = create;

  constructor() {
    super(() => ({ visible: false }));
  }

  override reverse(): Show {
    return new Show();
  }
}

/**
 * Hides a visible target, and shows a hidden one.
 *
 * @example
 * const node = { visible: true };
 * const action = new ToggleVisibility();
 * action.startWithTarget(node);
 * action.update(1);
 * console.log(node); // { visible: false }
 */
export class ToggleVisibility extends Assignment {
  /**
   * The same as `new`.
   *
   * @example
   * ToggleVisibility.create();
   */
  static readonly create: Create = create;

  constructor() {
    super(({ visible }) => ({ visible: !visible }));
  }
}

/**
 * Puts the target at a position, at once.
 *
 * @example
 * const node = { x: 0, y: 0 };
 * const action = new Place(100, 50);
 * action.startWithTarget(node);
 * action.update(1);
 * console.log(node); // { x: 100, y: 50 }
 */
export class Place extends Assignment {
  /**
   * The same as `new`.
   *
   * @example
   * Place.create(100, 50);
   */
  static readonly create: Create = create;

  constructor(...position: PointArguments) {
    const { x, y } = readPoint('Place: position', position[0], position[1]);
    super(() => ({ x, y }));
  }
}

function checkFlag(what: string, flag: boolean): boolean {
  return typeof flag === 'boolean' ? flag : reject(what, 'true or false', flag);
}

/** Sets whether the target is mirrored. */
export abstract class Flip extends Assignment {
  private readonly flipped: boolean;

  constructor(key: 'flippedX' | 'flippedY', flipped: boolean) {
    super(() => ({ [key]: flipped }));
    this.flipped = checkFlag(`${this._name}: flipped`, flipped);
  }

  override reverse(): this {
    return new (this.constructor as new (flipped: boolean) => this)(!this.flipped);
  }
}

/**
 * Sets `flippedX`, which mirrors the image from left to right.
 *
 * @example
 * const node = { flippedX: false };
 * const action = new FlipX(true);
 * action.startWithTarget(node);
 * action.update(1);
 * console.log(node); // { flippedX: true }
 */
export class FlipX extends Flip {
  /**
   * The same as `new`.
   *
   * @example
   * FlipX.create(true);
   */
  static readonly create: Create = create;

  constructor(flipped: boolean) {
    super('flippedX', flipped);
  }
}

/**
 * Sets `flippedY`, which mirrors the image from top to bottom.
 *
 * @example
 * const node = { flippedY: false };
 * const action = new FlipY(true);
 * action.startWithTarget(node);
 * action.update(1);
 * console.log(node); // { flippedY: true }
 */
export class FlipY extends Flip {
  /**
   * The same as `new`.
   *
   * @example
   * FlipY.create(true);
   */
  static readonly create: Create = create;

  constructor(flipped: boolean) {
    super('flippedY', flipped);
  }
}

/**
 * Calls a function.
 *
 * @example
 * const manager = new ActionManager();
 * manager.addAction(new CallFunc(() => console.log('now')), {}); // now
 * manager.update(0);
 */
export class CallFunc extends ActionInstant {
  private readonly callback: () => unknown;

  constructor(callback: () => unknown) {
    super();
    this.callback = checkFunction(`${this._name}: callback`, callback);
  }

  /**
   * Calls `callback` with no arguments.
   *
   * @example
   * cc.sequence(cc.fadeOut(1), CallFunc.create(() => console.log('gone')));
   */
  static create(callback: () => unknown): CallFunc {
    return new this(callback);
  }

  /**
   * Calls the function now.
   *
   * @example
   * new CallFunc(() => console.log('now')).execute(); // now
   */
  execute(): void {
    this.callback.call(undefined);
  }

  override update(progress: number): void {
    super.update(progress);
    this.execute();
  }
}

/**
 * Calls a function with the target.
 *
 * @example
 * const manager = new ActionManager();
 * manager.addAction(new CallFuncN((node) => console.log(node.x)), { x: 5 }); // 5
 * manager.update(0);
 */
export class CallFuncN<Target extends object = CocosNode> extends CallFunc {
  /**
   * Calls `callback` with the target, which is taken to be of the type that it declares.
   *
   * @example
   * CallFuncN.create((enemy: { hp: number }) => (enemy.hp -= 5));
   */
  static override create<Target extends object = CocosNode>(
    callback: (target: Target) => unknown,
  ): CallFuncN<Target> {
    return new this(callback);
  }

  private readonly callbackN: (target: Target) => unknown;

  constructor(callback: (target: Target) => unknown) {
    super(callback as () => unknown);
    this.callbackN = callback;
  }

  override execute(): void {
    this.callbackN.call(undefined, this.target as Target);
  }
}

/**
 * Calls the node's `removeFromParent`, if it has one. With `cleanup`, managers drop its actions.
 *
 * @example
 * const manager = new ActionManager();
 * const node = { removeFromParent: () => console.log('removed') }; // removed
 * manager.addAction(new RemoveSelf(), node);
 * manager.update(0);
 */
export class RemoveSelf extends ActionInstant {
  /**
   * The same as `new`.
   *
   * @example
   * RemoveSelf.create();
   */
  static readonly create: Create = create;
  private readonly cleanup: boolean;

  constructor(cleanup = true) {
    super();
    this.cleanup = checkFlag('RemoveSelf: cleanup', cleanup);
  }

  override update(progress: number): void {
    super.update(progress);
    const { target } = this;
    if (!target) return;
    if (this.cleanup) removeFromManagers(target);
    nodeOf(target).removeFromParent?.(this.cleanup);
  }
}
