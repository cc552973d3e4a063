// The match and the prediction, with an array for a network.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Stage } from 'cueframe';
import { Brawl } from '../../brawler/brawl.js';
import { Button } from '../../brawler/buttons.js';
import { loadBrawlMoves } from '../../brawler/load.js';
import { InputQueue, MAX_WAITING } from '../input-queue.js';
import { Match } from '../match.js';
import { Prediction } from '../prediction.js';
import { saveState } from '../state.js';

const MOVES = loadBrawlMoves();

/** Plays player 0, whose updates come `delay` frames late. Nobody can be hit. */
function playLate(prediction, { frames, delay, buttonsAt, afterFrame }) {
  const match = new Match(MOVES);
  match.brawl.arena.dispose();
  const underWay = Array(delay).fill(undefined);
  for (let frame = 1; frame <= frames; frame++) {
    const buttons = buttonsAt(frame);
    prediction.step(buttons);
    match.addInput(0, buttons);
    underWay.push(match.step());
    const update = underWay.shift();
    if (update) prediction.correct(update);
    afterFrame?.(match, frame);
  }
}

/** Holds one or two buttons for a few frames at a time. */
function masher(seed) {
  const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
  let buttons = 0;
  return () => (roll(6) ? buttons : (buttons = ((1 << roll(9)) % 256) | ((1 << roll(16)) % 256)));
}

const rounded = (state) =>
  JSON.stringify(state, (_, value) => (typeof value === 'number' ? +value.toFixed(6) : value));

for (const delay of [0, 1, 7, 20]) {
  test(`updates that are ${delay} frames late never disturb a right prediction`, () => {
    const prediction = new Prediction(MOVES, 0);
    const seen = new Set();
    playLate(prediction, {
      frames: Number(process.env.FRAMES ?? 2000),
      delay,
      buttonsAt: masher(delay + 1),
      afterFrame({ brawl }, frame) {
        seen.add(brawl.fighters[0].current);
        assert.equal(rounded(saveState(prediction.brawl)), rounded(saveState(brawl)), `${frame}`);
      },
    });
    for (const move of ['jab', 'kick', 'smash', 'dodge', 'shoot']) assert.ok(seen.has(move), move);
  });
}

test('a dodge that follows a turn is predicted the way that the other player now faces', () => {
  const match = new Match(MOVES);
  const prediction = new Prediction(MOVES, 0);
  for (const buttons of [Button.right, Button.dodge, 0, 0, 0, 0]) match.addInput(1, buttons);
  const [, , update] = Array.from({ length: 3 }, () => match.step());
  prediction.correct(update);
  for (let frame = 0; frame < 3; frame++) {
    match.step();
    prediction.step(0);
  }
  const [real, predicted] = [match, prediction].map(({ brawl }) => brawl.fighters[1]);
  assert.deepEqual([real.current, real.target.facing], ['dodge', 1]);
  assert.equal(rounded(predicted.target.x), rounded(real.target.x));
});

test('an event that corrections play again is marked as replayed', () => {
  const prediction = new Prediction(MOVES, 0);
  const marks = [];
  prediction.brawl.stage.on('shoot', ({ replayed }) => marks.push(replayed));
  playLate(prediction, { frames: 60, delay: 10, buttonsAt: () => Button.shoot });
  assert.deepEqual(marks, [false, true, true, true]);
});

test('a burst of inputs is played one a frame, and only its newest are kept', () => {
  const queue = new InputQueue();
  for (let buttons = 1; buttons <= 100; buttons++) queue.add(buttons);
  assert.equal(queue.used, 100 - MAX_WAITING);
  const taken = Array.from({ length: MAX_WAITING + 2 }, () => queue.take());
  assert.deepEqual([taken, queue.used], [[95, 96, 97, 98, 99, 100, 100, 100], 100]);
});

test('the brawler and this package load one copy of cueframe', () => {
  assert.ok(new Brawl(MOVES).stage instanceof Stage);
});
