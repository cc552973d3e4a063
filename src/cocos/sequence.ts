import { checkFunction } from '../errors.js';
import {
  type Children,
  type Create,
  FiniteTimeAction,
  create,
  joinList,
  listOf,
  readChildren,
} from './action.js';
import { ActionInterval, Series } from './interval.js';
import type { Steps } from './playhead.js';

/** Sees an update of a sequence's child, and takes it over by returning true. */
export type UpdateHook = (progress: number, action: FiniteTimeAction) => boolean | void;

/** Sequences nested deeper than this play as one flat list, so that depth costs no stack or time. */
const MAX_DEPTH = 8;

/**
 * Does nothing, in no time. The engine pairs it with an only child.
 *
 * @example
 * console.log(new ExtraAction().getDuration()); // 0
 */
export class ExtraAction extends FiniteTimeAction {
  /**
   * The same as `new`.
   *
   * @example
   * ExtraAction.create();
   */
  static readonly create: Create = create;

  override step(): void {}

  override reverse(): ExtraAction {
    return new ExtraAction();
  }
}

/** The partner of an only child. It absorbs an ease's overshoot, and no hook sees it. */
class Filler extends ExtraAction {
  override reverse(): Filler {
    return new Filler();
  }
}

/**
 * Waits for `duration` seconds.
 *
 * @example
 * console.log(cc.sequence(new DelayTime(2), cc.fadeOut(1)).getDuration()); // 3
 */
export class DelayTime extends ActionInterval {
  /**
   * The same as `new`. The duration is in seconds.
   *
   * @example
   * DelayTime.create(0.5);
   */
  static readonly create: Create = create;

  constructor(duration: number) {
    super(duration);
  }

  override reverse(): DelayTime {
    return new DelayTime(this.getDuration());
  }
}

/**
 * Plays actions one after another.
 *
 * @example
 * const node = { x: 0, y: 0 };
 * const action = new Sequence(cc.moveBy(1, 100, 0), cc.moveBy(1, 0, 100));
 * action.startWithTarget(node);
 * action.update(0.75);
 * console.log(node); // { x: 100, y: 50 }
 */
export class Sequence extends Series {
  private children: FiniteTimeAction[];
  private hook: UpdateHook | null = null;
  /** How many sequences stand directly inside one another here, this one included. */
  private depth: number;

  constructor(...actions: Children) {
    const children = readChildren('Sequence', actions);
    super(children.reduce((sum, child) => sum + child.getDuration(), 0));
    this.children = children.length > 1 ? children : [...children, new Filler()];
    this.depth = Sequence.depthOf(children);
  }

  /**
   * A sequence of a list or an array of actions, which may close with null.
   *
   * @example
   * Sequence.create(cc.moveBy(1, 100, 0), cc.moveBy(1, 0, 100));
   */
  static create(...actions: Children): Sequence {
    return new this(listOf(actions));
  }

  /**
   * A sequence of exactly two actions.
   *
   * @example
   * Sequence.createWithTwoActions(cc.fadeOut(1), cc.hide());
   */
  static createWithTwoActions(first: FiniteTimeAction, second: FiniteTimeAction): Sequence {
    return new this(first, second, null);
  }

  /**
   * A sequence of `first` and then `rest`, which may close with null.
   *
   * @example
   * Sequence.createWithVariableList(cc.delayTime(1), [cc.fadeOut(1), cc.hide(), null]);
   */
  static createWithVariableList(
    first: FiniteTimeAction,
    rest: Iterable<FiniteTimeAction | null> = [],
  ): Sequence {
    return new this(joinList(first, rest));
  }

  /**
   * Shows `hook` each update of this sequence's own children, with the child's progress from 0 to
   * 1. If it returns true, the child is not updated. Null removes the hook.
   *
   * @example
   * const action = cc.sequence(cc.delayTime(1), cc.delayTime(1));
   * action.setUpdateHook((progress) => console.log(progress)); // 0.5
   * action.startWithTarget({});
   * action.update(0.25);
   */
  setUpdateHook(hook: UpdateHook | null): void {
    this.hook = hook === null ? null : checkFunction('setUpdateHook(): hook', hook);
  }

  override clone(): this {
    const copy = super.clone() as this;
    copy.children = this.flatten().map((child) => child.clone());
    copy.depth = Sequence.depthOf(copy.children);
    return copy;
  }

  override reverse(): Sequence {
    const children = this.flatten().map((child) => child.reverse());
    const opposite = new Sequence(children.reverse());
    opposite.hook = this.hook;
    return opposite;
  }

  /** @internal */
  protected override _layOut(): Steps {
    const steps = this.flatten();
    const starts = [0];
    for (const step of steps) starts.push(starts.at(-1)! + step.getDuration());
    const areOwnChildren = steps.length === this.children.length;
    return {
      count: steps.length,
      at: (index) => steps[index]!,
      startOf: (index) => starts[index]!,
      intercept: (progress, step) =>
        areOwnChildren && !(step instanceof Filler) && this.hook?.(progress, step) === true,
    };
  }

  /** @internal */
  override _endsInStep(): boolean {
    return !(this.children.at(-1) instanceof DelayTime);
  }

  private static depthOf(children: FiniteTimeAction[]): number {
    const inner = (child: FiniteTimeAction): number =>
      child instanceof Sequence ? child.depth : 0;
    return 1 + children.reduce((most, child) => Math.max(most, inner(child)), 0);
  }

  /** The children, with each deep sequence that adds nothing of its own replaced by its children. */
  private flatten(): FiniteTimeAction[] {
    if (this.hook || this.depth <= MAX_DEPTH) return this.children;
    const steps: FiniteTimeAction[] = [];
    const pending = this.children.toReversed();
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (next instanceof Sequence && next.depth >= MAX_DEPTH && next.isPlain()) {
        for (const child of next.children.toReversed()) pending.push(child);
      } else steps.push(next);
    }
    return steps;
  }

  private isPlain(): boolean {
    return this.constructor === Sequence && !this.hook && !this._easings.length;
  }
}
