// ActionInterval, and the actions that its chaining methods return. They share a file because each
// needs the other: apart, they would be an import cycle.
import { checkFunction, checkNumber, checkObject, checkWhole, fail } from '../errors.js';
import { Action, type Create, FiniteTimeAction, checkChild, create } from './action.js';
import { type CocosEasing, bend } from './easings.js';
import { gate } from './gate.js';
import { Loop } from './loop.js';
import { clamp, reached } from './numbers.js';
import { Playhead, type Steps } from './playhead.js';

/**
 * An action that takes time, given in seconds. Extend it and override `update` to make your own.
 *
 * @example
 * class Rise extends ActionInterval {
 *   override update(progress: number) {
 *     if (this.target) nodeOf(this.target).y = 10 * progress;
 *   }
 * }
 * new ActionManager().addAction(new Rise(2), { y: 0 });
 */
export abstract class ActionInterval extends FiniteTimeAction {
  private _elapsed = 0;
  private _firstTick = true;
  private _done = false;
  /** @internal What `easing` was given. */
  _easings: readonly CocosEasing[] = [];

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    this._resetClock();
  }

  /**
   * Moves on by `seconds`, or back if they are negative. The first step of a play only starts the
   * clock, whatever its length.
   *
   * @example
   * const action = cc.moveBy(1, 100, 0);
   * action.startWithTarget({ x: 0, y: 0 });
   * action.step(0.5);
   * action.step(0.25);
   * console.log(action.getElapsed()); // 0.25
   */
  override step(seconds: number): void {
    super.step(seconds);
    const before = this._elapsed;
    this._elapsed = this._firstTick ? 0 : before + seconds;
    this._firstTick = false;
    const duration = this.getDuration();
    const done = duration === 0 || reached(this._elapsed, duration);
    this.update(done ? 1 : clamp(this._elapsed / duration, 0, 1));
    // A callback may have started this action anew.
    this._done = done && !this._firstTick;
    if (Math.floor(this._elapsed) > Math.floor(before)) this._forget();
  }

  override isDone(): boolean {
    return this._done;
  }

  override clone(): ActionInterval {
    const copy = super.clone() as this;
    copy._resetClock();
    return copy;
  }

  override reverse(): ActionInterval {
    return super.reverse() as ActionInterval;
  }

  /**
   * The seconds that `step` has counted in this play.
   *
   * @example
   * const action = cc.moveBy(1, 100, 0);
   * action.startWithTarget({ x: 0, y: 0 });
   * action.step(0);
   * action.step(0.25);
   * console.log(action.getElapsed()); // 0.25
   */
  getElapsed(): number {
    return this._elapsed;
  }

  /**
   * Eases this very action, as in Cocos2d-JS, in place of any earlier `easing`.
   *
   * @example
   * cc.moveBy(1, 100, 0).easing(cc.easeSineOut());
   */
  easing(...easings: CocosEasing[]): this {
    for (const each of easings) {
      checkObject('easing(): an easing, such as cc.easeSineIn(),', each);
      checkFunction('easing(): its easing method', each.easing);
    }
    this._easings = easings;
    return Object.assign(this, EASED);
  }

  /**
   * Makes a `Repeat` that plays this action `times` times in all, with its tag and flags.
   *
   * @example
   * console.log(cc.moveBy(1, 100, 0).repeat(3).getDuration()); // 3
   */
  repeat(times: number): Repeat {
    return labelledLike(this, new Repeat(this, times));
  }

  /**
   * Makes a `RepeatForever` of this action, with its tag and flags.
   *
   * @example
   * const spin = cc.rotateBy(1, 360).repeatForever();
   */
  repeatForever(): RepeatForever {
    return labelledLike(this, new RepeatForever(this));
  }

  /**
   * Makes a `Speed` that plays this action `factor` times as fast, with its tag and flags.
   *
   * @example
   * const dash = cc.moveBy(1, 100, 0).speed(2);
   */
  speed(factor: number): Speed {
    return labelledLike(this, new Speed(this, factor));
  }

  private _resetClock(): void {
    this._elapsed = 0;
    this._firstTick = true;
    this._done = false;
  }
}

const classOf = (action: ActionInterval): ActionInterval => Object.getPrototypeOf(action);

/** Laid over one action by `easing`, so that every subclass is eased without knowing of it. */
const EASED = {
  update(this: ActionInterval, progress: number): void {
    for (const easing of this._easings) progress = bend(easing, progress, this);
    classOf(this).update.call(this, progress);
  },
  clone(this: ActionInterval): ActionInterval {
    const copy = classOf(this).clone.call(this);
    return copy.easing(...this._easings);
  },
  reverse(this: ActionInterval): FiniteTimeAction {
    const opposite: FiniteTimeAction = classOf(this).reverse.call(this);
    if (!(opposite instanceof ActionInterval)) return opposite;
    // A reverse that began as a clone has these easings already; any others are its own.
    const own = opposite._easings.filter((easing) => !this._easings.includes(easing));
    return opposite.easing(...this._easings.map((easing) => easing.reverse()), ...own);
  },
  // An ease may turn back at any time.
  _forget(): void {},
};

function labelledLike<Made extends Action>(source: Action, made: Made): Made {
  made.setTag(source.getTag());
  made.setFlags(source.getFlags());
  return made;
}

function checkInterval(what: string, action: unknown): ActionInterval {
  if (action instanceof ActionInterval) return action;
  const { _name } = checkChild(what, action);
  fail(`${what} is a ${_name}, which takes no time. Put it in a Sequence with a DelayTime.`);
}

/** What Sequence and Repeat share: a playhead over steps. */
export abstract class Series extends ActionInterval {
  /** @internal */
  protected _playhead: Playhead | null = null;

  /** @internal */
  protected abstract _layOut(): Steps;

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    const isLive = (): boolean => this._playhead === playhead && this.target !== null;
    const playhead: Playhead = new Playhead(this._layOut(), target, isLive);
    this._playhead = playhead;
  }

  override update(progress: number): void {
    super.update(progress);
    this._checkStarted();
    if (this.target) this._playhead?.moveTo(progress);
  }

  override stop(): void {
    if (this.target) this._playhead?.current?.stop();
    super.stop();
  }

  /** @internal */
  override _rewind(): void {
    this._playhead?.rewind();
  }

  /** @internal */
  override _running(): readonly FiniteTimeAction[] {
    return this._playhead?.current ? [this._playhead.current] : [];
  }
}

/**
 * Plays an action `times` times in all, exactly as a `Sequence` of that many copies would.
 *
 * @example
 * const node = { x: 0, y: 0 };
 * const action = new Repeat(cc.moveBy(1, 100, 0), 3);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 150, y: 0 }
 */
export class Repeat extends Series {
  /**
   * The same as `new`. It takes an action and a number of passes.
   *
   * @example
   * Repeat.create(cc.moveBy(1, 100, 0), 3);
   */
  static readonly create: Create = create;
  private inner: FiniteTimeAction;
  private readonly times: number;

  constructor(action: FiniteTimeAction, times: number) {
    super(
      checkChild('Repeat: action', action).getDuration() * checkWhole('Repeat: times', times, 0),
    );
    this.inner = action;
    this.times = times;
  }

  /**
   * The action that is repeated.
   *
   * @example
   * console.log(cc.moveBy(1, 100, 0).repeat(3).getInnerAction().getDuration()); // 1
   */
  getInnerAction(): FiniteTimeAction {
    return this.inner;
  }

  // Unlike a Sequence, the engine's Repeat starts its child at once, and stops it on the last update.
  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    if (this.times) this._playhead?.enter(0);
  }

  override update(progress: number): void {
    const playhead = this._playhead;
    super.update(progress);
    if (progress === 1 && !gate.holding) playhead?.leave();
  }

  override clone(): this {
    return Object.assign(super.clone() as this, { inner: this.inner.clone() });
  }

  override reverse(): Repeat {
    return new Repeat(this.inner.reverse(), this.times);
  }

  /** @internal */
  protected override _layOut(): Steps {
    const length = this.inner.getDuration();
    const countless = this.times > 100_000;
    return { count: this.times, countless, at: () => this.inner, startOf: (pass) => pass * length };
  }

  /** @internal */
  override _endsInStep(): boolean {
    return true;
  }

  /** @internal */
  override _forget(): void {
    this._playhead?.forget();
    super._forget();
  }
}

/**
 * Plays an action again and again. It cannot be inside another action, other than a `Speed`.
 *
 * @example
 * const manager = new ActionManager();
 * const node = { x: 0, y: 0 };
 * manager.addAction(new RepeatForever(cc.moveBy(1, 100, 0)), node);
 * manager.update(0);
 * manager.update(2.5);
 * console.log(node.x); // 250
 */
export class RepeatForever extends ActionInterval {
  /**
   * The same as `new`.
   *
   * @example
   * RepeatForever.create(cc.rotateBy(1, 360));
   */
  static readonly create: Create = create;
  private inner: ActionInterval;
  /** @internal */
  _loop: Loop | null = null;

  constructor(action: ActionInterval) {
    super(0);
    this.inner = checkInterval('RepeatForever: action', action);
  }

  /**
   * The action that is repeated.
   *
   * @example
   * console.log(cc.moveBy(1, 100, 0).repeatForever().getInnerAction().getDuration()); // 1
   */
  getInnerAction(): ActionInterval {
    return this.inner;
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    this._dropped();
    this.inner.startWithTarget(target);
    this._loop = new Loop(this.inner, target);
  }

  override step(seconds: number): void {
    this._checkStarted();
    this._loop?.step(seconds);
  }

  override stop(): void {
    this._dropped();
    if (this.target) this.inner.stop();
    super.stop();
  }

  override isDone(): boolean {
    return false;
  }

  override clone(): this {
    return Object.assign(super.clone() as this, { inner: this.inner.clone(), _loop: null });
  }

  override reverse(): RepeatForever {
    return new RepeatForever(this.inner.reverse());
  }

  /**
   * Eases each pass.
   *
   * @example
   * cc.rotateBy(1, 360).repeatForever().easing(cc.easeSineInOut());
   */
  override easing(...easings: CocosEasing[]): this {
    this.inner.easing(...easings);
    return this;
  }

  /** @internal */
  override get _endless(): boolean {
    return true;
  }

  /** @internal */
  override _dropped(): void {
    this._loop?.interrupt();
  }

  /** @internal */
  override _rewind(): void {
    this.inner._rewind();
  }
}

/**
 * Plays an action `speed` times as fast. That factor may change as it plays. A `Speed` cannot be
 * inside another action.
 *
 * @example
 * const manager = new ActionManager();
 * const node = { x: 0, y: 0 };
 * manager.addAction(new Speed(cc.moveBy(1, 100, 0), 2), node);
 * manager.update(0);
 * manager.update(0.25);
 * console.log(node.x); // 50
 */
export class Speed extends Action {
  /**
   * The same as `new`. It takes an action and a factor.
   *
   * @example
   * Speed.create(cc.moveBy(1, 100, 0), 2);
   */
  static readonly create: Create = create;
  private inner: ActionInterval;
  private factor: number;

  constructor(action: ActionInterval, speed: number) {
    super();
    this.inner = checkInterval('Speed: action', action);
    this.factor = checkNumber('Speed: speed', speed);
  }

  /**
   * The action whose time is scaled.
   *
   * @example
   * console.log(cc.moveBy(1, 100, 0).speed(2).getInnerAction().getDuration()); // 1
   */
  getInnerAction(): ActionInterval {
    return this.inner;
  }

  /**
   * The factor: 1 is normal.
   *
   * @example
   * console.log(cc.moveBy(1, 100, 0).speed(2).getSpeed()); // 2
   */
  getSpeed(): number {
    return this.factor;
  }

  /**
   * Changes the factor, from the next step on.
   *
   * @example
   * const walk = cc.moveBy(1, 100, 0).speed(1);
   * walk.setSpeed(0.5); // slow motion
   */
  setSpeed(speed: number): void {
    this.factor = checkNumber('setSpeed(): speed', speed);
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    this.inner.startWithTarget(target);
  }

  override step(seconds: number): void {
    super.step(seconds);
    this.inner.step(seconds * this.factor);
  }

  override stop(): void {
    this.inner.stop();
    super.stop();
  }

  override isDone(): boolean {
    return this.inner.isDone();
  }

  override clone(): this {
    return Object.assign(super.clone() as this, { inner: this.inner.clone() });
  }

  override reverse(): Speed {
    return new Speed(this.inner.reverse(), this.factor);
  }

  /**
   * Eases the inner action.
   *
   * @example
   * cc.moveBy(1, 100, 0).speed(2).easing(cc.easeSineOut());
   */
  easing(...easings: CocosEasing[]): this {
    this.inner.easing(...easings);
    return this;
  }

  /**
   * Makes an action that plays the inner one `times` times in all, at this speed.
   *
   * @example
   * const threeDashes = cc.moveBy(1, 100, 0).speed(2).repeat(3);
   */
  repeat(times: number): Speed {
    return labelledLike(this, this.inner.repeat(times).speed(this.factor));
  }

  /**
   * An endless repeat of the inner action, at this speed.
   *
   * @example
   * const fastSpin = cc.rotateBy(1, 360).speed(2).repeatForever();
   */
  repeatForever(): Speed {
    return labelledLike(this, this.inner.repeatForever().speed(this.factor));
  }

  /** @internal */
  override _dropped(): void {
    this.inner._dropped();
  }
}
