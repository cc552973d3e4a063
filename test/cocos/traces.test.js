import { describe, expect, test } from 'vitest';
import traces from './fixtures/traces.json' with { type: 'json' };
import { build, record } from './support.js';

const BYTES = ['opacity', 'r', 'g', 'b'];

function differences({ start, frames }, played) {
  return frames.flatMap((frame, index) =>
    Object.entries({ ...start, ...frame }).flatMap(([key, expected]) => {
      const actual = played[index][key];
      const agrees =
        typeof expected === 'number'
          ? Math.abs(actual - expected) <= (BYTES.includes(key) ? 1 : 0.002)
          : String(actual) === String(expected);
      return agrees ? [] : [`frame ${index}: ${key} is ${actual}, not ${expected}`];
    }),
  );
}

const named = (list) => list.map((trace) => [trace.name, trace]);
const sound = traces.filter((trace) => !trace.engineBug && trace.quirk !== 'Q6');

test('of 165 traces, all but the 8 of bugs and the 1 that is refused must match', () => {
  expect([traces.length, sound.length]).toEqual([165, 156]);
});

describe.each(named(sound))('%s', (_name, trace) => {
  test('matches the engine on every frame', () => {
    expect(differences(trace, record(trace.tree, trace.dts, trace.start))).toEqual([]);
  });

  test('matches when played again, and as a clone taken in mid-play', () => {
    const calls = [];
    const action = build(trace.tree, calls);
    record(action, trace.dts.slice(0, 3), { x: 5, rotation: 7 }, calls);
    for (const again of [action.clone(), action]) {
      expect(differences(trace, record(again, trace.dts, trace.start, calls))).toEqual([]);
    }
  });
});

test.each(named(traces.filter((trace) => trace.engineBug)))(
  '%s is not imitated',
  (_name, trace) => {
    expect(differences(trace, record(trace.tree, trace.dts, trace.start))).not.toEqual([]);
  },
);

test('the trace of a RepeatForever inside a Sequence is refused with advice', () => {
  const { tree } = traces.find((trace) => trace.quirk === 'Q6');
  expect(() => build(tree)).toThrow(/child 2 is a RepeatForever.*from a CallFunc/);
});
