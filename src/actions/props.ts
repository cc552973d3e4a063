import type { KnownCurve } from '../easing/named.js';
import { checkNumber, checkObject, fail, isObject, reject } from '../errors.js';
import type { Step } from './action.js';
import { Blend } from './blend.js';
import { Parallel } from './parallel.js';
import { type Form, type Holder, Part, type PartClass, label } from './part.js';
import { Wait } from './wait.js';

const MAX_NESTING = 32;
const NO_PATH: readonly string[] = [];

/** Recent forms, by their first key. Sharing them saves memory, and cache misses in a tick. */
const recentForms = new Map<string, Form[]>();

function formFor(
  kind: string,
  path: readonly string[],
  easing: KnownCurve,
  first: string,
  second?: string,
): Form {
  const recent = recentForms.get(first) ?? [];
  for (let index = 0; index < recent.length; index++) {
    const form = recent[index]!;
    if (form.easing !== easing || form.kind !== kind || form.keys[1] !== second) continue;
    if (form.path !== path && JSON.stringify(form.path) !== JSON.stringify(path)) continue;
    // To the front, because the next is most often the same.
    recent[index] = recent[0]!;
    return (recent[0] = form);
  }
  const keys = second === undefined ? [first] : [first, second];
  const form = { kind, path, keys, easing, backwards: false };
  // The user's own easing may hold a target, which this cache must not keep alive.
  if (easing.curveId === undefined) return form;
  if (recentForms.size > 255) recentForms.clear();
  recentForms.set(first, [form, ...recent.slice(0, 15)]);
  return form;
}

/** Whether a tween takes a value in `props` as a goal. If not, it is an object to go into. */
function isGoal(value: unknown, kind: string, path: readonly string[], key: string): boolean {
  if (Number.isFinite(value) || typeof value === 'function' || value instanceof Blend) return true;
  if (isObject(value)) return false;
  reject(label(kind, path, key), 'a finite number, or a value such as color(…)', value);
}

/** Copies `props` into parts of one or two properties, and joins them into one action. */
export function fromProps(
  Part: PartClass,
  kind: string,
  props: unknown,
  length: number,
  easing: KnownCurve,
  isLeaf: typeof isGoal = isGoal,
  path: readonly string[] = NO_PATH,
): Step {
  if (!isObject(props)) checkObject(`${kind}(): props`, props);
  if (path.length > MAX_NESTING) fail(`${kind}(): props nest at most ${MAX_NESTING} deep.`);
  // Most actions are one part, so the list is made only for a second.
  let earlier: Step[] | undefined;
  let last: Step | undefined;
  let oddKey: string | undefined;
  let oddValue: unknown;
  for (const key in props as Holder) {
    if (!Object.prototype.hasOwnProperty.call(props, key)) continue;
    if (key === '__proto__') fail(`${label(kind, path, key)} cannot be animated.`);
    const value = (props as Holder)[key];
    const nests = !isLeaf(value, kind, path, key);
    if (!nests && oddKey === undefined) {
      oddKey = key;
      oddValue = value;
      continue;
    }
    if (last) (earlier ??= []).push(last);
    if (nests) last = fromProps(Part, kind, value, length, easing, isLeaf, [...path, key]);
    else {
      last = new Part(formFor(kind, path, easing, oddKey!, key), length, oddValue, value);
      oddKey = undefined;
    }
  }
  if (oddKey !== undefined) {
    if (last) (earlier ??= []).push(last);
    last = new Part(formFor(kind, path, easing, oddKey), length, oddValue, undefined);
  }
  return earlier ? new Parallel([...earlier, last!]) : (last ?? new Wait(length));
}

/** What `fromProps` made, with each given value replaced. */
export function mapGiven(step: Step, replace: (given: unknown, label: string) => unknown): Step {
  if (step instanceof Parallel) return new Parallel(step.steps.map((s) => mapGiven(s, replace)));
  if (!(step instanceof Part)) return step;
  const [first, second] = step.form.keys.map((key, i) => replace(step.given(i), step.label(key)));
  return new (step.constructor as PartClass)(step.form, step.length, first, second);
}

/** What `fromProps` made, with each number, given or from a function, turned into a blend. */
export function blendNumbers(step: Step, blend: (value: number, index: number) => Blend): Step {
  let count = 0;
  return mapGiven(step, (given, name) => {
    const index = count++;
    const wrap = (value: unknown): Blend => blend(checkNumber(name, value), index);
    return typeof given === 'function' ? (target: object) => wrap(given(target)) : wrap(given);
  });
}
