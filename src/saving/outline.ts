// A move is saved by name, so a snapshot relies on what the game defines again under that name.

import { ActionCore } from '../actions/action.js';
import { Blend } from '../actions/blend.js';
import { Composite } from '../actions/composite.js';
import { Motion } from '../actions/motion.js';
import { TargetReference } from '../actions/with-target.js';
import type { Rule, Rules } from '../actor/moves.js';
import { isObject } from '../errors.js';
import { GameValue } from '../runtime/state.js';
import { digest } from './digest.js';
import { formatOf } from './kinds.js';

/** Actions and moves never change, so each is worked through once. */
function once<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => results.get(key) ?? results.set(key, work(key)).get(key)!;
}

/** Differs for two actions unless a place in one fits the other. Goals and names may change. */
export const shapeOf: (action: ActionCore) => string = /* @__PURE__ */ once((action) => {
  const hasPlacesInside = action instanceof Composite && !(action instanceof Motion);
  return digest([
    action.kind,
    String(action.length),
    formatOf(action).outline?.(action) ?? null,
    hasPlacesInside ? action.steps.map(shapeOf) : [],
  ]);
});

/**
 * The game's own objects and functions in a move, such as textures and cleanups, in an order that a
 * file can cite: that of its description, with the keys of each object sorted.
 */
export const heldBy: (move: Rule) => unknown[] = /* @__PURE__ */ once(({ action, exit }) => {
  const held = new Set<unknown>();
  const visited = new Set<ActionCore>();
  const walk = (value: unknown): void => {
    if (value instanceof GameValue) {
      if (Object(value.value) === value.value) held.add(value.value);
    } else if (value instanceof ActionCore) {
      if (!visited.has(value)) walk(formatOf(value).describe(value));
      visited.add(value);
    } else if (value instanceof Blend) walk(value.description);
    else if (value instanceof TargetReference) held.add(value.target);
    else if (Array.isArray(value)) value.forEach(walk);
    else if (isObject(value)) for (const key of Object.keys(value).sort()) walk(value[key]);
    else if (typeof value === 'function' && !('description' in value)) held.add(value);
  };
  walk([action, exit]);
  return [...held];
});

export interface Address {
  readonly move: string;
  readonly index: number;
}

/** Where each of those is found. One move may meet another's: the image that it left showing. */
export const addressesIn: (rules: Rules) => Map<unknown, Address> = /* @__PURE__ */ once(
  (rules) =>
    new Map(
      [...rules.values()].flatMap((move) =>
        heldBy(move).map((value, index) => [value, { move: move.name, index }] as const),
      ),
    ),
);
