import { checkNumber, checkWhole, reject } from '../errors.js';
import { type Create, create } from './action.js';

/** One image of an `Animation`, and how long it shows. */
export class AnimationFrame {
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

  /** The image. */
  getSpriteFrame(): unknown {
    return this.spriteFrame;
  }

  /** How long it shows, in multiples of the animation's delay per unit. */
  getDelayUnits(): number {
    return this.delayUnits;
  }

  /** What the node's `onFrameDisplayed` is given, if anything. */
  getUserInfo(): object | null {
    return this.userInfo;
  }
}

/** The images that an `Animate` shows, and their timing. */
export class Animation {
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

  /** An animation whose images each show for `delay` seconds. */
  static createWithSpriteFrames(frames: readonly unknown[], delay = 0, loops = 1): Animation {
    return new this(frames, delay, loops);
  }

  /** Adds an image at the end. */
  addSpriteFrame(frame: unknown): void {
    this.frames.push(frame instanceof AnimationFrame ? frame : new AnimationFrame(frame));
  }

  /** The frames of one loop. */
  getFrames(): readonly AnimationFrame[] {
    return this.frames;
  }

  /** The units of one loop. */
  getTotalDelayUnits(): number {
    return this.frames.reduce((sum, frame) => sum + frame.getDelayUnits(), 0);
  }

  /** The seconds of one loop. */
  getDuration(): number {
    return this.getTotalDelayUnits() * this.delayPerUnit;
  }

  /** The seconds of one unit. */
  getDelayPerUnit(): number {
    return this.delayPerUnit;
  }

  /** Sets the seconds of one unit. */
  setDelayPerUnit(seconds: number): void {
    this.delayPerUnit = checkNumber('Animation: delayPerUnit', seconds, 0);
  }

  /** How many times the frames play. */
  getLoops(): number {
    return this.loops;
  }

  /** Sets how many times the frames play. The engine's -1 is 2³² − 1 times: as good as for ever. */
  setLoops(loops: number): void {
    this.loops = loops === -1 ? 0xffff_ffff : checkWhole('Animation: loops', loops, 0);
  }

  /** Whether stopping puts back the image from before. */
  getRestoreOriginalFrame(): boolean {
    return this.restoreOriginalFrame;
  }

  /** Sets whether stopping puts back the image from before. */
  setRestoreOriginalFrame(restore: boolean): void {
    this.restoreOriginalFrame = restore;
  }

  /** A copy that can be changed by itself. */
  clone(): Animation {
    return withFrames(this, this.frames);
  }
}

export function withFrames(animation: Animation, frames: readonly AnimationFrame[]): Animation {
  const copy = new Animation(frames, animation.getDelayPerUnit(), animation.getLoops());
  copy.setRestoreOriginalFrame(animation.getRestoreOriginalFrame());
  return copy;
}
