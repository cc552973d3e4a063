import type { Action, ActionCore } from '../actions/action.js';
import { By } from '../actions/by-run.js';
import { type ActionFormat, flag, readList } from '../actions/format.js';
import { Motion } from '../actions/motion.js';
import { motionFormat } from '../actions/motion-format.js';
import { Parallel } from '../actions/parallel.js';
import type { PropertyAction } from '../actions/property-action.js';
import { parseProps } from '../actions/props.js';
import { Tween } from '../actions/tween-run.js';
import { Wait } from '../actions/wait.js';
import type { Description } from '../description.js';
import { type Easing, easingFunction } from '../easing/named.js';
import { checkNumber, checkObject, checkString, fail, reject } from '../errors.js';
import { toUnits } from '../time.js';
import { pathAxis, pathFacing } from './path-shape.js';
import type { Shape } from './route.js';

/** The options of `bezier` and `catmullRom`. */
export interface PathOptions<Facing extends string = never> {
  easing?: Easing;
  /** Covers equal distances in equal times, instead of giving each segment the same time. */
  constantSpeed?: boolean;
  /** Starts wherever the target is, and adds the path's motion as `by` does. */
  relative?: boolean;
  /** A property to turn along the path: the direction of travel in x and y, in radians. */
  face?: Facing;
  /** Writes `face` in degrees. */
  degrees?: boolean;
  /** Added to `face`, for art that does not point along x. In radians, unless `degrees` is set. */
  faceOffset?: number;
}

function follow(
  kind: string,
  points: readonly object[],
  duration: number,
  options: PathOptions<string> = {},
): ActionCore {
  const {
    easing,
    constantSpeed,
    relative,
    face,
    degrees,
    faceOffset = 0,
  } = checkObject(`${kind}(): options`, options);
  if (!Array.isArray(points)) reject(`${kind}(): points`, 'an array', points);
  if (points.length < 2 || (kind === 'bezier' && points.length % 3 !== 1)) {
    const needed =
      kind === 'bezier'
        ? '4, 7, 10 or more points: a start, then three for each curve'
        : '2 or more points';
    fail(`${kind}() needs ${needed}; it was given ${points.length}.`);
  }
  const keys = Object.keys(checkObject(`${kind}(): point 0`, points[0]));
  const axes = keys.map((key) =>
    points.map(
      (point, index) =>
        checkNumber(`${kind}(): "${key}" of point ${index}`, point?.[key]) -
        (relative ? points[0][key] : 0),
    ),
  );
  const shape: Shape = { curve: kind, axes, constantSpeed: !!constantSpeed };
  const length = toUnits(`${kind}(): duration`, duration);
  const curve = easingFunction(easing);
  const shorthand = {
    kind,
    points: points.map((point) => Object.fromEntries(keys.map((key) => [key, point[key]]))),
    // Distances are summed in this order, which a JSON object need not keep.
    order: keys,
    duration,
    easing: easing === undefined ? undefined : curve,
    constantSpeed: flag(!!constantSpeed),
    relative: flag(!!relative),
    face,
    degrees: flag(!!degrees),
    faceOffset: faceOffset || undefined,
  };
  const part = (adds: boolean, props: object, writtenAs?: Description): PropertyAction => {
    const { form, values } = parseProps(adds ? 'by' : 'fromTo', props, curve);
    // A path knows both its ends, as `fromTo` does, so it can be reversed.
    return adds
      ? new By(form, length, values, writtenAs)
      : new Tween(form, length, values, values, writtenAs);
  };
  const props = Object.fromEntries(keys.map((key, axis) => [key, pathAxis(shape, axis)]));
  if (face === undefined)
    return keys.length > 0 ? part(!!relative, props, shorthand) : new Wait(length);

  const [x, y] = [keys.indexOf('x'), keys.indexOf('y')];
  if (x < 0 || y < 0) fail(`${kind}(): "face" needs points with x and y.`);
  const offset = checkNumber(`${kind}(): faceOffset`, faceOffset);
  const facing = pathFacing(shape, x, y, degrees ? 180 / Math.PI : 1, offset);
  const turn = part(false, { [checkString(`${kind}(): face`, face)]: facing });
  const travel = part(!!relative, props);
  // A place has one entry for each property, so it could not tell two parts that name the same.
  return keys.includes(face) ? new Parallel([travel, turn]) : new Motion([travel, turn], shorthand);
}

/**
 * Follows cubic Bézier curves, in `duration` seconds. `points` holds a start, and then two control
 * points and an end for each curve.
 *
 * @example
 * const stage = new Stage();
 * const bee = { x: 0, y: 0 };
 * const arch = [{ x: 0, y: 0 }, { x: 0, y: 80 }, { x: 100, y: 80 }, { x: 100, y: 0 }];
 * stage.play(bee, bezier(arch, 1));
 * stage.advance(0.5);
 * console.log(bee); // { x: 50, y: 60 }
 */
export function bezier<Key extends string, Facing extends string = never>(
  points: readonly Readonly<Record<Key, number>>[],
  duration: number,
  options?: PathOptions<Facing>,
): Action<Record<NoInfer<Key | Facing>, number>> {
  return follow('bezier', points, duration, options);
}

/**
 * Follows a smooth curve through every point, from the first, in `duration` seconds.
 *
 * @example
 * const stage = new Stage();
 * const fish = { x: 0, y: 0 };
 * stage.play(fish, catmullRom([{ x: 0, y: 0 }, { x: 50, y: 40 }, { x: 100, y: 0 }], 2));
 * stage.advance(1);
 * console.log(fish); // { x: 50, y: 40 }
 */
export function catmullRom<Key extends string, Facing extends string = never>(
  points: readonly Readonly<Record<Key, number>>[],
  duration: number,
  options?: PathOptions<Facing>,
): Action<Record<NoInfer<Key | Facing>, number>> {
  return follow('catmullRom', points, duration, options);
}

function pathFormat(kind: string): ActionFormat {
  return motionFormat((fields) => {
    const [first, ...rest] = readList(`${kind}(): points`, fields.points) as Record<
      string,
      unknown
    >[];
    const order = readList(
      `${kind}(): order`,
      fields.order ?? Object.keys(first ?? {}),
    ) as string[];
    const start = Object.fromEntries(order.map((key) => [key, first?.[key]]));
    return follow(kind, [start, ...rest], fields.duration!, fields);
  });
}

export const bezierFormat: ActionFormat = /* @__PURE__ */ pathFormat('bezier');
export const catmullRomFormat: ActionFormat = /* @__PURE__ */ pathFormat('catmullRom');
