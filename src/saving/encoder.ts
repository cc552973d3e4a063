import { ActionCore } from '../actions/action.js';
import { Blend } from '../actions/blend.js';
import { Tagged } from '../actions/format.js';
import { GONE, TargetReference, WithTarget } from '../actions/with-target.js';
import type { KnownCurve } from '../easing/curves.js';
import { isObject } from '../errors.js';
import { standInFor } from '../reacting/stand-in.js';
import { ChangingValue } from '../runtime/copies.js';
import { GameValue } from '../runtime/state.js';
import { TAG, isPlainObject, objectOf } from './json.js';
import { formatOf } from './kinds.js';
import { Table } from './table.js';

/** Of the game's data. Each level is an entry of its own, so this only guards the call stack. */
export const MAX_DATA_DEPTH = 1000;

/** What differs between a snapshot and a report of where two plays differ. */
export interface Naming {
  /** The name that the game gave an object among the targets. */
  givenName(value: object): unknown;
  /** The path of a part of tracked data. */
  trackedName(value: object): unknown;
  /** The name of an object that must be a target. */
  target(target: object): unknown;
  /** Whether it has a given name, or `target` has been asked about it. */
  isTarget(value: object): boolean;
  /** What stands for something that JSON cannot hold. `what` reads as "a function". */
  unsavable(what: string): unknown;
}

/** Writes actions, places and the game's data as JSON. */
export class Encoder {
  readonly data: Table = new Table();
  /** Set while a move's place is written: what the move holds is cited, and so stays itself. */
  cite: ((value: unknown) => object | undefined) | undefined = undefined;
  private readonly encoded = new Map<object, unknown>();
  /** The game's arrays and objects that are being written, one inside another. */
  private readonly open = new Set<object>();
  private readonly naming: Naming;
  private readonly released: WeakSet<object> | undefined;

  constructor(naming: Naming, released: WeakSet<object> | undefined) {
    this.naming = naming;
    this.released = released;
  }

  isReleased(target: object): boolean {
    return target === GONE || this.released?.has(target) === true;
  }

  /** For what the engine has made: a description, a place, or any part of one. */
  encode(value: unknown): unknown {
    if (typeof value === 'function') return easingName(value) ?? this.encodeGameValue(value);
    if (!isObject(value)) return this.encodeSimple(value);
    if (value.constructor === Object) return isJson(value) ? value : this.encodeFields(value, {});
    if (Array.isArray(value)) return value.map((item) => this.encode(item));
    if (value instanceof GameValue)
      return this.encodeGameValue(value.value, value instanceof ChangingValue);
    if (value instanceof ActionCore) return this.once(value, () => this.encodeAction(value));
    if (value instanceof Blend)
      return this.once(value, () => this.tagged(value.description.kind, value.description));
    if (value instanceof Tagged) return this.tagged(value.kind, value.fields);
    if (value instanceof TargetReference) {
      return this.isReleased(value.target)
        ? null
        : { [TAG]: 'target', name: this.naming.target(value.target) };
    }
    return this.encodeFields(value, {});
  }

  private encodeFields(fields: object, json: Record<string, unknown>, except?: string): unknown {
    for (const key in fields) {
      if (key === TAG || key === '__proto__') return this.encodeOddFields(fields);
      const field: unknown = fields[key as never];
      if (field !== undefined && key !== except) json[key] = this.encode(field);
    }
    return json;
  }

  /** For the game's property names that cannot simply be assigned. */
  private encodeOddFields(fields: object): unknown {
    const entries = Object.entries(fields).filter(([, field]) => field !== undefined);
    return objectOf(entries.map(([key, field]) => [key, this.encode(field)]));
  }

  private encodeSimple(value: unknown): unknown {
    if (typeof value === 'number') {
      if (Object.is(value, -0)) return { [TAG]: 'number', value: '-0' };
      return Number.isFinite(value) ? value : { [TAG]: 'number', value: String(value) };
    }
    if (value === undefined) return { [TAG]: 'undefined' };
    const isItself = value === null || typeof value === 'string' || typeof value === 'boolean';
    return isItself ? value : this.naming.unsavable(nameOfUnsavable(value));
  }

  /** Unlike `encode`, it does not remember the action. */
  encodeAction(action: ActionCore): unknown {
    if (action instanceof WithTarget && this.isReleased(action.target)) {
      // What its body holds will never be needed, and so need not be savable.
      action = new WithTarget(standInFor(action.body), GONE, action.delay);
    }
    const format = formatOf(action);
    const fields = format.describe(action);
    if (format.make) return this.tagged(action.kind, fields);
    const closure = Object.values(fields).find((field) => typeof field === 'function');
    return this.naming.unsavable(
      `${action.kind}()${closure ? ` with ${nameOfUnsavable(closure)}` : ''}`,
    );
  }

  private tagged(kind: string, fields: object): unknown {
    return this.encodeFields(fields, { [TAG]: kind }, 'kind');
  }

  /** What stands for one of the game's objects that has a given name, or that a move holds. */
  citation(value: object): unknown {
    const name = this.naming.givenName(value);
    if (name !== undefined) return { [TAG]: 'target', name };
    const held = this.cite?.(value);
    return held && { [TAG]: 'held', ...held };
  }

  private encodeGameValue(value: unknown, isChanging = false): unknown {
    if (!isObject(value) && typeof value !== 'function') return this.encodeSimple(value);
    const citation = this.citation(value);
    if (citation) return citation;
    const name = this.naming.trackedName(value);
    if (name !== undefined) return { [TAG]: 'target', name };
    if (value instanceof ActionCore || value instanceof Blend) return this.encode(value);
    if (typeof value === 'function') {
      const { description } = value as KnownCurve;
      if (typeof description === 'string') return { [TAG]: 'easing', name: description };
      if (description) return this.tagged(description.kind, description);
    } else if (Array.isArray(value) || isPlainObject(value))
      return this.encodeData(value, isChanging);
    return this.naming.unsavable(nameOfUnsavable(value));
  }

  private encodeData(data: object, isChanging: boolean): unknown {
    const { naming, open } = this;
    if (open.has(data)) return naming.unsavable('data that contains itself');
    if (open.size > MAX_DATA_DEPTH) return naming.unsavable('data that nests too deep');
    return this.once(data, () => {
      open.add(data);
      const encode = (value: unknown): unknown => this.encodeGameValue(value, isChanging);
      const json = Array.isArray(data)
        ? Array.from(data, encode)
        : objectOf(Object.entries(data).map(([key, field]) => [key, encode(field)]));
      open.delete(data);
      return {
        [TAG]: 'data',
        index: isChanging ? this.data.append(json) : this.data.indexOf(json),
      };
    });
  }

  private once(value: object, encode: () => unknown): unknown {
    if (!this.encoded.has(value)) this.encoded.set(value, encode());
    return this.encoded.get(value);
  }
}

/**
 * Whether it can stand as itself, which spares a copy of most places. Looking only a little way down
 * keeps a deep place from being looked through once for each of its levels.
 */
function isJson(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (!isObject(value)) return typeof value === 'string' || typeof value === 'boolean';
  if (value.constructor !== Object || depth > 2) return false;
  for (const key in value) {
    const field = value[key];
    if (key === TAG || (field !== undefined && !isJson(field, depth + 1))) return false;
  }
  return true;
}

function easingName(easing: object): string | undefined {
  const { description } = easing as KnownCurve;
  return typeof description === 'string' ? description : undefined;
}

export function nameOfUnsavable(value: unknown): string {
  if (typeof value === 'function') return `the function "${value.name || 'anonymous'}"`;
  return isObject(value)
    ? `an unnamed instance of ${value.constructor?.name}`
    : `a ${typeof value}`;
}
