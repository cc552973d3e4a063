// A place tells of each property by its name, so the order in which they were written is free.

import { checkNumber, checkObject, fail, isObject, reject } from '../errors.js';
import type { Phase } from '../runtime/leaf.js';
import type { Form } from './form.js';
import type { Place } from './format.js';

const namesOfForms = new WeakMap<Form, readonly string[]>();

function sharedNames(form: Form): readonly string[] {
  let names = namesOfForms.get(form);
  if (!names) namesOfForms.set(form, (names = form.keys.map((_, index) => form.nameAt(index))));
  return names;
}

export const propertyNames = (form: Form): string[] => [...sharedNames(form)];

/** `states` has one entry for each property, or none if the step has not read them yet. */
export function writeProperties<State>(
  form: Form,
  states: readonly State[],
  write: (state: State, index: number) => unknown,
): Place | undefined {
  if (states.length === 0) return undefined;
  const properties: Record<string, unknown> = {};
  sharedNames(form).forEach((name, index) => (properties[name] = write(states[index]!, index)));
  return properties;
}

export function readProperties<State>(
  form: Form,
  place: Place,
  phase: Phase,
  read: (property: Place, index: number) => State,
): State[] {
  const names = sharedNames(form);
  const properties = checkObject('properties', place.properties ?? {}) as Place;
  if (phase === 'waiting' && !names.some((name) => Object.hasOwn(properties, name))) return [];
  return names.map((name, index) => {
    const property = Object.hasOwn(properties, name) ? properties[name] : missing(name);
    if (!isObject(property)) reject(`the property "${name}"`, 'an object', property);
    return read(property, index);
  });
}

/** Reads `from`, which a tween has in place of `properties` when its start values tell all. */
export function readStarts(form: Form, place: Place): number[] {
  const from = checkObject('from', place.from) as Place;
  return sharedNames(form).map((name) => {
    const start = Object.hasOwn(from, name) ? from[name] : missing(name);
    return Number.isFinite(start) ? (start as number) : checkNumber(`from.${name}`, start);
  });
}

const missing = (name: string): never => fail(`the property "${name}" is missing.`);
