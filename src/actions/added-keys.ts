import type { ActionCore } from './action.js';
import { Composite } from './composite.js';
import { PropertyAction } from './property-action.js';

/** Keys by target. The action's own target is `undefined`. */
export type KeysByTarget = ReadonlyMap<object | undefined, ReadonlySet<string>>;

/** The keys that an action adds to, with `by`, shakes and the like. */
export function addedKeys(root: ActionCore): KeysByTarget {
  const found = new Map<object | undefined, Set<string>>();
  const walk = (outermost: ActionCore, target: object | undefined): void => {
    // A set, because one action may be a step in many places.
    const actions = new Set([outermost]);
    for (const action of actions) {
      if (action instanceof PropertyAction && action.adds) {
        if (!found.has(target)) found.set(target, new Set());
        for (const key of action.form.keys) found.get(target)!.add(key);
      } else if (action instanceof Composite) {
        for (const child of action.children) {
          if ('target' in action) walk(child, action.target as object);
          else actions.add(child);
        }
      }
    }
  };
  walk(root, undefined);
  return found;
}
