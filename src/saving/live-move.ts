// Gives a converter the game's moves as JSON, so that it need know nothing of the runtime.

import { ActionCore } from '../actions/action.js';
import { Blend } from '../actions/blend.js';
import { Padding } from '../actions/parallel.js';
import { TargetReference } from '../actions/with-target.js';
import type { Rule } from '../actor/moves.js';
import type { KnownCurve } from '../easing/curves.js';
import { isObject } from '../errors.js';
import { GameValue } from '../runtime/state.js';
import { Decoded, TAG, objectOf } from './json.js';
import { formatOf } from './kinds.js';
import type { Setting } from './setting.js';
import type { FindMove, LiveMove } from './version1/moves.js';

export function liveMovesIn(setting: Setting): FindMove {
  const moves = new Map<Rule, LiveMove>();
  return (target, actor, name) => {
    const rule = setting.move(target, actor, name);
    if (!moves.has(rule)) moves.set(rule, describeMove(rule));
    return moves.get(rule)!;
  };
}

function describeMove({ action, exit }: Rule): LiveMove {
  const described = new Map<unknown, unknown>();

  /** For what the engine has made: a description, or any part of one. */
  function describe(value: unknown): unknown {
    if (value instanceof GameValue) return describeOnce(value.value);
    if (value instanceof TargetReference) return describeOnce(value.target);
    if (Array.isArray(value)) return value.map(describe);
    if (!isObject(value) || value instanceof ActionCore || value instanceof Blend)
      return describeOnce(value);
    return objectOf(Object.entries(value).map(([key, field]) => [key, describe(field)]));
  }

  /** For whatever has an identity that the game can see. */
  function describeOnce(value: unknown): unknown {
    if (Object(value) !== value) return value;
    if (described.has(value)) return described.get(value);
    if (!Array.isArray(value)) return described.set(value, describeAnew(value)).get(value);
    // Noted before it is filled, since the game's array may contain itself.
    const items: unknown[] = [];
    described.set(value, items);
    for (const item of value) items.push(describeOnce(item));
    return items;
  }

  function describeAnew(value: unknown): unknown {
    if (value instanceof Padding)
      return tagged('wait', { duration: value.duration, padding: true });
    if (value instanceof ActionCore) return tagged(value.kind, formatOf(value).describe(value));
    if (value instanceof Blend) return tagged(value.description.kind, value.description);
    const name = typeof value === 'function' && (value as KnownCurve).description;
    return typeof name === 'string' ? tagged('easing', { name }) : new Decoded(value);
  }

  function tagged(kind: string, fields: object): unknown {
    return { [TAG]: kind, ...(describe(fields) as object) };
  }

  return { action: describe(action), exit: describe(exit) } as LiveMove;
}
