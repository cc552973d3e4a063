// Random trees with holds, races, defers and timelines, and the real actions that they stand for.
import * as cueframe from 'cueframe';
import fc from 'fast-check';
import { partsOf, placed } from './score.js';
import { GRAIN, UNITS, build, node, treeOf, without } from './trees.js';

export const eventName = fc.constantFrom('a', 'b');
export const flagName = fc.constantFrom('f', 'g');

const pause = node('wait', { length: fc.integer({ min: 1, max: 4 }).map((n) => n * GRAIN) });
const tween = treeOf(['to', 'from', 'fromTo', 'by'], 0);
const step = fc.oneof(
  { arbitrary: tween, weight: 3 },
  { arbitrary: treeOf(['set', 'call', 'emit', 'emit', 'flipbook'], 0), weight: 3 },
  pause,
  node('send', { event: eventName }),
);
const hold = fc.oneof(
  { arbitrary: node('until', { event: eventName, own: fc.boolean() }), weight: 3 },
  node('until', { flag: flagName }),
);
const position = fc.option(
  fc.record({
    from: fc.constantFrom('start', 'end', 'previousStart', 'previousEnd', 'label'),
    shift: fc.integer({ min: -2, max: 2 }).map((count) => count * GRAIN),
  }),
  { nil: undefined, freq: 3 },
);
const withPosition = (entry) =>
  fc.tuple(entry, position).map(([entry, position]) => ({ ...entry, position }));
const listOf = (item, maxLength) => fc.array(item, { minLength: 1, maxLength, size: 'max' });

/** `kinds` names the branches that it may have. A loop that `ends` only stands in a race. */
export function waitingTreeOf(kinds, depth = 3, ends = false) {
  const leaf = fc.oneof({ arbitrary: step, weight: 3 }, { arbitrary: hold, weight: 2 });
  if (!depth) return leaf;
  const finite = waitingTreeOf(kinds, depth - 1, true);
  const body = ends ? finite : waitingTreeOf(kinds, depth - 1);
  // A pass must take time, or wait for something that it does not send itself.
  const pass = node('sequence', {
    children: fc.tuple(fc.oneof(pause, node('until', { flag: flagName })), finite),
  });
  const loop = node('repeat', { body: pass, times: fc.constant(Infinity) });
  // The model does not move a timeline's entries up when `stopLooping` shortens an earlier one.
  const entry = waitingTreeOf(without(kinds, 'repeat'), depth - 1, true);
  const entries = listOf(withPosition(fc.oneof(entry, entry, node('label'))), 4);
  const branches = {
    sequence: node('sequence', { children: listOf(body, 4) }),
    parallel: node('parallel', { children: listOf(body, 3) }),
    race: node('race', { children: listOf(body, 3) }),
    loop: ends ? node('race', { children: fc.tuple(loop, hold) }) : loop,
    repeat: node('repeat', { body, times: fc.integer({ min: 1, max: 3 }) }),
    speed: node('speed', { body, factor: fc.constantFrom(0.5, 2) }),
    ensure: node('ensure', { body }),
    withTarget: node('withTarget', { body }),
    defer: node('defer', { children: listOf(finite, 2) }),
    timeline: node('timeline', {
      children: fc
        .tuple(entries, withPosition(entry), fc.array(node('label'), { maxLength: 1 }))
        .map((parts) => parts.flat()),
    }),
  };
  return fc.oneof({ arbitrary: leaf, weight: 3 }, ...kinds.map((kind) => branches[kind]));
}

export const WAITING_KINDS = [
  ...'sequence sequence sequence sequence parallel race race timeline'.split(' '),
  ...'loop repeat speed ensure withTarget defer'.split(' '),
];

/** Gives each node a name, and each branch a property of its own. */
export function named(tree) {
  const values = { p0: 7 };
  let count = 0;
  const fresh = () => ((values[`p${++count}`] = count), `p${count}`);
  const name = (node, key, isUnique) => {
    const isBranching = ['parallel', 'race', 'timeline'].includes(node.kind);
    const staysUnique = isUnique && node.kind !== 'repeat' && node.kind !== 'defer';
    const parts = partsOf(node).map((part, index) =>
      name(part, isBranching && index ? fresh() : key, staysUnique),
    );
    const inner = node.body ? { body: parts[0] } : node.children && { children: parts };
    return { ...node, ...inner, key, isUnique, name: `n${++count}` };
  };
  return { tree: name(tree, 'p0', true), values };
}

function positionText({ from, shift }, label) {
  const seconds = (Math.abs(shift) / UNITS).toFixed(9);
  const relative = `${shift < 0 ? '-' : '+'}=${seconds}`;
  if (from === 'start') return shift / UNITS;
  if (from === 'end') return relative;
  if (from === 'label') return shift ? label + relative : label;
  return (from === 'previousStart' ? '<' : '>') + (shift < 0 ? '-' : '') + (shift ? seconds : '');
}

/** The real action. `hooks` has `targets`, `isUp(flag)`, `choose(defer)` and those of `build`. */
export function buildWaiting(node, hooks) {
  const inner = (part) => buildWaiting(part, hooks);
  switch (node.kind) {
    case 'send':
      return cueframe.emit(node.event);
    case 'until':
      if (node.flag) return cueframe.until(() => hooks.isUp(node.flag));
      return cueframe.until(node.event, { own: node.own });
    case 'defer':
      return cueframe.defer(() => inner(hooks.choose(node)));
    case 'label':
      return cueframe.label(node.name);
    case 'timeline':
      return cueframe.timeline(
        placed(node).map(({ entry, position, label }) =>
          position ? cueframe.at(positionText(position, label), inner(entry)) : inner(entry),
        ),
      );
    case 'sequence':
    case 'parallel':
    case 'race':
      return cueframe[node.kind](node.children.map(inner));
    case 'repeat':
      return cueframe.repeat(inner(node.body), node.times);
    case 'speed':
      return cueframe.speed(inner(node.body), node.factor);
    case 'ensure':
      return cueframe.ensure(inner(node.body), (_, outcome) => hooks.onCleanup(node, outcome));
    case 'withTarget':
      return cueframe.withTarget(hooks.targets.guest, inner(node.body));
    default:
      return build(node, hooks);
  }
}
