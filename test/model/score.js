// The reference model of actions that wait: holds, races, defers and timelines. Given what an
// animation has learnt so far, a tree spells out a score: a list of cues, each with its time.
// A cue is known by its `id`, which is its path in the tree.
import { cuesOf, lengthOf } from './model.js';

/** Added to the time of `play` or of a hold's end: what stands there falls on the next tick. */
export const NEXT_TICK = 0.125;
/** Added to an image's time, since it begins after the instants there. */
export const BEGINNING = 0.25;

const later = (time, length) => (length ? Math.floor(time) + length : time);
/** What opens an action, or follows a hold, does not wait for the next tick to be ready. */
const readyAt = ({ start, opens }) => (opens ? Math.floor(start) : start);
const inside = (place, name, changes) => ({ ...place, id: `${place.id}/${name}`, ...changes });
const after = ({ end, opens }) => ({ start: end, opens });

/**
 * `learnt` has the `holdEnds`, what defers have `made` and the `stops` of repeats, each by id; how
 * far to spell out loops, as `horizon`; and `skipsFrom`, the time at which `finish` was called.
 * The result's `end` is Infinity while it is not known, and `opens` says whether what follows does.
 */
export function scoreOf(tree, learnt) {
  const place = { id: '', start: NEXT_TICK, opens: true, rate: 1, who: 'self', isInLoop: false };
  return spell(tree, { ...place, learnt });
}

const spell = (node, place) => (KINDS[node.kind] ?? plainStep)(node, place);
const cueOf = (type, node, place, at) => ({ ...place, id: `${place.id}:${type}`, type, node, at });

function plainStep(node, place) {
  const { start, rate } = place;
  const length = lengthOf(node) / rate;
  const cues = [
    ...(place.opens ? [cueOf('open', node, place, readyAt(place))] : []),
    { ...cueOf('write', node, place, start), end: later(start, length) },
    ...cuesOf(node).map((cue, index) => ({
      ...cueOf('fire', cue.node, inside(place, index), later(start, cue.time / rate)),
      ...(cue.end && { image: cue.image, at: Math.floor(start) + cue.time / rate + BEGINNING }),
    })),
  ];
  return { cues, end: later(start, length), opens: false, isEndless: false };
}

function together(parts) {
  const end = Math.max(...parts.map((part) => part.end));
  return {
    cues: parts.flatMap((part) => part.cues),
    end,
    opens: parts.every((part) => part.opens || part.end < end),
    isEndless: parts.some((part) => part.isEndless),
  };
}

const inTurn = (parts) => ({ ...together(parts), opens: parts.at(-1).opens });

const KINDS = {
  send: (node, place) => ({
    cues: [cueOf('send', node, place, place.start)],
    end: place.start,
    opens: false,
  }),

  until(node, place) {
    const cue = cueOf('listen', node, place, readyAt(place));
    const { holdEnds, skipsFrom } = place.learnt;
    const skippedAt = place.isInLoop ? Infinity : Math.max(place.start, skipsFrom);
    return { cues: [cue], end: holdEnds.get(cue.id) ?? skippedAt, opens: holdEnds.has(cue.id) };
  },

  defer(node, place) {
    const cue = cueOf('make', node, place, place.start);
    const made = place.learnt.made.get(cue.id);
    if (!made) return { cues: [cue], end: Infinity, opens: false };
    const body = spell(made, inside(place, 'made', { opens: false }));
    return { ...body, cues: [cue, ...body.cues] };
  },

  sequence({ children }, place) {
    const parts = [];
    for (const [index, child] of children.entries())
      parts.push(spell(child, inside(place, index, index ? after(parts.at(-1)) : {})));
    return inTurn(parts);
  },

  parallel: ({ children }, place) =>
    together(children.map((child, index) => spell(child, inside(place, index)))),

  speed: ({ body, factor }, place) => spell(body, { ...place, rate: place.rate * factor }),

  withTarget: ({ body }, place) => spell(body, { ...place, who: 'guest' }),

  ensure(node, place) {
    const body = spell(node.body, inside(place, 'body'));
    const arm = cueOf('arm', node, place, readyAt(place));
    const cleanUp = { ...cueOf('cleanUp', node, place, body.end), arm: arm.id };
    return { ...body, cues: [arm, ...body.cues, cleanUp], opens: false };
  },

  repeat(node, place) {
    const { stops, horizon } = place.learnt;
    const loop = cueOf('loop', node, place, readyAt(place));
    const times = stops.get(loop.id) ?? node.times;
    const isInLoop = place.isInLoop || times === Infinity;
    const passes = [];
    for (let next = place; passes.length < times; next = after(passes.at(-1))) {
      const { start, opens } = next;
      const passPlace = inside(place, passes.length, { start, opens, isInLoop });
      const pass = spell(node.body, passPlace);
      const begin = { ...cueOf('pass', node, passPlace, readyAt(next)), loop: loop.id };
      passes.push({ ...pass, cues: [{ ...begin, count: passes.length + 1 }, ...pass.cues] });
      if (times === Infinity && pass.end > horizon) break;
    }
    const all = inTurn(passes);
    if (times === Infinity) Object.assign(all, { end: Infinity, isEndless: true });
    const leave = { ...cueOf('leave', node, place, readyAt(after(all))), loop: loop.id };
    return { ...all, cues: [loop, ...all.cues, leave] };
  },

  race(node, place) {
    const parts = node.children.map((child, index) => spell(child, inside(place, index)));
    const end = Math.min(...parts.map((part) => part.end));
    const winner = parts.findIndex((part) => part.end === end);
    const race = cueOf('decide', node, place, end);
    const cues = parts.flatMap((part, index) =>
      part.cues
        .filter(({ at }) => at < end || (at === end && index <= winner))
        .map((cue) => ({
          ...cue,
          races: [...(cue.races ?? []), race.id],
          cutAt: Math.min(cue.cutAt ?? Infinity, end),
        })),
    );
    const isInstant = (cue) =>
      cue.at === end && cue.type !== 'label' && !(cue.type === 'write' && cue.end > end);
    const opens = parts[winner].opens && !cues.some(isInstant);
    race.at = readyAt({ start: end, opens });
    return { cues: [...cues, race], end, opens, isEndless: parts.every((part) => part.isEndless) };
  },

  timeline(node, place) {
    const parts = [];
    /** Where seconds count from: the start, or the last hold's end. */
    let origin = place;
    let previous;
    for (const [index, { entry, offset }] of placed(node).entries()) {
      const start = later(origin.start, offset / place.rate);
      if (entry.kind === 'label') {
        const cue = cueOf('label', entry, inside(place, index), start);
        parts.push({ cues: [cue], end: -Infinity });
        continue;
      }
      const followsInstant = previous?.end === start && previous !== origin.hold;
      const opens = origin.opens && offset === 0 && !followsInstant;
      parts.push((previous = spell(entry, inside(place, index, { start, opens }))));
      if (isOpenEnded(entry)) origin = { ...after(previous), hold: previous };
    }
    return together(parts);
  },
};

export const partsOf = (node) => node.children ?? (node.body ? [node.body] : []);

export const isOpenEnded = (node) =>
  node.kind === 'until' || node.kind === 'defer' || partsOf(node).some(isOpenEnded);

/** Of a tree that has no hold and no `defer`. */
export const knownLengthOf = (tree) =>
  Math.floor(scoreOf(tree, { stops: new Map(), horizon: 0 }).end);

/**
 * A timeline's entries, each with its offset from the start or from the last hold's end. A position
 * is `{ from, shift }`, and is left out of the result if the timeline would refuse it.
 */
export function placed({ children }) {
  const origin = { end: 0, previousStart: 0, previousEnd: 0, start: 0, label: undefined };
  let anchors = origin;
  let label;
  return children.map((entry) => {
    const wanted = anchors[entry.position?.from] + entry.position?.shift;
    const offset = wanted >= 0 ? wanted : anchors.end;
    const result = { entry, offset, position: wanted >= 0 ? entry.position : undefined, label };
    if (entry.kind === 'label') [anchors, label] = [{ ...anchors, label: offset }, entry.name];
    else if (isOpenEnded(entry)) anchors = { ...origin, previousStart: undefined };
    else {
      const previousEnd = offset + knownLengthOf(entry);
      const end = Math.max(anchors.end, previousEnd);
      anchors = { ...anchors, previousStart: offset, previousEnd, end };
    }
    return result;
  });
}
