import {
  Actor,
  Stage,
  by,
  checkpoint,
  confirmFrame,
  emit,
  repeat,
  restore,
  rollback,
  sequence,
  snapshot,
  to,
  track,
  withTarget,
} from 'cueframe';
import { Arena } from 'cueframe/combat';
import { describe, expect, test } from 'vitest';
import { after, lasting, setUp } from '../actor/support.js';
import { expectRefusal, isFreed, run } from '../support.js';

const sound = (frames, data) => sequence(lasting(frames), emit('sound', data));

describe('replayed', () => {
  /** Plays each version of five frames from one checkpoint, and gives each one's `replayed` flags. */
  function flagsOf(versions, prepare = () => {}) {
    const stage = new Stage();
    let flags;
    stage.on('sound', ({ replayed }) => flags?.push(replayed));
    const cast = prepare(stage);
    const saved = checkpoint(stage);
    return versions.map((play) => {
      flags = [];
      rollback(stage, saved);
      play(stage, cast);
      run(stage, 5);
      return flags;
    });
  }
  const twoFighters = (stage) => [setUp({}, { stage }), setUp({}, { stage })];
  const shoot = (count) => (stage) => {
    for (let shot = 0; shot < count; shot++) stage.play({}, sound(2, 'whoosh'));
  };

  test('a projectile that each replay makes anew sounds once', () => {
    expect(flagsOf(Array(4).fill(shoot(1)))).toEqual([[false], [true], [true], [true]]);
  });

  test('each delivery matches once, so two projectiles are two sounds', () => {
    expect(flagsOf([1, 2, 1, 3].map(shoot))).toEqual([
      [false],
      [true, false],
      [true],
      [true, true, false],
    ]);
  });

  test.each([
    ['a plain tween', (stage, coin) => stage.play(coin, to({ x: 1 }, 0.05))],
    ['a wait', (stage, coin) => stage.play(coin, lasting(2))],
    ['withTarget', (stage, coin) => stage.play({}, withTarget(coin, lasting(2)))],
    ['an event', (stage, coin) => stage.emit('made', undefined, { target: coin })],
    [
      'a tween of its own, after one of its owner',
      (stage, coin) => {
        stage.play({ coin }, to({ coin: { x: 1 } }, 0)).finish();
        stage.play(coin, to({ x: 2 }, 0.05));
      },
    ],
  ])('targets that were last used by %s, before any checkpoint, are told apart', (_, use) => {
    const usedCoins = (stage) => {
      const coins = [{ x: 0 }, { x: 0 }];
      for (const coin of coins) use(stage, coin);
      run(stage, 10);
      return coins;
    };
    const on = (index) => (stage, coins) => stage.play(coins[index], sound(2));
    expect(flagsOf([0, 1, 0].map(on), usedCoins).flat()).toEqual([false, false, true]);
  });

  test.each([to, by])('a part of a target, in data, counts by value (%#)', (change) => {
    const movedHero = (stage) => {
      const hero = { position: { x: 0 } };
      stage.play(hero, change({ position: { x: 1 } }, 0.05));
      run(stage, 10);
      return hero;
    };
    const versions = [
      (stage, hero) => stage.emit('sound', hero.position),
      (stage) => stage.emit('sound', { x: 1 }),
    ];
    expect(flagsOf(versions, movedHero).flat()).toEqual([false, true]);
  });

  test('targets from before the checkpoint are told apart, from each other and from newcomers', () => {
    const on = (index) => (stage, cast) => stage.play(cast[index]?.target ?? {}, sound(2));
    expect(flagsOf([0, 1, 2, 0, 1, 2].map(on), twoFighters).flat()).toEqual([
      ...[false, false, false],
      ...[true, true, true],
    ]);
  });

  test('so are tracked objects that nothing has played on', () => {
    const prepare = (stage) => {
      const players = [{ score: 0 }, { score: 0 }];
      track(stage, 'players', players);
      return players;
    };
    const on = (index) => (stage, players) => stage.emit('sound', 1, { target: players[index] });
    expect(flagsOf([0, 1, 0].map(on), prepare).flat()).toEqual([false, false, true]);
  });

  test("an actor's events carry it too", () => {
    const { stage, actor } = setUp({ jab: { action: lasting(9) }, kick: { action: lasting(9) } });
    const [entered, confirmed, saved] = [[], [], checkpoint(stage)];
    actor.on('enter', ({ replayed }) => entered.push(replayed));
    actor.on('enter', ({ move }) => confirmed.push(move), { when: 'confirmed' });
    for (const move of ['jab', 'kick', 'jab']) {
      rollback(stage, saved);
      actor.play(move);
      stage.step();
    }
    confirmFrame(stage, 1);
    expect([entered, confirmed]).toEqual([[false, false, true], ['jab']]);
  });

  test("a hit's victim counts as a target does, in whatever order the arena's members joined", () => {
    const box = { x: 0, y: 0, w: 5, h: 5 };
    const moves = {
      idle: { action: repeat(lasting(9)), boxes: { hurt: [box] } },
      jab: { action: lasting(4), boxes: { hit: [box] } },
    };
    const create = (stage, x = 0) => new Actor(stage, { x, y: 0 }, { moves, rest: 'idle' });
    const prepare = (stage) => {
      const [arena, hero, ...others] = [new Arena(stage), ...[0, 0, 0].map(() => create(stage))];
      arena.add(hero);
      arena.on('hit', ({ replayed }) => flags.push(replayed));
      return { arena, hero, others };
    };
    const hit = (victim, hasBystander) => (stage, cast) => {
      if (hasBystander) cast.arena.add(create(stage, 99));
      cast.arena.add(cast.others[victim] ?? create(stage));
      cast.hero.play('jab');
    };
    const flags = [];
    flagsOf([hit(0), hit(1), hit('new'), hit(0, true), hit('new', true)], prepare);
    expect(flags).toEqual([false, false, false, true, true]);
  });

  test('the frame counts', () => {
    const at = (frame) => (stage) => stage.play({}, sound(frame));
    expect(flagsOf([2, 3, 2].map(at)).flat()).toEqual([false, false, true]);
  });

  class Vector {
    constructor(x) {
      this.x = x;
    }
  }
  const looped = (id) => {
    const data = { id };
    return Object.assign(data, { self: data });
  };

  test.each([
    ['text', () => 'hit', () => 'block'],
    ['a number and its text', () => 1, () => '1'],
    ['nested data', () => ({ at: [1, { y: 2 }] }), () => ({ at: [1, { y: 3 }] })],
    ['an instance', () => new Vector(1), () => new Vector(2)],
    ['what an instance holds', () => new Vector({ at: [1] }), () => new Vector({ at: [2] })],
    ['an instance in an instance', ...[1, 2].map((x) => () => new Vector(new Vector(x)))],
    ['the class of an instance', () => new Vector(1), () => new (class Size extends Vector {})(1)],
    ['a function', () => () => 'hit', () => () => 'block'],
    ['a pattern', () => /hit/, () => /block/],
    ['a set', () => new Set([1]), () => new Set([2])],
    ['data that contains itself', () => looped(1), () => looped(2)],
  ])('data counts by value: %s', (_, one, other) => {
    const send = (make) => (stage) => stage.emit('sound', make());
    expect(flagsOf([one, other, one, other].map(send)).flat()).toEqual([false, false, true, true]);
  });

  test("an engine's large object counts by its own numbers and texts, whatever its scene does", () => {
    const scene = Array.from({ length: 100 }, () => ({ age: 0 }));
    const send = (x) => (stage) => {
      scene[0].age++;
      stage.emit('sound', Object.assign(new Vector(x), { scene }));
    };
    expect(flagsOf([1, 2, 1].map(send)).flat()).toEqual([false, false, true]);
  });

  test('data counts as it was when delivered, whatever the order of its keys', () => {
    const reused = { a: 1, b: 2 };
    const versions = [
      (stage) => (stage.emit('sound', reused), (reused.a = 5)),
      (stage) => stage.emit('sound', reused),
      (stage) => stage.emit('sound', { b: 2, a: 1 }),
    ];
    expect(flagsOf(versions).flat()).toEqual([false, false, true]);
  });

  test.each(['target', 'actor'])(
    'a %s in the data counts as itself, however it has changed',
    (as) => {
      const hit = (index) => (stage, cast) => {
        cast[index].target.x++;
        const shot = setUp({}, { stage });
        stage.emit('sound', { victim: cast[index][as], attacker: shot[as] });
      };
      expect(flagsOf([0, 1, 0].map(hit), twoFighters).flat()).toEqual([false, false, true]);
    },
  );

  test('an event from just before the checkpoint is not matched by another on that frame', () => {
    const send = (stage) => stage.emit('sound');
    const prepare = (stage) => (checkpoint(stage), send(stage));
    expect(flagsOf([send, send], prepare).flat()).toEqual([false, true]);
  });

  test('with a rollback on every frame, each projectile still sounds once', () => {
    const [stage, heard, saves] = [new Stage(), [], []];
    stage.on('sound', ({ frame, replayed }) => replayed || heard.push(frame));
    const step = () => {
      saves[stage.frame] = checkpoint(stage);
      if (stage.frame % 10 === 0) stage.play({}, sequence(sound(2), sound(5)));
      stage.step();
    };
    for (let frame = 1; frame <= 30; frame++) {
      step();
      rollback(stage, saves[Math.max(0, frame - 1 - (frame % 9))]);
      while (stage.frame < frame) step();
    }
    expect(heard).toEqual([2, 7, 12, 17, 22, 27]);
  });

  test('the last 600 frames are remembered, and older ones count as delivered', () => {
    const [stage, heard, hero] = [new Stage(), [], {}];
    for (const name of ['hit', 'step']) stage.on(name, (event) => heard.push(event));
    const saved = checkpoint(stage);
    stage.play(hero, repeat(after(1, 'step')));
    run(stage, 2000);
    rollback(stage, saved);
    heard.length = 0;
    stage.play(hero, repeat(sequence(after(1, 'step'), emit('hit'))));
    run(stage, 2001);
    const firstNew = (name) => heard.find((event) => event.name === name && !event.replayed).frame;
    expect([firstNew('hit'), firstNew('step')]).toEqual([1401, 2001]);
  });

  test("what is remembered keeps none of the game's objects alive", async () => {
    const stage = new Stage();
    checkpoint(stage);
    const ref = new WeakRef({});
    stage.emit('sound', { victim: ref.deref() }, { target: ref.deref() });
    expect(await isFreed(ref)).toBe(true);
  });
});

describe('confirmed listeners', () => {
  function listening(options) {
    const [stage, heard] = [new Stage(options), []];
    const stop = stage.on('sound', ({ data }) => heard.push(data), { when: 'confirmed' });
    return { stage, heard, stop };
  }

  test('they get each event once and in order, when its frame is confirmed', () => {
    const { stage, heard } = listening();
    stage.play({}, sequence(sound(2, 'a'), emit('sound', 'b'), sound(2, 'c')));
    run(stage, 5);
    const confirm = (frame) => (confirmFrame(stage, frame), heard.splice(0).join(''));
    expect([-1, 1, 2, 2, 1, 5, 5].map(confirm)).toEqual(['', '', 'ab', '', '', 'c', '']);
  });

  test('they get an event before those that it causes, whenever they subscribed', () => {
    const stage = new Stage();
    const heard = [];
    stage.on('hit', ({ data }) => (data < 3 ? stage.emit('hit', data + 1) : stage.emit('down', 4)));
    for (const name of ['down', 'hit'])
      stage.on(name, ({ data }) => heard.push(data), { when: 'confirmed' });
    stage.emit('hit', 1);
    stage.step();
    confirmFrame(stage, 1);
    expect(heard).toEqual([1, 2, 3, 4]);
  });

  test('they never get one from abandoned frames, and get a replayed one once', () => {
    const { stage, heard } = listening();
    stage.play({}, sequence(sound(1, 'early'), sound(3, 'certain')));
    run(stage, 2);
    const saved = checkpoint(stage);
    for (const guess of ['hit', 'hit', 'block']) {
      rollback(stage, saved);
      stage.play({}, sound(1, guess));
      run(stage, 3);
    }
    confirmFrame(stage, 5);
    expect(heard).toEqual(['early', 'block', 'certain']);
  });

  test('an event between ticks belongs to the next frame, and to a checkpoint taken after it', () => {
    const { stage, heard } = listening();
    run(stage, 3);
    stage.emit('sound', 'before');
    const saved = checkpoint(stage);
    stage.emit('sound', 'after');
    confirmFrame(stage, 3);
    expect(heard).toEqual([]);
    stage.step();
    rollback(stage, saved);
    stage.step();
    confirmFrame(stage, 4);
    expect(heard).toEqual(['before']);
  });

  test('a rollback forwards brings back the events that led there', () => {
    const { stage, heard } = listening();
    stage.play({}, sound(2, 'a'));
    const [early, late] = [checkpoint(stage), (run(stage, 3), checkpoint(stage))];
    rollback(stage, early);
    rollback(stage, late);
    confirmFrame(stage, 3);
    expect(heard).toEqual(['a']);
  });

  test('an event whose frame was played twice is not marked as replayed for them', () => {
    const stage = new Stage();
    const flags = [];
    stage.on('sound', ({ replayed }) => flags.push(replayed), { when: 'confirmed' });
    stage.play({}, sound(1));
    const saved = checkpoint(stage);
    stage.step();
    rollback(stage, saved);
    stage.step();
    confirmFrame(stage, 1);
    expect(flags).toEqual([false]);
  });

  test('confirmed frames that are played again give nothing again', () => {
    const { stage, heard } = listening();
    stage.play({}, sequence(sound(1, 'a'), sound(1, 'b'), sound(2, 'c')));
    stage.step();
    const saved = checkpoint(stage);
    stage.step();
    confirmFrame(stage, 2);
    rollback(stage, saved);
    run(stage, 3);
    confirmFrame(stage, 4);
    expect(heard).toEqual(['a', 'b', 'c']);
  });

  test('frames that are confirmed before they are played lose no event', () => {
    const { stage, heard } = listening();
    stage.play({}, sound(2, 'a'));
    confirmFrame(stage, 9);
    run(stage, 3);
    confirmFrame(stage, 9);
    expect(heard).toEqual(['a']);
  });

  test('a restore drops what waits, and its frames are confirmed anew', () => {
    const { stage, heard } = listening();
    const hero = {};
    stage.play(hero, sequence(sound(1, 'a'), sound(1, 'b')));
    const json = snapshot(stage, { hero });
    run(stage, 2);
    confirmFrame(stage, 1);
    restore(stage, json, { hero });
    run(stage, 2);
    confirmFrame(stage, 2);
    expect(heard).toEqual(['a', 'a', 'b']);
  });

  test('one that has unsubscribed gets nothing, and one that throws stops no other', () => {
    const { stage, heard, stop } = listening();
    const fault = new Error('no');
    const throwing = () => {
      throw fault;
    };
    stage.on('sound', throwing, { when: 'confirmed' });
    stage.on('sound', () => heard.push('last'), { when: 'confirmed' });
    stage.emit('sound', 'a');
    stage.step();
    stop();
    expect(() => confirmFrame(stage, 1)).toThrow(fault);
    expect(heard).toEqual(['last']);
  });

  test('a delivered event is freed', async () => {
    const stage = new Stage();
    stage.on('sound', () => {}, { when: 'confirmed' });
    const ref = new WeakRef({});
    stage.emit('sound', ref.deref());
    stage.step();
    stage.emit('sound');
    confirmFrame(stage, 1);
    expect(await isFreed(ref)).toBe(true);
  });

  test('bad input is refused', () => {
    const stage = new Stage();
    expectRefusal(() => confirmFrame(stage, 1.5), 'confirmFrame(): frame must be a whole number');
    expectRefusal(() => stage.on('a', () => {}, { when: 'later' }), '"settled" or "confirmed"');
    expectRefusal(() => stage.on('a', () => {}, { wen: 'confirmed' }), 'Did you mean "when"?');
    const misspelt = { changeMoves: 'restart' };
    expectRefusal(() => restore(stage, snapshot(stage), {}, misspelt), '"changedMoves"?');
    stage.onTick(() => confirmFrame(stage, 1));
    expectRefusal(() => stage.step(), 'confirmFrame() cannot run inside a tick');
  });
});
