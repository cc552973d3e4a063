import { checkObject } from '../errors.js';
import { Action, type Create, create } from './action.js';
import { type Point, type Rect, type Size, readFields, readPoint } from './geometry.js';
import { type NumericNode, nodeOf, numericNode } from './node.js';
import { clamp } from './numbers.js';

const AXES = [
  ['x', 'width'],
  ['y', 'height'],
] as const;

/**
 * Scrolls its target, a layer, so that another node stays in the middle of the window.
 *
 * @example
 * const manager = new ActionManager();
 * const [hero, layer] = [{ x: 500, y: 90 }, { x: 0, y: 0 }];
 * manager.addAction(new Follow(hero, null, cc.size(320, 180)), layer);
 * manager.update(0);
 * console.log(layer); // { x: -340, y: 0 }
 */
export class Follow extends Action {
  /**
   * The same as `new`.
   *
   * @example
   * Follow.create({ x: 0, y: 0 }, null, cc.size(320, 180));
   */
  static readonly create: Create = create;
  private readonly followed: object;
  private readonly bounds: Rect | null;
  private readonly winSize: Size;
  private offset: Point = { x: 0, y: 0 };
  private layer: NumericNode = {};

  /**
   * `bounds` is the part of the world that the window must stay within. `winSize` is what the engine
   * asks its director for; without it, the followed node is kept at the origin.
   */
  constructor(
    followed: object,
    bounds: Rect | null = null,
    winSize: Size = { width: 0, height: 0 },
  ) {
    super();
    this.followed = checkObject('Follow: the followed node', followed);
    const rect = bounds && readFields('Follow: bounds', bounds, ['x', 'y', 'width', 'height']);
    // To the engine, a rectangle of zeros means none.
    this.bounds = rect && Object.values(rect).some(Boolean) ? rect : null;
    this.winSize = readFields('Follow: winSize', winSize, ['width', 'height']);
  }

  /**
   * Keeps the followed node at an offset from the middle, in the units of its `x` and `y`.
   *
   * @example
   * const hero = { x: 0, y: 0 };
   * const lookAhead = Follow.createWithOffset(hero, -40, 0, null, cc.size(320, 180));
   */
  static createWithOffset(
    followed: object,
    xOffset: number,
    yOffset: number,
    bounds?: Rect | null,
    winSize?: Size,
  ): Follow {
    const follow = new this(followed, bounds, winSize);
    follow.offset = readPoint('Follow: offset', { x: xOffset, y: yOffset });
    return follow;
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    [this.layer] = numericNode('Follow', target, ['x', 'y']);
  }

  override step(seconds: number): void {
    super.step(seconds);
    const { bounds, winSize } = this;
    // The engine leaves the layer alone when the whole world fits in the window.
    if (!this.target || (bounds && AXES.every(([, side]) => bounds[side] <= winSize[side]))) return;
    const position = readPoint('Follow: the followed node', nodeOf(this.followed));
    for (const [axis, side] of AXES) {
      const centred = winSize[side] / 2 + this.offset[axis] - position[axis];
      const most = bounds ? 0 - bounds[axis] : Infinity;
      const least = bounds ? most - bounds[side] + winSize[side] : -Infinity;
      this.layer[axis] = least > most ? (least + most) / 2 : clamp(centred, least, most);
    }
  }

  /**
   * Whether the followed node's `running` is false.
   *
   * @example
   * console.log(cc.follow({ x: 0, y: 0, running: false }).isDone()); // true
   */
  override isDone(): boolean {
    return nodeOf(this.followed).running === false;
  }

  override clone(): this {
    return super.clone() as this;
  }

  override reverse(): Follow {
    return this.clone();
  }

  /** @internal */
  override get _endless(): boolean {
    return true;
  }
}
