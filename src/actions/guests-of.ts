import type { ActionCore } from './action.js';
import type { Composite } from './composite.js';
import { WithTarget } from './with-target.js';

/** The objects that an action moves through `withTarget` or `stagger`, but for the parts of those `isGone`. */
export function guestsOf(action: ActionCore, isGone?: (guest: object) => boolean): Set<object> {
  const guests = new Set<object>();
  const parts = new Set(action.traits.hasOtherTargets ? [action] : []);
  for (const part of parts) {
    if (part instanceof WithTarget) {
      if (isGone?.(part.target)) continue;
      guests.add(part.target);
    }
    for (const child of (part as Composite).children)
      if (child.traits.hasOtherTargets) parts.add(child);
  }
  return guests;
}

/** A released guest's part is saved as a wait, so neither it nor a guest inside it is listed. */
export function recycledToSave(
  action: ActionCore,
  recycled: Iterable<object> | undefined,
  stage: { isReleased(target: object): boolean },
): object[] {
  if (!recycled) return [];
  const guests = guestsOf(action, (guest) => stage.isReleased(guest));
  return [...recycled].filter((guest) => guests.has(guest));
}
