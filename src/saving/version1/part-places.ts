// The states of a motion's parts, gathered into the one place that version 2 has for it.

import { checkNumber } from '../../errors.js';
import { objectOf } from '../json.js';
import { fieldsOf, misfit, phaseOf } from './states.js';
import { Part, type Step } from './step.js';
import type { Values } from './values.js';
import { type Fields, isBlend, kindOf } from './written.js';

interface PartPlace {
  readonly phase: string;
  readonly opened?: boolean;
  readonly holdsStart?: boolean;
  /** One for each key, or none if the part has not read them yet. */
  readonly properties: readonly Fields[];
}

const ENDED = 2;
/** The phase of an opening `from` that has written its start values, and has not begun. */
const PRIMED = 3;

export function motionPlace(motion: Step, states: readonly unknown[], values: Values): Fields {
  const properties: [string, Fields][] = [];
  const places = motion.branches.flatMap((part, index) => {
    // A jump that only rises has a wait for its other part.
    if (!(part instanceof Part)) return [];
    const place = partPlace(part, states[index], values);
    if (place.properties.length > part.keys.length) misfit();
    place.properties.forEach((property, at) => properties.push([nameOf(part, at), property]));
    return [place];
  });
  return {
    phase: places[0]?.phase,
    opened: places.some(({ opened }) => opened),
    holdsStart: places.some(({ holdsStart }) => holdsStart),
    properties: objectOf(properties),
  };
}

function nameOf({ path, keys }: Part, index: number): string {
  return [...path, keys[index]!].map((key) => key.replace(/[.\\]/g, '\\$&')).join('.');
}

function partPlace(part: Part, state: unknown, values: Values): PartPlace {
  if (['to', 'from', 'fromTo'].includes(part.verb)) return tweenPlace(part, state, values);
  if (part.verb !== 'set') return byPlace(part, state, values);
  const [phase, priors] = fieldsOf(state, 2);
  const properties = fieldsOf(priors).map((prior) => ({ found: values.convert(prior) }));
  return { phase: phaseOf(phase), properties };
}

/** The phase, then two start values or a channel for each key. An ended tween may be a bare start. */
function tweenPlace(part: Part, state: unknown, values: Values): PartPlace {
  const [phase, ...known] = Array.isArray(state) ? state : [ENDED, state];
  const stands =
    phase === PRIMED ? { phase: 'waiting', holdsStart: true } : { phase: phaseOf(phase) };
  if (known.length > 0 && !Array.isArray(known[0])) {
    const startAt = (_key: string, index: number): Fields => {
      const from = values.convert(known[index]);
      return typeof from === 'number' ? { from } : misfit();
    };
    return { ...stands, properties: part.keys.map(startAt) };
  }
  const channels = known.map((channel, at) => channelOf(channel, part.goalAt(at), values));
  return {
    ...stands,
    opened: channels.some(({ opening }) => opening),
    properties: channels.map(({ property }) => property),
  };
}

function channelOf(
  state: unknown,
  given: unknown,
  values: Values,
): { property: Fields; opening: boolean } {
  const [from, goal, prior, blend, carried, lost, took, opening, progress] = fieldsOf(state, 9);
  const value = isBlend(given) ? undefined : values.convert(blend);
  const end = (json: unknown): unknown => blendData(kindOf(value ?? given), values.convert(json));
  const depth = checkNumber('A loss', lost);
  const property = {
    from: end(from),
    to: end(goal),
    found: end(prior),
    value,
    carried: values.convert(carried),
    standing: depth === 0 ? 'owner' : depth > 0 ? 'yielded' : 'lost',
    depth,
    tookOver: took,
    progress: values.convert(progress),
  };
  return { property, opening: opening === true };
}

/** What a blend kept as a list now has names. */
function blendData(kind: string | undefined, data: unknown): unknown {
  if (!Array.isArray(data)) return data;
  const named = (...names: string[]): Fields =>
    Object.fromEntries(names.map((name, index) => [name, data[index]]));
  if (kind === 'color') return named('r', 'g', 'b', 'alpha', 'source');
  if (kind === 'quaternion') return named('x', 'y', 'z', 'w');
  return kind === 'springTo' ? named('value', 'velocity') : misfit();
}

/** The phase, the whole amounts, how much of each has been added and, for a wobble, its memos. */
function byPlace(part: Part, state: unknown, values: Values): PartPlace {
  const [oldPhase, amounts, added, memos = []] = fieldsOf(state, part.verb === 'by' ? 3 : 4);
  const phase = phaseOf(oldPhase);
  const properties = fieldsOf(amounts).map((json, index) => {
    const amount = isBlend(part.goalAt(index)) ? undefined : values.convert(json);
    return {
      [isBlend(amount) ? 'value' : 'amount']: amount,
      added: values.convert(fieldsOf(added)[index]),
      // A rest value now belongs to the property, and lasts only while a wobble is on it.
      rest: phase === 'running' ? restOf(values.convert(fieldsOf(memos)[index])) : undefined,
    };
  });
  return { phase, properties };
}

function restOf(memo: unknown): Fields | undefined {
  if (memo === undefined) return undefined;
  const [value, shown] = fieldsOf(memo, 2);
  return Number.isFinite(shown) ? { value, shown } : undefined;
}
