import type { Action, ActionCore } from '../actions/action.js';
import type { Blend } from '../actions/blend.js';
import type { Form } from '../actions/form.js';
import { type ActionFormat, readList } from '../actions/format.js';
import { motionFormat } from '../actions/motion-format.js';
import type { NumberProps, TargetOf } from '../actions/prop-types.js';
import { propertyNames } from '../actions/property-places.js';
import { type ParsedProps, nestProps, parseProps } from '../actions/props.js';
import { Wait } from '../actions/wait.js';
import { Wobble } from '../actions/wobble-run.js';
import type { Description } from '../description.js';
import { easingFunction } from '../easing/named.js';
import { checkObject, checkPositive, checkWhole } from '../errors.js';
import { hashText } from '../hash.js';
import { toUnits } from '../time.js';
import { blendNumbers } from './numbers.js';
import { punchBlend, shakeBlend } from './swings.js';

function wobble(
  { form, values }: ParsedProps,
  duration: number,
  options: object,
  blend: (size: number, index: number) => Blend,
): ActionCore {
  const { kind } = form;
  const length = toUnits(`${kind}(): duration`, duration);
  if (values.length === 0) return new Wait(length);
  const shorthand: Description = { kind, sizes: nestProps(form, values), duration, ...options };
  return new Wobble(form, length, blendNumbers(form, values, blend), shorthand);
}

/**
 * The order in which a shake's properties get their seeds, which fixes what one seed gives. Those
 * of one object go in pairs: one that has no partner yet waits for any nested object in between.
 */
function seedOrder(form: Form): string[] {
  const walk = (names: object): string[] => {
    const order: string[] = [];
    const unpaired: string[] = [];
    for (const entry of Object.values(names) as (string | object)[]) {
      if (typeof entry === 'object') order.push(...walk(entry));
      else if (unpaired.push(entry) === 2) order.push(...unpaired.splice(0));
    }
    return [...order, ...unpaired];
  };
  return walk(nestProps(form, propertyNames(form)));
}

/** The options of `shake`. */
export interface ShakeOptions {
  /** Swings a second. 30 by default. */
  frequency?: number;
  /** A whole number: the same seed gives the same shake. 0 by default. */
  seed?: number;
}

/**
 * Shakes properties by up to `sizes`, in their own units, fading out over `duration` seconds. It
 * leaves no offset behind, even when cancelled.
 *
 * @example
 * const stage = new Stage();
 * const camera = { x: 100, y: 0 };
 * stage.play(camera, shake({ x: 4, y: 6 }, 0.4));
 * stage.advance(0.4);
 * console.log(camera); // { x: 100, y: 0 }
 */
export function shake<P extends object>(
  sizes: P & NumberProps<P>,
  duration: number,
  options: ShakeOptions = {},
): Action<TargetOf<P>> {
  return shakeInOrder(sizes, duration, options, undefined);
}

function shakeInOrder(
  sizes: object,
  duration: number,
  options: ShakeOptions,
  given: readonly unknown[] | undefined,
): ActionCore {
  const { frequency = 30, seed = 0 } = checkObject('shake(): options', options);
  checkPositive('shake(): frequency', frequency);
  checkWhole('shake(): seed', seed);
  const parsed = parseProps('shake', sizes, easingFunction());
  const order = given ?? seedOrder(parsed.form);
  const places = new Map(order.map((name, place) => [name, place]));
  const names = propertyNames(parsed.form);
  return wobble(parsed, duration, { frequency, seed, order }, (size, index) =>
    shakeBlend(size, frequency * duration, hashText(`${seed} ${places.get(names[index])}`)),
  );
}

/** The options of `punch`. */
export interface PunchOptions {
  /** How many times it swings out, on either side. 3 by default. */
  swings?: number;
}

/**
 * Knocks properties out by `sizes`, in their own units, and lets them swing back over `duration`
 * seconds. It leaves no offset behind.
 *
 * @example
 * const stage = new Stage();
 * const button = { scale: 1 };
 * stage.play(button, punch({ scale: 0.2 }, 0.3));
 * stage.advance(0.3);
 * console.log(button.scale); // 1
 */
export function punch<P extends object>(
  sizes: P & NumberProps<P>,
  duration: number,
  options: PunchOptions = {},
): Action<TargetOf<P>> {
  const { swings = 3 } = checkObject('punch(): options', options);
  checkWhole('punch(): swings', swings, 1);
  return wobble(parseProps('punch', sizes, easingFunction()), duration, { swings }, (size) =>
    punchBlend(size, swings),
  );
}

export const shakeFormat: ActionFormat = /* @__PURE__ */ motionFormat((fields) =>
  shakeInOrder(
    fields.sizes!,
    fields.duration!,
    fields,
    fields.order && readList('shake(): order', fields.order),
  ),
);

export const punchFormat: ActionFormat = /* @__PURE__ */ motionFormat((fields) =>
  punch(fields.sizes!, fields.duration!, fields),
);

/** A shake or punch given property by property, as a version 1 snapshot knows it. */
export const offsetFormat: ActionFormat = /* @__PURE__ */ motionFormat(({ props, duration }) => {
  const { form, values } = parseProps('offset', props, easingFunction());
  return new Wobble(form, toUnits('offset: duration', duration!), values, undefined);
});
