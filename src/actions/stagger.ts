import { checkNumber, checkObject, reject } from '../errors.js';
import { toUnits } from '../time.js';
import { type Action, asStep } from './action.js';
import { Parallel } from './parallel.js';
import { WithTarget } from './with-target.js';

/**
 * Plays an action on each of `targets`, one starting `each` seconds after another. `action` may
 * be a function that makes each target's action, and `each` one that gives each target's delay.
 * An opening `from` writes its start values to all of them at `play`.
 */
export function stagger<Target extends object>(
  targets: Iterable<Target>,
  action: Action<NoInfer<Target>> | ((target: Target, index: number) => Action<NoInfer<Target>>),
  each: number | ((target: Target, index: number) => number),
): Action {
  if (!targets?.[Symbol.iterator]) reject('stagger(): targets', 'a list', targets);
  if (typeof each !== 'function') checkNumber('stagger(): each', each, 0);
  const parts = [...targets].map((target, index) => {
    checkObject(`stagger(): target ${index}`, target);
    const body = typeof action === 'function' ? action(target, index) : action;
    const seconds = typeof each === 'function' ? each(target, index) : each * index;
    const delay = toUnits('stagger(): delay', seconds);
    return new WithTarget(asStep('stagger(): action', body), target, delay);
  });
  return new Parallel(parts);
}
