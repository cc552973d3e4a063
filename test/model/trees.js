// Random action trees, and the real actions that they stand for.
import * as cueframe from 'cueframe';
import fc from 'fast-check';
import { expect } from 'vitest';
import { runs } from '../depth.js';
import { lengthOf } from './model.js';

export const UNITS = 720_000;
/** Lengths and steps share a grain, so that ticks often end exactly on a boundary. */
export const GRAIN = 4096;

export const RUNS = { seed: 2026, numRuns: runs({ quick: 100, long: 1500 }) };

const grains = (min, max) => fc.integer({ min, max }).map((count) => count * GRAIN);
const value = fc.integer({ min: -99, max: 99 });
const easing = fc.constantFrom('linear', 'quadIn', 'sineInOut', 'backOut');
export const node = (kind, fields = {}) =>
  fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });

export const stepLength = fc.oneof(
  grains(1, 3),
  grains(1, 20),
  fc.integer({ min: 1, max: 3 * GRAIN }),
);

const LEAVES = {
  to: { value, easing, length: grains(0, 4) },
  from: { value, easing, length: grains(0, 4) },
  fromTo: { start: value, value, easing, length: grains(0, 4) },
  by: { value, easing, length: grains(0, 4) },
  custom: { value, length: grains(0, 3) },
  set: { value },
  wait: { length: grains(0, 3) },
  call: {},
  emit: {},
  flipbook: { lengths: fc.array(grains(1, 2), { minLength: 1, maxLength: 3 }) },
};
export const ALL_KINDS = [
  ...Object.keys(LEAVES),
  ...'sequence parallel repeat yoyo speed reverse ease ensure withTarget'.split(' '),
];
export const without = (kinds, names) => kinds.filter((kind) => !names.split(' ').includes(kind));

export function treeOf(kinds, depth = 4) {
  const leaf = fc.oneof(
    ...kinds.filter((kind) => kind in LEAVES).map((kind) => node(kind, LEAVES[kind])),
  );
  if (!depth) return leaf;
  const lazy = (inner) => fc.constant().chain(() => treeOf(inner, depth - 1));
  const body = treeOf(kinds, depth - 1);
  const children = fc.array(body, { maxLength: 3, size: 'max' });
  const branches = {
    sequence: { children },
    parallel: { children },
    repeat: { body, times: fc.integer({ min: 0, max: 3 }) },
    yoyo: { body },
    speed: { body, factor: fc.constantFrom(0.5, 2) },
    ensure: { body },
    withTarget: { body },
    reverse: { body: lazy(without(kinds, 'to from set')) },
    // What an ease does to calls depends on its samples, and has a property of its own.
    ease: {
      body: lazy(without(kinds, 'call emit flipbook ease')),
      easing: fc.constantFrom('quadOut', 'bounceOut'),
    },
  };
  const weighted = kinds
    .filter((kind) => kind in branches)
    .map((kind) => ({
      arbitrary: node(kind, branches[kind]),
      weight: kind === 'sequence' ? 5 : 1,
    }));
  return fc.oneof({ arbitrary: leaf, weight: 4 }, ...weighted);
}

/** Endless repeats. A pass must take some time, so one that takes none gets a wait. */
export const loopOf = (bodies) =>
  bodies.map((body) => ({
    kind: 'repeat',
    times: Infinity,
    body: lengthOf(body)
      ? body
      : { kind: 'sequence', children: [body, { kind: 'wait', length: GRAIN }] },
  }));

/** The loop that games play most, and so the one that a runtime takes short cuts for. */
export const plainLoop = loopOf(
  node('sequence', {
    children: fc.array(treeOf(['to', 'to', 'to', 'wait', 'call'], 0), {
      minLength: 2,
      maxLength: 5,
    }),
  }),
);

/** Trees that hold an endless repeat, in any of the places where one is allowed. */
export function endlessTreeOf(kinds, depth = 2) {
  const finite = treeOf(kinds, 2);
  const loop = fc.oneof(loopOf(finite), plainLoop);
  if (!depth) return loop;
  const body = endlessTreeOf(kinds, depth - 1);
  return fc.oneof(
    { arbitrary: loop, weight: 6 },
    { arbitrary: node('sequence', { children: fc.tuple(finite, body, finite) }), weight: 2 },
    node('parallel', { children: fc.tuple(fc.oneof(finite, body), body) }),
    node('repeat', { body, times: fc.constantFrom(2, Infinity) }),
    node('speed', { body, factor: fc.constantFrom(0.5, 2) }),
    node('ensure', { body }),
    node('withTarget', { body }),
  );
}

/**
 * Gives each node a name and a property. Each parallel branch gets a property of its own, unless
 * `shared`. Returns the tree, and the values that its target starts with.
 */
export function labelled(tree, { shared = false } = {}) {
  const values = { p0: 7 };
  let count = 0;
  const fresh = () => ((values[`p${++count}`] = count), `p${count}`);
  const label = (node, key) => ({
    ...node,
    key,
    name: `n${++count}`,
    ...(node.body && { body: label(node.body, key) }),
    ...(node.children && {
      children: node.children.map((child, index) =>
        label(child, node.kind === 'parallel' && index && !shared ? fresh() : key),
      ),
    }),
  });
  return { tree: label(tree, 'p0'), values };
}

/** The real action. `hooks` has `onCall(node)`, `onCleanup(node)` and `target`. */
export function build(node, hooks) {
  const { kind, key, name, easing } = node;
  const seconds = node.length / UNITS;
  const body = node.body && build(node.body, hooks);
  switch (kind) {
    case 'to':
    case 'from':
    case 'by':
      return cueframe[kind]({ [key]: node.value }, seconds, easing);
    case 'fromTo':
      return cueframe.fromTo({ [key]: node.start }, { [key]: node.value }, seconds, easing);
    case 'set':
      return cueframe.set({ [key]: node.value });
    case 'wait':
      return cueframe.wait(seconds);
    case 'call':
      return cueframe.call(() => hooks.onCall(node));
    case 'emit':
      return cueframe.emit('cue', name);
    case 'custom':
      return cueframe.custom({
        duration: seconds,
        start: (target) => target[key] - (node.reversed ? node.value : 0),
        update: (target, progress, start) => (target[key] = start + node.value * progress),
      });
    case 'flipbook': {
      const frames = node.lengths.map((length, image) => ({
        name: `${name}.${image}`,
        duration: length / UNITS,
        events: [{ name: 'cue', data: `${name}.${image}` }],
      }));
      return cueframe.flipbook(
        { frames },
        { show: (target, image) => (target.images[key] = image) },
      );
    }
    case 'sequence':
    case 'parallel':
      return cueframe[kind](node.children.map((child) => build(child, hooks)));
    case 'repeat':
      return cueframe.repeat(body, node.times);
    case 'speed':
      return cueframe.speed(body, node.factor);
    case 'ease':
      return cueframe.ease(body, easing);
    case 'ensure':
      return cueframe.ensure(body, () => hooks.onCleanup?.(node));
    case 'withTarget':
      return cueframe.withTarget(hooks.target, body);
    case 'reverse':
      return cueframe.reverse(build(flipCustoms(node.body), hooks));
    default:
      return cueframe.yoyo(body);
  }
}

/** Tells each custom step that it will start at progress 1, so that it can still act as a `by`. */
function flipCustoms(node) {
  if (node.kind === 'yoyo') return node;
  return {
    ...node,
    reversed: !node.reversed,
    body: node.body && flipCustoms(node.body),
    children: node.children?.map(flipCustoms),
  };
}

export function expectValues(target, values, message) {
  for (const [key, value] of values.unsure ? [] : Object.entries(values)) {
    if (!(Math.abs(target[key] - value) < 1e-6))
      expect(target[key], `${key} ${message}`).toBe(value);
  }
}
