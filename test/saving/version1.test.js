import { readFileSync, readdirSync } from 'node:fs';
import * as cue from 'cueframe';
import { expect, test } from 'vitest';
import { setUp } from '../actor/support.js';
import { expectRefusal } from '../support.js';
import { roughly } from './closeness.js';
import { CASES, reopen } from './version1-cases.js';

const stored = readFileSync(new URL('fixtures/v1.cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const named = (start) => stored.find(({ name }) => name.startsWith(start));
const expectedOf = ({ name, trace }) => (CASES[name].isExact ? trace : roughly(trace));

function savedAgain(saved) {
  const { stage, targets } = reopen(cue, saved);
  return JSON.parse(cue.snapshot(stage, targets));
}

test('every case has been stored', () => {
  expect(stored.map(({ name }) => name).sort()).toEqual(Object.keys(CASES).sort());
});

test.for(stored)('a version 1 snapshot goes on as it did: $name', (saved) => {
  expect(reopen(cue, saved).follow()).toEqual(expectedOf(saved));
});

test.for(stored)('it goes on the same if it is saved again at once: $name', (saved) => {
  const snapshot = savedAgain(saved);
  expect(snapshot.version).toBe(2);
  expect(reopen(cue, { ...saved, snapshot }).follow()).toEqual(expectedOf(saved));
});

test('a loop keeps its count of the passes remembered since it last forgot some', () => {
  const [{ place }] = savedAgain(named('a loop')).animations;
  // Fourteen passes, and it forgets after every eight.
  expect(place.newlyRemembered).toBe(6);
});

test('a yoyo that had come home does not show its start value again', () => {
  const { stage, targets } = reopen(cue, named('a yoyo'));
  targets.hero.x = 50;
  stage.step();
  expect(targets.hero.x).toBe(50);
});

test('a custom action keeps the progress that it was last given', () => {
  const [{ place }] = savedAgain(named('a custom')).animations;
  expect(place.body.branches[0]).toMatchObject({ phase: 'running', started: true, progress: 0.5 });
});

test('a texture that a move holds comes back as the very object that the game has now', () => {
  const scene = reopen(cue, named('a texture'));
  scene.follow();
  expect(scene.targets.hero.image.constructor.name).toBe('Texture');
});

test.each([
  ['its length', (slide) => cue.by(slide, cue.frames(5))],
  ['its properties', () => cue.by({ x: 8, y: 4, glow: 2 }, cue.frames(4))],
])('a move that has changed %s since a version 1 snapshot is refused', (_, changed) => {
  const fade = cue.fromTo({ glow: 0 }, { glow: 5 }, cue.frames(10));
  const open = (branch) => {
    const target = { image: '', x: 0, y: 0, z: 0, glow: 0 };
    const { stage } = setUp(
      { move: { action: cue.reverse(cue.parallel(branch, fade)) } },
      { target },
    );
    cue.restore(stage, named('a reversed parallel').snapshot, { hero: target });
    return stage;
  };
  const retuned = { x: 1, y: 1, z: 1 };
  expect(open(cue.by(retuned, cue.frames(4))).frame).toBe(3);
  expectRefusal(() => open(changed(retuned)), 'in actors[0]: the move "move" has been redefined');
});

test.each([
  [
    'a reversed parallel, inside',
    ({ by, fromTo, parallel, reverse, frames }) => {
      const slide = by({ z: 2, x: 8, y: 4 }, frames(4), 'quadIn');
      return reverse(parallel(slide, fromTo({ glow: 0 }, { glow: 5 }, frames(10))));
    },
  ],
  [
    'an odd key',
    ({ to, color, frames }) =>
      to({ z: 1, y: 2, arm: { tint: color('#f80'), $: 3, 'a.b': 5 }, x: 4 }, frames(8)),
  ],
  [
    'empty objects',
    ({ to, by, sequence, frames }) =>
      sequence(to({ y: 2, z: 1, x: 4 }, frames(4)), by({ glow: 3 }, frames(6))),
  ],
])('a move may list its properties in another order than it did then: %s', (name, reordered) => {
  const saved = named(name);
  const moves = () => ({ move: { action: reordered(cue) } });
  expect(reopen(cue, saved, { moves }).follow()).toEqual(expectedOf(saved));
});

test('the converter imports nothing of the runtime', () => {
  const folder = new URL('../../src/saving/version1/', import.meta.url);
  const outside = readdirSync(folder).flatMap(
    (name) => readFileSync(new URL(name, folder), 'utf8').match(/(?<=from ')\.\.\/[^']+/g) ?? [],
  );
  expect([...new Set(outside)].sort()).toEqual([
    '../../errors.js',
    '../digest.js',
    '../format.js',
    '../json.js',
    '../position.js',
  ]);
});
