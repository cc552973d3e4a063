import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../depth.js';
import { build, callsOf, makeNode, record, started } from './support.js';

const SETTINGS = { seed: 20_140, numRuns: runs({ quick: 150, long: 1000 }) };

const seconds = fc.constantFrom(0, 0.1, 0.25, 1 / 3, 0.5, 1);
const amount = fc.integer({ min: -100, max: 100 });
const point = fc.tuple(amount, amount);
const points = fc.tuple(point, point, point);
const node = (names, ...args) => fc.tuple(fc.constantFrom(...names.split(' ')), ...args);

const calls = node('CallFunc', fc.constantFrom('a', 'b', 'c'));
const offsets = [
  node('MoveBy', seconds, point),
  node('JumpBy', seconds, point, amount, fc.nat(3)),
  node('BezierBy', seconds, points),
];
const positions = [
  node('MoveTo', seconds, point),
  node('CatmullRomTo CatmullRomBy', seconds, points),
  node('Place', point),
];
const turns = [
  node('RotateBy RotateTo', seconds, amount),
  node('SkewBy SkewTo', seconds, amount, amount),
];
const looks = [
  node('ScaleTo', seconds, amount),
  node('FadeTo', seconds, fc.nat(255)),
  node('TintBy', seconds, amount, amount, amount),
  node('Blink', seconds, fc.nat(3)),
  node('Show Hide ToggleVisibility'),
];

const RISING = 'EaseSineIn EaseSineOut EaseQuadraticActionInOut EaseCircleActionIn';
const SWINGING = 'EaseBackIn EaseBackOut EaseBounceOut EaseElasticInOut';

/**
 * Trees of the given kinds of leaf. Two branches of a spawn never share a kind, unless it stacks:
 * which of two writers wins does depend on the steps (Q4, Q5).
 */
function trees(kinds, eases, depth = 3) {
  const leaf = fc.oneof(calls, node('DelayTime', seconds), ...kinds.flat());
  if (!depth) return leaf;
  const child = trees(kinds, eases, depth - 1);
  const branches =
    kinds.length > 1
      ? [kinds.slice(0, 1), kinds.slice(1)]
      : [kinds, kinds[0] === offsets ? kinds : []];
  return fc.oneof(
    leaf,
    fc.array(child, { minLength: 1, maxLength: 4 }).map((children) => ['Sequence', ...children]),
    node('Spawn', ...branches.map((part) => trees(part, eases, depth - 1))),
    node('Repeat', child, fc.nat(3)),
    node(eases, child),
  );
}

const anyTree = (eases) =>
  fc.oneof(trees([[...offsets, ...positions], turns, looks], eases), trees([offsets], eases));
const steps = fc.array(
  fc.integer({ min: 0, max: 400 }).map((n) => n / 600),
  { minLength: 1, maxLength: 12 },
);
const sum = (list) => list.reduce((total, each) => total + each, 0);

function expectSameNode(actual, expected) {
  for (const [key, value] of Object.entries(makeNode())) {
    if (typeof value === 'number') expect(actual[key], key).toBeCloseTo(expected[key], 5);
    else expect(actual[key], key).toBe(expected[key]);
  }
}

test('values and calls so far do not depend on how the time was cut into steps', () => {
  const roots = fc.oneof(
    anyTree(RISING),
    node('RepeatForever', node('Sequence', anyTree(RISING), node('DelayTime', fc.constant(0.25)))),
  );
  const property = fc.property(roots, steps, (tree, cut) => {
    const [many, one] = [record(tree, [0, ...cut]), record(tree, [0, sum(cut)])];
    expectSameNode(many.at(-1), one.at(-1));
    expect(many.at(-1).done).toBe(one.at(-1).done);
    // Within a step, a spawn calls in child order (Q10).
    const order = (frames) =>
      String(tree).includes('Spawn') ? callsOf(frames).sort() : callsOf(frames);
    expect(order(many)).toEqual(order(one));
  });
  fc.assert(property, SETTINGS);
});

test('updates in any order show what one update shows, and no call fires twice', () => {
  const progresses = fc.array(
    fc.nat(64).map((n) => n / 64),
    { minLength: 1, maxLength: 8 },
  );
  const play = (tree, list) => {
    const [target, fired] = [makeNode(), []];
    const action = started(build(['Sequence', tree], fired), target);
    for (const progress of list) action.update(progress);
    const shown = { ...target };
    action.update(1);
    return [shown, fired.sort()];
  };
  const property = fc.property(anyTree(`${RISING} ${SWINGING}`), progresses, (tree, list) => {
    const [wandered, direct] = [play(tree, list), play(tree, list.slice(-1))];
    expectSameNode(wandered[0], direct[0]);
    expect(wandered[1]).toEqual(direct[1]);
  });
  fc.assert(property, SETTINGS);
});

test('a repeat is a sequence of that many copies', () => {
  const property = fc.property(anyTree(RISING), steps, (tree, cut) => {
    const repeated = record(['Repeat', tree, 3], cut);
    record(['Sequence', tree, tree, tree], cut).forEach((frame, index) => {
      expectSameNode(repeated[index], frame);
      expect(repeated[index].calls).toEqual(frame.calls);
    });
  });
  fc.assert(property, { ...SETTINGS, numRuns: runs({ quick: 50, long: 300 }) });
});
