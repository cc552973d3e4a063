import { ActionCore } from '../actions/action.js';
import { Blend } from '../actions/blend.js';
import { Tagged } from '../actions/format.js';
import { Wait } from '../actions/wait.js';
import { GONE, TargetReference, WithTarget } from '../actions/with-target.js';
import type { KnownCurve } from '../easing/curves.js';
import { isObject } from '../errors.js';
import { GameValue } from '../runtime/state.js';
import { TAG, isPlainObject, objectOf } from './json.js';
import { formatOf } from './kinds.js';
import { Table } from './table.js';

/** Of the game's data. Each level is an entry of its own, so this only guards the call stack. */
const MAX_DATA_DEPTH = 1000;

/** What differs between a snapshot and a checksum. */
export interface Naming {
  /** The name of an object that is known to be a target, if it has one. */
  nameOf(value: object): unknown;
  /** The name of an object that must be a target. */
  target(target: object): unknown;
  /** An array counts by its items even if a move holds it, because a game may put back a copy. */
  readonly arraysByItems?: true;
  /** What stands for something that JSON cannot hold. `what` reads as "a function". */
  unsavable(what: string, value?: unknown): unknown;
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
    if (Array.isArray(value)) return value.map((item) => this.encode(item));
    if (value instanceof GameValue) return this.encodeGameValue(value.value);
    if (value instanceof ActionCore) return this.once(value, () => this.encodeAction(value));
    if (value instanceof Blend)
      return this.once(value, () => this.tagged(value.description.kind, value.description));
    if (value instanceof Tagged) return this.tagged(value.kind, value.fields);
    if (value instanceof TargetReference) {
      return this.isReleased(value.target)
        ? null
        : { [TAG]: 'target', name: this.naming.target(value.target) };
    }
    const entries = Object.entries(value).filter(([, field]) => field !== undefined);
    return objectOf(entries.map(([key, field]) => [key, this.encode(field)]));
  }

  private encodeSimple(value: unknown): unknown {
    if (typeof value === 'number') {
      if (Object.is(value, -0)) return { [TAG]: 'number', value: '-0' };
      return Number.isFinite(value) ? value : { [TAG]: 'number', value: String(value) };
    }
    if (value === undefined) return { [TAG]: 'undefined' };
    const isJson = value === null || typeof value === 'string' || typeof value === 'boolean';
    return isJson ? value : this.naming.unsavable(`a ${typeof value}`);
  }

  private encodeAction(action: ActionCore): unknown {
    if (action instanceof WithTarget && this.isReleased(action.target)) {
      // What its body holds will never be needed, and so need not be savable.
      const { length, isEndless } = action.body;
      const remains = new Wait(length < Infinity || isEndless ? length : 0);
      action = new WithTarget(remains, GONE, action.delay);
    }
    const format = formatOf(action);
    const fields = format.describe(action);
    if (format.make) return this.tagged(action.kind, fields);
    const closure = Object.values(fields).find((field) => typeof field === 'function');
    return this.naming.unsavable(
      `${action.kind}()${closure ? ` with ${nameOfInstance(closure)}` : ''}`,
      action,
    );
  }

  private tagged(kind: string, fields: object): unknown {
    return { [TAG]: kind, ...(this.encode({ ...fields, kind: undefined }) as object) };
  }

  private encodeGameValue(value: unknown): unknown {
    if (!isObject(value) && typeof value !== 'function') return this.encodeSimple(value);
    const name = this.naming.nameOf(value);
    if (name !== undefined) return { [TAG]: 'target', name };
    const held = this.naming.arraysByItems && Array.isArray(value) ? undefined : this.cite?.(value);
    if (held) return { [TAG]: 'held', ...held };
    if (value instanceof ActionCore || value instanceof Blend) return this.encode(value);
    if (typeof value === 'function') {
      const { description } = value as KnownCurve;
      if (typeof description === 'string') return { [TAG]: 'easing', name: description };
      if (description) return this.tagged(description.kind, description);
    } else if (Array.isArray(value) || isPlainObject(value)) return this.encodeData(value);
    return this.naming.unsavable(nameOfInstance(value), value);
  }

  private encodeData(data: object): unknown {
    const { naming, open } = this;
    if (open.has(data)) return naming.unsavable('data that contains itself');
    if (open.size > MAX_DATA_DEPTH) return naming.unsavable('data that nests too deep');
    return this.once(data, () => {
      open.add(data);
      const json = Array.isArray(data)
        ? Array.from(data, (item) => this.encodeGameValue(item))
        : objectOf(Object.entries(data).map(([key, field]) => [key, this.encodeGameValue(field)]));
      open.delete(data);
      return { [TAG]: 'data', index: this.data.indexOf(json) };
    });
  }

  private once(value: object, encode: () => unknown): unknown {
    if (!this.encoded.has(value)) this.encoded.set(value, encode());
    return this.encoded.get(value);
  }
}

function easingName(easing: object): string | undefined {
  const { description } = easing as KnownCurve;
  return typeof description === 'string' ? description : undefined;
}

function nameOfInstance(value: object): string {
  if (typeof value === 'function') return `the function "${value.name || 'anonymous'}"`;
  return `an unnamed instance of ${value.constructor?.name}`;
}
