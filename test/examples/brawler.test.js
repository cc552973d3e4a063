import { readFileSync } from 'node:fs';
import { checkpoint, checksum, loadActor, restore, rollback, saveActor, snapshot } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { botInput } from '../../examples/brawler/bot.js';
import { Brawl, WIDTH } from '../../examples/brawler/brawl.js';
import { Button } from '../../examples/brawler/buttons.js';
import { loadBrawlMoves } from '../../examples/brawler/load.js';
import { readBrawlMoves } from '../../examples/brawler/moves.js';
import { size } from '../depth.js';
import { dice } from '../saving/random.js';
import { expectRefusal } from '../support.js';

const MOVES = loadBrawlMoves();
const { right, jump, attack, special, charge, dodge, shoot } = Button;

/** Two fighters `gap` apart. `play` takes each one's buttons by frame: `{ 3: attack }`, or a function. */
function setUp(gap = 20) {
  const brawl = new Brawl(MOVES);
  const [hero, foe] = brawl.fighters;
  foe.target.x = hero.target.x + gap;
  const [hits, entered] = [[], []];
  brawl.arena.on('hit', ({ move }) => hits.push(move));
  hero.on('enter', ({ move }) => entered.push(move));
  const play = (count, ...scripts) => {
    for (let frame = 1; frame <= count; frame++)
      brawl.step(
        scripts.map((script) =>
          typeof script === 'function' ? script(frame) : (script[frame] ?? 0),
        ),
      );
  };
  return { brawl, hero, foe, hits, entered, play };
}

test('a fighter runs, jumps, lands, and stops at the wall', () => {
  const { hero, entered, play } = setUp();
  const { x } = hero.target;
  play(20, (frame) => right | (frame === 10 ? jump : 0));
  expect([hero.target.x - x, hero.target.y < -30]).toEqual([30, true]);
  play(60, {});
  expect([entered, hero.target.y]).toEqual([['run', 'jump', 'fall', 'land', 'idle'], 0]);
  play(400, () => right);
  expect(hero.target.x).toBe(WIDTH - 12);
});

test('three presses make a combo, which knocks the foe back', () => {
  const { hero, foe, hits, play } = setUp();
  play(120, { 1: attack, 8: attack, 20: attack });
  expect([hits, foe.target.hp, foe.current]).toEqual([['jab', 'cross', 'upper'], 80, 'idle']);
  expect(foe.target.x - hero.target.x).toBeCloseTo(20 + 4 + 5 + 26 - 5 - 7);
});

test.each([
  [20, ['jab', 'spin', 'idle'], ['jab', 'spin', 'spin']],
  [99, ['jab', 'idle'], []],
])('the special cancels only on a hit, at a gap of %i', (gap, moves, landed) => {
  const { entered, hits, play } = setUp(gap);
  play(90, { 1: attack, 8: special });
  expect([entered, hits]).toEqual([moves, landed]);
});

test('a second hit that is buffered is forgotten when the fighter is hurt', () => {
  const { entered, play } = setUp();
  play(60, { 3: attack, 5: attack }, { 1: attack });
  expect(entered).toEqual(['jab', 'hurt', 'idle']);
});

test.each([
  [10, 86],
  [45, 75],
  [200, 70],
])('a charge that is held for %i frames leaves the foe with %i', (held, hp) => {
  const { foe, play } = setUp(30);
  play(220, (frame) => (frame <= held ? charge : 0));
  expect(foe.target.hp).toBe(hp);
});

test('armour takes the damage, and no flinch', () => {
  const { hero, entered, play } = setUp();
  play(40, () => charge, { 10: attack });
  expect([entered, hero.target.hp]).toEqual([['charge'], 96]);
});

test.each([
  [{}, 95],
  [{ 24: dodge }, 100],
])('a bolt hits, unless it is dodged (%j)', (script, hp) => {
  const { brawl, hero, play } = setUp(90);
  play(120, script, { 1: shoot });
  expect([hero.target.hp, brawl.bolts[1].map(({ current }) => current)]).toEqual([
    hp,
    ['stowed', 'stowed'],
  ]);
});

test('a fighter with no health goes down, and rises again', () => {
  const { foe, play } = setUp();
  foe.target.hp = 1;
  play(100, { 1: attack });
  expect(foe.current).toBe('down');
  play(40, {});
  expect([foe.current, foe.target.hp, foe.target.timesDown]).toEqual(['idle', 100, 1]);
});

test('a pause in the middle of hit-stop changes nothing of what follows', () => {
  const outcome = (pause) => {
    const { brawl, play } = setUp();
    play(7, { 1: attack, 7: attack }, { 3: jump });
    brawl.world.pause();
    play(pause, {});
    brawl.world.resume();
    play(20, {});
    return brawl.bodies;
  };
  expect(outcome(50)).toEqual(outcome(0));
});

describe('the moves', () => {
  const read = (name) => readFileSync(`examples/brawler/${name}.json`, 'utf8');
  const edited = (before, after) =>
    readBrawlMoves({
      sheet: read('sheet'),
      bolt: read('bolt'),
      fighter: read('fighter').replace(before, after),
    });

  test('they reload in the middle of a punch', () => {
    const { brawl, foe, play } = setUp();
    play(3, { 1: attack });
    brawl.setMoves(edited('"damage": 4', '"damage": 40'));
    play(3, {});
    expect(foe.target.hp).toBe(60);
  });

  test.each([
    ['"stun": 20', '"stun": 1.5', 'moves.jab.data.stun must be a whole number from 0 to 600'],
    ['"stop": 4', '"stop": -1', 'moves.jab.data.stop must be a whole number'],
    ['"steer": 1.5', '"steer": "fast"', 'moves.idle.data.steer must be a number, not "fast"'],
    ['"damage": 4', '"damge": 4', 'moves.jab.data.damge is none of steer'],
    ['{ "steer": 1.5 }', '7', 'moves.idle.data must be an object'],
  ])('a slip in their data is refused: %s as %s', (before, after, message) => {
    expectRefusal(() => edited(before, after), message);
  });

  test('a file that lacks one that the rules need is refused', () => {
    expectRefusal(() => edited('"shoot": {', '"fire": {'), 'fighter.json needs a move "shoot"');
  });
});

describe('a fight between a computer player and random buttons', () => {
  function play(brawl, count) {
    return Array.from({ length: count }, () => {
      const { whole } = dice(brawl.stage.frame >> 2);
      brawl.step([botInput(brawl, 0, 1), whole(0, 255) & whole(0, 255)]);
      return JSON.stringify(brawl.bodies);
    }).concat(checksum(brawl.stage));
  }
  const putBack = ({ bodies }, saved) =>
    Object.keys(saved).forEach((name) => Object.assign(bodies[name], saved[name]));

  test('goes on alike after a rollback, and after a restore in another brawl', () => {
    const brawl = new Brawl(MOVES);
    for (let round = 0; round < 40; round++) {
      const bodies = structuredClone(brawl.bodies);
      const [saved, text] = [checkpoint(brawl.stage), snapshot(brawl.stage, brawl.bodies)];
      const expected = play(brawl, 37);
      const other = new Brawl(MOVES);
      putBack(other, bodies);
      restore(other.stage, text, other.bodies);
      rollback(brawl.stage, saved);
      putBack(brawl, bodies);
      expect([play(other, 37), play(brawl, 37)]).toEqual([expected, expected]);
    }
    expect(brawl.fighters.some(({ target }) => target.timesDown > 0)).toBe(true);
  });

  test('can be mirrored by loadActor on every frame', () => {
    const [server, client] = [new Brawl(MOVES), new Brawl(MOVES)];
    const frames = size({ quick: 200, long: 600 });
    for (let frame = 0; frame < frames; frame++) {
      play(server, 1);
      client.step([]);
      server.fighters.forEach((fighter, player) =>
        loadActor(client.fighters[player], saveActor(fighter)),
      );
      expect(client.fighters.map(saveActor)).toEqual(server.fighters.map(saveActor));
    }
  });
});
