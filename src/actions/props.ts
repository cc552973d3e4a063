// Turns the `props` given to `to`, `by` and their like into a form and a list of values.

import type { KnownCurve } from '../easing/curves.js';
import { checkObject, fail, isObject, reject } from '../errors.js';
import { Blend } from './blend.js';
import { Form, NO_PATH, type Path, label } from './form.js';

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
  return { form: flatForm(kind, easing, keys), values };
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
  return { form: new Form(kind, easing, keys, paths), values };
}

/** Recent forms, by their first key. Sharing them saves memory, and cache misses in a tick. */
const recentForms = new Map<string | undefined, Form[]>();
const MAX_KEYS_SHARED = 16;

/** The form that was last asked for, if it is one of those. */
let lastForm: Form | undefined;

function flatForm(kind: string, easing: KnownCurve, keys: readonly string[]): Form {
  if (lastForm?.easing === easing && lastForm.kind === kind && sameKeys(lastForm.keys, keys))
    return lastForm;
  const recent = recentForms.get(keys[0]) ?? [];
  for (let index = 0; index < recent.length; index++) {
    const form = recent[index]!;
    if (form.easing !== easing || form.kind !== kind || !sameKeys(form.keys, keys)) continue;
    // To the front, because the next is most often the same.
    recent[index] = recent[0]!;
    return (lastForm = recent[0] = form);
  }
  const form = new Form(
    kind,
    easing,
    keys,
    keys.map(() => NO_PATH),
  );
  // The game's own easing may hold a target, which this cache must not keep alive.
  if (easing.description === undefined || keys.length > MAX_KEYS_SHARED) return form;
  if (recentForms.size > 255) recentForms.clear();
  recentForms.set(keys[0], [form, ...recent.slice(0, 15)]);
  return form;
}

function sameKeys(a: readonly string[], b: readonly string[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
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
