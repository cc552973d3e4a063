// Reading a file's JSON, which may hold anything.

import type { GLTF } from '@gltf-transform/core';
import { describe, fail, isObject } from '../../../errors.js';

export type Gltf = GLTF.IGLTF;

export function damaged(cause: string): never {
  fail(`The glTF file is damaged: ${cause}. Export or copy it again.`);
}

/** A list of objects that may be left out. */
export function objectsIn<Item>(what: string, list: readonly Item[] | undefined): readonly Item[] {
  if (list === undefined) return [];
  const fits: boolean = Array.isArray(list) && list.every(isObject);
  return fits ? list : damaged(`${what} is no list of objects`);
}

export function listIn<Item>(what: string, list: readonly Item[] | undefined): readonly Item[] {
  return list === undefined ? [] : Array.isArray(list) ? list : damaged(`${what} is no list`);
}

/** The object that an index refers to. */
export function itemAt<Item>(
  what: string,
  list: readonly Item[] | undefined,
  index: unknown,
): Item {
  const item = Array.isArray(list) && Number.isInteger(index) ? list[index as number] : undefined;
  return isObject(item) ? (item as Item) : damaged(`${what} is ${describe(index)}, which it lacks`);
}

export function countIn(what: string, value: unknown): number {
  const isCount = Number.isSafeInteger(value) && (value as number) >= 0;
  return isCount ? (value as number) : damaged(`${what} is ${describe(value)}`);
}

export function numbersIn(what: string, value: unknown, count: number): readonly number[] {
  const fits = Array.isArray(value) && value.length === count && value.every(Number.isFinite);
  return fits ? value : damaged(`${what} is not ${count} numbers`);
}

export const nameOf = ({ name }: { name?: unknown }): string | undefined =>
  typeof name === 'string' && name !== '' ? name : undefined;
