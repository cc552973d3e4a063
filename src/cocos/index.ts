export { Action, FiniteTimeAction, type Children, type Create, type Maker } from './action.js';
export { Animate } from './animate.js';
export { Animation, AnimationFrame } from './animation.js';
export { FadeIn, FadeOut, FadeTo, TintBy, TintTo, Blink, type Color } from './colors.js';
export {
  ActionEase,
  EaseRateAction,
  EaseElastic,
  EaseBounce,
  EaseBezierAction,
  EaseIn,
  EaseOut,
  EaseInOut,
  EaseElasticIn,
  EaseElasticOut,
  EaseElasticInOut,
  EaseSineIn,
  EaseSineOut,
  EaseSineInOut,
  EaseExponentialIn,
  EaseExponentialOut,
  EaseExponentialInOut,
  EaseBounceIn,
  EaseBounceOut,
  EaseBounceInOut,
  EaseBackIn,
  EaseBackOut,
  EaseBackInOut,
  EaseQuadraticActionIn,
  EaseQuadraticActionOut,
  EaseQuadraticActionInOut,
  EaseCubicActionIn,
  EaseCubicActionOut,
  EaseCubicActionInOut,
  EaseQuarticActionIn,
  EaseQuarticActionOut,
  EaseQuarticActionInOut,
  EaseQuinticActionIn,
  EaseQuinticActionOut,
  EaseQuinticActionInOut,
  EaseCircleActionIn,
  EaseCircleActionOut,
  EaseCircleActionInOut,
  type EaseClass,
} from './eases.js';
export { Follow } from './follow.js';
export { fromCocos } from './from-cocos.js';
export {
  Show,
  Hide,
  ToggleVisibility,
  Place,
  FlipX,
  FlipY,
  RemoveSelf,
  ActionInstant,
  CallFunc,
  CallFuncN,
} from './instants.js';
export { Repeat, RepeatForever, Speed, ActionInterval } from './interval.js';
export { ActionManager } from './manager.js';
export { type CocosNode, mapNodes, nodeOf } from './node.js';
export {
  MoveBy,
  MoveTo,
  JumpBy,
  JumpTo,
  BezierBy,
  BezierTo,
  type BezierConfig,
  type JumpArguments,
} from './paths.js';
export { Sequence, DelayTime, ExtraAction, type UpdateHook } from './sequence.js';
export { Spawn } from './spawn.js';
export { CardinalSplineBy, CardinalSplineTo, CatmullRomBy, CatmullRomTo } from './splines.js';
export {
  RotateBy,
  RotateTo,
  ScaleBy,
  ScaleTo,
  SkewBy,
  SkewTo,
  ResizeBy,
  ResizeTo,
  ProgressTo,
  ProgressFromTo,
  type Angles,
  type Scales,
} from './tweens.js';
export { ActionFloat, ActionTween } from './values.js';
export { ReverseTime, TargetedAction } from './wrappers.js';
export type { CocosEasing } from './easings.js';
export type { Point, PointArguments, Rect, Size } from './geometry.js';
export type { Action as CoreAction } from '../actions/action.js';
/** The shorthands of Cocos2d-JS: `cc.sequence`, `cc.moveBy`, `cc.easeIn` and the rest. */
export * as cc from './cc.js';
