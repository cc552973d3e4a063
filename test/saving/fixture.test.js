import { readFileSync, readdirSync } from 'node:fs';
import { Stage, restore, snapshot } from 'cueframe';
import { expect, test } from 'vitest';
import { roughly } from './closeness.js';
import { createActor } from './fixtures/actor.js';
import * as wholeGame from './fixtures/whole-game.js';
import { follow } from './showcase.js';

const folder = new URL('fixtures/', import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), 'utf8');
const versions = readdirSync(folder).flatMap((name) => name.match(/^v\d+(?=\.snapshot)/) ?? []);

const current = `v${JSON.parse(snapshot(new Stage())).version}`;

test('the version that this release writes has a stored snapshot', () => {
  expect(versions).toContain(current);
});

test.each(versions)('the stored %s snapshot opens, and goes on as it did when saved', (version) => {
  const { targets, ...expected } = JSON.parse(read(`${version}.expected.json`));
  const stage = new Stage();
  createActor(stage, targets.hero);
  restore(stage, read(`${version}.snapshot.json`), targets);
  const seen = follow({ stage, targets }, expected.frames);
  expect(seen).toEqual(version === current ? expected : roughly(expected));
});

// Its moves come from a stored move file, which must therefore keep opening too.
test.each(versions.filter((version) => version !== 'v1'))(
  'the stored %s snapshot of holds, followers, tracked data, an arena and rigs goes on as it did',
  (version) => {
    const { frames, seen } = JSON.parse(read(`${version}.whole-game.expected.json`));
    const game = wholeGame.boot();
    restore(game.stage, read(`${version}.whole-game.snapshot.json`), game.targets);
    expect(wholeGame.follow(game, frames)).toEqual(version === current ? seen : roughly(seen));
  },
);

test('the first one holds every kind of action, value and easing maker', () => {
  const { table } = JSON.parse(read('v1.snapshot.json'));
  const kinds = table.map(([kind, form]) => (kind === 'part' ? form : kind));
  const all = `to from fromTo by set wait emit flipbook sequence parallel repeat yoyo speed ease
    withTarget color degrees radians quaternion snap keyframes hop pathAxis pathFacing shake punch
    spring cubicBezier steps back elastic object`;
  expect(kinds).toEqual(expect.arrayContaining(all.split(/\s+/)));
});

test('the second one holds every kind that can be written outside a move', () => {
  const kinds = read('v2.snapshot.json').match(/(?<="\$":")\w+/g);
  const all = `to from fromTo by set wait emit flipbook sequence parallel repeat yoyo speed ease
    withTarget stagger reverse jump bezier catmullRom shake punch spring color degrees radians
    quaternion snap keyframes cubicBezier steps back elastic data target`;
  expect(kinds).toEqual(expect.arrayContaining(all.split(/\s+/)));
});
