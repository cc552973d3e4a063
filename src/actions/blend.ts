import type { Owner } from '../timeline/claims.js';

/** A goal with its own way of getting there, such as `color(…)`. `Held` is the property's type. */
export interface Value<Held> {
  /** For the compiler only. */
  readonly '~held': Held;
}

/** What every such goal is inside. `Data` is its plain, savable form of a property's value. */
export abstract class Blend<Data = unknown> implements Value<never> {
  declare readonly '~held': never;
  /** Its maker's name and arguments, to save it. */
  readonly recipe: readonly unknown[];
  readonly goal: Data;
  /** True if it has a shape of its own, which can only lead away from the held value. */
  readonly oneWay: boolean = false;

  constructor(goal: Data, recipe: readonly unknown[]) {
    this.goal = goal;
    this.recipe = recipe;
  }

  /** A copy of what the property holds; throws if it is of the wrong kind. */
  abstract read(what: string, held: unknown, key: string, rival: Owner | undefined): Data;

  /** The value to write. One that lives in an object changes `held` and returns it. */
  abstract mix(from: Data, goal: Data, progress: number, held: unknown): unknown;
}
