// A move is saved by name, so a snapshot relies on what the game defines again under that name.

import { ActionCore } from '../actions/action.js';
import { Blend } from '../actions/blend.js';
import { Composite } from '../actions/composite.js';
import { Tagged } from '../actions/format.js';
import { Motion } from '../actions/motion.js';
import { TargetReference } from '../actions/with-target.js';
import type { Rule, Rules } from '../actor/moves.js';
import type { KnownCurve } from '../easing/curves.js';
import { isObject } from '../errors.js';
import { GameValue } from '../runtime/state.js';
import { digest } from './digest.js';
import { isPlainObject } from './json.js';
import { formatOf } from './kinds.js';

const MAX_DATA_DEPTH = 100;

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

/** Equal for two sets of moves that play alike. What their functions and instances do is left out. */
export const rulesDigest: (rules: Rules) => string = /* @__PURE__ */ once((rules) =>
  digest([...rules.values()].map((rule) => contentOf(rule, []))),
);

const actionDigest: (action: ActionCore) => string = /* @__PURE__ */ once((action) =>
  digest([action.kind, contentOf(formatOf(action).describe(action), [])]),
);

/** Any value as JSON. `outer` holds the objects around it, since the game's data may hold itself. */
function contentOf(value: unknown, outer: readonly object[]): unknown {
  if (typeof value === 'function') return contentOf((value as KnownCurve).description, outer);
  if (!isObject(value)) return typeof value === 'string' ? value : [typeof value, String(value)];
  if (outer.includes(value) || outer.length > MAX_DATA_DEPTH) return null;
  if (value instanceof ActionCore) return actionDigest(value);
  const inner = (item: unknown): unknown => contentOf(item, [...outer, value]);
  if (value instanceof GameValue) return inner(value.value);
  if (value instanceof Blend) return inner(value.description);
  if (value instanceof Tagged) return inner({ ...value });
  if (Array.isArray(value)) return Array.from(value, inner);
  const entries = value instanceof Map ? [...value] : isPlainObject(value) && Object.entries(value);
  if (!entries) return null;
  const given = entries.filter(([, item]) => item !== undefined);
  return Object.fromEntries(given.map(([key, item]) => [String(key), inner(item)]));
}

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
