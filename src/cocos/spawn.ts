import { type Children, type FiniteTimeAction, joinList, listOf, readChildren } from './action.js';
import { ActionInterval } from './interval.js';
import { DelayTime, Sequence } from './sequence.js';

/** Beyond this many, the engine's groups within groups would only cost stack. */
const MAX_GROUPS = 32;

function padded(action: FiniteTimeAction, duration: number): FiniteTimeAction {
  const rest = duration - action.getDuration();
  return rest > 0 ? new Sequence(action, new DelayTime(rest)) : action;
}

/**
 * Makes all children last `duration`, grouped as the engine groups them: a longer child pads all
 * before it as one. That decides when each reads its start values, and so shows in the motion.
 */
function equalize(children: FiniteTimeAction[], duration: number): FiniteTimeAction[] {
  let lanes: FiniteTimeAction[] = [];
  let length = children[0]!.getDuration();
  let groups = 0;
  for (const child of children) {
    if (child.getDuration() > length) {
      const group = lanes.length > 1 ? Spawn._ofLanes(lanes, length) : lanes[0]!;
      length = ++groups < MAX_GROUPS ? child.getDuration() : duration;
      lanes = [padded(group, length)];
    }
    lanes.push(padded(child, length));
  }
  return lanes;
}

/**
 * Plays actions together, and lasts as long as the longest.
 *
 * @example
 * const node = { x: 0, y: 0, opacity: 200 };
 * const action = new Spawn(cc.moveBy(1, 100, 0), cc.fadeOut(2));
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { x: 100, y: 0, opacity: 100 }
 */
export class Spawn extends ActionInterval {
  /** The children, each made as long as the whole. */
  private lanes: FiniteTimeAction[];
  /** Lets an update notice that a callback has started this action anew. */
  private starts = 0;

  constructor(...actions: Children) {
    const children = readChildren('Spawn', actions);
    super(children.reduce((longest, child) => Math.max(longest, child.getDuration()), 0));
    this.lanes = equalize(children, this.getDuration());
  }

  /**
   * A spawn of a list or an array of actions, which may close with null.
   *
   * @example
   * Spawn.create(cc.moveBy(1, 100, 0), cc.fadeOut(2));
   */
  static create(...actions: Children): Spawn {
    return new this(listOf(actions));
  }

  /**
   * A spawn of exactly two actions.
   *
   * @example
   * Spawn.createWithTwoActions(cc.moveBy(1, 100, 0), cc.fadeOut(1));
   */
  static createWithTwoActions(first: FiniteTimeAction, second: FiniteTimeAction): Spawn {
    return new this(first, second, null);
  }

  /**
   * A spawn of `first` and `rest`, which may close with null.
   *
   * @example
   * Spawn.createWithVariableList(cc.moveBy(1, 100, 0), [cc.fadeOut(1), null]);
   */
  static createWithVariableList(
    first: FiniteTimeAction,
    rest: Iterable<FiniteTimeAction | null> = [],
  ): Spawn {
    return new this(joinList(first, rest));
  }

  /** @internal Skips the padding, which a rounding error in a lane's length would set off again. */
  static _ofLanes(lanes: FiniteTimeAction[], duration: number): Spawn {
    return Object.assign(new Spawn(new DelayTime(duration)), { lanes });
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    this.starts++;
    for (const lane of this.lanes) lane.startWithTarget(target);
  }

  override update(progress: number): void {
    super.update(progress);
    this._checkStarted();
    const { starts } = this;
    for (const lane of this.lanes) {
      if (this.target && this.starts === starts) lane._advance(progress);
    }
  }

  override stop(): void {
    if (this.target) for (const lane of this.lanes) lane.stop();
    super.stop();
  }

  override clone(): this {
    return Object.assign(super.clone() as this, { lanes: this.lanes.map((lane) => lane.clone()) });
  }

  override reverse(): Spawn {
    const lanes = this.lanes.map((lane) => lane.reverse());
    return Spawn._ofLanes(lanes, this.getDuration());
  }

  /** @internal */
  override _rewind(): void {
    for (const lane of this.lanes.toReversed()) lane._rewind();
  }

  /** @internal */
  override _running(): readonly FiniteTimeAction[] {
    return this.lanes;
  }
}
