import { type Easing, easingFunction } from '../easing/named.js';
import { toUnits } from '../time.js';
import type { Action } from './action.js';
import { By } from './by-run.js';
import type { ActionFormat } from './format.js';
import { motionFormat } from './motion-format.js';
import type { Props, TargetOf } from './prop-types.js';
import { parseProps } from './props.js';
import { Wait } from './wait.js';

/**
 * Adds `props` to whatever the properties hold, over `duration` seconds. It stacks with other
 * animations, and with changes that the game makes meanwhile.
 *
 * @example
 * const stage = new Stage();
 * const crate = { x: 10 };
 * stage.play(crate, by({ x: 100 }, 2));
 * stage.advance(1);
 * console.log(crate.x); // 60
 */
export function by<P extends object>(
  props: P & Props<P>,
  duration: number,
  easing?: Easing,
): Action<TargetOf<P>> {
  const length = toUnits('by(): duration', duration);
  const { form, values } = parseProps('by', props, easingFunction(easing));
  return values.length > 0 ? new By(form, length, values, undefined) : new Wait(length);
}

export const byFormat: ActionFormat = /* @__PURE__ */ motionFormat(({ props, duration, easing }) =>
  by(props!, duration!, easing),
);
