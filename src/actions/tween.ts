import { type Easing, easingFunction } from '../easing/named.js';
import { fail } from '../errors.js';
import { toUnits } from '../time.js';
import type { Action, ActionCore } from './action.js';
import type { Form } from './form.js';
import type { ActionFormat } from './format.js';
import { motionFormat } from './motion-format.js';
import { OpeningTween } from './opening-tween.js';
import type { Props, TargetOf } from './prop-types.js';
import { type ParsedProps, parseProps } from './props.js';
import { Tween } from './tween-run.js';
import { Wait } from './wait.js';

function tween(
  Class: typeof Tween,
  kind: string,
  props: object,
  length: number,
  easing: Easing | undefined,
): ActionCore {
  const { form, values } = parseProps(kind, props, easingFunction(easing));
  return values.length > 0 ? new Class(form, length, values) : new Wait(length);
}

/**
 * Moves from the values that the target holds when the step begins, to `props`, in `duration`
 * seconds. It takes those properties over from any older tween.
 *
 * @example
 * const stage = new Stage();
 * const coin = { x: 0, scale: { y: 1 } };
 * stage.play(coin, to({ x: 100, scale: { y: 2 } }, 1, 'quadOut'));
 * stage.advance(0.5);
 * console.log(coin); // { x: 75, scale: { y: 1.75 } }
 */
export function to<P extends object>(
  props: P & Props<P>,
  duration: number,
  easing?: Easing,
): Action<TargetOf<P>> {
  return tween(Tween, 'to', props, toUnits('to(): duration', duration), easing);
}

/**
 * Moves from `props` to the values that the target holds when the step begins, in `duration`
 * seconds.
 *
 * @example
 * const stage = new Stage();
 * const title = { y: 100 };
 * stage.play(title, from({ y: 0 }, 2));
 * stage.advance(0.5);
 * console.log(title.y); // 25
 */
export function from<P extends object>(
  props: P & Props<P>,
  duration: number,
  easing?: Easing,
): Action<TargetOf<P>> {
  return tween(OpeningTween, 'from', props, toUnits('from(): duration', duration), easing);
}

/**
 * Moves from `start` to `goal`, which name the same properties, in `duration` seconds.
 *
 * @example
 * const stage = new Stage();
 * const flash = { alpha: 0 };
 * stage.play(flash, fromTo({ alpha: 1 }, { alpha: 0 }, 2));
 * stage.advance(0.5);
 * console.log(flash.alpha); // 0.75
 */
export function fromTo<Start extends object, P extends object>(
  start: Start & Props<Start>,
  goal: P & Props<P>,
  duration: number,
  easing?: Easing,
): Action<TargetOf<Start> & TargetOf<P>> {
  const length = toUnits('fromTo(): duration', duration);
  const first = parseProps('fromTo', start, easingFunction(easing));
  const { form, values } = parseProps('fromTo', goal, easingFunction(easing));
  const starts = first.form === form ? first.values : inOrderOf(form, first);
  return values.length > 0 ? new OpeningTween(form, length, values, starts) : new Wait(length);
}

/** The start values of a `fromTo`, in the order of its goals. */
function inOrderOf(form: Form, first: ParsedProps): unknown[] {
  const unmatched = new Map(first.values.map((_, index) => [first.form.nameAt(index), index]));
  const starts = form.keys.map((_, index) => {
    const name = form.nameAt(index);
    const match = unmatched.get(name) ?? fail(`${form.labelAt(index)} has a goal but no start.`);
    unmatched.delete(name);
    return first.values[match];
  });
  for (const index of unmatched.values())
    fail(`${first.form.labelAt(index)} has a start but no goal.`);
  return starts;
}

export const toFormat: ActionFormat = /* @__PURE__ */ motionFormat(({ props, duration, easing }) =>
  to(props!, duration!, easing),
);

export const fromFormat: ActionFormat = /* @__PURE__ */ motionFormat(
  ({ props, duration, easing }) => from(props!, duration!, easing),
);

export const fromToFormat: ActionFormat = /* @__PURE__ */ motionFormat(
  ({ start, goal, duration, easing }) => fromTo(start!, goal!, duration!, easing),
);
