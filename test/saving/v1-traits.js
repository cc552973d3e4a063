// Names what a version 1 snapshot holds, to show that the stored ones leave no part of it out.
import { statesIn } from './v1-states.js';

const PHASES = ['waiting', 'running', 'ended', 'primed'];
const LEGS = ['going', 'returning', 'home'];

const isNumber = (value) => typeof value === 'number';
const isGiven = (value) => value?.is !== 'undefined';
const inPhase = ([phase]) => ({ [PHASES[phase]]: true });

/** For each kind of state, what is true of one. */
const FACTS = {
  channel: ([from, , , blend, carried, lost, took, opening]) => ({
    blend: isGiven(blend),
    heldBlend: blend.held,
    velocity: from.length === 2 && from[1],
    carried,
    lostToOwn: lost === 1,
    lostTwice: lost > 1,
    lostToOther: lost < 0,
    tookOnly: took && !opening,
    openingOnly: opening && !took,
    tookAndOpening: took && opening,
  }),
  tween: inPhase,
  plainTween: inPhase,
  by: inPhase,
  set: inPhase,
  wobble: ([phase, , , memos]) => ({ [PHASES[phase]]: true, memo: memos.some(isGiven) }),
  flipbook: ([mirrored, played, found]) => ({
    mirrored,
    played,
    found: isGiven(found),
    foundHeld: found[0]?.held,
  }),
  custom: ([phase, started, , state]) => ({
    [PHASES[phase]]: true,
    resumed: PHASES[phase] === 'running' && !started,
    objectState: isNumber(state.ref),
  }),
  ensure: ([phase, armed]) => ({ [PHASES[phase] + (armed ? 'Armed' : '')]: true }),
  yoyo: ([leg]) => ({ [LEGS[leg]]: true }),
  ease: ([phase, time, heading, peak]) => ({
    [PHASES[phase]]: true,
    headingBack: heading < 0,
    retracing: heading > 0 && peak > time + 1,
    retracingBack: heading < 0 && peak < time - 1,
  }),
  past: ([state, count]) => ({ alike: count > 1, forgotten: count < 0, bare: isNumber(state) }),
  repeat([index, , { past: [[pass, count] = []] = [] }, inner, times]) {
    const isPlain = ([step]) => [step].flat().every(isNumber);
    const settled = !isNumber(times) && count > 1 && pass[2]?.past?.every(isPlain);
    return {
      counted: times > index + 1,
      lastPass: times === index + 1,
      settled,
      settledLongPass: settled && pass[2].past.filter(([step]) => isNumber(step)).length > 2,
      settledMidPass: settled && inner[0],
    };
  },
  animation: ({ id, group, actor, paused, speed, furthest, owed }) => ({
    unnamed: id === null && actor === null,
    grouped: group !== null,
    paused,
    still: speed === 0,
    backwards: speed < 0,
    rewound: furthest > 0,
    owed: owed.length,
  }),
  actor: (actor, { frame }) => ({
    second: actor.index,
    noMove: actor.move === null,
    requests: actor.requests.length,
    buffered: actor.buffered,
    frozen: actor.frozenUntil > frame,
    speed: actor.speed !== 1,
    restFailed: actor.restFailed,
  }),
  group: ({ paused, speed }) => ({ paused, speed: speed !== 1 }),
};

const thoseTrue = (kind, facts = {}) =>
  Object.keys(facts).flatMap((name) => (facts[name] ? `${kind}: ${name}` : []));

function entryTraits([kind, ...args]) {
  if (kind === 'part') {
    const [form, path, , , backwards] = args;
    return [form, ...thoseTrue(form, { nested: path.length, reversed: backwards })];
  }
  const facts = {
    ease: { reversed: args[2] },
    withTarget: { released: args[1] === null, delayed: args[2] > 0 },
  };
  return [kind, ...thoseTrue(kind, facts[kind])];
}

export function traitsOf(snapshot) {
  const { stage, table } = snapshot;
  const stateTraits = ([kind, state]) => thoseTrue(kind, FACTS[kind]?.(state, stage));
  return new Set([
    ...thoseTrue('stage', { speed: stage.speed !== 1 }),
    ...table.flatMap(entryTraits),
    ...[...statesIn(snapshot)].flatMap(stateTraits),
  ]);
}
