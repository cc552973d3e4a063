import { fail } from '../errors.js';
import type { Scope } from '../runtime/context.js';
import type { Run } from '../runtime/run.js';
import { NO_TRAITS, type Traits, joinTraits } from '../runtime/traits.js';
import type { Action, ActionCore, TargetOfAll } from './action.js';
import { Composite, asActions } from './composite.js';
import { type ActionFormat, readList, readTime, toSeconds } from './format.js';
import { readBranches, writeBranches } from './parallel.js';
import { RaceRun, type RaceState } from './race-run.js';

const TRAITS: Traits = { ...NO_TRAITS, forwardOnly: 'race' };

class Race extends Composite {
  constructor(entrants: readonly ActionCore[]) {
    const isOpenEnded = entrants.some(({ traits }) => traits.isOpenEnded);
    const shortest = entrants.reduce((least, { length }) => Math.min(least, length), Infinity);
    super(isOpenEnded ? Infinity : shortest, entrants);
    this.allTraits = joinTraits(this.allTraits, TRAITS);
  }

  get kind(): string {
    return 'race';
  }

  override get isEndless(): boolean {
    return this.children.every((entrant) => entrant.isEndless);
  }

  spawn(scope: Scope): Run {
    return new RaceRun(this, scope, this.children);
  }

  reversed(): never {
    fail('A race only plays forwards.');
  }

  withSteps(steps: readonly ActionCore[]): ActionCore {
    return new Race(steps);
  }
}

/**
 * Plays actions at the same time, and ends with the first to end, or on a tie the first listed. The
 * others are cancelled where they stand.
 *
 * @example
 * const stage = new Stage();
 * const charge = stage.play({ power: 0 }, race(until('let go'), to({ power: 100 }, 3)));
 * stage.emit('let go');
 * stage.step();
 * console.log(charge.state); // finished
 */
export function race<Target = unknown>(...actions: Action<NoInfer<Target>>[]): Action<Target>;
/** Plays an array of actions at the same time, and ends with the first to end. */
export function race<Target = unknown>(actions: readonly Action<NoInfer<Target>>[]): Action<Target>;
/** Ends with the first of its actions to end. The target needs the properties of them all. */
export function race<All extends readonly Action<never>[]>(
  ...actions: All
): Action<TargetOfAll<All>>;
/** Ends with the first of an array of actions to end. The target needs the properties of all. */
export function race<All extends readonly Action<never>[]>(actions: All): Action<TargetOfAll<All>>;
export function race(...actions: readonly unknown[]): Action {
  const entrants = asActions('race', actions);
  if (entrants.length === 0) fail('race() needs at least one action, or it would never end.');
  return new Race(entrants);
}

export const raceFormat: ActionFormat<Race, RaceState> = {
  describe: ({ steps }) => ({ actions: steps }),
  make: ({ actions }) => race(readList('race(): actions', actions) as Action[]),
  writePlace: (action, { branches, wonAt }, places) => ({
    ...writeBranches(action, branches, places),
    wonAt: wonAt === undefined ? undefined : toSeconds(wonAt),
  }),
  readPlace: (action, place, places) => ({
    branches: readBranches(action, place, places),
    wonAt: place.wonAt === undefined ? undefined : readTime('wonAt', place.wonAt),
  }),
};
