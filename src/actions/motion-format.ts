// The stored form of every action that moves properties over time: tweens, `by`, and the shorthands
// made of them. A place has a phase, and an entry for each property.

import { checkNumber, checkObject, checkWhole, reject } from '../errors.js';
import type { Phase } from '../runtime/leaf.js';
import { Blend } from './blend.js';
import type { ByState, ShareState } from './by-run.js';
import type { ChannelState } from './channel.js';
import { type ActionFormat, type Place, flag, readChoice, readPhase } from './format.js';
import { Motion } from './motion.js';
import type { PropertyAction } from './property-action.js';
import { propertyNames, readProperties, readStarts, writeProperties } from './property-places.js';
import { nestProps } from './props.js';
import { Tween } from './tween-run.js';
import { type TweenFields, type TweenState, packState, unpackState } from './tween-state.js';
import type { WobbleState } from './wobble-run.js';

type MotionAction = PropertyAction | Motion;

export function motionFormat(make: ActionFormat['make']): ActionFormat<MotionAction> {
  return { describe, make, outline, writePlace, readPlace };
}

function describe(action: MotionAction): Place {
  if (action.shorthand) return action.shorthand;
  const { form, values, duration } = action as PropertyAction;
  const easing = form.easing.curveId === 0 ? undefined : form.easing;
  const starts = action instanceof Tween ? action.starts : undefined;
  if (!starts) return { props: nestProps(form, values), duration, easing };
  return { start: nestProps(form, starts), goal: nestProps(form, values), duration, easing };
}

const partsOf = (action: MotionAction): readonly PropertyAction[] =>
  action instanceof Motion ? action.children : [action];

function outline(action: MotionAction): unknown {
  const outlineOfPart = ({ form, values }: PropertyAction): string[] =>
    propertyNames(form).map((name, index) => {
      const given = values[index];
      return `${form.kind} ${name} ${given instanceof Blend ? given.description.kind : 'number'}`;
    });
  return partsOf(action).flatMap(outlineOfPart).sort();
}

function writePlace(action: MotionAction, state: unknown): Place {
  if (!(action instanceof Motion)) return writeBareTween(action, state) ?? writePart(action, state);
  const places = action.children.map((part, index) => writePart(part, (state as unknown[])[index]));
  const properties = Object.assign({}, ...places.map((place) => place.properties));
  return { ...places.at(-1), ...places.find((place) => place.opened), properties };
}

function readPlace(action: MotionAction, place: Place): unknown {
  if (!(action instanceof Motion)) return readPart(action, place);
  return action.children.map((part) => readPart(part, place));
}

/** The short form that most tweens have, which is less to write, hash and parse. */
function writeBareTween(action: PropertyAction, state: unknown): Place | undefined {
  if (!(action instanceof Tween)) return undefined;
  const { phase, starts } = unpackState(state as TweenState);
  return starts && { phase, from: writeProperties(action.form, starts, (start) => start) };
}

function writePart(part: PropertyAction, state: unknown): Place {
  return part instanceof Tween
    ? writeTween(part, unpackState(state as TweenState))
    : writeBy(part, state as ByState);
}

function readPart(part: PropertyAction, place: Place): unknown {
  return part instanceof Tween
    ? packState(readTween(part, place, readPhase(place)))
    : readBy(part, place, readPhase(place));
}

/** A value is written only if the action does not tell it, as when a function gave it. */
const unlessGiven = (blend: Blend | undefined, given: unknown): Blend | undefined =>
  blend === given ? undefined : blend;

function readBlend({ value }: Place, given: unknown): Blend | undefined {
  if (value === undefined) return given instanceof Blend ? given : undefined;
  return value instanceof Blend ? value : reject('value', 'a value such as a colour', value);
}

function writeTween({ form, values }: Tween, { phase, starts, inFull }: TweenFields): Place {
  if (!inFull) {
    const write = (from: number): Place => ({ from });
    return { phase, properties: writeProperties(form, starts ?? [], write) };
  }
  return {
    phase,
    opened: flag(inFull.opened),
    holdsStart: flag(inFull.claimed && phase === 'waiting'),
    properties: writeProperties(form, inFull.channels, (channel, index) => ({
      from: channel.from,
      to: channel.goal,
      found: Object.is(channel.found, channel.from) && !channel.blend ? undefined : channel.found,
      value: unlessGiven(channel.blend, values[index]),
      carried: channel.carried || undefined,
      missed: channel.missed || undefined,
      lent: channel.lent,
      standing: channel.standing === 'owner' ? undefined : channel.standing,
      depth: channel.standing === 'yielded' ? channel.depth : undefined,
      tookOver: flag(channel.tookOver),
      progress: channel.writtenAt,
    })),
  };
}

function readTween(tween: Tween, place: Place, phase: Phase): TweenFields {
  const { form, values } = tween;
  const starts = place.from === undefined ? undefined : readStarts(form, place);
  if (starts && tween.isPlain && phase !== 'waiting') return { phase, starts, inFull: undefined };
  const read = (property: Place, index: number): ChannelState =>
    readChannel(property, values[index]);
  // A move's goals may have changed since, so that its tween is no longer plain.
  const channels =
    starts?.map((from, index) => read({ from }, index)) ?? readProperties(form, place, phase, read);
  if (channels.length === 0) return { phase, starts: undefined, inFull: undefined };
  const isPlain = (channel: ChannelState, index: number): boolean =>
    Object.is(channel.goal, values[index]) &&
    channel.standing === 'owner' &&
    !(channel.blend || channel.carried || channel.tookOver) &&
    channel.lent === undefined &&
    channel.writtenAt === undefined;
  if (tween.isPlain && phase !== 'waiting' && channels.every(isPlain)) {
    return { phase, starts: channels.map(({ from }) => from as number), inFull: undefined };
  }
  const claimed = phase === 'running' || place.holdsStart === true;
  return { phase, starts: undefined, inFull: { channels, opened: place.opened === true, claimed } };
}

function readChannel(property: Place, given: unknown): ChannelState {
  const blend = readBlend(property, given);
  const isNumber = !blend || typeof blend.goal === 'number';
  const readEnd = (name: string, value: unknown): unknown =>
    isNumber ? checkNumber(name, value) : checkObject(name, value);
  const from = readEnd('from', property.from);
  const standing = readChoice('standing', property.standing ?? 'owner', [
    'owner',
    'yielded',
    'lost',
  ]);
  return {
    from,
    goal: readEnd('to', property.to ?? given),
    found: property.found ?? from,
    blend,
    carried: checkNumber('carried', property.carried ?? 0),
    missed: checkNumber('missed', property.missed ?? 0),
    lent: property.lent === undefined ? undefined : checkNumber('lent', property.lent),
    standing,
    depth: standing === 'yielded' ? checkWhole('depth', property.depth, 1) : 0,
    tookOver: property.tookOver === true,
    writtenAt:
      property.progress === undefined ? undefined : checkNumber('progress', property.progress),
  };
}

function writeBy({ form, values }: PropertyAction, state: ByState & Partial<WobbleState>): Place {
  const write = ({ amount, added, base }: ShareState, index: number): Place => ({
    amount: typeof amount === 'number' ? amount : undefined,
    value: typeof amount === 'number' ? undefined : unlessGiven(amount, values[index]),
    added,
    base: base || undefined,
    rest: state.rests?.[index],
  });
  return { phase: state.phase, properties: writeProperties(form, state.shares, write) };
}

function readBy(
  { form, values }: PropertyAction,
  place: Place,
  phase: Phase,
): ByState | WobbleState {
  const shares = readProperties(form, place, phase, (property, index) => ({
    amount: readBlend(property, values[index]) ?? checkNumber('amount', property.amount),
    added: checkNumber('added', property.added),
    base: checkNumber('base', property.base ?? 0),
  }));
  if (form.kind === 'by') return { phase, shares };
  const rests = readProperties(form, place, phase, ({ rest }) => {
    if (rest === undefined) return undefined;
    const { value, shown } = checkObject('rest', rest) as Place;
    return { value: checkNumber('rest.value', value), shown: checkNumber('rest.shown', shown) };
  });
  return { phase, shares, rests };
}
