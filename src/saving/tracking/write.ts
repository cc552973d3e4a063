import { flag } from '../../actions/format.js';
import type { Copy } from '../../runtime/copies.js';
import type { PartWriter } from '../../stage/saved-part.js';
import { TAG, objectOf } from '../json.js';
import { type Listed, Listing } from './listing.js';
import type { SavedObject, TrackedState } from './state.js';

/** From this many values on, looking a hash up is faster than making it. */
const LARGE = 16;

/** Whether a copy refers to no other object. */
const isFlat = new WeakMap<Copy, boolean>();

/** A flat list, in which objects cite each other by index. So shared parts stay shared. */
export function writeTracked(state: TrackedState, writer: PartWriter): SavedObject[] {
  const listing = new Listing(state);

  /** Undefined for what is neither plain data nor has a name. */
  function writeValue(value: unknown): unknown {
    if (typeof value === 'symbol') return undefined;
    if (typeof value === 'bigint') return { [TAG]: 'bigint', value: String(value) };
    if (Object(value) !== value) return writer.encode(value);
    const index = listing.indexOf(value as object);
    return index === undefined ? writer.cite?.(value as object) : { [TAG]: 'tracked', index };
  }

  /** A property that is not data is the game's to make again. */
  function writeFields({ copy: { keys, values } }: Listed): unknown {
    const fields: Record<string, unknown> = {};
    for (let slot = 0; slot < keys.length; slot++) {
      const key = keys[slot]!;
      if (key === TAG || key === '__proto__') return writeOddFields(keys, values);
      fields[key] = writeValue(values[slot]);
    }
    return fields;
  }

  function writeOddFields(keys: readonly string[], values: readonly unknown[]): unknown {
    const entries = keys.map((key, slot): [string, unknown] => [key, writeValue(values[slot])]);
    return objectOf(entries.filter(([, json]) => json !== undefined));
  }

  /** An item that is not data cannot be left out, so the writer is left to refuse it. */
  function writeItems(listed: Listed): unknown[] {
    return listed.copy.values.map((value) => {
      const json = writeValue(value);
      if (json !== undefined || value === undefined) return json;
      return writer.refuse?.(value, `the tracked "${listing.pathOf(listed)}"`);
    });
  }

  /** So a checksum hashes a large table, such as a map's tiles, only when that changes. */
  function once(listed: Listed, write: (listed: Listed) => unknown): unknown {
    const { copy } = listed;
    if (!writer.once || copy.values.length < LARGE) return write(listed);
    if (!isFlat.has(copy))
      isFlat.set(
        copy,
        copy.values.every((value) => Object(value) !== value),
      );
    return isFlat.get(copy) ? writer.once(copy, () => write(listed)) : write(listed);
  }

  return listing.all.map((listed) => {
    const { object, copy, tracking } = listed;
    const isObject = copy.kind === 'object';
    return {
      tracked: tracking?.name,
      picked: flag(!!tracking?.picks),
      is: writer.cite?.(object),
      target: flag(writer.isTarget?.(object) === true),
      type: isObject || copy.kind === 'array' ? undefined : typeOf(object),
      fields: isObject ? once(listed, writeFields) : undefined,
      items: isObject ? undefined : (once(listed, writeItems) as unknown[]),
    };
  });
}

/** The name of the built-in class, even for a subclass. */
export const typeOf = (object: object): string => Reflect.get(object, Symbol.toStringTag) as string;
