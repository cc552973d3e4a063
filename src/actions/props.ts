import type { KnownCurve } from '../easing/named.js';
import { checkNumber, checkObject, didYouMean, fail, isObject, reject } from '../errors.js';
import { Step } from './action.js';
import { Blend, type Value } from './blend.js';
import { Parallel } from './parallel.js';
import { Wait } from './wait.js';

/** A number, a value such as `color(…)`, or a function of the target that gives one. */
export type Goal = number | Value<unknown> | ((target: never) => number | Value<unknown>);

/** The goals that `P` names, which may nest. Anything else in it fails to compile. */
export type Props<P> = {
  readonly [Key in keyof P]: P[Key] extends Goal
    ? P[Key]
    : P[Key] extends object
      ? Props<P[Key]>
      : Goal;
};

/** Like `Props`, where only numbers make sense. */
export type NumberProps<P> = {
  readonly [Key in keyof P]: P[Key] extends number | ((target: never) => number)
    ? P[Key]
    : P[Key] extends Goal | string | boolean | null | undefined
      ? number
      : NumberProps<P[Key]>;
};

type Held<G> = G extends (target: never) => infer Result
  ? Held<Result>
  : G extends Value<infer Type>
    ? Type
    : G extends number
      ? number
      : G extends readonly unknown[]
        ? { [index: number]: Held<G[number]> }
        : { [Key in keyof G]: Held<G[Key]> };

/** The targets that the functions in `P` ask for. */
export type Asked<P> = {
  [Key in keyof P]: P[Key] extends (target: never) => unknown
    ? P[Key]
    : P[Key] extends Value<unknown> | readonly unknown[]
      ? never
      : P[Key] extends object
        ? (target: Asked<P[Key]>) => unknown
        : never;
}[keyof P] extends infer Functions
  ? [Functions] extends [(target: infer Target) => unknown]
    ? Target
    : unknown
  : never;

/** What a target must have for `P` to be animated on it. */
export type TargetOf<P> = { [Key in keyof P]: Held<P[Key]> } & Asked<P>;

export type Holder = Record<string, unknown>;

/** All of a step but its length and its numbers. Steps made by one line of code share one. */
export interface Form {
  /** The function that made it. */
  readonly kind: string;
  /** The keys that lead from the target to the object that holds the properties. */
  readonly path: readonly string[];
  /** One or two. */
  readonly keys: readonly string[];
  readonly easing: KnownCurve;
  readonly backwards: boolean;
}

/**
 * One or two properties of one object: what fits a row of the lane. An action on more is a
 * parallel of these.
 */
export abstract class Part extends Step {
  readonly form: Form;
  // Two fields and no array: 32 bytes less for each of a game's thousands of tweens.
  readonly first: unknown;
  readonly second: unknown;

  constructor(form: Form, length: number, first: unknown, second: unknown) {
    super(length);
    this.form = form;
    this.first = first;
    this.second = second;
  }

  /** What was given for `form.keys[index]`. */
  given(index: number): unknown {
    return index ? this.second : this.first;
  }

  /** How a message names a property. */
  label(key: string): string {
    return label(this.form.kind, this.form.path, key);
  }

  /** The object that holds the properties. Throws unless it has them all. */
  holderIn(target: object): Holder {
    const { kind, path, keys } = this.form;
    let holder = target as Holder;
    for (let depth = 0; depth < path.length; depth++) {
      const inner = holder[path[depth]!];
      if (!isObject(inner)) {
        const name = label(kind, path.slice(0, depth), path[depth]!);
        checkHas(name, holder, path[depth]!);
        reject(`${name} on the target`, 'an object', inner);
      }
      holder = inner;
    }
    for (const key of keys) if (!(key in holder)) checkHas(this.label(key), holder, key);
    return holder;
  }

  /** The number that a property holds. */
  read(holder: Holder, key: string): number {
    const held = holder[key];
    return Number.isFinite(held)
      ? (held as number)
      : checkNumber(`${this.label(key)} on the target`, held);
  }

  /** A goal, with any function of the target called. */
  resolve(given: unknown, target: object, key: string): number | Blend {
    const goal: unknown = typeof given === 'function' ? given(target) : given;
    return Number.isFinite(goal) || goal instanceof Blend
      ? (goal as number)
      : checkNumber(`${this.label(key)}, from its function,`, goal);
  }

  /** Progress through the easing. Past either end, where an `ease` overshoots, it goes straight on. */
  eased(progress: number): number {
    if (progress <= 0 || progress >= 1) return progress;
    const eased = this.form.easing(progress);
    // With the lane's own bound on its values, this one keeps their product finite.
    const isSane = typeof eased === 'number' && Math.abs(eased) < 1e100;
    return isSane ? eased : reject("The easing's result", 'a finite number near 0 to 1', eased);
  }

  override check(target: object, first: boolean): void {
    const holder = this.holderIn(target);
    const { keys } = this.form;
    for (let index = 0; first && index < keys.length; index++) {
      if (typeof this.given(index) === 'number') this.read(holder, keys[index]!);
    }
  }

  override gatherChecks(checks: Map<unknown, Step>): boolean {
    const properties = `${this.form.path}/${this.form.keys}`;
    if (!checks.has(properties)) checks.set(properties, this);
    return true;
  }
}

export type PartClass = new (form: Form, length: number, first: unknown, second: unknown) => Part;

const label = (kind: string, path: readonly string[], key: string): string =>
  `${kind}(): "${[...path, key].join('.')}"`;

export function checkHas(name: string, holder: object, key: string): void {
  if (key in holder) return;
  const known = [];
  for (const other in holder) known.push(other);
  fail(`${name} is not a property of the target.${didYouMean(key, known)}`);
}

const MAX_NESTING = 32;
const NO_PATH: readonly string[] = [];
let lastForm: Form | undefined;

function formFor(
  kind: string,
  path: readonly string[],
  easing: KnownCurve,
  first: string,
  second: string | undefined,
): Form {
  const last = lastForm;
  if (last?.kind === kind && last.path === path && last.easing === easing) {
    if (last.keys[0] === first && last.keys[1] === second) return last;
  }
  const keys = second === undefined ? [first] : [first, second];
  const form = { kind, path, keys, easing, backwards: false };
  // The user's own function may hold a target, which this cache must not keep alive.
  if (easing.recipe) lastForm = form;
  return form;
}

/** Whether a tween takes a value in `props` as a goal. If not, it is an object to go into. */
function isGoal(value: unknown, kind: string, path: readonly string[], key: string): boolean {
  if (Number.isFinite(value) || typeof value === 'function' || value instanceof Blend) return true;
  if (isObject(value)) return false;
  reject(label(kind, path, key), 'a finite number, or a value such as color(…)', value);
}

/** Copies `props` into parts, and joins them into one action. */
export function fromProps(
  Part: PartClass,
  kind: string,
  props: unknown,
  length: number,
  easing: KnownCurve,
  isLeaf: typeof isGoal = isGoal,
): Step {
  const parts: Step[] = [];
  const split = (holder: Holder, path: readonly string[]): void => {
    if (path.length > MAX_NESTING) fail(`${kind}(): props nest at most ${MAX_NESTING} deep.`);
    let oddKey: string | undefined;
    let oddValue: unknown;
    for (const key of Object.keys(holder)) {
      const value = holder[key];
      if (key === '__proto__') fail(`${label(kind, path, key)} cannot be animated.`);
      if (!isLeaf(value, kind, path, key)) split(value as Holder, [...path, key]);
      else if (oddKey === undefined) [oddKey, oddValue] = [key, value];
      else {
        parts.push(new Part(formFor(kind, path, easing, oddKey, key), length, oddValue, value));
        oddKey = undefined;
      }
    }
    if (oddKey === undefined) return;
    parts.push(
      new Part(formFor(kind, path, easing, oddKey, undefined), length, oddValue, undefined),
    );
  };
  split((isObject(props) ? props : checkObject(`${kind}(): props`, props)) as Holder, NO_PATH);
  return parts.length > 1 ? new Parallel(parts) : (parts[0] ?? new Wait(length));
}

/** What `fromProps` made, with each given value replaced. */
export function mapGiven(step: Step, replace: (given: unknown, label: string) => unknown): Step {
  if (step instanceof Parallel) return new Parallel(step.steps.map((s) => mapGiven(s, replace)));
  if (!(step instanceof Part)) return step;
  const [first, second] = step.form.keys.map((key, i) => replace(step.given(i), step.label(key)));
  return new (step.constructor as PartClass)(step.form, step.length, first, second);
}

/** What `fromProps` made, with each number, given or from a function, turned into a blend. */
export function blendNumbers(step: Step, blend: (value: number, index: number) => Blend): Step {
  let count = 0;
  return mapGiven(step, (given, name) => {
    const index = count++;
    const wrap = (value: unknown): Blend => blend(checkNumber(name, value), index);
    return typeof given === 'function' ? (target: object) => wrap(given(target)) : wrap(given);
  });
}
