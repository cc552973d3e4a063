// Actions that one line of code makes share a form. That saves memory, and cache misses in a tick.

import type { KnownCurve } from '../easing/curves.js';
import { Form, NO_PATH, type Path } from './form.js';

/** By their first key. */
const recentForms = new Map<string | undefined, Form[]>();
const MAX_KEYS_SHARED = 16;

/** The flat form that was last asked for, if it is one of those. */
let lastFlat: Form | undefined;

/** With no `paths`, all the keys are the target's own. */
export function sharedForm(
  kind: string,
  easing: KnownCurve,
  keys: readonly string[],
  paths: readonly Path[] | undefined,
): Form {
  if (
    !paths &&
    lastFlat?.easing === easing &&
    lastFlat.kind === kind &&
    sameKeys(lastFlat.keys, keys)
  )
    return lastFlat;
  const recent = recentForms.get(keys[0]) ?? [];
  for (let index = 0; index < recent.length; index++) {
    const form = recent[index]!;
    if (form.easing !== easing || form.kind !== kind) continue;
    if (!sameKeys(form.keys, keys) || !samePaths(form.paths, paths)) continue;
    // To the front, because the next is most often the same.
    recent[index] = recent[0]!;
    if (!paths) lastFlat = form;
    return (recent[0] = form);
  }
  const form = new Form(kind, easing, keys, paths ?? keys.map(() => NO_PATH));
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

function samePaths(a: readonly Path[], b: readonly Path[] | undefined): boolean {
  for (let index = 0; index < a.length; index++)
    if (!sameKeys(a[index]!, b ? b[index]! : NO_PATH)) return false;
  return true;
}
