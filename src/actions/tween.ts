import { type Easing, easingFunction } from '../easing/named.js';
import { fail } from '../errors.js';
import { toUnits } from '../time.js';
import type { Run, Scope } from '../timeline/run.js';
import type { Action, Step } from './action.js';
import { Part } from './part.js';
import type { Props, TargetOf } from './prop-types.js';
import { fromProps, mapGiven } from './props.js';
import { TweenRun } from './tween-run.js';

export class Tween extends Part {
  spawn(scope: Scope): Run {
    return new TweenRun(this, scope);
  }
}

/** Moves from the values held when the step begins, to `props`. */
export function to<P extends object>(
  props: P & Props<P>,
  duration: number,
  easing?: Easing,
): Action<TargetOf<P>> {
  return fromProps(Tween, 'to', props, toUnits('to(): duration', duration), easingFunction(easing));
}

/** Moves from `props` to the values held when the step begins. */
export function from<P extends object>(
  props: P & Props<P>,
  duration: number,
  easing?: Easing,
): Action<TargetOf<P>> {
  const length = toUnits('from(): duration', duration);
  return fromProps(Tween, 'from', props, length, easingFunction(easing));
}

/** Moves from `start` to `goal`, which name the same properties. */
export function fromTo<Start extends object, P extends object>(
  start: Start & Props<Start>,
  goal: P & Props<P>,
  duration: number,
  easing?: Easing,
): Action<TargetOf<Start> & TargetOf<P>> {
  const length = toUnits('fromTo(): duration', duration);
  const split = (props: object): Step =>
    fromProps(Tween, 'fromTo', props, length, easingFunction(easing));
  const starts = new Map<string, unknown>();
  mapGiven(split(start), (given, name) => starts.set(name, given));
  const action = mapGiven(split(goal), (given, name) => {
    const ends = [starts.get(name), given];
    return starts.delete(name) ? ends : fail(`${name} has a goal but no start.`);
  });
  for (const name of starts.keys()) fail(`${name} has a start but no goal.`);
  return action;
}
