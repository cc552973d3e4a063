import { Step, asStep } from '../actions/action.js';
import { Blend } from '../actions/blend.js';
import { By } from '../actions/by.js';
import { Emit } from '../actions/call.js';
import { Ease } from '../actions/ease.js';
import { Flipbook, type Image } from '../actions/flipbook.js';
import { Parallel } from '../actions/parallel.js';
import { Part, type PartClass } from '../actions/part.js';
import { Repeat } from '../actions/repeat.js';
import { Sequence } from '../actions/sequence.js';
import { Assignment } from '../actions/set.js';
import { Speed } from '../actions/speed.js';
import { Tween } from '../actions/tween.js';
import { Wait } from '../actions/wait.js';
import { WithTarget } from '../actions/with-target.js';
import { Yoyo } from '../actions/yoyo.js';
import { back, cubicBezier, elastic, steps } from '../easing/custom.js';
import { type EasingName, type KnownCurve, easingFunction } from '../easing/named.js';
import {
  checkFunction,
  checkObject,
  checkPositive,
  checkString,
  checkWhole,
  fail,
  reject,
} from '../errors.js';
import { color } from '../values/color.js';
import { hopBlend } from '../values/jump.js';
import { degrees, keyframes, radians, snap } from '../values/numbers.js';
import { pathAxis, pathFacing } from '../values/paths.js';
import { quaternion } from '../values/quaternion.js';
import { Spring } from '../values/spring.js';
import { Wobble, punchBlend, shakeBlend } from '../values/wobble.js';

// How a snapshot spells each action, value and easing: a kind, then what it is made from.
// These names and orders are the stored format. Add to them; never change them.

/** Stands in for the destroyed target of a `withTarget`, whose part is then only a wait. */
const DESTROYED = {};

/** `exists` is asked about each object that must be a target, and says if it is not destroyed. */
export function recipeOf(
  value: unknown,
  exists: (target: object) => boolean = () => true,
): readonly unknown[] | undefined {
  if (typeof value === 'function' || value instanceof Blend) return (value as KnownCurve).recipe;
  if (!(value instanceof Step)) return undefined;
  if (value instanceof Part) {
    const { kind, path, keys, easing, backwards } = value.form;
    return ['part', kind, path, keys, easing, backwards, value.length, value.first, value.second];
  }
  if (value instanceof Wait) return ['wait', value.length];
  if (value instanceof Emit) return ['emit', value.name, value.data];
  if (value instanceof Flipbook) {
    const images = value.images.map((i) => [
      i.value,
      i.length,
      i.events.map((e) => [e.name, e.data]),
    ]);
    return ['flipbook', images, value.show];
  }
  if (value instanceof Sequence) return ['sequence', value.steps];
  if (value instanceof Parallel) return ['parallel', value.steps];
  const body = (value as Yoyo).children?.[0];
  if (value instanceof Repeat) return ['repeat', body, value.times];
  if (value instanceof Yoyo) return ['yoyo', body];
  if (value instanceof Speed) return ['speed', body, value.factor];
  if (value instanceof Ease) return ['ease', body, value.easing, value.backwards];
  if (!(value instanceof WithTarget)) return undefined;
  return value.target !== DESTROYED && exists(value.target)
    ? ['withTarget', body, value.target, value.delay]
    : ['withTarget', new Wait(body!.length), null, value.delay];
}

const step = (value: unknown): Step => asStep('A step', value);
const units = (value: unknown): number => checkWhole('A length', value, 0);
const safeKey = (key: unknown): string =>
  key === '__proto__' ? fail('"__proto__" cannot be animated.') : checkString('A property', key);

const PARTS: Record<string, PartClass> = {
  to: Tween,
  from: Tween,
  fromTo: Tween,
  by: By,
  set: Assignment,
  shake: Wobble,
  punch: Wobble,
};

function part(
  kind: string,
  path: unknown[],
  keys: unknown[],
  easing: KnownCurve,
  backwards: boolean,
  length: unknown,
  first: unknown,
  second: unknown,
): Step {
  if (!Object.hasOwn(PARTS, kind)) reject('A kind of tween', 'known', kind);
  if (keys.length !== 1 && keys.length !== 2) fail('A tween has one or two properties.');
  checkFunction('An easing', easing);
  const form = { kind, path: path.map(safeKey), keys: keys.map(safeKey), easing, backwards };
  return new PARTS[kind]!(form, units(length), first, second);
}

const image = ([value, length, events]: [unknown, unknown, unknown[][]]): Image => ({
  value,
  length: units(length),
  events: events.map(([name, data]) => ({ name: checkString('A name', name), data })),
});

const MAKERS: Record<string, (...args: never[]) => unknown> = {
  part,
  wait: (length) => new Wait(length === Infinity ? length : units(length)),
  emit: (name, data) => new Emit(checkString('A name', name), data),
  flipbook: (images: [unknown, unknown, unknown[][]][], show: Flipbook['show']) =>
    new Flipbook(images.map(image), show && checkFunction('show', show)),
  sequence: (list: unknown[]) => new Sequence(list.map(step)),
  parallel: (list: unknown[]) => new Parallel(list.map(step)),
  repeat: (body, times) =>
    new Repeat(
      step(body),
      times === Infinity && step(body).length ? times : checkWhole('times', times, 1),
    ),
  yoyo: (body) => new Yoyo(step(body)),
  speed: (body, factor) => new Speed(step(body), checkPositive('A speed', factor)),
  ease: (body, easing, backwards) =>
    new Ease(step(body), checkFunction('An easing', easing), backwards),
  withTarget: (body, target, delay) =>
    new WithTarget(
      step(body),
      checkObject('A target', target ?? DESTROYED),
      delay === undefined ? delay : units(delay),
    ),
  spring: (goal, pull, friction) => new Spring(goal, pull, friction),
  shake: shakeBlend,
  punch: punchBlend,
  hop: hopBlend,
  pathAxis,
  pathFacing,
  color,
  degrees,
  radians,
  quaternion,
  snap,
  keyframes: (stops: [number, number, KnownCurve][]) =>
    keyframes(stops.map(([value, at, easing]) => ({ value, at, easing }))),
  cubicBezier,
  steps,
  back,
  elastic,
};

export function make(kind: string, args: unknown[]): unknown {
  if (Object.hasOwn(MAKERS, kind)) return MAKERS[kind]!(...(args as never[]));
  if (args.length) reject('A kind', 'one that this release knows', kind);
  return easingFunction(kind as EasingName);
}
