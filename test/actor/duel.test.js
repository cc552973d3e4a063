import { Actor, Stage, defineMoves, repeat } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { dice } from '../saving/random.js';
import { clip } from './support.js';

const LAST_FRAME = 70;

// The hit comes 9 frames into the attack, and the spell 13 frames into the cast.
const moves = defineMoves({
  idle: { action: repeat(clip('idle', 2)) },
  attack: { action: clip('attack', 5, { 2: 'hit' }), priority: 1 },
  cast: { action: clip('cast', 6, { 3: 'spell' }), priority: 1 },
  hurt: { action: clip('hurt', 3), priority: 2 },
});

/** The monster casts on frame 0. `frameTime(draw)` gives the seconds before each drawn frame. */
function duel(hitFrame, frameTime = () => 1 / 60, order = ['hero', 'monster']) {
  const stage = new Stage();
  const sprites = { hero: { image: '' }, monster: { image: '' } };
  const actors = {};
  const events = [];
  const images = [];
  for (const name of order) {
    actors[name] = new Actor(stage, sprites[name], { moves, rest: 'idle' });
    actors[name].on('enter', ({ move, frame }) => events.push(`${frame} ${name} ${move}`));
  }
  for (const name of ['hit', 'spell']) {
    stage.on(name, ({ target, frame }) => {
      events.push(`${frame} ${name}`);
      (target === sprites.hero ? actors.monster : actors.hero).play('hurt');
    });
  }
  stage.onTick((frame) => {
    if (frame === hitFrame - 9) actors.hero.play('attack');
    if (frame <= LAST_FRAME) images[frame] = `${sprites.hero.image} ${sprites.monster.image}`;
  });
  actors.monster.play('cast');
  for (let draw = 0; stage.frame < LAST_FRAME; draw++) stage.advance(frameTime(draw));
  return { events, images };
}

test('a hit one frame before the spell cancels it, and the next frame shows the hurt', () => {
  const { events, images } = duel(12);
  expect(events).toEqual([
    '0 monster cast',
    '3 hero attack',
    '12 hit',
    '12 monster hurt',
    '23 hero idle',
    '24 monster idle',
  ]);
  expect(images.slice(12, 14)).toEqual(['attack2 cast2', 'attack2 hurt0']);
});

test('a hit and a spell on one frame trade', () => {
  const { events, images } = duel(13);
  expect(events.slice(2, 6)).toEqual(['13 spell', '13 hit', '13 hero hurt', '13 monster hurt']);
  expect(images.slice(13, 15)).toEqual(['attack2 cast3', 'hurt0 hurt0']);
});

test('a hit one frame after the spell never lands', () => {
  const { events, images } = duel(14);
  expect(events.slice(2)).toEqual(['13 spell', '13 hero hurt', '24 monster idle', '25 hero idle']);
  expect(images[14]).toBe('hurt0 cast3');
});

const displays = {
  'at 30 Hz': () => 1 / 30,
  'at 60 Hz': () => 1 / 60,
  'at 144 Hz': () => 1 / 144,
  'across a 500 ms stall': (draw) => (draw === 2 ? 0.5 : 1 / 60),
  ...Object.fromEntries(
    [1, 2, 3].map((seed) => [
      `with random frame times (seed ${seed})`,
      (draw) => dice(seed, draw).real(0, 0.09),
    ]),
  ),
};

describe.each([12, 13, 14])('with the hit due on frame %i, the duel is the same', (hitFrame) => {
  test.each(Object.entries(displays))('%s, in either order of creation', (_, frameTime) => {
    const expected = duel(hitFrame);
    expect(duel(hitFrame, frameTime, ['hero', 'monster'])).toEqual(expected);
    expect(duel(hitFrame, frameTime, ['monster', 'hero'])).toEqual(expected);
  });
});
