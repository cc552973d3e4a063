import type { Description } from '../description.js';
import { Comparable, sameState } from '../runtime/state.js';
import type { Formula } from '../runtime/formula.js';

/** A goal with its own way of getting there, such as `color(…)`. `Held` is the property's type. */
export interface Value<Held> {
  /** For the compiler only. */
  readonly '~held': Held;
}

/** One property on its way. It is an object because a fraction passed on its own would be boxed. */
export interface Mixing<Data = unknown> {
  readonly from: Data;
  readonly goal: Data;
  /** Its progress, after easing. */
  readonly eased: number;
}

/** The tween that was moving a property when another began. */
export interface Rival extends Omit<Mixing, 'eased'> {
  readonly blend: Blend | undefined;
  /** The progress that it last wrote, if it has written. */
  readonly hasWritten: boolean;
  readonly writtenAt: number;
}

/** The inside of every `Value`. `Data` is its plain, savable form of a property's value. */
export abstract class Blend<Data = unknown> extends Comparable implements Value<never> {
  declare readonly '~held': never;
  readonly description: Description;
  readonly goal: Data;
  /** True if it has a shape of its own, which can only lead away from the held value. */
  readonly oneWay: boolean = false;

  constructor(goal: Data, description: Description) {
    super();
    this.goal = goal;
    this.description = description;
  }

  /** A copy of what the property holds; throws if it is of the wrong kind. */
  abstract read(what: string, held: unknown, rival: Rival | undefined): Data;

  /** The value to write. One that lives in an object changes `held` and returns it. */
  abstract mix(mixing: Mixing<Data>, held: unknown): unknown;

  /** What `mix` gives for a number, from numbers that `fillRow` writes down. It spares cache misses. */
  readonly formula: Formula | undefined = undefined;

  fillRow?(mixing: Mixing<Data>, numbers: Float64Array, at: number): void;

  equals(other: this): boolean {
    return sameState(this.description, other.description);
  }
}
