import { checkNumber, checkWhole, reject } from '../errors.js';
import { type Create, create } from './action.js';

/**
 * One image of an `Animation`. It shows for `delayUnits` times the animation's delay per unit.
 *
 * @example
 * const held = new AnimationFrame('hit', 3);
 * console.log(new Animation([held], 0.25).getDuration()); // 0.75
 */
export class AnimationFrame {
  /**
   * The same as `new`.
   *
   * @example
   * AnimationFrame.create('face', 2);
   */
  static readonly create: Create = create;
  private readonly spriteFrame: unknown;
  private readonly delayUnits: number;
  private readonly userInfo: object | null;

  /** `spriteFrame` is any value that the node's `image` takes: a name, a texture, an index. */
  constructor(spriteFrame: unknown, delayUnits = 1, userInfo: object | null = null) {
    this.spriteFrame =
      spriteFrame ?? reject('AnimationFrame: spriteFrame', 'an image', spriteFrame);
    this.delayUnits = checkNumber('AnimationFrame: delayUnits', delayUnits, 0);
    this.userInfo = userInfo;
  }

  /**
   * The image.
   *
   * @example
   * console.log(new AnimationFrame('hit').getSpriteFrame()); // hit
   */
  getSpriteFrame(): unknown {
    return this.spriteFrame;
  }

  /**
   * How long it shows, in multiples of the animation's delay per unit.
   *
   * @example
   * console.log(new AnimationFrame('hit', 3).getDelayUnits()); // 3
   */
  getDelayUnits(): number {
    return this.delayUnits;
  }

  /**
   * What the node's `onFrameDisplayed` is given, if anything.
   *
   * @example
   * console.log(new AnimationFrame('hit', 1, { damage: 5 }).getUserInfo()); // { damage: 5 }
   */
  getUserInfo(): object | null {
    return this.userInfo;
  }
}

/**
 * The images that an `Animate` shows, and their timing. An image shows for `delayPerUnit` seconds
 * times its units, and the whole plays `loops` times. An image shows for `delayPerUnit` seconds
 * times its units, and the whole plays `loops` times.
 *
 * @example
 * const spin = new Animation(['face', new AnimationFrame('edge', 3)], 0.25);
 * console.log(spin.getDuration()); // 1
 */
export class Animation {
  /**
   * The same as `new`. It takes frames, the seconds of one unit, and a number of loops.
   *
   * @example
   * Animation.create(['face', 'edge'], 0.1, 3);
   */
  static readonly create: Create = create;
  private readonly frames: AnimationFrame[] = [];
  private delayPerUnit = 0;
  private loops = 1;
  private restoreOriginalFrame = false;

  /** Each of `frames` is an `AnimationFrame`, or an image that shows for one unit. */
  constructor(frames: readonly unknown[] = [], delayPerUnit = 0, loops = 1) {
    if (!Array.isArray(frames)) reject('Animation: frames', 'an array', frames);
    for (const frame of frames) this.addSpriteFrame(frame);
    this.setDelayPerUnit(delayPerUnit);
    this.setLoops(loops);
  }

  /**
   * An animation whose images each show for `delay` seconds.
   *
   * @example
   * const spin = Animation.createWithSpriteFrames(['face', 'edge'], 0.25);
   * console.log(spin.getDuration()); // 0.5
   */
  static createWithSpriteFrames(frames: readonly unknown[], delay = 0, loops = 1): Animation {
    return new this(frames, delay, loops);
  }

  /**
   * Adds an image at the end.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * spin.addSpriteFrame('back');
   * console.log(spin.getDuration()); // 0.75
   */
  addSpriteFrame(frame: unknown): void {
    this.frames.push(frame instanceof AnimationFrame ? frame : new AnimationFrame(frame));
  }

  /**
   * The frames of one loop.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * console.log(spin.getFrames()[1]?.getSpriteFrame()); // edge
   */
  getFrames(): readonly AnimationFrame[] {
    return this.frames;
  }

  /**
   * The sum of the frames' delay units, for one loop.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * console.log(spin.getTotalDelayUnits()); // 2
   */
  getTotalDelayUnits(): number {
    return this.frames.reduce((sum, frame) => sum + frame.getDelayUnits(), 0);
  }

  /**
   * The seconds of one loop.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * console.log(spin.getDuration()); // 0.5
   */
  getDuration(): number {
    return this.getTotalDelayUnits() * this.delayPerUnit;
  }

  /**
   * The seconds of one unit.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * console.log(spin.getDelayPerUnit()); // 0.25
   */
  getDelayPerUnit(): number {
    return this.delayPerUnit;
  }

  /**
   * Sets the seconds of one unit.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * spin.setDelayPerUnit(0.5);
   * console.log(spin.getDuration()); // 1
   */
  setDelayPerUnit(seconds: number): void {
    this.delayPerUnit = checkNumber('Animation: delayPerUnit', seconds, 0);
  }

  /**
   * How many times the frames play.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * console.log(spin.getLoops()); // 1
   */
  getLoops(): number {
    return this.loops;
  }

  /**
   * Sets how many times the frames play. The engine's -1 is 2³² − 1 times: as good as for ever.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * spin.setLoops(3);
   * console.log(cc.animate(spin).getDuration()); // 1.5
   */
  setLoops(loops: number): void {
    this.loops = loops === -1 ? 0xffff_ffff : checkWhole('Animation: loops', loops, 0);
  }

  /**
   * Whether stopping puts back the image from before.
   *
   * @example
   * console.log(new Animation().getRestoreOriginalFrame()); // false
   */
  getRestoreOriginalFrame(): boolean {
    return this.restoreOriginalFrame;
  }

  /**
   * Sets whether stopping puts back the image from before.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * spin.setRestoreOriginalFrame(true);
   */
  setRestoreOriginalFrame(restore: boolean): void {
    this.restoreOriginalFrame = restore;
  }

  /**
   * A copy that can be changed by itself.
   *
   * @example
   * const spin = new Animation(['face', 'edge'], 0.25);
   * spin.clone().setLoops(3);
   * console.log(spin.getLoops()); // 1
   */
  clone(): Animation {
    return withFrames(this, this.frames);
  }
}

export function withFrames(animation: Animation, frames: readonly AnimationFrame[]): Animation {
  const copy = new Animation(frames, animation.getDelayPerUnit(), animation.getLoops());
  copy.setRestoreOriginalFrame(animation.getRestoreOriginalFrame());
  return copy;
}
