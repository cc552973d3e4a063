import { checkNumber, checkObject, checkWhole, fail, reject } from '../errors.js';

// Members that start with an underscore belong to this folder. The prefix keeps them clear of the
// fields of users' subclasses.

/** The type of a class's `create`, which takes the arguments of its constructor. */
export type Create = <Args extends unknown[], Made>(
  this: new (...args: Args) => Made,
  ...args: Args
) => Made;

/** A class's constructor as a plain function, such as `cc.moveBy`. */
export type Maker<Class> = Class extends new (...args: infer Args) => infer Made
  ? (...args: Args) => Made
  : never;

/** Shared by the classes: `new` on whichever of them it is called on. */
export const create: Create = function (...args) {
  return new this(...args);
};

/**
 * The base of every Cocos action. One object holds one play: `clone` it to play it twice at once.
 *
 * @example
 * class Spin extends Action {
 *   override step(seconds: number) {
 *     if (this.target) nodeOf(this.target).rotation! += 90 * seconds;
 *   }
 *   override isDone() {
 *     return false;
 *   }
 * }
 * new ActionManager().addAction(new Spin(), { rotation: 0 });
 */
export abstract class Action {
  /** The tag of an action that has none. */
  static readonly INVALID_TAG: number = -1;

  /** What is being animated: null before `startWithTarget` and after `stop`. */
  protected target: object | null = null;
  private _originalTarget: object | null = null;
  private _tag = Action.INVALID_TAG;
  private _flags = 0;

  /**
   * Begins a play. An override calls this first, then reads its start values.
   *
   * @example
   * const node = { x: 0, y: 0 };
   * const action = cc.moveBy(1, 100, 0);
   * action.startWithTarget(node);
   * console.log(action.getTarget() === node); // true
   */
  startWithTarget(target: object): void {
    this.target = this._originalTarget = checkObject(`${this._name}: the target`, target);
  }

  /**
   * Moves on by `seconds`. A manager calls this on each frame.
   *
   * @example
   * const node = { x: 0, y: 0 };
   * const action = cc.moveBy(1, 100, 0);
   * action.startWithTarget(node);
   * action.step(0); // The first step only starts the clock.
   * action.step(0.25);
   * console.log(node.x); // 25
   */
  step(seconds: number): void {
    checkNumber('step(): seconds', seconds);
    this._checkStarted();
  }

  /**
   * Shows the action at `progress`: 0 to 1, or a little beyond under an ease.
   *
   * @example
   * const node = { x: 0, y: 0 };
   * const action = cc.moveBy(1, 100, 0);
   * action.startWithTarget(node);
   * action.update(0.25);
   * console.log(node.x); // 25
   */
  update(progress: number): void {
    checkNumber('update(): progress', progress);
  }

  /**
   * Ends a play, and lets go of the target.
   *
   * @example
   * const action = cc.moveBy(1, 100, 0);
   * action.startWithTarget({ x: 0, y: 0 });
   * action.stop();
   * console.log(action.getTarget()); // null
   */
  stop(): void {
    this.target = null;
  }

  /**
   * Whether `step` has reached the end.
   *
   * @example
   * const action = cc.moveBy(1, 100, 0);
   * action.startWithTarget({ x: 0, y: 0 });
   * action.step(0);
   * action.step(1);
   * console.log(action.isDone()); // true
   */
  isDone(): boolean {
    return true;
  }

  /**
   * An action that does the same, not started and without tag or flags. By default a copy of the
   * fields: override it if they are `#private`, or hold objects that a play changes.
   *
   * @example
   * const manager = new ActionManager();
   * const action = cc.moveBy(1, 100, 0);
   * manager.addAction(action, { x: 0, y: 0 });
   * manager.addAction(action.clone(), { x: 0, y: 50 });
   */
  clone(): Action {
    const copy = Object.assign(Object.create(Object.getPrototypeOf(this)) as this, this);
    copy.target = copy._originalTarget = null;
    copy._tag = Action.INVALID_TAG;
    copy._flags = 0;
    return copy;
  }

  /**
   * The opposite action. It throws for a class that has none, such as `MoveTo`.
   *
   * @example
   * const hop = cc.moveBy(0.3, 0, 20);
   * const upAndDown = cc.sequence(hop, hop.reverse());
   */
  reverse(): Action {
    fail(`${this._name} has no reverse(). Use a …By action, or wrap it in ReverseTime.`);
  }

  /**
   * The class and the tag, for a log.
   *
   * @example
   * console.log(cc.moveBy(1, 100, 0).description()); // <MoveBy | Tag = -1>
   */
  description(): string {
    return `<${this._name} | Tag = ${this._tag}>`;
  }

  /**
   * What is being animated, or null.
   *
   * @example
   * const action = cc.moveBy(1, 100, 0);
   * action.startWithTarget({ x: 0, y: 0 });
   * console.log(action.getTarget()); // { x: 0, y: 0 }
   */
  getTarget(): object | null {
    return this.target;
  }

  /**
   * Replaces what `getTarget` gives. A built-in action keeps the node that it started on.
   *
   * @example
   * const action = cc.moveBy(1, 100, 0);
   * action.setTarget({ name: 'hero' });
   * console.log(action.getTarget()); // { name: 'hero' }
   */
  setTarget(target: object | null): void {
    this.target = target;
  }

  /**
   * The target of the latest play, even after `stop`.
   *
   * @example
   * const action = cc.moveBy(1, 100, 0);
   * action.startWithTarget({ x: 0, y: 0 });
   * action.stop();
   * console.log(action.getOriginalTarget()); // { x: 0, y: 0 }
   */
  getOriginalTarget(): object | null {
    return this._originalTarget;
  }

  /**
   * Replaces what `getOriginalTarget` gives.
   *
   * @example
   * const action = cc.moveBy(1, 100, 0);
   * action.startWithTarget({ x: 0, y: 0 });
   * action.setOriginalTarget(null);
   * console.log(action.getOriginalTarget()); // null
   */
  setOriginalTarget(target: object | null): void {
    this._originalTarget = target;
  }

  /**
   * The number by which a manager finds this action, or -1 if it has none.
   *
   * @example
   * console.log(cc.moveBy(1, 100, 0).getTag()); // -1
   */
  getTag(): number {
    return this._tag;
  }

  /**
   * Sets the number by which a manager finds this action.
   *
   * @example
   * const action = cc.moveBy(1, 100, 0);
   * action.setTag(7);
   * console.log(action.getTag()); // 7
   */
  setTag(tag: number): void {
    this._tag = checkWhole('setTag(): tag', tag);
  }

  /**
   * The bits by which a manager removes this action with others.
   *
   * @example
   * console.log(cc.moveBy(1, 100, 0).getFlags()); // 0
   */
  getFlags(): number {
    return this._flags;
  }

  /**
   * Sets the bits by which a manager removes this action with others.
   *
   * @example
   * const action = cc.moveBy(1, 100, 0);
   * action.setFlags(0b101);
   * console.log(action.getFlags()); // 5
   */
  setFlags(flags: number): void {
    this._flags = checkWhole('setFlags(): flags', flags);
  }

  /** @internal */
  get _name(): string {
    return this.constructor.name;
  }

  /** @internal Whether it has no end, and so no place inside another action. */
  get _endless(): boolean {
    return false;
  }

  /** @internal Its manager has dropped it, perhaps in the middle of its own step. */
  _dropped(): void {}

  /** @internal */
  _checkStarted(): void {
    if (!this._originalTarget) fail(`${this._name} has not started: call startWithTarget() first.`);
  }
}

/**
 * An action with a duration in seconds, which can be the child of another.
 *
 * @example
 * const parts: FiniteTimeAction[] = [cc.fadeOut(2), cc.hide()];
 * console.log(cc.sequence(parts).getDuration()); // 2
 */
export abstract class FiniteTimeAction extends Action {
  private _duration = 0;

  /** Without an argument, the duration is 0 until `setDuration` is called. */
  constructor(...duration: [seconds?: number]) {
    super();
    if (duration.length) this._duration = checkNumber(`${this._name}: duration`, duration[0], 0);
  }

  /**
   * How long it lasts, in seconds.
   *
   * @example
   * console.log(cc.fadeOut(2).getDuration()); // 2
   */
  getDuration(): number {
    return this._duration;
  }

  /**
   * Changes the duration, in seconds. Do so before making it the child of another action.
   *
   * @example
   * const action = cc.moveBy(1, 100, 0);
   * action.setDuration(3);
   * console.log(action.getDuration()); // 3
   */
  setDuration(seconds: number): void {
    this._duration = checkNumber('setDuration(): seconds', seconds, 0);
  }

  // The bases do not return `this`, which no subclass's own clone() could honour.
  override clone(): FiniteTimeAction {
    return super.clone() as FiniteTimeAction;
  }

  override reverse(): FiniteTimeAction {
    return super.reverse() as FiniteTimeAction;
  }

  /** @internal How a parent updates it. */
  _advance(progress: number): void {
    this.update(progress);
  }

  /** @internal Goes back to just before its start, which undoes more than `update(0)` does. */
  _rewind(): void {
    this.update(0);
  }

  /** @internal The children that are now started; null if it is not a parent. */
  _running(): readonly FiniteTimeAction[] | null {
    return null;
  }

  /** @internal Whether stopping a hair before the end would leave one of several steps undone. */
  _endsInStep(): boolean {
    return this._running()?.some((child) => child._endsInStep()) ?? false;
  }

  /** @internal Frees what only a long way back would need. */
  _forget(): void {
    for (const child of this._running() ?? []) child._forget();
  }
}

/** Checks an action that is to play inside another. */
export function checkChild(what: string, child: unknown): FiniteTimeAction {
  if (!(child instanceof Action)) reject(what, 'a Cocos action', child);
  if (child._endless) {
    fail(
      `${what} is a ${child._name}, which never ends and so cannot be inside another action. ` +
        'Add it to the manager by itself (from a CallFunc, to start it later), or use Repeat.',
    );
  }
  if (child instanceof FiniteTimeAction) return child;
  fail(`${what} is a ${child._name}, which has no duration. It must be the outermost action.`);
}

/** The children of a Sequence or Spawn: one array or a list, with or without a closing null. */
export type Children =
  [actions: readonly (FiniteTimeAction | null)[]] | (FiniteTimeAction | null)[];

/** The children as one array. Spreading a long list a second time would overflow the stack. */
export function listOf(args: Children): readonly (FiniteTimeAction | null)[] {
  return args.length === 1 && Array.isArray(args[0]) ? args[0] : (args as FiniteTimeAction[]);
}

/** The arguments of `createWithVariableList` as one array. */
export function joinList(
  first: FiniteTimeAction,
  rest: Iterable<FiniteTimeAction | null>,
): (FiniteTimeAction | null)[] {
  if (!rest?.[Symbol.iterator]) reject('createWithVariableList(): rest', 'an array', rest);
  return [first, ...rest];
}

export function readChildren(who: string, args: Children): FiniteTimeAction[] {
  const list = [...listOf(args)];
  if (list.at(-1) === null) list.pop();
  if (!list.length) fail(`${who} needs at least one action.`);
  return list.map((child, index) => checkChild(`${who}: child ${index + 1}`, child));
}
