import { fail } from '../errors.js';
import type { FiniteTimeAction } from './action.js';

/**
 * The fields of a started action, and of the children that it has started. The engine starts a
 * child afresh whenever time comes back to it, from wherever the child itself had left the node.
 * Resuming from a bookmark is what makes going backwards right, for users' subclasses too.
 */
export type Bookmark = readonly (readonly [action: FiniteTimeAction, fields: object])[];

/** How many passes of a repeat that is played by `step` stay open to a rewind. */
export const REMEMBERED_PASSES = 256;

export function failForgotten(): never {
  fail(`A repeat cannot go back more than ${REMEMBERED_PASSES} passes.`);
}

/** The copy is shallow, so `startWithTarget` must make new state objects, never refill old ones. */
export function bookmark(root: FiniteTimeAction): Bookmark {
  const actions = [root];
  for (const action of actions) {
    for (const child of action._running() ?? []) actions.push(child);
  }
  return actions.map((action) => [action, { ...action }]);
}

export function resume(mark: Bookmark): void {
  for (const [action, fields] of mark) {
    const { target } = fields as { target: object | null };
    // A leaf sees the start that the engine would send, then gets its first start values back.
    if (target && !action._running()) action.startWithTarget(target);
    Object.assign(action, fields);
  }
}
