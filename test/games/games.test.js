import * as cue from 'cueframe';
import { expect, test } from 'vitest';
import { seeds } from '../depth.js';
import { asCode, callsIn, described, nameOf } from './description.js';
import { firstDifference } from './difference.js';
import { FEATURES, withoutFeatures } from './features.js';
import { traceOf } from './game.js';
import { randomGame } from './random-game.js';
import { shrink } from './shrink.js';

const games = Array.from({ length: 300 }, (_, seed) => randomGame(seed));
const usesOf = (feature, list) => JSON.stringify(list).match(new RegExp(`"\\$?${feature}":`));

test('a random game never crashes, and gives the same bits again after a trip through JSON', () => {
  for (const seed of seeds({ quick: 30, long: 300 })) {
    const game = randomGame(seed);
    const trace = traceOf(cue, game);
    const crashes = trace.flatMap(({ log }) => log.filter(([kind]) => kind === 'crash'));
    expect(crashes, `seed ${seed}`).toEqual([]);
    const again = traceOf(cue, JSON.parse(JSON.stringify(game)));
    expect(firstDifference(trace, again, 0), `seed ${seed}`).toBeUndefined();
  }
});

test('the games use every feature, and none that is switched off', () => {
  const unnamed = ['endless', 'manyProperties'];
  for (const feature of FEATURES.filter((name) => !unnamed.includes(name))) {
    const game = games.find((candidate) => usesOf(feature, candidate));
    expect(game, feature).toBeDefined();
    expect(usesOf(feature, withoutFeatures(game, [feature])), feature).toBeNull();
  }
});

test('numbers agree within the tolerance, and at 0 only if their bits do', () => {
  const differs = (x, tolerance) => !!firstDifference([{ x: 100 }], [{ x }], tolerance);
  expect([100 + 1e-8, 100 + 1e-6, NaN, '100'].map((x) => differs(x))).toEqual([
    false,
    true,
    true,
    true,
  ]);
  expect([100, 100 + 1e-13].map((x) => differs(x, 0))).toEqual([false, true]);
});

test('a game that shows a fault shrinks to the few operations that show it', () => {
  const faulty = { ...cue, by: cue.to };
  const differs = (game) => firstDifference(traceOf(cue, game), traceOf(faulty, game));
  const game = games.find((candidate) => callsIn(candidate).length > 40 && differs(candidate));
  const small = shrink(game, differs);
  expect(small.length).toBeLessThan(4);
  expect(callsIn(small).map(nameOf)).toContain('by');
});

test('a description prints as the code that it stands for', () => {
  const action = described.to({ x: -0, list: [1] }, described.frames(3), 'quadOut');
  expect(asCode(action)).toBe("to({ x: -0, list: [1] }, frames(3), 'quadOut')");
});
