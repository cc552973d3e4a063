import { Blend, type Mixing, type Value } from '../actions/blend.js';
import type { Form } from '../actions/form.js';
import type { Description } from '../description.js';
import { type Easing, easingFunction } from '../easing/named.js';
import { checkNumber, checkPositive, fail, reject } from '../errors.js';
import { register } from '../runtime/access.js';
import type { Formula } from '../runtime/formula.js';

/** Exact at both ends. */
export const lerp = (from: number, goal: number, progress: number): number =>
  progress === 1 ? goal : from + (goal - from) * progress;

export type Mix = (mixing: Mixing<number>) => number;

/** A way for a plain number to reach its goal. */
export class NumberBlend extends Blend<number> {
  override readonly oneWay: boolean;
  readonly mix: Mix;

  constructor(goal: number, description: Description, mix: Mix, oneWay = false) {
    super(checkNumber(`${description.kind}(): value`, goal), description);
    this.mix = mix;
    this.oneWay = oneWay;
  }

  read(what: string, held: unknown): number {
    return checkNumber(what, held);
  }
}

/** Stands in for a row, when a formula is applied off the lane. */
const scratch = /* @__PURE__ */ new Float64Array(6);

/** A number whose way depends on nothing but its progress and up to six numbers. */
export class FormulaBlend extends Blend<number> {
  override readonly formula: Formula;
  private readonly parameters: readonly number[];

  constructor(
    goal: number,
    description: Description,
    formula: Formula,
    parameters: readonly number[] = [],
  ) {
    super(goal, description);
    this.formula = formula;
    this.parameters = parameters;
  }

  read(what: string, held: unknown): number {
    return checkNumber(what, held);
  }

  override fillRow(_mixing: Mixing<number>, numbers: Float64Array, at: number): void {
    const { parameters } = this;
    for (let index = 0; index < parameters.length; index++)
      numbers[at + index] = parameters[index]!;
  }

  mix(mixing: Mixing<number>): number {
    this.fillRow(mixing, scratch, 0);
    register[0] = mixing.eased;
    this.formula.apply(scratch, 0);
    return register[0];
  }
}

/** Turns each number in `values`, given or from a function of the target, into a blend. */
export function blendNumbers(
  form: Form,
  values: readonly unknown[],
  blend: (value: number, index: number) => Blend,
): unknown[] {
  return values.map((given, index) => {
    const wrap = (value: unknown): Blend =>
      blend(
        Number.isFinite(value) ? (value as number) : checkNumber(form.labelAt(index), value),
        index,
      );
    return typeof given === 'function' ? (target: object) => wrap(given(target)) : wrap(given);
  });
}

function angle(name: string, value: number, turn: number): Value<number> {
  return new NumberBlend(value, { kind: name, value }, ({ from, goal, eased: progress }) => {
    const shortest = goal - from - turn * Math.ceil((goal - from) / turn - 0.5);
    return progress === 1 ? goal : from + shortest * progress;
  });
}

/**
 * An angle in degrees, which a tween reaches by the shortest way. A half turn goes the positive
 * way.
 *
 * @example
 * const stage = new Stage();
 * const ship = { angle: 350 };
 * stage.play(ship, to({ angle: degrees(10) }, 1));
 * stage.advance(0.25);
 * console.log(ship.angle); // 355
 */
export function degrees(value: number): Value<number> {
  return angle('degrees', value, 360);
}

/**
 * An angle in radians, which a tween reaches by the shortest way. A half turn goes the positive
 * way.
 *
 * @example
 * const stage = new Stage();
 * const ship = { rotation: 0 };
 * stage.play(ship, to({ rotation: radians(1.5 * Math.PI) }, 1));
 * stage.advance(0.5);
 * console.log(ship.rotation.toFixed(2)); // -0.79
 */
export function radians(value: number): Value<number> {
  return angle('radians', value, 2 * Math.PI);
}

/**
 * A goal that a tween reaches through whole numbers only, or through multiples of `step`.
 *
 * @example
 * const stage = new Stage();
 * const score = { points: 0 };
 * stage.play(score, to({ points: snap(250, 10) }, 1));
 * stage.advance(0.25);
 * console.log(score.points); // 60
 */
export function snap(value: number, step = 1): Value<number> {
  checkPositive('snap(): step', step);
  const mix: Mix = ({ from, goal, eased: progress }) => {
    // Adding 0 turns -0, which a score would display, into 0.
    const count = Math.round(lerp(from, goal, progress) / step) + 0;
    if (count && Math.abs(goal / step - count) < 1e-9) return goal;
    // Three steps of 0.1 are 3 / 10, since 3 * 0.1 is 0.30000000000000004.
    return step < 1 ? count / (1 / step) : count * step;
  };
  return new NumberBlend(value, { kind: 'snap', value, step }, mix);
}

/** A stop in `keyframes`. `at` is its progress, 0 to 1, and `easing` shapes the way to it. */
export interface Keyframe {
  value: number;
  /** When the value is reached, as a fraction of the tween, from 0 to 1. */
  at?: number;
  easing?: Easing;
}

/**
 * A value that goes from what the property holds through each stop. A stop's `at` is a fraction of
 * the tween, from 0 to 1. Stops without one are spread evenly.
 *
 * @example
 * const stage = new Stage();
 * const spark = { alpha: 0 };
 * stage.play(spark, to({ alpha: keyframes([{ value: 1, at: 0.2 }, 0]) }, 1));
 * stage.advance(0.2);
 * console.log(spark.alpha); // 1
 */
export function keyframes(stops: readonly (number | Keyframe)[]): Value<number> {
  if (!Array.isArray(stops) || !stops.length)
    reject('keyframes(): stops', 'a list of values', stops);
  const list = stops.map((stop: number | Keyframe): Keyframe =>
    typeof stop === 'object' && stop ? stop : { value: stop },
  );
  let [start, fixed, fixedAt] = [0, -1, 0];
  const spans = list.map((stop, index) => {
    const value = checkNumber(`keyframes(): value ${index}`, stop.value);
    if (fixed < index) {
      // The stops up to the next one that has an `at`, or to the last, share the time until it.
      for (fixed = index; fixed < list.length - 1 && list[fixed]!.at === undefined;) fixed++;
      fixedAt = checkNumber(`keyframes(): "at" of stop ${fixed}`, list[fixed]!.at ?? 1, start);
      if (fixedAt > 1) fail(`keyframes(): stop ${fixed} is at ${fixedAt}, but progress ends at 1.`);
    }
    const at = lerp(start, fixedAt, 1 / (fixed - index + 1));
    const span = { value, at, start, easing: easingFunction(stop.easing) };
    start = at;
    return span;
  });
  const description = {
    kind: 'keyframes',
    stops: spans.map(({ value, at, easing }) => ({ value, at, easing })),
  };
  const mix: Mix = ({ from, goal, eased: progress }) => {
    const index = spans.findIndex(({ at }) => progress < at);
    if (index < 0) return goal;
    const { value, at, start, easing } = spans[index]!;
    if (progress < 0) return at ? from : value;
    return lerp(
      index ? spans[index - 1]!.value : from,
      value,
      easing((progress - start) / (at - start)),
    );
  };
  return new NumberBlend(spans.at(-1)!.value, description, mix, true);
}
