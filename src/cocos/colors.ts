import { checkNumber, checkWhole, reject } from '../errors.js';
import { type Create, create } from './action.js';
import { mapFields, readFields } from './geometry.js';
import { ActionInterval } from './interval.js';
import { type CocosNode, nodeOf, nodeWith } from './node.js';
import { type Amounts, TO, Tween } from './tween.js';
import { TweenBy } from './tweens.js';

/** Red, green and blue, each 0 to 255. */
export interface Color {
  readonly r: number;
  readonly g: number;
  readonly b: number;
}

const CHANNELS = ['r', 'g', 'b'];

function bytes(who: string, amounts: Amounts): Amounts {
  return mapFields(amounts, (value, key) => {
    const what = `${who}: ${key}`;
    return checkNumber(what, value, 0) < 256 ? value : reject(what, 'from 0 to 255', value);
  });
}

/**
 * Changes the opacity to a value from 0 to 255, in `duration` seconds.
 *
 * @example
 * const node = { opacity: 200 };
 * const action = new FadeTo(2, 100);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { opacity: 150 }
 */
export class FadeTo extends Tween {
  /**
   * The same as `new`. It takes seconds and an opacity from 0 to 255.
   *
   * @example
   * FadeTo.create(2, 100);
   */
  static readonly create: Create = create;

  constructor(duration: number, opacity: number) {
    super(duration, bytes('FadeTo', { opacity }), TO);
  }
}

/** A whole fade. Its reverse returns to where this one began, or else is the opposite fade. */
export abstract class Fade extends Tween {
  /** The opacity at which this fade, or a clone of it, last began on each target. */
  private readonly began = new WeakMap<object, number>();
  /** The `began` of the fade that this one reverses. */
  private undoes: WeakMap<object, number> | null = null;

  constructor(duration: number, opacity: number) {
    super(duration, { opacity }, TO);
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    this.began.set(target, nodeOf(target).opacity!);
  }

  override reverse(): FadeIn | FadeOut {
    const opposite = new (this._amounts.opacity ? FadeOut : FadeIn)(this.getDuration());
    opposite.undoes = this.began;
    return opposite;
  }

  /** @internal */
  protected override _amountsFor(target: object): Amounts {
    const opacity = this.undoes?.get(target);
    return opacity === undefined ? this._amounts : { opacity };
  }
}

/**
 * Changes the opacity to 255, which is opaque, in `duration` seconds.
 *
 * @example
 * const node = { opacity: 55 };
 * const action = new FadeIn(2);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { opacity: 155 }
 */
export class FadeIn extends Fade {
  /**
   * The same as `new`. The duration is in seconds.
   *
   * @example
   * FadeIn.create(2);
   */
  static readonly create: Create = create;

  constructor(duration: number) {
    super(duration, 255);
  }
}

/**
 * Changes the opacity to 0, in `duration` seconds.
 *
 * @example
 * const node = { opacity: 200 };
 * const action = new FadeOut(2);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { opacity: 100 }
 */
export class FadeOut extends Fade {
  /**
   * The same as `new`. The duration is in seconds.
   *
   * @example
   * FadeOut.create(2);
   */
  static readonly create: Create = create;

  constructor(duration: number) {
    super(duration, 0);
  }
}

/**
 * Adds to the colour, in `duration` seconds. Each channel stays within 0 to 255.
 *
 * @example
 * const node = { r: 100, g: 100, b: 100 };
 * const action = new TintBy(2, 100, 0, -100);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { r: 150, g: 100, b: 50 }
 */
export class TintBy extends TweenBy {
  /**
   * The same as `new`. It takes seconds and changes to channels of 0 to 255.
   *
   * @example
   * TintBy.create(2, 100, 0, -100);
   */
  static readonly create: Create = create;

  constructor(duration: number, r: number, g: number, b: number) {
    super(duration, readFields('TintBy: color', { r, g, b }, CHANNELS));
  }
}

/**
 * Changes the colour to one whose channels are from 0 to 255, in `duration` seconds.
 *
 * @example
 * const node = { r: 100, g: 100, b: 100 };
 * const action = new TintTo(2, 200, 0, 0);
 * action.startWithTarget(node);
 * action.update(0.5); // half-way
 * console.log(node); // { r: 150, g: 50, b: 50 }
 */
export class TintTo extends Tween {
  /**
   * The same as `new`. It takes seconds and channels from 0 to 255.
   *
   * @example
   * TintTo.create(2, 200, 0, 0);
   */
  static readonly create: Create = create;

  constructor(duration: number, ...color: [color: Color] | [r: number, g: number, b: number]) {
    const [r, g, b] = color;
    const fields = typeof r === 'number' ? { r, g, b } : r;
    super(duration, bytes('TintTo', readFields('TintTo: color', fields, CHANNELS)), TO);
  }
}

/**
 * Hides and shows the target `blinks` times, in `duration` seconds. Stopping puts its visibility
 * back.
 *
 * @example
 * const node = { visible: true };
 * const action = new Blink(2, 3);
 * action.startWithTarget(node);
 * action.update(0.1);
 * console.log(node); // { visible: false }
 */
export class Blink extends ActionInterval {
  /**
   * The same as `new`. It takes seconds and a number of blinks.
   *
   * @example
   * Blink.create(2, 3);
   */
  static readonly create: Create = create;
  private readonly blinks: number;
  private node: CocosNode = {};
  private wasVisible = true;

  constructor(duration: number, blinks: number) {
    super(duration);
    this.blinks = checkWhole('Blink: blinks', blinks, 0);
  }

  override startWithTarget(target: object): void {
    super.startWithTarget(target);
    this.node = nodeWith('Blink', target, ['visible']);
    this.wasVisible = this.node.visible!;
  }

  override update(progress: number): void {
    super.update(progress);
    if (!this.target || this.isDone()) return;
    // Frames often fall exactly on a switch, where the engine's 32-bit rounding picks the side.
    const period = Math.fround(1 / this.blinks);
    this.node.visible = Math.fround(progress) % period > period / 2;
  }

  override stop(): void {
    if (this.target) this.node.visible = this.wasVisible;
    super.stop();
  }

  override reverse(): Blink {
    return new Blink(this.getDuration(), this.blinks);
  }
}
