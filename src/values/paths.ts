import type { Action, Step } from '../actions/action.js';
import { By } from '../actions/by.js';
import { Parallel } from '../actions/parallel.js';
import { fromProps, mapGiven } from '../actions/props.js';
import { Tween } from '../actions/tween.js';
import { atan2 } from '../easing/math.js';
import { type Easing, easingFunction } from '../easing/named.js';
import { bezierAt, cardinalAt } from '../easing/splines.js';
import { checkNumber, checkObject, checkString, fail, reject } from '../errors.js';
import { toUnits } from '../time.js';
import { NumberBlend } from './numbers.js';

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
  /** Added to `face`, for art that does not point along x. */
  faceOffset?: number;
}

/** A path's name, its points as one list per axis, and whether its speed is constant. */
type Shape = readonly [kind: string, axes: number[][], constantSpeed: boolean];

const SAMPLES_PER_SEGMENT = 128;

const segmentsOf = ([kind, axes]: Shape): number =>
  (axes[0]!.length - 1) / (kind === 'bezier' ? 3 : 1);

/** One coordinate, `at` segments along the path. */
function coordinate(shape: Shape, axis: number, at: number): number {
  const values = shape[1][axis]!;
  const segment = Math.max(0, Math.min(Math.floor(at), segmentsOf(shape) - 1));
  const first = shape[0] === 'bezier' ? segment * 3 : segment - 1;
  const near = (n: number): number => values[Math.max(0, Math.min(first + n, values.length - 1))]!;
  const spline = shape[0] === 'bezier' ? bezierAt : cardinalAt;
  return spline(near(0), near(1), near(2), near(3), at - segment, 0);
}

/** Turns progress into segments along the path, by measuring it if its speed is to be constant. */
function pace(shape: Shape): (progress: number) => number {
  const segments = segmentsOf(shape);
  const distances = [0];
  let total = 0;
  for (let n = 0; shape[2] && n < segments * SAMPLES_PER_SEGMENT; n++) {
    const squares = shape[1].reduce((sum, _, axis) => {
      const at = (sample: number): number => coordinate(shape, axis, sample / SAMPLES_PER_SEGMENT);
      const step = at(n + 1) - at(n);
      return sum + step * step;
    }, 0);
    distances.push((total += Math.sqrt(squares)));
  }
  return (progress) => {
    if (!total || progress <= 0 || progress >= 1) return progress * segments;
    let [low, high] = [0, distances.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (distances[middle]! <= progress * total) low = middle;
      else high = middle;
    }
    const within = (progress * total - distances[low]!) / (distances[high]! - distances[low]!);
    return (low + within) / SAMPLES_PER_SEGMENT;
  };
}

export function pathAxis(shape: Shape, axis: number): NumberBlend {
  const along = pace(shape);
  return new NumberBlend(
    shape[1][axis]!.at(-1)!,
    ['pathAxis', shape, axis],
    (_from, _goal, progress) => coordinate(shape, axis, along(progress)),
  );
}

export function pathFacing(
  shape: Shape,
  x: number,
  y: number,
  scale: number,
  offset: number,
): NumberBlend {
  const along = pace(shape);
  const segments = segmentsOf(shape);
  const noise = 1e-10 * shape[1].flat().reduce((most, n) => Math.max(most, Math.abs(n)), 0);
  const direction = (_from: number, _goal: number, progress: number): number => {
    const at = Math.max(0, Math.min(along(progress), segments));
    // Where the curve stands still it has no tangent, so a chord widens until it is more than noise.
    for (let reach = 1e-5; reach < 8 * segments; reach *= 8) {
      const chord = (axis: number): number =>
        coordinate(shape, axis, Math.min(at + reach, segments)) -
        coordinate(shape, axis, Math.max(at - reach, 0));
      const [across, up] = [chord(x), chord(y)];
      if (Math.abs(across) + Math.abs(up) > noise) return atan2(up, across) * scale + offset;
    }
    return offset;
  };
  return new NumberBlend(0, ['pathFacing', shape, x, y, scale, offset], direction);
}

function follow(
  kind: string,
  points: readonly object[],
  duration: number,
  options: PathOptions<string> = {},
): Step {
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
  const shape: Shape = [kind, axes, !!constantSpeed];
  const length = toUnits(`${kind}(): duration`, duration);
  const curve = easingFunction(easing);
  // A path knows both its ends, as `fromTo` does, so it can be reversed.
  const absolute = (props: object): Step =>
    mapGiven(fromProps(Tween, 'fromTo', props, length, curve), (blend) => [blend, blend]);
  const props = Object.fromEntries(keys.map((key, axis) => [key, pathAxis(shape, axis)]));
  const motion = relative ? fromProps(By, 'by', props, length, curve) : absolute(props);
  if (face === undefined) return motion;

  const [x, y] = [keys.indexOf('x'), keys.indexOf('y')];
  if (x < 0 || y < 0) fail(`${kind}(): "face" needs points with x and y.`);
  const offset = checkNumber(`${kind}(): faceOffset`, faceOffset);
  const facing = pathFacing(shape, x, y, degrees ? 180 / Math.PI : 1, offset);
  return new Parallel([motion, absolute({ [checkString(`${kind}(): face`, face)]: facing })]);
}

/** Follows cubic Bézier curves: a start, then two control points and an end for each curve. */
export function bezier<Key extends string, Facing extends string = never>(
  points: readonly Readonly<Record<Key, number>>[],
  duration: number,
  options?: PathOptions<Facing>,
): Action<Record<NoInfer<Key | Facing>, number>> {
  return follow('bezier', points, duration, options);
}

/** Follows a smooth curve through every point. */
export function catmullRom<Key extends string, Facing extends string = never>(
  points: readonly Readonly<Record<Key, number>>[],
  duration: number,
  options?: PathOptions<Facing>,
): Action<Record<NoInfer<Key | Facing>, number>> {
  return follow('catmullRom', points, duration, options);
}
