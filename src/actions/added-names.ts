import type { ActionCore } from './action.js';
import { Composite } from './composite.js';
import { PropertyAction } from './property-action.js';

/** The names of properties, such as `scale.x`, by target. The action's own target is `undefined`. */
export type NamesByTarget = ReadonlyMap<object | undefined, ReadonlySet<string>>;

/** The properties that an action adds to, with `by`, shakes and the like. */
export function addedNames(root: ActionCore): NamesByTarget {
  const found = new Map<object | undefined, Set<string>>();
  const walk = (outermost: ActionCore, target: object | undefined): void => {
    // A set, because one action may be a step in many places.
    const actions = new Set([outermost]);
    for (const action of actions) {
      if (action instanceof PropertyAction && action.adds) {
        if (!found.has(target)) found.set(target, new Set());
        action.form.keys.forEach((_, index) => found.get(target)!.add(action.form.nameAt(index)));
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
