// Copies of the game's plain data that can be put back in place. Each object has a shallow copy of
// its own, so shared parts and loops need no special care, and every part keeps its identity.

import { isObject } from '../errors.js';
import { GameValue } from './state.js';

export type DataKind = 'object' | 'array' | 'typedArray' | 'set' | 'map';

/** One object's contents. Nothing alters it. */
export interface Copy {
  readonly kind: DataKind;
  /** An object's, one for each value. Empty for the other kinds. */
  readonly keys: readonly string[];
  /** For a map, its keys and values in turn. */
  readonly values: readonly unknown[];
}

export type Copies = ReadonlyMap<object, Copy>;

export const NO_KEYS: readonly string[] = [];

/** Undefined for what is not plain data, such as an instance of one of the game's classes. */
export function dataKindOf(value: unknown): DataKind | undefined {
  if (!isObject(value)) return undefined;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return 'object';
  if (Array.isArray(value)) return 'array';
  if (value instanceof Map) return 'map';
  if (value instanceof Set) return 'set';
  return ArrayBuffer.isView(value) && 'length' in value ? 'typedArray' : undefined;
}

/** It is `earlier` if that says the same, so that checkpoints share what has not changed. */
export function copyOf(object: object, kind: DataKind, earlier?: Copy): Copy {
  const isList = kind === 'array' || kind === 'typedArray';
  if (earlier && isList && sameItems(earlier.values, object as unknown[])) return earlier;
  const keys = kind === 'object' ? Object.keys(object) : NO_KEYS;
  const values = valuesOf(object, kind);
  if (!earlier || !sameItems(earlier.keys, keys)) return { kind, keys, values };
  return sameItems(earlier.values, values) ? earlier : { kind, keys: earlier.keys, values };
}

function valuesOf(object: object, kind: DataKind): unknown[] {
  if (kind === 'object') return Object.values(object);
  const items = Array.from(object as Iterable<unknown>);
  return kind === 'map' ? items.flat() : items;
}

export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!Object.is(a[index], b[index])) return false;
  return true;
}

/** Adds copies of the plain data among `values`. */
export function addCopies(
  copies: Map<object, Copy>,
  values: readonly unknown[],
  earlier: Pick<Copies, 'get'> | undefined,
  except?: object,
): void {
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as object;
    const kind = dataKindOf(value);
    if (kind && value !== except && !copies.has(value))
      copies.set(value, copyOf(value, kind, earlier?.get(value)));
  }
}

/** Adds copies of all the plain data that can be reached from those it has, but not through `except`. */
export function addInnerCopies(
  copies: Map<object, Copy>,
  earlier?: Pick<Copies, 'get'>,
  except?: object,
): void {
  // A map visits what is added to it meanwhile, so it is both the queue and the memory.
  for (const { values } of copies.values()) addCopies(copies, values, earlier, except);
}

/** Writes only what differs, so frozen data and observed properties are not disturbed. */
export function putBackCopy(object: object, copy: Copy): void {
  const { kind, keys, values } = copy;
  const present = copyOf(object, kind, copy);
  if (present === copy) return;
  if (kind === 'object' && present.keys !== keys) putBackKeys(object, present.keys, keys);
  if (object instanceof Set || object instanceof Map) return refill(object, values);
  if (kind === 'array') Reflect.set(object, 'length', values.length);
  values.forEach((value, index) => {
    const key = kind === 'object' ? keys[index]! : index;
    if (!Object.is(Reflect.get(object, key), value)) Reflect.set(object, key, value);
  });
}

function refill(
  collection: Set<unknown> | Map<unknown, unknown>,
  values: readonly unknown[],
): void {
  collection.clear();
  if (collection instanceof Set) for (const value of values) collection.add(value);
  else for (let at = 0; at < values.length; at += 2) collection.set(values[at], values[at + 1]);
}

/** In their old order too, since that decides the order of the game's loops over them. */
function putBackKeys(object: object, present: readonly string[], keys: readonly string[]): void {
  const wanted = new Set(keys);
  let inPlace = 0;
  for (const key of present) {
    if (!wanted.has(key)) Reflect.deleteProperty(object, key);
    else if (key === keys[inPlace]) inPlace++;
  }
  for (const key of keys.slice(inPlace)) {
    const property = Object.getOwnPropertyDescriptor(object, key);
    Reflect.deleteProperty(object, key);
    // Setting tells a reactive proxy, but would reach what is inherited, such as `__proto__`.
    const isOrdinary = !(key in object) && (!property || property.writable);
    if (isOrdinary) Reflect.set(object, key, property?.value);
    else Reflect.defineProperty(object, key, property ?? NEW_PROPERTY);
  }
}

const NEW_PROPERTY: PropertyDescriptor = { writable: true, enumerable: true, configurable: true };

/** Data that the game goes on changing. A snapshot never lets it share an object with equal data. */
export class ChangingValue extends GameValue {
  /** As it was when it was saved. Undefined if it has just been read from a file. */
  readonly copies: Copies | undefined;

  constructor(value: unknown, copies?: Copies) {
    super(value);
    this.copies = copies;
  }
}
