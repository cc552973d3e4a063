// The geometry of `bezier` and `catmullRom`, one property at a time.

import { atan2 } from '../easing/math.js';
import { bezierAt, cardinalAt } from '../easing/splines.js';
import type { Blend } from '../actions/blend.js';
import { register } from '../runtime/access.js';
import type { Formula } from '../runtime/turn-lane.js';
import { FormulaBlend } from './numbers.js';

export interface Shape {
  /** `bezier` or `catmullRom`. */
  readonly curve: string;
  /** The points, as one list for each axis. */
  readonly axes: readonly (readonly number[])[];
  readonly constantSpeed: boolean;
}

const SAMPLES_PER_SEGMENT = 128;

/** A shape made ready to follow. As a formula, it gives the axis whose number is in the row. */
class Route implements Formula {
  readonly segments: number;
  private readonly isBezier: boolean;
  private readonly pointCount: number;
  /** All the axes in one list, one after another. */
  private readonly coordinates: number[];
  /** For a constant speed: how far along the path each sample lies. Otherwise only the first. */
  private readonly distances: number[] = [0];
  /** The last question and its answer: the axes ask the same in turn, and the next tick nearly so. */
  private lastProgress = 0;
  private lastPlace = 0;
  private lastSample = 0;

  constructor({ curve, axes, constantSpeed }: Shape) {
    this.isBezier = curve === 'bezier';
    this.pointCount = axes[0]!.length;
    this.segments = (this.pointCount - 1) / (this.isBezier ? 3 : 1);
    this.coordinates = axes.flat();
    if (constantSpeed) this.measure(axes.length);
  }

  private measure(axisCount: number): void {
    let total = 0;
    for (let sample = 0; sample < this.segments * SAMPLES_PER_SEGMENT; sample++) {
      let squares = 0;
      for (let axis = 0; axis < axisCount; axis++) {
        const step =
          this.coordinate(axis, (sample + 1) / SAMPLES_PER_SEGMENT) -
          this.coordinate(axis, sample / SAMPLES_PER_SEGMENT);
        squares += step * step;
      }
      this.distances.push((total += Math.sqrt(squares)));
    }
  }

  /** One coordinate, `place` segments along the path. */
  coordinate(axis: number, place: number): number {
    const { coordinates: values, pointCount } = this;
    const segment = Math.max(0, Math.min(Math.floor(place), this.segments - 1)) | 0;
    const t = place - segment;
    const at = axis * pointCount + (this.isBezier ? segment * 3 : segment);
    if (this.isBezier)
      return bezierAt(values[at]!, values[at + 1]!, values[at + 2]!, values[at + 3]!, t);
    const before = values[segment > 0 ? at - 1 : at]!;
    const after = values[segment + 2 < pointCount ? at + 2 : at + 1]!;
    return cardinalAt(before, values[at]!, values[at + 1]!, after, t, 0);
  }

  /** Turns the progress in the register into segments along the path. */
  findPlace(): void {
    const progress = register[0]!;
    const { distances } = this;
    const total = distances[distances.length - 1]!;
    if (total === 0 || progress <= 0 || progress >= 1) {
      register[0] = progress * this.segments;
      return;
    }
    if (progress !== this.lastProgress) {
      const distance = progress * total;
      let low = this.lastSample;
      let high = low + 1;
      if (distances[low]! > distance) low = 0;
      else if (distances[high]! <= distance) high = distances.length - 1;
      while (high - low > 1) {
        const middle = (low + high) >> 1;
        if (distances[middle]! <= distance) low = middle;
        else high = middle;
      }
      const within = (distance - distances[low]!) / (distances[high]! - distances[low]!);
      this.lastProgress = progress;
      this.lastPlace = (low + within) / SAMPLES_PER_SEGMENT;
      this.lastSample = low;
    }
    register[0] = this.lastPlace;
  }

  apply(numbers: Float64Array, at: number): void {
    this.findPlace();
    register[0] = this.coordinate(numbers[at]! | 0, register[0]!);
  }
}

const routes = new WeakMap<Shape, Route>();

function routeOf(shape: Shape): Route {
  if (!routes.has(shape)) routes.set(shape, new Route(shape));
  return routes.get(shape)!;
}

export function pathAxis(shape: Shape, axis: number): Blend {
  const description = { kind: 'pathAxis', path: shape, axis };
  return new FormulaBlend(shape.axes[axis]!.at(-1)!, description, routeOf(shape), [axis]);
}

/** The direction of travel in the axes `x` and `y`, times `scale`, plus `offset`. */
export function pathFacing(
  shape: Shape,
  x: number,
  y: number,
  scale: number,
  offset: number,
): Blend {
  const route = routeOf(shape);
  const { segments } = route;
  const noise = 1e-10 * shape.axes.flat().reduce((most, n) => Math.max(most, Math.abs(n)), 0);
  const apply = (): void => {
    route.findPlace();
    const place = Math.max(0, Math.min(register[0]!, segments));
    register[0] = offset;
    // Where the curve stands still it has no tangent, so a chord widens until it is more than noise.
    for (let reach = 1e-5; reach < 8 * segments; reach *= 8) {
      const ahead = Math.min(place + reach, segments);
      const behind = Math.max(place - reach, 0);
      const across = route.coordinate(x, ahead) - route.coordinate(x, behind);
      const up = route.coordinate(y, ahead) - route.coordinate(y, behind);
      if (Math.abs(across) + Math.abs(up) <= noise) continue;
      register[0] = atan2(up, across) * scale + offset;
      return;
    }
  };
  return new FormulaBlend(0, { kind: 'pathFacing', path: shape, x, y, scale, offset }, { apply });
}
