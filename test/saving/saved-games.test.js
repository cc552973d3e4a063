// To look into one game: npx vitest run test/saving/saved-games -t "game 1234 "
// To print all of it: npx tsx test/saving/show-saved-game.js 1234
import * as cue from 'cueframe';
import { expect, test } from 'vitest';
import { thinned } from '../depth.js';
import { firstDifference } from '../games/difference.js';
import { report } from '../games/report.js';
import { expectedTraceOf, load, operationsOf, readSavedGames } from './saved-game.js';
import { traitsOf } from './v1-traits.js';

const games = readSavedGames();

/** By seed, how many operations the release got right before it gave a wrong value. */
const SOUND_OPERATIONS = {
  // A seek brings back the offset of a punch that is over.
  89: 11,
  // A `finish` drops the offset of a punch that is still running.
  1540: 9,
  // A seek through a yoyo that was taken over, which docs/limits.md lists as not exact.
  4296: 1,
};

function expectToContinue(game, saved) {
  const soundCount = SOUND_OPERATIONS[saved.seed];
  const operations = operationsOf(saved).slice(0, soundCount);
  const trace = operations.map((operation) => game.observe(operation));
  const difference = firstDifference(expectedTraceOf(saved).slice(0, soundCount), trace);
  expect(difference, difference && `\n${report(operations, difference)}\n`).toBeUndefined();
}

test.each(games)('version 1 game $seed opens, and goes on as it did when saved', (saved) => {
  expectToContinue(load(cue, saved), saved);
});

test.each(thinned(games, { oneIn: 5 }))(
  'version 1 game $seed goes on the same if it is saved again at once',
  (saved) => {
    expectToContinue(load(cue, saved, load(cue, saved).snapshot()), saved);
  },
);

test('more than one game holds each kind of action, value and easing maker, and each rare state', () => {
  const kinds = `to from fromTo by set wait emit flipbook sequence parallel repeat yoyo speed ease
    withTarget color degrees radians quaternion snap keyframes hop pathAxis pathFacing shake punch
    spring cubicBezier steps back elastic object`.split(/\s+/);
  const states = {
    channel: 'carried lostToOwn lostTwice lostToOther tookOnly openingOnly velocity heldBlend',
    tween: 'primed waiting',
    past: 'alike forgotten bare',
    repeat: 'settledMidPass settledLongPass lastPass',
    yoyo: 'going returning home',
    ease: 'retracing retracingBack headingBack reversed',
    flipbook: 'mirrored foundHeld',
    wobble: 'memo',
    custom: 'resumed objectState',
    withTarget: 'released delayed',
    animation: 'owed backwards paused grouped',
    actor: 'buffered frozen requests restFailed',
  };
  const wanted = Object.entries(states).flatMap(([holder, names]) =>
    names.split(' ').map((name) => `${holder}: ${name}`),
  );
  const traits = games.map(({ snapshot }) => traitsOf(snapshot));
  const isScarce = (trait) => traits.filter((held) => held.has(trait)).length < 2;
  expect([...kinds, ...wanted].filter(isScarce)).toEqual([]);
});
