// How version 1 split each motion into parts.

import { Decoded } from '../json.js';
import { type Manner, Part, Step, parallelOf } from './step.js';
import { type Fields, type Written, entriesOf, kindOf, toUnits, written } from './written.js';

export type Entry = [key: string, given: unknown];

/** Gives one object's properties as version 1 had them. `path` leads to that object. */
export type Arrange = (path: readonly string[], entries: readonly Entry[]) => readonly Entry[];

/** Replaces what was given for a property. `names` is its path, then its key. */
type Replace = (given: unknown, names: readonly string[]) => unknown;

export const easingOf = ({ easing }: Fields): unknown =>
  easing ?? written('easing', { name: 'linear' });

/** The keys of one object go in pairs. One that has no partner yet waits for nested objects. */
function split(
  arrange: Arrange,
  manner: Manner,
  entries: Entry[],
  replace?: Replace,
  path: string[] = [],
): Step {
  const steps: Step[] = [];
  const unpaired: Entry[] = [];
  for (const [key, given] of arrange(path, entries)) {
    const nested = entriesOf(given);
    const names = [...path, key];
    if (nested) steps.push(split(arrange, manner, nested, replace, names));
    else unpaired.push([key, replace ? replace(given, names) : given]);
    if (unpaired.length === 2) steps.push(new Part(manner, path, unpaired.splice(0)));
  }
  if (unpaired.length > 0) steps.push(new Part(manner, path, unpaired));
  return steps.length > 1 ? parallelOf(steps) : (steps[0] ?? new Step('wait', manner.length));
}

/** Each number became a blend of its own, and each function another function. They only count. */
const blendsOf =
  (kind: string): Replace =>
  (given) =>
    typeof given === 'number' ? written(kind) : new Decoded(undefined);

const propsOf = (json: unknown): Entry[] => entriesOf(json) ?? [];

const mannerOf = (verb: string, action: Fields): Manner => ({
  verb,
  length: toUnits(action.duration ?? 0),
  easing: easingOf(action),
});

function fromTo(action: Fields, arrange: Arrange): Step {
  const inner = (props: unknown, name: string): unknown =>
    propsOf(props).find(([key]) => key === name)?.[1];
  return split(arrange, mannerOf('fromTo', action), propsOf(action.goal), (goal, names) => [
    names.reduce(inner, action.start),
    goal,
  ]);
}

function jump(action: Fields, arrange: Arrange): Step {
  const goal = propsOf(action.goal);
  const y = goal.find(([key]) => key === 'y')?.[1];
  const level = goal.filter(([key]) => key !== 'y');
  const manner = (adds: unknown): Manner => mannerOf(adds ? 'by' : 'to', action);
  return parallelOf([
    split(arrange, manner(action.relative), level),
    split(arrange, manner(action.relative || y === undefined), [['y', y ?? 0]], blendsOf('hop')),
  ]);
}

function path(action: Fields, arrange: Arrange): Step {
  const along = (keys: string[], kind: string, adds: unknown): Step =>
    split(
      arrange,
      mannerOf(adds ? 'by' : 'fromTo', action),
      keys.map((key) => [key, written(kind)]),
      (blend) => (adds ? blend : [blend, blend]),
    );
  const travel = along(action.order as string[], 'pathAxis', action.relative);
  if (action.face === undefined) return travel;
  return parallelOf([travel, along([action.face as string], 'pathFacing', false)]);
}

/** It lasted until its motion had shrunk by e twelve times over. */
function spring(action: Fields, arrange: Arrange): Step {
  const { stiffness, damping, mass } = action as Record<'stiffness' | 'damping' | 'mass', number>;
  const decay = damping / mass / 2;
  const creep = Math.sqrt(Math.max(decay * decay - stiffness / mass, 0));
  const manner = mannerOf('to', { duration: 12 / (decay - creep) });
  return split(arrange, manner, propsOf(action.props), blendsOf('springTo'));
}

/** A part, or a parallel of parts. Undefined if the action is no motion. */
export function splitMotion(action: Written, arrange: Arrange): Step | undefined {
  const kind = kindOf(action)!;
  switch (kind) {
    case 'to':
    case 'from':
    case 'by':
    case 'set':
    case 'offset':
      return split(arrange, mannerOf(kind, action), propsOf(action.props));
    case 'shake':
    case 'punch':
      return split(
        arrange,
        mannerOf(kind, action),
        propsOf(action.sizes),
        blendsOf(`${kind}Offset`),
      );
    case 'fromTo':
      return fromTo(action, arrange);
    case 'jump':
      return jump(action, arrange);
    case 'bezier':
    case 'catmullRom':
      return path(action, arrange);
    case 'spring':
      return spring(action, arrange);
  }
  return undefined;
}
