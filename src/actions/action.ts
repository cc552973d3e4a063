import { reject } from '../errors.js';
import type { Scope } from '../runtime/context.js';
import type { PlayableAction, Run } from '../runtime/run.js';
import { NO_TRAITS, type Traits } from '../runtime/traits.js';
import { UNITS_PER_SECOND } from '../time.js';

/** An immutable description of motion. One action plays on any number of targets at once. */
export interface Action<Target = unknown> {
  /** In seconds; `Infinity` if it is endless, or has a hold or a `defer`. */
  readonly duration: number;
  /** For the compiler only: what a target must have. */
  readonly '~target': (target: Target) => void;
}

/** What a target must have for all of these actions to play on it. */
export type TargetOfAll<Actions extends readonly Action<never>[]> = Actions[number] extends {
  readonly '~target': infer Plays;
}
  ? [Plays] extends [(target: infer Target) => void]
    ? Target
    : never
  : unknown;

/** Gives the mirror image of an inner action. */
export type Mirror = (action: ActionCore) => ActionCore;

/** The actions worth checking before a play, one for each thing that they need of a target. */
export interface Checks {
  has(need: unknown): boolean;
  set(need: unknown, action: ActionCore): void;
}

/** The inside of every `Action`. */
export abstract class ActionCore implements Action, PlayableAction {
  declare readonly '~target': (target: unknown) => void;
  /** The name of the function that made it. */
  abstract readonly kind: string;
  /** In units. */
  readonly length: number;

  constructor(length: number) {
    this.length = length;
  }

  get duration(): number {
    return this.length / UNITS_PER_SECOND;
  }

  /** It would not end even if all its holds were passed. */
  get isEndless(): boolean {
    return this.length === Infinity;
  }

  get traits(): Traits {
    return NO_TRAITS;
  }

  abstract spawn(scope: Scope): Run;

  /** For a step with events of its own: those and its length, in an action that needs no target. */
  timing?(): ActionCore;

  /** The same motion backwards. Throws if it has none. */
  abstract reversed(mirror: Mirror): ActionCore;

  /**
   * Throws if the target lacks a property that this action needs. `first` is true if nothing can
   * change the property before the action reads it, so that its value can be judged as well.
   */
  check(_target: object, _first: boolean): void {}

  /**
   * Adds what is worth checking. Returns false after the game's own code, which may add
   * properties: what follows is checked when it begins.
   */
  gatherChecks(_checks: Checks): boolean {
    return true;
  }
}

export function asAction(what: string, action: unknown): ActionCore {
  return action instanceof ActionCore ? action : reject(what, 'an action', action);
}
