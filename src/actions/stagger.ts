import { checkNumber, isObject, reject } from '../errors.js';
import { toUnits } from '../time.js';
import { type Action, asAction } from './action.js';
import { asActions } from './composite.js';
import { type ActionFormat, readList } from './format.js';
import { Parallel, readBranches, writeBranches } from './parallel.js';
import type { ParallelState } from './parallel-run.js';
import { WithTarget } from './with-target.js';

/** Each branch is a `WithTarget` with a delay. */
class Stagger extends Parallel {
  override get kind(): string {
    return 'stagger';
  }
}

/**
 * Plays an action on each of `targets`, one starting `each` seconds after another. `action` may be
 * a function that makes each target's action, and `each` one that gives each target's delay in
 * seconds. If the action begins with a `from`, `play` gives all the targets its start values.
 *
 * @example
 * const stage = new Stage();
 * const menu = { items: [{ alpha: 1 }, { alpha: 1 }, { alpha: 1 }] };
 * stage.play(menu, stagger(menu.items, from({ alpha: 0 }, 0.2), 0.1));
 * stage.advance(0.2);
 * console.log(menu.items.map(({ alpha }) => alpha)); // [ 1, 0.5, 0 ]
 */
export function stagger<Target extends object>(
  targets: Iterable<Target>,
  action: Action<NoInfer<Target>> | ((target: Target, index: number) => Action<NoInfer<Target>>),
  each: number | ((target: Target, index: number) => number),
): Action {
  if (!targets?.[Symbol.iterator]) reject('stagger(): targets', 'a list', targets);
  if (typeof each !== 'function') checkNumber('stagger(): each', each, 0);
  const parts = [...targets].map((target, index) => {
    if (!isObject(target)) reject(`stagger(): target ${index}`, 'an object', target);
    const body = typeof action === 'function' ? action(target, index) : action;
    const seconds = typeof each === 'function' ? each(target, index) : each * index;
    const delay = toUnits('stagger(): delay', seconds);
    return new WithTarget(asAction('stagger(): action', body), target, delay);
  });
  return new Stagger(parts);
}

export const staggerFormat: ActionFormat<Stagger, ParallelState> = {
  describe: ({ steps }) => ({ parts: steps }),
  make: ({ parts }) => new Stagger(asActions('stagger', [readList('stagger(): parts', parts)])),
  writePlace: writeBranches,
  readPlace: readBranches,
};
