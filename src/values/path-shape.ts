// The geometry of `bezier` and `catmullRom`, one property at a time.

import { atan2 } from '../easing/math.js';
import { bezierAt, cardinalAt } from '../easing/splines.js';
import { type Mix, NumberBlend } from './numbers.js';

export interface Shape {
  /** `bezier` or `catmullRom`. */
  readonly curve: string;
  /** The points, as one list for each axis. */
  readonly axes: readonly (readonly number[])[];
  readonly constantSpeed: boolean;
}

const SAMPLES_PER_SEGMENT = 128;

const segmentsOf = ({ curve, axes }: Shape): number =>
  (axes[0]!.length - 1) / (curve === 'bezier' ? 3 : 1);

/** One coordinate, `at` segments along the path. */
function coordinate(shape: Shape, axis: number, at: number): number {
  const values = shape.axes[axis]!;
  const segment = Math.max(0, Math.min(Math.floor(at), segmentsOf(shape) - 1));
  const t = at - segment;
  if (shape.curve === 'bezier') {
    const first = segment * 3;
    return bezierAt(values[first]!, values[first + 1]!, values[first + 2]!, values[first + 3]!, t);
  }
  const before = values[Math.max(segment - 1, 0)]!;
  const after = values[Math.min(segment + 2, values.length - 1)]!;
  return cardinalAt(before, values[segment]!, values[segment + 1]!, after, t, 0);
}

/** Turns progress into segments along the path, by measuring it if its speed is to be constant. */
function pace(shape: Shape): (progress: number) => number {
  const segments = segmentsOf(shape);
  const distances = [0];
  let total = 0;
  for (let n = 0; shape.constantSpeed && n < segments * SAMPLES_PER_SEGMENT; n++) {
    const squares = shape.axes.reduce((sum, _, axis) => {
      const at = (sample: number): number => coordinate(shape, axis, sample / SAMPLES_PER_SEGMENT);
      const step = at(n + 1) - at(n);
      return sum + step * step;
    }, 0);
    distances.push((total += Math.sqrt(squares)));
  }
  return (progress) => {
    if (!total || progress <= 0 || progress >= 1) return progress * segments;
    let low = 0;
    let high = distances.length - 1;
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
    shape.axes[axis]!.at(-1)!,
    { kind: 'pathAxis', path: shape, axis },
    ({ eased }) => coordinate(shape, axis, along(eased)),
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
  const noise = 1e-10 * shape.axes.flat().reduce((most, n) => Math.max(most, Math.abs(n)), 0);
  const direction: Mix = ({ eased }) => {
    const at = Math.max(0, Math.min(along(eased), segments));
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
  return new NumberBlend(0, { kind: 'pathFacing', path: shape, x, y, scale, offset }, direction);
}
