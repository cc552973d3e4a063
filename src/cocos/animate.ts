import { reject } from '../errors.js';
import { type Create, create } from './action.js';
import { Animation, type AnimationFrame, withFrames } from './animation.js';
import { gate, mustHold } from './gate.js';
import { ActionInterval } from './interval.js';
import { type CocosNode, nodeWith } from './node.js';
import { clamp, reached } from './numbers.js';

/**
 * Shows the images of an `Animation` in turn, by setting the node's `image`.
 *
 * @example
 * const node = { image: '' };
 * const action = new Animate(new Animation(['face', 'edge'], 0.1));
 * action.startWithTarget(node);
 * action.update(0.75);
 * console.log(node); // { image: 'edge' }
 */
export class Animate extends ActionInterval {
  /**
   * The same as `new`.
   *
   * @example
   * Animate.create(new Animation(['face', 'edge'], 0.1));
   */
  static readonly create: Create = create;
  private readonly animation: Animation;
  // The frames and loops as they were when this action was made, which fixed its duration.
  private readonly frames: readonly AnimationFrame[];
  private readonly loops: number;
  /** The second at which each frame begins within a loop, and then the loop's length. */
  private readonly starts = [0];
  private node: CocosNode = {};
  private original: unknown;
  // Positions count frames through all loops; -1 is before the first.
  private position = -1;
  private furthest = -1;
  /** The gate's count of rewinds, as last seen. */
  private rewinds = 0;

  constructor(animation: Animation) {
    if (!(animation instanceof Animation)) reject('Animate: animation', 'an Animation', animation);
    super(animation.getDuration() * animation.getLoops());
    this.animation = animation;
    this.frames = [...animation.getFrames()];
    this.loops = Math.max(animation.getLoops(), 1);
    for (const frame of this.frames) {
      this.starts.push(this.starts.at(-1)! + frame.getDelayUnits() * animation.getDelayPerUnit());
    }
  }

  /**
   * What is being shown.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * console.log(cc.animate(spin).getAnimation().getDuration()); // 0.5
   */
  getAnimation(): Animation {
    return this.animation;
  }

  /**
   * The index of the frame that shows now, from 0.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * const action = cc.animate(spin);
   * action.startWithTarget({ image: '' });
   * action.update(0.75);
   * console.log(action.getCurrentFrameIndex()); // 1
   */
  getCurrentFrameIndex(): number {
    return this.position < 0 ? 0 : this.position % this.frames.length;
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    this.node = nodeWith('Animate', target, ['image']);
    this.original = this.node.image;
    this.position = this.furthest = -1;
  }

  override update(progress: number): void {
    super.update(progress);
    if (!this.target || !this.frames.length) return;
    this.armAfterRewind();
    const count = this.frames.length * this.loops;
    const seconds = clamp(progress, 0, 1) * this.startOf(count);
    let back = this.position;
    while (back > 0 && !reached(seconds, this.startOf(back))) back--;
    if (back < this.position || this.mustShowAgain(back)) this.show(back);
    // Frames that a long step jumps over are shown too, so that none loses its notice.
    const isDue = (next: number): boolean => next < count && reached(seconds, this.startOf(next));
    for (let next; this.target && isDue((next = this.position + 1));) {
      if (this.noticeAt(next) && mustHold()) return;
      this.show(next);
    }
  }

  override stop(): void {
    if (this.target && this.animation.getRestoreOriginalFrame()) this.node.image = this.original;
    super.stop();
  }

  override clone(): this {
    return super.clone() as this;
  }

  override reverse(): Animate {
    return new Animate(withFrames(this.animation, this.frames.toReversed()));
  }

  /** @internal */
  override _rewind(): void {
    this.armAfterRewind();
    this.node.image = this.original;
    this.position = -1;
  }

  /** After a stage's rewind, the frames ahead give their notices again. */
  private armAfterRewind(): void {
    if (this.rewinds !== gate.rewinds) this.furthest = this.position;
    this.rewinds = gate.rewinds;
  }

  /** A frame's notice, if it has one that is still to be given. */
  private noticeAt(position: number): object | null {
    const userInfo = this.frames[position % this.frames.length]!.getUserInfo();
    return position > this.furthest && userInfo && Object.keys(userInfo).length ? userInfo : null;
  }

  /** Whether time has come back from the end, where stopping put the original image back. */
  private mustShowAgain(position: number): boolean {
    const isLast = position === this.frames.length * this.loops - 1;
    return isLast && this.animation.getRestoreOriginalFrame() && this.node.image === this.original;
  }

  private startOf(position: number): number {
    const { length } = this.frames;
    return Math.floor(position / length) * this.starts[length]! + this.starts[position % length]!;
  }

  private show(position: number): void {
    const frame = this.frames[position % this.frames.length]!;
    this.position = position;
    this.node.image = frame.getSpriteFrame();
    const notice = this.noticeAt(position);
    this.furthest = Math.max(this.furthest, position);
    if (notice && gate.calls === 'fire') this.node.onFrameDisplayed?.(notice);
  }
}
