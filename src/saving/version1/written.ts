// Version 2's JSON, as the converter reads and writes it. It is never turned into text, so
// `undefined`, -0 and the infinities stand as themselves.

import { isObject, reject } from '../../errors.js';
import { Decoded, TAG } from '../json.js';

export type Fields = Readonly<Record<string, unknown>>;

/** An action, a value or an easing. */
export type Written = Fields & { readonly [TAG]: string };

const UNITS_PER_SECOND = 720_000;

export const toSeconds = (units: number): number => units / UNITS_PER_SECOND;
export const toUnits = (seconds: unknown): number =>
  Math.round((seconds as number) * UNITS_PER_SECOND);

export const written = (kind: string, fields: Fields = {}): Written => ({ [TAG]: kind, ...fields });

export function kindOf(json: unknown): string | undefined {
  return isObject(json) ? (json[TAG] as string | undefined) : undefined;
}

/** The values that are blends, with the names that version 1 had for them. */
const OLD_BLEND_NAMES: ReadonlyMap<unknown, string> = /* @__PURE__ */ new Map([
  ['color', 'color'],
  ['degrees', 'degrees'],
  ['hop', 'hop'],
  ['keyframes', 'keyframes'],
  ['pathAxis', 'pathAxis'],
  ['pathFacing', 'pathFacing'],
  ['punchOffset', 'punch'],
  ['quaternion', 'quaternion'],
  ['radians', 'radians'],
  ['shakeOffset', 'shake'],
  ['snap', 'snap'],
  ['springTo', 'spring'],
]);

/** Undefined for anything but a blend. */
export const oldBlendName = (json: unknown): string | undefined =>
  OLD_BLEND_NAMES.get(kindOf(json));

export const isBlend = (json: unknown): boolean => oldBlendName(json) !== undefined;

/** The entries of an object of properties. Undefined for a value of any other sort. */
export function entriesOf(json: unknown): [string, unknown][] | undefined {
  if (!isObject(json) || Array.isArray(json) || json instanceof Decoded) return undefined;
  if (!Object.hasOwn(json, TAG)) return Object.entries(json);
  return json[TAG] === 'object' ? (json.entries as [string, unknown][]) : undefined;
}

export function listOf(what: string, json: unknown): unknown[] {
  return Array.isArray(json) ? json : reject(what, 'an array', json);
}
