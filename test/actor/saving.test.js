import { readFileSync } from 'node:fs';
import {
  Actor,
  Stage,
  bezier,
  by,
  checkpoint,
  checksum,
  defineMoves,
  flipbook,
  frames,
  loadActor,
  parallel,
  repeat,
  restore,
  rollback,
  saveActor,
  sequence,
  snapshot,
  speed,
  to,
  wait,
  yoyo,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../src/actor/moves.js';
import { rulesDigest } from '../../src/saving/outline.js';
import { seeds } from '../depth.js';
import { createActor } from '../saving/fixtures/actor.js';
import { dice } from '../saving/random.js';
import { expectRefusal, run, sample } from '../support.js';
import { clip, framesOf, lasting, setUp } from './support.js';

const arc = [0, 9, 3, 12].map((x) => ({ x }));
const moves = defineMoves({
  idle: { action: repeat(clip('idle', 2)) },
  jab: {
    action: parallel(clip('jab', 3, { 1: 'swish' }), by({ x: 7 }, frames(10), 'quadOut')),
    priority: 1,
    mirror: true,
    bufferFrames: 6,
    cancelOn: { hit: { roll: [2, 12] } },
  },
  roll: { action: bezier(arc, frames(9), { relative: true }), mirror: true, bufferFrames: 8 },
  hurt: { action: lasting(6), priority: 2, restart: true, windows: { down: [1, 3] } },
  dead: { action: clip('dead', 2), priority: 9, final: true },
});

describe('a fight with every option', () => {
  function createFight(hero = { image: '', x: 0, facing: -1 }, torso = { image: '', x: 0 }) {
    const stage = new Stage();
    const world = stage.group();
    const actor = new Actor(stage, hero, { moves, rest: 'idle', group: world });
    const second = new Actor(stage, torso, { moves, rest: 'idle', group: actor.effects });
    return { stage, world, actor, second, targets: { hero, torso } };
  }

  function step({ stage, world, actor, second, targets }, seed) {
    const { whole } = dice(seed, stage.frame);
    const below = (count) => whole(0, count - 1);
    const who = below(3) ? actor : second;
    const name = ['jab', 'roll', 'hurt'][below(3)];
    const deeds = [
      () => who.play(name),
      () => who.play(name, { frames: below(20), startFrame: below(4), force: !below(5) }),
      () => who.freezeFrames(below(5)),
      () => who.flag('hit'),
      () => (who.speed = [1, 0.7, 1.3][below(3)]),
      () => who.effects.play(who.target, by({ x: 5 }, frames(6))),
      () => (below(3) ? world.resume() : world.pause()),
      () => (targets.hero.facing *= -1),
    ];
    deeds[below(12)]?.();
    stage.step();
    const views = [actor, second].map((each) => [
      saveActor(each),
      each.frozen,
      each.inWindow('down'),
    ]);
    return JSON.stringify([targets, views, checksum(stage)]);
  }
  const play = (fight, seed, count) => Array.from({ length: count }, () => step(fight, seed));

  test.each(seeds({ quick: 2, long: 6 }).map((seed) => seed + 1))(
    'goes on alike after a rollback and after a restore, with seed %i',
    (seed) => {
      const fight = createFight();
      for (let round = 0; round < 25; round++) {
        const objects = structuredClone(fight.targets);
        const [saved, text] = [checkpoint(fight.stage), snapshot(fight.stage, fight.targets)];
        const expected = play(fight, seed, 15);

        const other = createFight({ ...objects.hero }, { ...objects.torso });
        restore(other.stage, text, other.targets);
        expect(play(other, seed, 15)).toEqual(expected);

        rollback(fight.stage, saved);
        for (const name in objects) Object.assign(fight.targets[name], objects[name]);
        expect(play(fight, seed, 7)).toEqual(expected.slice(0, 7));
      }
    },
  );
});

test("an actor's events are marked as replayed only if they were delivered before the rollback", () => {
  const { stage, actor, runTo } = setUp(moves);
  const heard = [];
  actor.on('enter', ({ move, replayed }) => heard.push(`${move} ${replayed}`));
  const saved = checkpoint(stage);
  for (const name of ['jab', 'jab', 'roll']) {
    runTo(2);
    actor.play(name);
    rollback(stage, saved);
  }
  expect(heard).toEqual(['jab false', 'jab true', 'roll false']);
});

describe('the digest of the rules', () => {
  const digestOf = (fields) => rulesDigest(rulesOf({ jab: { action: lasting(9), ...fields } }));
  const box = { x: 0, y: 0, w: 1, h: 1 };

  test('every field counts', () => {
    const variants = [
      {},
      { action: lasting(8) },
      { action: by({ x: 1 }, frames(9)) },
      { action: by({ x: 2 }, frames(9)) },
      { priority: 1 },
      { restart: true },
      { interruptible: true },
      { final: true },
      { mirror: true },
      { bufferFrames: 1 },
      { next: 'jab' },
      { onlyFrom: [] },
      { onlyFrom: ['jab'] },
      { exit: { x: 1 } },
      { exit: { x: 2 } },
      { cancelInto: { jab: [1, 2] } },
      { cancelOn: { hit: { jab: [1, 2] } } },
      { windows: { a: [1, 2] } },
      { windows: { a: [1, Infinity] } },
      { boxes: { hit: [box] } },
      { boxes: { hurt: [box] } },
      { boxes: { hit: [{ ...box, strike: 1 }] } },
      { data: 1 },
      { data: '1' },
      { data: { damage: 1 } },
      { data: { damage: 2 } },
    ];
    expect(new Set(variants.map(digestOf)).size).toBe(variants.length);
  });

  test('the order of keys does not, nor functions, and data may hold itself', () => {
    const loop = (fields) => Object.assign(fields, { self: fields });
    expect(digestOf({ data: loop({ a: 1, b: () => 1 }) })).toBe(
      digestOf({ data: loop({ b: () => 2, a: 1 }) }),
    );
  });
});

describe('changedMoves', () => {
  const restart = { changedMoves: 'restart' };
  function saveIn(move, options) {
    const stage = new Stage();
    const group = stage.group();
    group.speed = 0.5;
    const { actor, target } = setUp(moves, { stage, group });
    actor.play(move, options);
    actor.flag('hit');
    run(stage, move === 'dead' ? 20 : 2);
    if (move === 'hurt') actor.play('roll');
    return snapshot(stage, { target });
  }
  function open(text, patched, options = restart) {
    const stage = new Stage();
    const scene = setUp(patched, { stage, group: stage.group() });
    restore(stage, text, { target: scene.target }, options);
    return scene;
  }

  test('a move that has changed begins again, where a plain restore refuses it', () => {
    const patched = { ...moves, jab: { action: clip('new', 2, { 0: 'swish' }) } };
    expectRefusal(() => open(saveIn('jab'), patched, {}), 'the move "jab" has been redefined');
    const { stage, actor, target, log, runTo } = open(saveIn('jab'), patched);
    expect([actor.current, actor.moveFrame, actor.hasFlag('hit'), target.image]).toEqual([
      'jab',
      0,
      false,
      '',
    ]);
    const heard = framesOf(stage, 'swish');
    runTo(30);
    expect([heard, log[0]]).toEqual([[3], '18 exit jab finished']);
  });

  test('it keeps the frames that it was played with', () => {
    const { log, runTo } = open(saveIn('hurt', { frames: 3 }), {
      ...moves,
      hurt: { action: lasting(7), priority: 2 },
    });
    runTo(8);
    expect(log[0]).toBe('8 exit hurt finished');
  });

  test('a move that still fits goes on', () => {
    const { actor } = open(saveIn('jab'), { ...moves, hurt: { action: lasting(1) } });
    expect([actor.moveFrame, actor.hasFlag('hit')]).toEqual([1, true]);
  });

  test.each(['hurt', 'dead'])(
    'an actor in %s rests if that and its buffered move are gone',
    (move) => {
      const { stage, actor } = open(saveIn(move), {});
      stage.step();
      expect(actor.current).toBe('idle');
    },
  );

  test('a move may have found an image that no move has any longer', () => {
    const withTextures = {
      jab: { action: flipbook([{ id: 1 }], { fps: 1 }) },
      kick: { action: clip('kick', 3), priority: 1 },
    };
    const { stage, actor, target } = setUp(withTextures);
    for (const name of ['jab', 'kick']) {
      actor.play(name);
      stage.step();
    }
    const scene = setUp({ kick: withTextures.kick });
    restore(scene.stage, snapshot(stage, { target }), { target: scene.target }, restart);
    expect([scene.actor.current, scene.actor.moveFrame]).toEqual(['kick', 1]);
  });

  test('it opens a version 1 file too', () => {
    const read = (name) =>
      readFileSync(new URL(`../saving/fixtures/${name}`, import.meta.url), 'utf8');
    const { targets } = JSON.parse(read('v1.expected.json'));
    const [{ move }] = JSON.parse(read('v1.snapshot.json')).actors;
    const stage = new Stage();
    const actor = createActor(stage, targets.hero);
    actor.setMoves({ [actor.current]: { action: repeat(wait(1)) }, [move]: { action: wait(9) } });
    restore(stage, read('v1.snapshot.json'), targets, restart);
    expect([actor.current, actor.moveFrame]).toEqual([move, 0]);
  });

  test('another value is refused', () => {
    expectRefusal(() => open(saveIn('jab'), moves, { changedMoves: true }), 'changedMoves must be');
  });
});

describe('saveActor and loadActor', () => {
  const overTheWire = (actor) => JSON.parse(JSON.stringify(saveActor(actor)));

  test('a client on another frame goes on as the server does, and loading fires nothing', () => {
    const [server, client] = [setUp(moves), setUp(moves)];
    server.runTo(100);
    server.actor.speed = 0.7;
    server.actor.play('jab', { frames: 11 });
    server.runTo(108);
    server.actor.freezeFrames(2);
    server.actor.play('roll', { frames: 4 });
    server.actor.flag('seen');
    client.actor.play('hurt');
    client.log.length = 0;
    const swishes = framesOf(client.stage, 'swish');

    loadActor(client.actor, overTheWire(server.actor));
    expect([client.log, client.target.x, client.target.image]).toEqual([[], 0, 'jab1']);
    expect(saveActor(client.actor)).toEqual(saveActor(server.actor));
    client.target.x = server.target.x;
    const follow = ({ stage, actor, target }) =>
      sample(stage, 30, () => [actor.current, actor.moveFrame, target.image, target.x.toFixed(9)]);
    const seen = follow(client);
    expect(seen).toEqual(follow(server));
    expect([seen.some(([move]) => move === 'roll'), swishes]).toEqual([true, []]);
  });

  describe.each([
    ['a flipbook', repeat(clip('stand', 3))],
    ['a hover', repeat(yoyo(to({ glow: 8 }, frames(6), 'quadOut')))],
    ['a walk', repeat(parallel(clip('walk', 3), by({ x: 24 }, frames(12))))],
    ['an opening, then a loop', sequence(lasting(24), speed(repeat(clip('run', 6)), 2))],
    ['two loops', parallel(repeat(clip('a', 1)), repeat(yoyo(to({ glow: 1 }, frames(3)))))],
  ])('%s that loops every 12 frames', (_, action) => {
    const MONTH = 30 * 24 * 60 * 60;
    const follow = ({ stage, target }) => {
      const { x } = target;
      return sample(stage, 30, () => [target.image, target.glow, Math.round(target.x - x)]);
    };

    test.each([0, MONTH])('is loaded %i seconds later, and corrected from there', (later) => {
      const [server, client] = [0, 1].map(() => setUp({ loop: { action } }));
      server.actor.play('loop');
      for (const frame of [245, 400]) {
        server.runTo(frame);
        const saved = saveActor(server.actor);
        loadActor(client.actor, { ...saved, time: saved.time + later });
        expect(client.actor.moveFrame).toBe(frame + later * 60);
        expect(follow(client)).toEqual(follow(server));
      }
      const twin = setUp({ loop: { action } });
      const json = snapshot(client.stage, { hero: client.target });
      restore(twin.stage, json, { hero: Object.assign(twin.target, client.target) });
      expect(follow(twin)).toEqual(follow(client));
    });
  });

  test.each([false, true])(
    'a mirrored move goes the way the server faces (predicted: %s)',
    (hasPredicted) => {
      const lunge = { action: by({ x: 20 }, frames(10)), mirror: true };
      const [server, client] = [-1, 1].map((facing) =>
        setUp({ lunge }, { target: { image: '', x: 0, facing } }),
      );
      for (const side of hasPredicted ? [server, client] : [server]) {
        side.actor.play('lunge');
        side.runTo(5);
      }
      loadActor(client.actor, overTheWire(server.actor));
      client.target.x = server.target.x;
      run(client.stage, 5);
      expect(client.target).toMatchObject({ x: -20, facing: -1 });
    },
  );

  test('loading the same move at another time takes no by back, and adds none', () => {
    const { actor, target, runTo } = setUp(moves);
    actor.play('jab');
    runTo(2);
    const saved = saveActor(actor);
    runTo(6);
    const { x } = target;
    loadActor(actor, saved);
    expect([actor.moveFrame, target.x, target.image]).toEqual([2, x, 'jab0']);
  });

  test('a final move that has ended is loaded with its last image, and can be corrected away', () => {
    const [server, client] = [setUp(moves), setUp(moves)];
    const alive = overTheWire(server.actor);
    server.actor.play('dead');
    server.runTo(20);
    loadActor(client.actor, overTheWire(server.actor));
    client.runTo(5);
    expect([client.actor.current, client.target.image, client.log]).toEqual(['dead', 'dead1', []]);
    loadActor(client.actor, alive);
    expect(client.actor.play('jab')).toBe('started');
  });

  test.each([
    [{ move: 'jba' }, 'state.move: there is no move "jba"'],
    [{ time: -1 }, 'state.time must be'],
    [{ speed: undefined }, 'state.speed must be'],
    [{ flags: 'hit' }, 'state.flags must be an array'],
    [{ buffered: { move: 'roll' } }, 'buffered.framesLeft must be'],
  ])('a state with %j is refused, and changes nothing', (fields, message) => {
    const { actor } = setUp(moves);
    const before = saveActor(actor);
    expectRefusal(() => loadActor(actor, { ...before, move: 'jab', ...fields }), message);
    expect(saveActor(actor)).toEqual(before);
  });

  test('a setter that throws on the way into a move fails it with that error alone', () => {
    const broken = new Error('broken');
    const target = {
      x: 0,
      get image() {
        return '';
      },
      set image(image) {
        if (image.startsWith('jab')) throw broken;
      },
    };
    const stage = new Stage();
    const actor = new Actor(stage, target, { moves, rest: 'idle' });
    const saved = { ...saveActor(actor), move: 'jab', time: frames(5) };
    expect(() => loadActor(actor, saved)).toThrow(broken);
    stage.step();
    expect(actor.current).toBe('idle');
  });

  test('both are refused inside a tick', () => {
    const { stage, actor, during } = setUp(moves);
    during(1, () => saveActor(actor));
    expectRefusal(() => stage.step(), 'saveActor() cannot run inside a tick');
  });
});
