import { checkFunction, reject } from '../errors.js';
import { type Create, FiniteTimeAction, create } from './action.js';
import { gate, mustHold } from './gate.js';
import { type PointArguments, readPoint } from './geometry.js';
import { removeFromManagers } from './manager.js';
import { type CocosNode, nodeOf, nodeWith } from './node.js';

/** An action that takes no time. Its parent runs it once per play, however often time crosses it. */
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

  /** A copy, unless the class has an opposite. */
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

/** Makes the target visible. */
export class Show extends Assignment {
  static readonly create: Create = create;

  constructor() {
    super(() => ({ visible: true }));
  }

  override reverse(): Hide {
    return new Hide();
  }
}

/** Makes the target invisible. */
export class Hide extends Assignment {
  static readonly create: Create = create;

  constructor() {
    super(() => ({ visible: false }));
  }

  override reverse(): Show {
    return new Show();
  }
}

/** Hides a visible target, and shows a hidden one. */
export class ToggleVisibility extends Assignment {
  static readonly create: Create = create;

  constructor() {
    super(({ visible }) => ({ visible: !visible }));
  }
}

/** Puts the target at a position. */
export class Place extends Assignment {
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

/** Sets `flippedX`. */
export class FlipX extends Flip {
  static readonly create: Create = create;

  constructor(flipped: boolean) {
    super('flippedX', flipped);
  }
}

/** Sets `flippedY`. */
export class FlipY extends Flip {
  static readonly create: Create = create;

  constructor(flipped: boolean) {
    super('flippedY', flipped);
  }
}

/** Calls a function. */
export class CallFunc extends ActionInstant {
  private readonly callback: () => unknown;

  constructor(callback: () => unknown) {
    super();
    this.callback = checkFunction(`${this._name}: callback`, callback);
  }

  /** Calls `callback` with no arguments. */
  static create(callback: () => unknown): CallFunc {
    return new this(callback);
  }

  /** Calls the function now. */
  execute(): void {
    this.callback.call(undefined);
  }

  override update(progress: number): void {
    super.update(progress);
    this.execute();
  }
}

/** Calls a function with the target. */
export class CallFuncN<Target extends object = CocosNode> extends CallFunc {
  /** Calls `callback` with the target, which is taken to be of the type that it declares. */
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

/** Calls the node's `removeFromParent`, if it has one. With `cleanup`, managers drop its actions. */
export class RemoveSelf extends ActionInstant {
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
