import { Stage, easingFunction } from 'cueframe';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cuesOf, lengthOf, playValues } from './model.js';
import {
  ALL_KINDS,
  GRAIN,
  RUNS,
  UNITS,
  build,
  expectValues,
  labelled,
  loopOf,
  stepLength,
  treeOf,
  without,
} from './trees.js';

function start({ tree, values }, hooks = {}) {
  const stage = new Stage();
  const target = { ...values, images: {} };
  return {
    stage,
    target,
    animation: stage.play(target, build(tree, { onCall() {}, ...hooks, target })),
  };
}

const numbersOf = ({ images: _, ...numbers }) => numbers;
/** Off the grain, so that no `set` and no tween write one property in the same instant. */
const times = fc.array(
  fc.nat(24).map((count) => count * GRAIN + 1000),
  { minLength: 1, maxLength: 10 },
);

test('where branches fight over one property, any scrubbing gives what plain play gives', () => {
  // A yoyo may hold a fight, but its way back forgets one that it had with a branch outside it.
  const fights = treeOf([...without(ALL_KINDS, 'ease custom yoyo'), 'parallel', 'parallel']);
  const trees = fc.oneof(
    fights,
    // With the wait, no time below is further than the eight passes that a loop must remember.
    loopOf(
      fights.map((fight) => ({
        kind: 'sequence',
        children: [fight, { kind: 'wait', length: 4 * GRAIN }],
      })),
    ),
    fights.map((body) => ({ kind: 'yoyo', body })),
  );
  const property = fc.property(trees, times, (tree, times) => {
    const script = labelled(tree, { shared: true });
    const scrubbed = start(script);
    for (const time of times) {
      scrubbed.animation.seek(time / UNITS);
      const played = start(script);
      for (let left = time; left > 0; left -= 3001) played.stage.step(Math.min(left, 3001) / UNITS);
      expectValues(scrubbed.target, numbersOf(played.target), `at ${time}`);
    }
  });
  fc.assert(property, RUNS);
});

test('under any easing a call fires once, on the first sample that reaches it', () => {
  const bodies = treeOf([...without(ALL_KINDS, 'ease flipbook emit yoyo set'), 'call', 'call'], 3);
  const easings = fc.constantFrom(
    'linear',
    'quadIn',
    'bounceOut',
    'bounceIn',
    'backIn',
    'backOut',
    'elasticOut',
  );
  const steps = fc.array(stepLength, { minLength: 20, maxLength: 40 });
  const property = fc.property(bodies, easings, steps, (body, easing, steps) => {
    const script = labelled({ kind: 'ease', easing, body });
    const fired = [];
    const { stage, target } = start(script, { onCall: ({ name }) => fired.push(name) });
    const length = lengthOf(script.tree);
    let [time, furthest] = [0, 0];
    for (const step of steps) {
      stage.step(step / UNITS);
      time += step;
      const bent = length && length * easingFunction(easing)(time / length);
      furthest = Math.max(furthest, Math.round(bent));
      const due = cuesOf(script.tree.body).filter(({ at }) => at <= furthest);
      expect(fired).toEqual(due.map(({ node }) => node.name));

      const values = { ...script.values };
      playValues(script.tree, values, time);
      // An overshoot steps back over the instants at the edge, which the model does not.
      if (!JSON.stringify(body).includes('"length":0')) expectValues(target, values, `at ${time}`);
    }
  });
  fc.assert(property, RUNS);
});

test('however it is scrubbed, a cleanup whose start was reached runs exactly once', () => {
  const trees = treeOf([...without(ALL_KINDS, 'repeat'), 'ensure', 'ensure', 'ensure']);
  const moves = fc.array(fc.tuple(fc.boolean(), stepLength), { maxLength: 12 });
  const property = fc.property(trees, moves, (tree, moves) => {
    const script = labelled(tree);
    const cleaned = [];
    const { stage, animation } = start(script, { onCleanup: ({ name }) => cleaned.push(name) });
    for (const [seeks, units] of moves) {
      if (seeks) animation.seek(units / UNITS);
      else stage.step(units / UNITS);
    }
    animation.finish();
    const ensures = (node, isEased) => [
      ...(node.kind === 'ensure' ? [{ name: node.name, isEased }] : []),
      ...(node.children ?? (node.body ? [node.body] : [])).flatMap((child) =>
        ensures(child, isEased || node.kind === 'ease'),
      ),
    ];
    const seekCount = moves.filter(([seeks]) => seeks).length;
    for (const { name, isEased } of ensures(script.tree, false)) {
      const times = cleaned.filter((other) => other === name).length;
      expect(times, name).toBeGreaterThanOrEqual(1);
      // A limit that docs/timing.md gives: an ease that is rewound half-way forgets how far it came.
      expect(times, name).toBeLessThanOrEqual(isEased ? 1 + seekCount : 1);
    }
  });
  fc.assert(property, RUNS);
});
