// A place tells of each property by its name, so the order in which they were written is free.

import { checkObject, fail } from '../errors.js';
import type { Phase } from '../runtime/leaf.js';
import type { Form } from './form.js';
import type { Place } from './format.js';

const namesOfForms = new WeakMap<Form, readonly string[]>();

export function propertyNames(form: Form): string[] {
  if (!namesOfForms.has(form))
    namesOfForms.set(
      form,
      form.keys.map((_, index) => form.nameAt(index)),
    );
  return [...namesOfForms.get(form)!];
}

/** `states` has one entry for each property, or none if the step has not read them yet. */
export function writeProperties<State>(
  form: Form,
  states: readonly State[],
  write: (state: State, index: number) => Place,
): Place | undefined {
  if (states.length === 0) return undefined;
  const properties: Record<string, Place> = {};
  propertyNames(form).forEach((name, index) => (properties[name] = write(states[index]!, index)));
  return properties;
}

export function readProperties<State>(
  form: Form,
  place: Place,
  phase: Phase,
  read: (property: Place, index: number) => State,
): State[] {
  const names = propertyNames(form);
  const properties = checkObject('properties', place.properties ?? {}) as Place;
  if (phase === 'waiting' && !names.some((name) => Object.hasOwn(properties, name))) return [];
  return names.map((name, index) => {
    if (!Object.hasOwn(properties, name)) fail(`the property "${name}" is missing.`);
    return read(checkObject(`the property "${name}"`, properties[name]) as Place, index);
  });
}
