import { fail } from '../errors.js';
import { type Action, type Step, asFinite } from './action.js';
import { Parallel } from './parallel.js';
import { Part, type PartClass } from './part.js';
import { Sequence } from './sequence.js';
import { Wait } from './wait.js';

function reversePart(part: Part): Step {
  const { form, length, first, second } = part;
  if (['to', 'from', 'set'].includes(form.kind)) {
    fail(
      `reverse(): ${form.kind}() depends on values that are not known until it plays. ` +
        'Use by() or fromTo(), or yoyo() to go there and back.',
    );
  }
  const backwards = { ...form, backwards: !form.backwards };
  return new (part.constructor as PartClass)(backwards, length, first, second);
}

/** The same motion backwards. `to`, `from` and `set` have no reverse: see `yoyo`. */
export function reverse<Target>(action: Action<Target>): Action<Target> {
  const done = new Map<Step, Step>();
  const once = (step: Step): Step => done.get(step) ?? done.set(step, mirror(step)).get(step)!;
  const mirror = (step: Step): Step => {
    if (step instanceof Part) return reversePart(step);
    if (step instanceof Sequence) return new Sequence(step.steps.map(once).reverse());
    if (!(step instanceof Parallel)) return step.reversed?.(once) ?? step;
    // Branches that ended early now start late.
    const late = (branch: Step): Step =>
      branch.length < step.length
        ? new Sequence([new Wait(step.length - branch.length), once(branch)])
        : once(branch);
    return new Parallel(step.steps.map(late));
  };
  return once(asFinite('reverse', action));
}
