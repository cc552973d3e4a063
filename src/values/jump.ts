import type { Action } from '../actions/action.js';
import { By } from '../actions/by-run.js';
import type { ActionFormat } from '../actions/format.js';
import { Motion } from '../actions/motion.js';
import { motionFormat } from '../actions/motion-format.js';
import type { NumberProps, TargetOf } from '../actions/prop-types.js';
import type { PropertyAction } from '../actions/property-action.js';
import { type ParsedProps, nestProps, parseProps } from '../actions/props.js';
import { Tween } from '../actions/tween-run.js';
import { type Easing, easingFunction } from '../easing/named.js';
import { hopAt } from '../easing/splines.js';
import { checkNumber, checkObject, checkWhole } from '../errors.js';
import { toUnits } from '../time.js';
import { type Mix, NumberBlend, blendNumbers, lerp } from './numbers.js';

/** The options of `jump`. */
export interface JumpOptions {
  /** How many hops. 1 by default. */
  hops?: number;
  /** Takes the goal as a distance, and adds the motion as `by` does. */
  relative?: boolean;
  easing?: Easing;
}

export function hopBlend(value: number, height: number, hops: number): NumberBlend {
  const mix: Mix = ({ from, goal, eased: progress }) =>
    lerp(from, goal, progress) +
    (progress > 0 && progress < 1 ? height * hopAt(hops, progress) : 0);
  return new NumberBlend(value, { kind: 'hop', value, height, hops }, mix);
}

/**
 * Hops to `goal` in `duration` seconds. `height` is in the target's own units, and is added to `y`
 * at the top of each arc, so make it negative where y points down.
 *
 * @example
 * const stage = new Stage();
 * const frog = { x: 0, y: 0 };
 * stage.play(frog, jump({ x: 100 }, -30, 1));
 * stage.advance(0.5);
 * console.log(frog); // { x: 50, y: -30 }
 */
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
  const curve = easingFunction(easing);
  const part = (adds: boolean, { form, values }: ParsedProps): PropertyAction =>
    adds ? new By(form, length, values, undefined) : new Tween(form, length, values);

  const risesBy = !!relative || y === undefined;
  const rise = parseProps(risesBy ? 'by' : 'to', { y: y ?? 0 }, curve);
  const arcs = blendNumbers(rise.form, rise.values, (value) => hopBlend(value, height, hops));
  const travel = parseProps(relative ? 'by' : 'to', level, curve);
  const parts = [part(risesBy, { form: rise.form, values: arcs })];
  if (travel.values.length > 0) parts.unshift(part(!!relative, travel));
  return new Motion(parts, {
    kind: 'jump',
    goal: { ...nestProps(travel.form, travel.values), y },
    height,
    duration,
    hops,
    relative: relative ? true : undefined,
    easing: easing === undefined ? undefined : curve,
  });
}

export const jumpFormat: ActionFormat = /* @__PURE__ */ motionFormat((fields) =>
  jump(fields.goal!, fields.height!, fields.duration!, fields),
);
