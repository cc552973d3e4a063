// The shorthands of Cocos2d-JS. The entry point exports this module as `cc`.
import { checkFunction } from '../errors.js';
import { type Children, type Maker, listOf } from './action.js';
import {
  type CocosEasing,
  bezierEasing,
  elasticEasing,
  familyEasing,
  rateEasing,
} from './easings.js';
import type { CocosNode } from './node.js';
import type { Point, Rect, Size } from './geometry.js';
import { Animate } from './animate.js';
import { Blink, FadeIn, FadeOut, FadeTo, TintBy, TintTo } from './colors.js';
import { Follow } from './follow.js';
import {
  CallFuncN,
  FlipX,
  FlipY,
  Hide,
  Place,
  RemoveSelf,
  Show,
  ToggleVisibility,
} from './instants.js';
import { Repeat, RepeatForever, Speed } from './interval.js';
import { BezierBy, BezierTo, JumpBy, JumpTo, MoveBy, MoveTo } from './paths.js';
import { DelayTime, Sequence } from './sequence.js';
import { Spawn } from './spawn.js';
import { CardinalSplineBy, CardinalSplineTo, CatmullRomBy, CatmullRomTo } from './splines.js';
import {
  ProgressFromTo,
  ProgressTo,
  ResizeBy,
  ResizeTo,
  RotateBy,
  RotateTo,
  ScaleBy,
  ScaleTo,
  SkewBy,
  SkewTo,
} from './tweens.js';
import { ActionFloat, ActionTween } from './values.js';
import { ReverseTime, TargetedAction } from './wrappers.js';

function maker<Args extends unknown[], Made>(
  Class: new (...args: Args) => Made,
): (...args: Args) => Made {
  return (...args) => new Class(...args);
}

/**
 * A point, in the units of a node's `x` and `y`, with y up.
 *
 * @example
 * console.log(cc.p(10, 20)); // { x: 10, y: 20 }
 */
export const p = (x = 0, y = 0): Point => ({ x, y });
/**
 * A size, in the units of a node's `x` and `y`.
 *
 * @example
 * console.log(cc.size(320, 180)); // { width: 320, height: 180 }
 */
export const size = (width = 0, height = 0): Size => ({ width, height });
/**
 * A rectangle, from its bottom left corner.
 *
 * @example
 * console.log(cc.rect(0, 0, 320, 180)); // { x: 0, y: 0, width: 320, height: 180 }
 */
export const rect = (x = 0, y = 0, width = 0, height = 0): Rect => ({ x, y, width, height });

/**
 * Calls `callback(target, data)`, with `self` as its `this`.
 *
 * @example
 * cc.callFunc((enemy: { hp: number }) => (enemy.hp -= 5));
 */
export function callFunc<Target extends object = CocosNode, Self = undefined, Data = undefined>(
  callback: (this: Self, target: Target, data: Data) => unknown,
  self?: Self,
  data?: Data,
): CallFuncN<Target> {
  checkFunction('cc.callFunc(): callback', callback);
  return new CallFuncN((target: Target) => callback.call(self as Self, target, data as Data));
}

/**
 * Makes a `Sequence`.
 *
 * @example
 * cc.sequence(cc.moveBy(1, 100, 0), cc.moveBy(1, 0, 100));
 */
export const sequence = (...actions: Children): Sequence => new Sequence(listOf(actions));
/**
 * Makes a `DelayTime`. The duration is in seconds.
 *
 * @example
 * cc.delayTime(0.5);
 */
export const delayTime: Maker<typeof DelayTime> = maker(DelayTime);
/**
 * Makes a `Spawn`.
 *
 * @example
 * cc.spawn(cc.moveBy(1, 100, 0), cc.fadeOut(2));
 */
export const spawn = (...actions: Children): Spawn => new Spawn(listOf(actions));
/**
 * Makes a `Repeat`. It takes an action and a number of passes.
 *
 * @example
 * cc.repeat(cc.moveBy(1, 100, 0), 3);
 */
export const repeat: Maker<typeof Repeat> = maker(Repeat);
/**
 * Makes a `RepeatForever`.
 *
 * @example
 * cc.repeatForever(cc.rotateBy(1, 360));
 */
export const repeatForever: Maker<typeof RepeatForever> = maker(RepeatForever);
/**
 * Makes a `Speed`. It takes an action and a factor.
 *
 * @example
 * cc.speed(cc.moveBy(1, 100, 0), 2);
 */
export const speed: Maker<typeof Speed> = maker(Speed);
/**
 * Makes a `ReverseTime`.
 *
 * @example
 * cc.reverseTime(cc.moveBy(1, 100, 0));
 */
export const reverseTime: Maker<typeof ReverseTime> = maker(ReverseTime);
/**
 * Makes a `TargetedAction`.
 *
 * @example
 * cc.targetedAction({ x: 0, y: 0 }, cc.moveBy(1, 100, 0));
 */
export const targetedAction: Maker<typeof TargetedAction> = maker(TargetedAction);
/**
 * Makes a `MoveBy`. It takes seconds and an offset.
 *
 * @example
 * cc.moveBy(2, 100, 0);
 */
export const moveBy: Maker<typeof MoveBy> = maker(MoveBy);
/**
 * Makes a `MoveTo`. It takes seconds and a position.
 *
 * @example
 * cc.moveTo(2, 100, 0);
 */
export const moveTo: Maker<typeof MoveTo> = maker(MoveTo);
/**
 * Makes a `JumpBy`. It takes seconds, an offset, a height and a number of hops.
 *
 * @example
 * cc.jumpBy(2, cc.p(100, 0), 30, 1);
 */
export const jumpBy: Maker<typeof JumpBy> = maker(JumpBy);
/**
 * Makes a `JumpTo`. It takes seconds, a position, a height and a number of hops.
 *
 * @example
 * cc.jumpTo(2, cc.p(100, 0), 30, 1);
 */
export const jumpTo: Maker<typeof JumpTo> = maker(JumpTo);
/**
 * Makes a `BezierBy`. The duration is in seconds.
 *
 * @example
 * cc.bezierBy(2, [cc.p(0, 80), cc.p(100, 80), cc.p(100, 0)]);
 */
export const bezierBy: Maker<typeof BezierBy> = maker(BezierBy);
/**
 * Makes a `BezierTo`. The duration is in seconds.
 *
 * @example
 * cc.bezierTo(2, [cc.p(0, 80), cc.p(100, 80), cc.p(100, 0)]);
 */
export const bezierTo: Maker<typeof BezierTo> = maker(BezierTo);
/**
 * Makes a `CardinalSplineBy`. The duration is in seconds.
 *
 * @example
 * cc.cardinalSplineBy(2, [cc.p(0, 0), cc.p(50, 40), cc.p(100, 0)], 0);
 */
export const cardinalSplineBy: Maker<typeof CardinalSplineBy> = maker(CardinalSplineBy);
/**
 * Makes a `CardinalSplineTo`. The duration is in seconds.
 *
 * @example
 * cc.cardinalSplineTo(2, [cc.p(0, 0), cc.p(50, 40), cc.p(100, 0)], 0);
 */
export const cardinalSplineTo: Maker<typeof CardinalSplineTo> = maker(CardinalSplineTo);
/**
 * Makes a `CatmullRomBy`. The duration is in seconds.
 *
 * @example
 * cc.catmullRomBy(2, [cc.p(0, 0), cc.p(50, 40), cc.p(100, 0)]);
 */
export const catmullRomBy: Maker<typeof CatmullRomBy> = maker(CatmullRomBy);
/**
 * Makes a `CatmullRomTo`. The duration is in seconds.
 *
 * @example
 * cc.catmullRomTo(2, [cc.p(0, 0), cc.p(50, 40), cc.p(100, 0)]);
 */
export const catmullRomTo: Maker<typeof CatmullRomTo> = maker(CatmullRomTo);
/**
 * Makes a `RotateBy`. It takes seconds and degrees clockwise.
 *
 * @example
 * cc.rotateBy(2, 90);
 */
export const rotateBy: Maker<typeof RotateBy> = maker(RotateBy);
/**
 * Makes a `RotateTo`. It takes seconds and degrees clockwise.
 *
 * @example
 * cc.rotateTo(2, 270);
 */
export const rotateTo: Maker<typeof RotateTo> = maker(RotateTo);
/**
 * Makes a `ScaleBy`. It takes seconds and a factor.
 *
 * @example
 * cc.scaleBy(2, 3);
 */
export const scaleBy: Maker<typeof ScaleBy> = maker(ScaleBy);
/**
 * Makes a `ScaleTo`. It takes seconds and a factor.
 *
 * @example
 * cc.scaleTo(2, 3);
 */
export const scaleTo: Maker<typeof ScaleTo> = maker(ScaleTo);
/**
 * Makes a `SkewBy`. It takes seconds and degrees.
 *
 * @example
 * cc.skewBy(2, 30, 0);
 */
export const skewBy: Maker<typeof SkewBy> = maker(SkewBy);
/**
 * Makes a `SkewTo`. It takes seconds and degrees.
 *
 * @example
 * cc.skewTo(2, 30, 0);
 */
export const skewTo: Maker<typeof SkewTo> = maker(SkewTo);
/**
 * Makes a `ResizeBy`. The duration is in seconds.
 *
 * @example
 * cc.resizeBy(2, cc.size(100, 0));
 */
export const resizeBy: Maker<typeof ResizeBy> = maker(ResizeBy);
/**
 * Makes a `ResizeTo`. The duration is in seconds.
 *
 * @example
 * cc.resizeTo(2, cc.size(100, 20));
 */
export const resizeTo: Maker<typeof ResizeTo> = maker(ResizeTo);
/**
 * Makes a `ProgressTo`. It takes seconds and a percentage.
 *
 * @example
 * cc.progressTo(2, 100);
 */
export const progressTo: Maker<typeof ProgressTo> = maker(ProgressTo);
/**
 * Makes a `ProgressFromTo`. It takes seconds and two percentages.
 *
 * @example
 * cc.progressFromTo(2, 100, 50);
 */
export const progressFromTo: Maker<typeof ProgressFromTo> = maker(ProgressFromTo);
/**
 * Makes a `FadeIn`. The duration is in seconds.
 *
 * @example
 * cc.fadeIn(2);
 */
export const fadeIn: Maker<typeof FadeIn> = maker(FadeIn);
/**
 * Makes a `FadeOut`. The duration is in seconds.
 *
 * @example
 * cc.fadeOut(2);
 */
export const fadeOut: Maker<typeof FadeOut> = maker(FadeOut);
/**
 * Makes a `FadeTo`. It takes seconds and an opacity from 0 to 255.
 *
 * @example
 * cc.fadeTo(2, 100);
 */
export const fadeTo: Maker<typeof FadeTo> = maker(FadeTo);
/**
 * Makes a `TintBy`. It takes seconds and changes to channels of 0 to 255.
 *
 * @example
 * cc.tintBy(2, 100, 0, -100);
 */
export const tintBy: Maker<typeof TintBy> = maker(TintBy);
/**
 * Makes a `TintTo`. It takes seconds and channels from 0 to 255.
 *
 * @example
 * cc.tintTo(2, 200, 0, 0);
 */
export const tintTo: Maker<typeof TintTo> = maker(TintTo);
/**
 * Makes a `Blink`. It takes seconds and a number of blinks.
 *
 * @example
 * cc.blink(2, 3);
 */
export const blink: Maker<typeof Blink> = maker(Blink);
/**
 * Makes an `ActionFloat`. The duration is in seconds.
 *
 * @example
 * cc.actionFloat(2, 0, 100, console.log);
 */
export const actionFloat: Maker<typeof ActionFloat> = maker(ActionFloat);
/**
 * Makes an `ActionTween`. The duration is in seconds.
 *
 * @example
 * cc.actionTween(2, 'volume', 1, 0);
 */
export const actionTween: Maker<typeof ActionTween> = maker(ActionTween);
/**
 * Makes an `Animate`.
 *
 * @example
 * cc.animate(new Animation(['face', 'edge'], 0.1));
 */
export const animate: Maker<typeof Animate> = maker(Animate);
/**
 * Makes a `Follow`.
 *
 * @example
 * cc.follow({ x: 0, y: 0 }, null, cc.size(320, 180));
 */
export const follow: Maker<typeof Follow> = maker(Follow);
/**
 * Makes a `Show`.
 *
 * @example
 * cc.show();
 */
export const show: Maker<typeof Show> = maker(Show);
/**
 * Makes a `Hide`.
 *
 * @example
 * cc.hide();
 */
export const hide: Maker<typeof Hide> = maker(Hide);
/**
 * Makes a `ToggleVisibility`.
 *
 * @example
 * cc.toggleVisibility();
 */
export const toggleVisibility: Maker<typeof ToggleVisibility> = maker(ToggleVisibility);
/**
 * Makes a `Place`.
 *
 * @example
 * cc.place(100, 50);
 */
export const place: Maker<typeof Place> = maker(Place);
/**
 * Makes a `FlipX`.
 *
 * @example
 * cc.flipX(true);
 */
export const flipX: Maker<typeof FlipX> = maker(FlipX);
/**
 * Makes a `FlipY`.
 *
 * @example
 * cc.flipY(true);
 */
export const flipY: Maker<typeof FlipY> = maker(FlipY);
/**
 * Makes a `RemoveSelf`.
 *
 * @example
 * cc.removeSelf();
 */
export const removeSelf: Maker<typeof RemoveSelf> = maker(RemoveSelf);

/**
 * The curve of `EaseIn`. `rate` is the exponent: 2 is quadratic. `rate` is the exponent: 2 is
 * quadratic.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeIn(2));
 */
export const easeIn = (rate: number): CocosEasing => rateEasing('In', rate);
/**
 * The curve of `EaseOut`. `rate` is the exponent: 2 is quadratic. `rate` is the exponent: 2 is
 * quadratic.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeOut(2));
 */
export const easeOut = (rate: number): CocosEasing => rateEasing('Out', rate);
/**
 * The curve of `EaseInOut`. `rate` is the exponent: 2 is quadratic. `rate` is the exponent: 2 is
 * quadratic.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeInOut(2));
 */
export const easeInOut = (rate: number): CocosEasing => rateEasing('InOut', rate);
/**
 * The curve of `EaseElasticIn`. `period` is one swing, as a fraction of the duration: 0.3 by
 * default. `period` is one swing, as a fraction of the duration: 0.3 by default.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeElasticIn(0.3));
 */
export const easeElasticIn = (period?: number): CocosEasing => elasticEasing('In', period);
/**
 * The curve of `EaseElasticOut`. `period` is one swing, as a fraction of the duration: 0.3 by
 * default. `period` is one swing, as a fraction of the duration: 0.3 by default.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeElasticOut(0.3));
 */
export const easeElasticOut = (period?: number): CocosEasing => elasticEasing('Out', period);
/**
 * The curve of `EaseElasticInOut`. `period` is one swing, as a fraction of the duration: 0.3 by
 * default. `period` is one swing, as a fraction of the duration: 0.3 by default.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeElasticInOut(0.3));
 */
export const easeElasticInOut = (period?: number): CocosEasing => elasticEasing('InOut', period);
/**
 * The curve of `EaseSineIn`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeSineIn());
 */
export const easeSineIn = (): CocosEasing => familyEasing('sine', 'In');
/**
 * The curve of `EaseSineOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeSineOut());
 */
export const easeSineOut = (): CocosEasing => familyEasing('sine', 'Out');
/**
 * The curve of `EaseSineInOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeSineInOut());
 */
export const easeSineInOut = (): CocosEasing => familyEasing('sine', 'InOut');
/**
 * The curve of `EaseExponentialIn`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeExponentialIn());
 */
export const easeExponentialIn = (): CocosEasing => familyEasing('expo', 'In');
/**
 * The curve of `EaseExponentialOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeExponentialOut());
 */
export const easeExponentialOut = (): CocosEasing => familyEasing('expo', 'Out');
/**
 * The curve of `EaseExponentialInOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeExponentialInOut());
 */
export const easeExponentialInOut = (): CocosEasing => familyEasing('expo', 'InOut');
/**
 * The curve of `EaseBounceIn`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeBounceIn());
 */
export const easeBounceIn = (): CocosEasing => familyEasing('bounce', 'In');
/**
 * The curve of `EaseBounceOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeBounceOut());
 */
export const easeBounceOut = (): CocosEasing => familyEasing('bounce', 'Out');
/**
 * The curve of `EaseBounceInOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeBounceInOut());
 */
export const easeBounceInOut = (): CocosEasing => familyEasing('bounce', 'InOut');
/**
 * The curve of `EaseBackIn`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeBackIn());
 */
export const easeBackIn = (): CocosEasing => familyEasing('back', 'In');
/**
 * The curve of `EaseBackOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeBackOut());
 */
export const easeBackOut = (): CocosEasing => familyEasing('back', 'Out');
/**
 * The curve of `EaseBackInOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeBackInOut());
 */
export const easeBackInOut = (): CocosEasing => familyEasing('back', 'InOut');
/**
 * The curve of `EaseQuadraticActionIn`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeQuadraticActionIn());
 */
export const easeQuadraticActionIn = (): CocosEasing => familyEasing('quad', 'In');
/**
 * The curve of `EaseQuadraticActionOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeQuadraticActionOut());
 */
export const easeQuadraticActionOut = (): CocosEasing => familyEasing('quad', 'Out');
/**
 * The curve of `EaseQuadraticActionInOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeQuadraticActionInOut());
 */
export const easeQuadraticActionInOut = (): CocosEasing => familyEasing('quad', 'InOut');
/**
 * The curve of `EaseCubicActionIn`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeCubicActionIn());
 */
export const easeCubicActionIn = (): CocosEasing => familyEasing('cubic', 'In');
/**
 * The curve of `EaseCubicActionOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeCubicActionOut());
 */
export const easeCubicActionOut = (): CocosEasing => familyEasing('cubic', 'Out');
/**
 * The curve of `EaseCubicActionInOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeCubicActionInOut());
 */
export const easeCubicActionInOut = (): CocosEasing => familyEasing('cubic', 'InOut');
/**
 * The curve of `EaseQuarticActionIn`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeQuarticActionIn());
 */
export const easeQuarticActionIn = (): CocosEasing => familyEasing('quart', 'In');
/**
 * The curve of `EaseQuarticActionOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeQuarticActionOut());
 */
export const easeQuarticActionOut = (): CocosEasing => familyEasing('quart', 'Out');
/**
 * The curve of `EaseQuarticActionInOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeQuarticActionInOut());
 */
export const easeQuarticActionInOut = (): CocosEasing => familyEasing('quart', 'InOut');
/**
 * The curve of `EaseQuinticActionIn`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeQuinticActionIn());
 */
export const easeQuinticActionIn = (): CocosEasing => familyEasing('quint', 'In');
/**
 * The curve of `EaseQuinticActionOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeQuinticActionOut());
 */
export const easeQuinticActionOut = (): CocosEasing => familyEasing('quint', 'Out');
/**
 * The curve of `EaseQuinticActionInOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeQuinticActionInOut());
 */
export const easeQuinticActionInOut = (): CocosEasing => familyEasing('quint', 'InOut');
/**
 * The curve of `EaseCircleActionIn`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeCircleActionIn());
 */
export const easeCircleActionIn = (): CocosEasing => familyEasing('circ', 'In');
/**
 * The curve of `EaseCircleActionOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeCircleActionOut());
 */
export const easeCircleActionOut = (): CocosEasing => familyEasing('circ', 'Out');
/**
 * The curve of `EaseCircleActionInOut`.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeCircleActionInOut());
 */
export const easeCircleActionInOut = (): CocosEasing => familyEasing('circ', 'InOut');
/**
 * The curve of `EaseBezierAction`: a start, two control values and an end, each a progress.
 *
 * @example
 * cc.moveBy(1, 100, 0).easing(cc.easeBezierAction(0, 0.8, 1, 1));
 */
export const easeBezierAction: (p0: number, p1: number, p2: number, p3: number) => CocosEasing =
  bezierEasing;
