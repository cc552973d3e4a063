import type { Action } from '../actions/action.js';
import type { ActionFormat } from '../actions/format.js';
import { motionFormat } from '../actions/motion-format.js';
import type { NumberProps, TargetOf } from '../actions/prop-types.js';
import { nestProps, parseProps } from '../actions/props.js';
import { Tween } from '../actions/tween-run.js';
import { Wait } from '../actions/wait.js';
import { easingFunction } from '../easing/named.js';
import { checkObject, checkPositive } from '../errors.js';
import { toUnits } from '../time.js';
import { blendNumbers } from './numbers.js';
import { Oscillator, SpringTo } from './oscillator.js';

/** The options of `spring`. */
export interface SpringOptions {
  /** How hard it pulls towards the goal: more is faster. 170 by default. */
  stiffness?: number;
  /** 26 by default, which barely overshoots. Less bounces more. */
  damping?: number;
  /** More makes it slower, and makes it swing for longer. 1 by default. */
  mass?: number;
}

/** A spring that follows a moving goal is made anew on every frame, with the same settings. */
let last: Oscillator | undefined;

const oscillatorOf = (pull: number, friction: number): Oscillator =>
  last?.pull === pull && last.friction === friction
    ? last
    : (last = new Oscillator(pull, friction));

/**
 * Springs to `props`, and lasts until it has settled. To give it a new goal in flight, play another
 * spring on the same property: that one takes it over and keeps its velocity.
 *
 * @example
 * const stage = new Stage();
 * const needle = { angle: 0 };
 * stage.play(needle, spring({ angle: 90 }, { damping: 20 }));
 * stage.step(5);
 * console.log(needle.angle); // 90
 */
export function spring<P extends object>(
  props: P & NumberProps<P>,
  options: SpringOptions = {},
): Action<TargetOf<P>> {
  const { stiffness = 170, damping = 26, mass = 1 } = checkObject('spring(): options', options);
  const pull =
    checkPositive('spring(): stiffness', stiffness) / checkPositive('spring(): mass', mass);
  const friction = checkPositive('spring(): damping', damping) / mass;
  const oscillator = oscillatorOf(pull, friction);
  const length = toUnits('spring(): the time to settle', oscillator.seconds);
  const { form, values } = parseProps('to', props, easingFunction());
  if (values.length === 0) return new Wait(length);
  const goals = blendNumbers(form, values, (goal) => new SpringTo(goal, oscillator));
  const shorthand = { kind: 'spring', props: nestProps(form, values), stiffness, damping, mass };
  return new Tween(form, length, goals, undefined, shorthand);
}

export const springFormat: ActionFormat = /* @__PURE__ */ motionFormat((fields) =>
  spring(fields.props!, fields),
);
