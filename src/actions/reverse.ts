import type { Action, ActionCore, Mirror } from './action.js';
import { asFinite } from './composite.js';
import { motionFormat } from './motion-format.js';
import type { ActionFormat } from './format.js';

/**
 * The same motion backwards. It refuses `to`, `from` and `set`, which depend on values that are not
 * known yet: use `yoyo` for those.
 *
 * @example
 * const stage = new Stage();
 * const lift = { y: 0 };
 * stage.play(lift, reverse(by({ y: 40 }, 1)));
 * stage.advance(1);
 * console.log(lift.y); // -40
 */
export function reverse<Target>(action: Action<Target>): Action<Target> {
  // An action that appears many times is mirrored once.
  const mirrors = new Map<ActionCore, ActionCore>();
  const mirror: Mirror = (inner) => {
    if (!mirrors.has(inner)) mirrors.set(inner, inner.reversed(mirror));
    return mirrors.get(inner)!;
  };
  return mirror(asFinite('reverse', action));
}

/** A reversed composite is a composite of reversed steps, so only single motions are of this kind. */
export const reverseFormat: ActionFormat = /* @__PURE__ */ motionFormat(({ action }) =>
  reverse(action!),
);
