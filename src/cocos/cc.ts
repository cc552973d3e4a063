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

/** A point. */
export const p = (x = 0, y = 0): Point => ({ x, y });
/** A size. */
export const size = (width = 0, height = 0): Size => ({ width, height });
/** A rectangle. */
export const rect = (x = 0, y = 0, width = 0, height = 0): Rect => ({ x, y, width, height });

/** Calls `callback(target, data)`, with `self` as its `this`. */
export function callFunc<Target extends object = CocosNode, Self = undefined, Data = undefined>(
  callback: (this: Self, target: Target, data: Data) => unknown,
  self?: Self,
  data?: Data,
): CallFuncN<Target> {
  checkFunction('cc.callFunc(): callback', callback);
  return new CallFuncN((target: Target) => callback.call(self as Self, target, data as Data));
}

/** Makes a `Sequence`. */
export const sequence = (...actions: Children): Sequence => new Sequence(listOf(actions));
/** Makes a `DelayTime`. */
export const delayTime: Maker<typeof DelayTime> = maker(DelayTime);
/** Makes a `Spawn`. */
export const spawn = (...actions: Children): Spawn => new Spawn(listOf(actions));
/** Makes a `Repeat`. */
export const repeat: Maker<typeof Repeat> = maker(Repeat);
/** Makes a `RepeatForever`. */
export const repeatForever: Maker<typeof RepeatForever> = maker(RepeatForever);
/** Makes a `Speed`. */
export const speed: Maker<typeof Speed> = maker(Speed);
/** Makes a `ReverseTime`. */
export const reverseTime: Maker<typeof ReverseTime> = maker(ReverseTime);
/** Makes a `TargetedAction`. */
export const targetedAction: Maker<typeof TargetedAction> = maker(TargetedAction);
/** Makes a `MoveBy`. */
export const moveBy: Maker<typeof MoveBy> = maker(MoveBy);
/** Makes a `MoveTo`. */
export const moveTo: Maker<typeof MoveTo> = maker(MoveTo);
/** Makes a `JumpBy`. */
export const jumpBy: Maker<typeof JumpBy> = maker(JumpBy);
/** Makes a `JumpTo`. */
export const jumpTo: Maker<typeof JumpTo> = maker(JumpTo);
/** Makes a `BezierBy`. */
export const bezierBy: Maker<typeof BezierBy> = maker(BezierBy);
/** Makes a `BezierTo`. */
export const bezierTo: Maker<typeof BezierTo> = maker(BezierTo);
/** Makes a `CardinalSplineBy`. */
export const cardinalSplineBy: Maker<typeof CardinalSplineBy> = maker(CardinalSplineBy);
/** Makes a `CardinalSplineTo`. */
export const cardinalSplineTo: Maker<typeof CardinalSplineTo> = maker(CardinalSplineTo);
/** Makes a `CatmullRomBy`. */
export const catmullRomBy: Maker<typeof CatmullRomBy> = maker(CatmullRomBy);
/** Makes a `CatmullRomTo`. */
export const catmullRomTo: Maker<typeof CatmullRomTo> = maker(CatmullRomTo);
/** Makes a `RotateBy`. */
export const rotateBy: Maker<typeof RotateBy> = maker(RotateBy);
/** Makes a `RotateTo`. */
export const rotateTo: Maker<typeof RotateTo> = maker(RotateTo);
/** Makes a `ScaleBy`. */
export const scaleBy: Maker<typeof ScaleBy> = maker(ScaleBy);
/** Makes a `ScaleTo`. */
export const scaleTo: Maker<typeof ScaleTo> = maker(ScaleTo);
/** Makes a `SkewBy`. */
export const skewBy: Maker<typeof SkewBy> = maker(SkewBy);
/** Makes a `SkewTo`. */
export const skewTo: Maker<typeof SkewTo> = maker(SkewTo);
/** Makes a `ResizeBy`. */
export const resizeBy: Maker<typeof ResizeBy> = maker(ResizeBy);
/** Makes a `ResizeTo`. */
export const resizeTo: Maker<typeof ResizeTo> = maker(ResizeTo);
/** Makes a `ProgressTo`. */
export const progressTo: Maker<typeof ProgressTo> = maker(ProgressTo);
/** Makes a `ProgressFromTo`. */
export const progressFromTo: Maker<typeof ProgressFromTo> = maker(ProgressFromTo);
/** Makes a `FadeIn`. */
export const fadeIn: Maker<typeof FadeIn> = maker(FadeIn);
/** Makes a `FadeOut`. */
export const fadeOut: Maker<typeof FadeOut> = maker(FadeOut);
/** Makes a `FadeTo`. */
export const fadeTo: Maker<typeof FadeTo> = maker(FadeTo);
/** Makes a `TintBy`. */
export const tintBy: Maker<typeof TintBy> = maker(TintBy);
/** Makes a `TintTo`. */
export const tintTo: Maker<typeof TintTo> = maker(TintTo);
/** Makes a `Blink`. */
export const blink: Maker<typeof Blink> = maker(Blink);
/** Makes an `ActionFloat`. */
export const actionFloat: Maker<typeof ActionFloat> = maker(ActionFloat);
/** Makes an `ActionTween`. */
export const actionTween: Maker<typeof ActionTween> = maker(ActionTween);
/** Makes an `Animate`. */
export const animate: Maker<typeof Animate> = maker(Animate);
/** Makes a `Follow`. */
export const follow: Maker<typeof Follow> = maker(Follow);
/** Makes a `Show`. */
export const show: Maker<typeof Show> = maker(Show);
/** Makes a `Hide`. */
export const hide: Maker<typeof Hide> = maker(Hide);
/** Makes a `ToggleVisibility`. */
export const toggleVisibility: Maker<typeof ToggleVisibility> = maker(ToggleVisibility);
/** Makes a `Place`. */
export const place: Maker<typeof Place> = maker(Place);
/** Makes a `FlipX`. */
export const flipX: Maker<typeof FlipX> = maker(FlipX);
/** Makes a `FlipY`. */
export const flipY: Maker<typeof FlipY> = maker(FlipY);
/** Makes a `RemoveSelf`. */
export const removeSelf: Maker<typeof RemoveSelf> = maker(RemoveSelf);

/** The curve of `EaseIn`. */
export const easeIn = (rate: number): CocosEasing => rateEasing('In', rate);
/** The curve of `EaseOut`. */
export const easeOut = (rate: number): CocosEasing => rateEasing('Out', rate);
/** The curve of `EaseInOut`. */
export const easeInOut = (rate: number): CocosEasing => rateEasing('InOut', rate);
/** The curve of `EaseElasticIn`. */
export const easeElasticIn = (period?: number): CocosEasing => elasticEasing('In', period);
/** The curve of `EaseElasticOut`. */
export const easeElasticOut = (period?: number): CocosEasing => elasticEasing('Out', period);
/** The curve of `EaseElasticInOut`. */
export const easeElasticInOut = (period?: number): CocosEasing => elasticEasing('InOut', period);
/** The curve of `EaseSineIn`. */
export const easeSineIn = (): CocosEasing => familyEasing('sine', 'In');
/** The curve of `EaseSineOut`. */
export const easeSineOut = (): CocosEasing => familyEasing('sine', 'Out');
/** The curve of `EaseSineInOut`. */
export const easeSineInOut = (): CocosEasing => familyEasing('sine', 'InOut');
/** The curve of `EaseExponentialIn`. */
export const easeExponentialIn = (): CocosEasing => familyEasing('expo', 'In');
/** The curve of `EaseExponentialOut`. */
export const easeExponentialOut = (): CocosEasing => familyEasing('expo', 'Out');
/** The curve of `EaseExponentialInOut`. */
export const easeExponentialInOut = (): CocosEasing => familyEasing('expo', 'InOut');
/** The curve of `EaseBounceIn`. */
export const easeBounceIn = (): CocosEasing => familyEasing('bounce', 'In');
/** The curve of `EaseBounceOut`. */
export const easeBounceOut = (): CocosEasing => familyEasing('bounce', 'Out');
/** The curve of `EaseBounceInOut`. */
export const easeBounceInOut = (): CocosEasing => familyEasing('bounce', 'InOut');
/** The curve of `EaseBackIn`. */
export const easeBackIn = (): CocosEasing => familyEasing('back', 'In');
/** The curve of `EaseBackOut`. */
export const easeBackOut = (): CocosEasing => familyEasing('back', 'Out');
/** The curve of `EaseBackInOut`. */
export const easeBackInOut = (): CocosEasing => familyEasing('back', 'InOut');
/** The curve of `EaseQuadraticActionIn`. */
export const easeQuadraticActionIn = (): CocosEasing => familyEasing('quad', 'In');
/** The curve of `EaseQuadraticActionOut`. */
export const easeQuadraticActionOut = (): CocosEasing => familyEasing('quad', 'Out');
/** The curve of `EaseQuadraticActionInOut`. */
export const easeQuadraticActionInOut = (): CocosEasing => familyEasing('quad', 'InOut');
/** The curve of `EaseCubicActionIn`. */
export const easeCubicActionIn = (): CocosEasing => familyEasing('cubic', 'In');
/** The curve of `EaseCubicActionOut`. */
export const easeCubicActionOut = (): CocosEasing => familyEasing('cubic', 'Out');
/** The curve of `EaseCubicActionInOut`. */
export const easeCubicActionInOut = (): CocosEasing => familyEasing('cubic', 'InOut');
/** The curve of `EaseQuarticActionIn`. */
export const easeQuarticActionIn = (): CocosEasing => familyEasing('quart', 'In');
/** The curve of `EaseQuarticActionOut`. */
export const easeQuarticActionOut = (): CocosEasing => familyEasing('quart', 'Out');
/** The curve of `EaseQuarticActionInOut`. */
export const easeQuarticActionInOut = (): CocosEasing => familyEasing('quart', 'InOut');
/** The curve of `EaseQuinticActionIn`. */
export const easeQuinticActionIn = (): CocosEasing => familyEasing('quint', 'In');
/** The curve of `EaseQuinticActionOut`. */
export const easeQuinticActionOut = (): CocosEasing => familyEasing('quint', 'Out');
/** The curve of `EaseQuinticActionInOut`. */
export const easeQuinticActionInOut = (): CocosEasing => familyEasing('quint', 'InOut');
/** The curve of `EaseCircleActionIn`. */
export const easeCircleActionIn = (): CocosEasing => familyEasing('circ', 'In');
/** The curve of `EaseCircleActionOut`. */
export const easeCircleActionOut = (): CocosEasing => familyEasing('circ', 'Out');
/** The curve of `EaseCircleActionInOut`. */
export const easeCircleActionInOut = (): CocosEasing => familyEasing('circ', 'InOut');
/** The curve of `EaseBezierAction`. */
export const easeBezierAction: (p0: number, p1: number, p2: number, p3: number) => CocosEasing =
  bezierEasing;
