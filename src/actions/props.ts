// Turns the `props` given to `to`, `by` and their like into a form and a list of values.

import type { KnownCurve } from '../easing/curves.js';
import { checkObject, fail, isObject, reject } from '../errors.js';
import { Blend } from './blend.js';
import { type Form, NO_PATH, type Path, label } from './form.js';
import { sharedForm } from './shared-forms.js';

const MAX_NESTING = 32;

export interface ParsedProps {
  readonly form: Form;
  /** One for each of the form's keys. */
  readonly values: unknown[];
}

/** Whether a value in `props` belongs to the property itself. If not, it is an object to go into. */
export type LeafTest = (value: unknown, kind: string, path: Path, key: string) => boolean;

const isGoal: LeafTest = (value, kind, path, key) => {
  if (Number.isFinite(value) || typeof value === 'function' || value instanceof Blend) return true;
  if (isObject(value)) return false;
  reject(label(kind, path, key), 'a finite number, or a value such as color(…)', value);
};

export function parseProps(
  kind: string,
  props: unknown,
  easing: KnownCurve,
  isLeaf: LeafTest = isGoal,
): ParsedProps {
  if (!isObject(props)) checkObject(`${kind}(): props`, props);
  const keys = Object.keys(props as object);
  const values = Object.values(props as object);
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index]!;
    if (key === '__proto__' || !isLeaf(values[index], kind, NO_PATH, key)) {
      return parseNested(kind, keys, values, easing, isLeaf);
    }
  }
  return { form: sharedForm(kind, easing, keys, undefined), values };
}

function parseNested(
  kind: string,
  topKeys: string[],
  topValues: unknown[],
  easing: KnownCurve,
  isLeaf: LeafTest,
): ParsedProps {
  const keys: string[] = [];
  const paths: Path[] = [];
  const values: unknown[] = [];
  const walk = (path: Path, ownKeys: string[], ownValues: unknown[]): void => {
    if (path.length > MAX_NESTING) fail(`${kind}(): props nest at most ${MAX_NESTING} deep.`);
    ownKeys.forEach((key, index) => {
      const value = ownValues[index];
      if (key === '__proto__') fail(`${label(kind, path, key)} cannot be animated.`);
      if (!isLeaf(value, kind, path, key)) {
        return walk([...path, key], Object.keys(value as object), Object.values(value as object));
      }
      keys.push(key);
      paths.push(path);
      values.push(value);
    });
  };
  walk(NO_PATH, topKeys, topValues);
  return { form: sharedForm(kind, easing, keys, paths), values };
}

/** The inverse of `parseProps`. */
export function nestProps(form: Form, values: readonly unknown[]): Record<string, unknown> {
  const props: Record<string, unknown> = {};
  form.keys.forEach((key, index) => {
    let holder = props;
    for (const outer of form.paths[index]!) {
      holder = (
        Object.hasOwn(holder, outer) ? holder[outer] : (holder[outer] = {})
      ) as typeof props;
    }
    holder[key] = values[index];
  });
  return props;
}
