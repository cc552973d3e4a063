// Release 0.1.0 is the oracle for later builds, except in these cases, where it is wrong.
import { argsOf, callsIn, described, isObject, mapItems, nameOf } from './description.js';

/**
 * The release takes all passes of a lone endless loop to be alike, even one that was disturbed.
 * It does not if anything is wrapped around the loop.
 */
export const withExactLoops = (cue) => ({
  ...cue,
  repeat: (body, times) =>
    times === undefined ? cue.speed(cue.repeat(body), 1) : cue.repeat(body, times),
});

/** More than any game plays, and fewer than a counted repeat remembers. */
const MANY_PASSES = 3000;

/**
 * Going back over passes that an endless loop has forgotten, the release may lose a `stopLooping`
 * or a start value. A long counted loop forgets none. A move stays endless: its priority says so.
 */
export function withCountedLoops(value) {
  if (nameOf(value) === 'actor') return value;
  const copy = mapItems(value, withCountedLoops);
  const isEndless = nameOf(copy) === 'repeat' && argsOf(copy).length === 1;
  return isEndless ? described.repeat(...argsOf(copy), MANY_PASSES) : copy;
}

const PATHS = ['bezier', 'catmullRom'];

const keysIn = (props) =>
  Object.entries(props).flatMap(([key, value]) =>
    isObject(value) && !nameOf(value) ? keysIn(value).map((inner) => `${key}.${inner}`) : key,
  );

function keysOf(call) {
  const [first] = argsOf(call);
  if (PATHS.includes(nameOf(call))) return ['x', 'y', 'angle'];
  return nameOf(call) === 'jump' ? ['x', 'y'] : keysIn(first);
}

const isRelative = (call) => argsOf(call).at(-1)?.relative;
const adds = (call) => ['by', 'shake', 'punch'].includes(nameOf(call)) || isRelative(call);
const givesStart = (call) => ['from', 'fromTo', ...PATHS].includes(nameOf(call)) && !adds(call);

function collide(branches) {
  const keys = (branch, test) => callsIn(branch).filter(test).flatMap(keysOf);
  return branches.some((branch, index) => {
    const added = keys(branches.toSpliced(index, 1), adds);
    return keys(branch, givesStart).some((key) => added.includes(key));
  });
}

/**
 * Going back over a `by` that began beside a `from`, a `fromTo` or a path, the release may count
 * its amount twice. This finds every game in which that could happen, and some more.
 */
export function addsBesideAStart(operations) {
  return callsIn(operations).some((call) => {
    const [first, second] = argsOf(call);
    if (nameOf(call) === 'parallel') return collide(first);
    // The parts of a stagger meet only if they are sent to one target.
    const sharesTarget = () => callsIn(second).some((inner) => nameOf(inner) === 'target');
    return nameOf(call) === 'stagger' && sharesTarget() && collide([second, second]);
  });
}
