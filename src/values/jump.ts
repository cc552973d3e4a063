import type { Action, Step } from '../actions/action.js';
import { By } from '../actions/by.js';
import { Parallel } from '../actions/parallel.js';
import type { NumberProps, TargetOf } from '../actions/prop-types.js';
import { blendNumbers, fromProps } from '../actions/props.js';
import { Tween } from '../actions/tween.js';
import { type Easing, easingFunction } from '../easing/named.js';
import { hopAt } from '../easing/splines.js';
import { checkNumber, checkObject, checkWhole } from '../errors.js';
import { toUnits } from '../time.js';
import { NumberBlend, lerp } from './numbers.js';

/** The options of `jump`. */
export interface JumpOptions {
  /** How many hops. 1 by default. */
  hops?: number;
  /** Takes the goal as a distance, and adds the motion as `by` does. */
  relative?: boolean;
  easing?: Easing;
}

export function hopBlend(value: number, height: number, hops: number): NumberBlend {
  const mix = (from: number, goal: number, progress: number): number =>
    lerp(from, goal, progress) +
    (progress > 0 && progress < 1 ? height * hopAt(hops, progress) : 0);
  return new NumberBlend(value, ['hop', value, height, hops], mix);
}

/** Hops to `goal`, adding `height` to y at the top of each arc: negative where y points down. */
export function jump<P extends object>(
  goal: P & NumberProps<P>,
  height: number,
  duration: number,
  options: JumpOptions = {},
): Action<TargetOf<P> & { y: number }> {
  const { hops = 1, relative, easing } = checkObject('jump(): options', options);
  checkNumber('jump(): height', height);
  checkWhole('jump(): hops', hops, 1);
  const length = toUnits('jump(): duration', duration);
  const { y, ...level } = checkObject('jump(): goal', goal) as { y?: unknown };
  const move = (adds: boolean | undefined, props: object): Step =>
    fromProps(adds ? By : Tween, adds ? 'by' : 'to', props, length, easingFunction(easing));
  const rise = move(relative || y === undefined, { y: y ?? 0 });
  return new Parallel([
    move(relative, level),
    blendNumbers(rise, (value) => hopBlend(value, height, hops)),
  ]);
}
