// Says in words where two moments of one frame differ.

import { describe, isObject } from '../errors.js';
import type { Copy } from '../runtime/copies.js';
import type { Sections } from './format.js';
import type { Moment } from './moment.js';
import { namingFor } from './naming.js';
import { TRACKED } from './parts.js';
import { keyAt, pathTo } from './tracking/listing.js';
import type { TrackedState } from './tracking/state.js';
import { Writer } from './writer.js';

const MISSING = Symbol('missing');

function show(value: unknown): string {
  if (value === MISSING) return 'missing';
  return Object.is(value, -0) ? '-0' : describe(value);
}

const differs = (what: string, first: unknown, again: unknown): string =>
  `${what} was ${show(first)} at first, and ${show(again)} in the replay`;

/** Tracked data comes first, since it has the game's own names. */
export function findDifference(first: Moment, again: Moment, fps: number): string | undefined {
  return inTrackedData(first, again) ?? inSections(write(first, fps), write(again, fps));
}

interface Pair {
  readonly path: string;
  readonly first: Copy;
  readonly again: Copy;
  readonly isPicked: boolean;
}

function inTrackedData(firstMoment: Moment, againMoment: Moment): string | undefined {
  const [first, again] = [firstMoment, againMoment].map(
    ({ parts }) => parts.get(TRACKED) as TrackedState | undefined,
  );
  const [firstRoots, againRoots] = [first, again].map(
    (state) => new Map(state?.roots.map((root) => [root.tracking.name, root])),
  );
  const pairs: Pair[] = [];
  for (const path of new Set([...firstRoots!.keys(), ...againRoots!.keys()])) {
    const [one, other] = [firstRoots!.get(path), againRoots!.get(path)];
    if (!one || !other) return `"${path}" was tracked only ${one ? 'at first' : 'in the replay'}`;
    pairs.push({ path, first: one.copy, again: other.copy, isPicked: !!one.tracking.picks });
  }
  const seen = new Set<Copy>();
  for (const pair of pairs) {
    const [before, after] = [valuesByKey(pair.first), valuesByKey(pair.again)];
    for (const key of new Set([...before.keys(), ...after.keys()])) {
      const path = pathTo(pair.path, key, pair.isPicked);
      const [one, other] = [before, after].map((all) => (all.has(key) ? all.get(key) : MISSING));
      const [inner, otherInner] = [first!.copies.get(one!), again!.copies.get(other!)];
      if (inner && otherInner) {
        if (!seen.has(inner))
          pairs.push({ path, first: inner, again: otherInner, isPicked: false });
        seen.add(inner);
      } else if (!Object.is(one, other) && (Object(one) !== one || Object(other) !== other)) {
        return differs(path, one, other);
      }
    }
  }
  return undefined;
}

const valuesByKey = (copy: Copy): Map<string, unknown> =>
  new Map(copy.values.map((value, slot) => [keyAt(copy, slot), value]));

function write(moment: Moment, fps: number): Sections {
  const numbers = new Map<object, number>();
  const naming = namingFor(moment, new Map(), {
    unnamed: (target) =>
      `target ${numbers.get(target) ?? numbers.set(target, numbers.size + 1).size}`,
    unsavable: (what) => what,
  });
  return new Writer({ ...moment, speed: 1 }, naming).write(fps, []);
}

function inSections(first: Sections, again: Sections): string | undefined {
  return (
    inList('the actor', first.actors, again.actors) ??
    inList('an animation', withActions(first), withActions(again)) ??
    inJson('', first, again)
  );
}

const withActions = ({ animations, actions }: Sections): { target: unknown }[] =>
  animations.map((animation) => ({ ...animation, action: actions[animation.action!] }));

function inList(
  what: string,
  first: readonly { target: unknown }[],
  again: readonly { target: unknown }[],
): string | undefined {
  for (let index = 0; index < Math.max(first.length, again.length); index++) {
    const [one, other] = [first[index], again[index]];
    const subject = `${what} on ${String((one ?? other)!.target)}`;
    if (!one || !other) return `${subject} was there only ${one ? 'at first' : 'in the replay'}`;
    const found = inJson('', one, other);
    if (found) return `in ${subject}, ${found}`;
  }
  return undefined;
}

function inJson(path: string, first: unknown, again: unknown): string | undefined {
  if (!isObject(first) || !isObject(again))
    return first === again ? undefined : differs(path, first ?? MISSING, again ?? MISSING);
  for (const key of new Set([...Object.keys(first), ...Object.keys(again)])) {
    const found = inJson(path ? `${path}.${key}` : key, first[key], again[key]);
    if (found) return found;
  }
  return undefined;
}
