import type { Value } from './blend.js';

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

/** What a property must hold for the goal `G` to be animated on it. */
export type Held<G> = G extends (target: never) => infer Result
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
