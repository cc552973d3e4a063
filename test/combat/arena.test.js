import {
  Actor,
  Stage,
  by,
  checkpoint,
  checksum,
  confirmFrame,
  emit,
  frames,
  release,
  repeat,
  restore,
  rollback,
  sequence,
  snapshot,
} from 'cueframe';
import { Arena } from 'cueframe/combat';
import { record } from 'cueframe/inspector';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Grid } from '../../src/combat/grid.js';
import { lasting } from '../actor/support.js';
import { dice } from '../saving/random.js';
import { expectRefusal, isFreed, run, sample } from '../support.js';
import { BODY, FIST, MOVES, setUp } from './support.js';

const jabWith = (...hit) => ({ jab: { ...MOVES.jab, boxes: { hurt: [BODY], hit } } });

describe('a hit', () => {
  test('it is reported once, with the move, its data and the two boxes, and flags the move', () => {
    const { stage, arena, add } = setUp();
    const [hero, foe] = [add('hero', 100), add('foe', 120)];
    const events = [];
    arena.on('hit', (event) => events.push({ ...event, flagged: hero.hasFlag('hit') }));
    hero.play('jab');
    run(stage, 12);
    expect(events).toEqual([
      {
        attacker: hero,
        victim: foe,
        move: 'jab',
        data: { stun: 20 },
        strike: 0,
        hitBox: { x: 110, y: -30, w: 20, h: 8 },
        hurtBox: { x: 115, y: -30, w: 10, h: 30 },
        frame: 5,
        replayed: false,
        flagged: true,
      },
    ]);
  });

  test.each([
    [34.9, 0, undefined, 1],
    [35, 0, 1, 0],
    [5, 0, 1, 0],
    [20, 8, 1, 0],
    [20, 7.9, 1, 1],
    [20, 0, -1, 0],
    [-34.9, 0, -2, 1],
    [-35, 0, -1, 0],
  ])('on a victim at %d, %d, with facing %s, comes %i times', (x, y, facing, count) => {
    const { stage, hits, add } = setUp();
    add('hero', 0, { facing }).play('jab');
    add('foe', x, { y });
    run(stage, 12);
    expect(hits).toHaveLength(count);
  });

  test.each([false, true])('two on one tick trade, whoever was added first (%s)', (swapped) => {
    const { stage, arena, hits, add } = setUp();
    const makers = [() => add('a', 0), () => add('b', 20, { facing: -1 })];
    const fighters = (swapped ? makers.reverse() : makers).map((make) => make());
    arena.on('hit', ({ victim, data }) => {
      victim.target.x += 1000 * victim.target.x - 500;
      stage.cancel(victim.target);
      victim.play('hurt', { frames: data.stun });
    });
    for (const fighter of fighters) fighter.play('jab');
    run(stage, 5);
    expect([hits.sort(), fighters.map(({ current }) => current)]).toEqual([
      ['5 a>b', '5 b>a'],
      ['hurt', 'hurt'],
    ]);
  });

  test('it sees what onTick has moved, and lets a buffered cancel in on the same tick', () => {
    const { stage, hits, add } = setUp({
      jab: { ...MOVES.jab, cancelOn: { hit: { kick: [1, 12] } } },
      kick: { action: lasting(9), bufferFrames: 20 },
    });
    const [hero, foe] = [add('hero', 0), add('foe', 99)];
    stage.onTick((frame) => frame === 7 && (foe.target.x = 20));
    hero.play('jab');
    hero.play('kick');
    run(stage, 7);
    expect([hits, hero.current]).toEqual([['7 hero>foe'], 'kick']);
  });

  test('one play hits each victim once for each strike, and the next play hits again', () => {
    const { stage, hits, add } = setUp(
      jabWith(FIST, { ...FIST, frames: [6, 9] }, { ...FIST, frames: [10, 12], strike: 2 }),
    );
    const [hero] = [add('hero', 0), add('a', 20), add('b', 22)];
    for (let plays = 0; plays < 2; plays++) {
      hero.play('jab');
      run(stage, 12);
    }
    expect(hits).toEqual(
      [5, 10, 17, 22].flatMap((frame) => [`${frame} hero>a`, `${frame} hero>b`]),
    );
  });

  test('it spares the attacker, a second actor of its target, and its team', () => {
    const { stage, arena, hits, add } = setUp(jabWith({ ...FIST, x: -20, w: 60 }));
    const hero = add('hero', 0, { team: 'heroes' });
    arena.add(new Actor(stage, hero.target, { moves: MOVES, rest: 'idle' }));
    add('friend', 20, { team: 'heroes' });
    add('foe', 20, { team: 2 });
    add('crate', 20);
    hero.play('jab');
    run(stage, 12);
    expect(hits).toEqual(['5 hero>foe', '5 hero>crate']);
  });

  test('one who is invulnerable is hit as soon as that is over', () => {
    const dodge = {
      action: lasting(9),
      windows: { invulnerable: [1, 6] },
      boxes: { hurt: [BODY] },
    };
    const { stage, hits, add } = setUp({ dodge });
    add('hero', 0).play('jab');
    add('foe', 20).play('dodge');
    run(stage, 12);
    expect(hits).toEqual(['7 hero>foe']);
  });

  test.each([
    [3, 2],
    [4, 2],
    [50, 1],
  ])(
    'at speed %i a box of one frame is not jumped over, and is tried only on tick %i',
    (speed, frame) => {
      const { stage, hits, add } = setUp(jabWith({ ...FIST, frames: [5, 5] }));
      const [hero, , late] = [add('hero', 0), add('foe', 20), add('late', 99)];
      stage.onTick((now) => now > frame && (late.target.x = 20));
      hero.speed = speed;
      hero.play('jab');
      run(stage, 12);
      expect(hits).toEqual([`${frame} hero>foe`]);
    },
  );

  test('a box that startFrame skips, or that was over before the actor was added, never hits', () => {
    const { stage, arena, hits, add } = setUp();
    const [hero, late] = [add('hero', 0, { team: 1 }), add('late', 0, { team: 1 }), add('foe', 20)];
    arena.remove(late);
    late.play('jab');
    run(stage, 9);
    hero.play('jab', { startFrame: 8 });
    arena.add(late, { team: 1 });
    run(stage, 12);
    expect(hits).toEqual([]);
  });

  test('a paused actor hits no one until it goes on', () => {
    const { stage, hits, add } = setUp(jabWith({ ...FIST, frames: undefined }));
    const group = stage.group();
    add('hero', 0, { group }).play('jab');
    add('foe', 20);
    group.pause();
    run(stage, 3);
    group.resume();
    run(stage, 3);
    expect(hits).toEqual(['4 hero>foe']);
  });

  test('a box that appears on the tick of a pause hits when the actor goes on', () => {
    const { stage, hits, add } = setUp(jabWith({ ...FIST, frames: [5, 5] }));
    const group = stage.group();
    add('hero', 0, { group }).play('jab');
    add('foe', 20);
    stage.onTick(() => stage.frame === 5 && group.pause());
    run(stage, 8);
    group.resume();
    run(stage, 5);
    expect(hits).toEqual(['9 hero>foe']);
  });

  test.each([
    ['is hit', {}, false, ['1 hero>foe']],
    ['is not hit if it was invulnerable', { invulnerable: [0, 4] }, false, []],
    ['is not hit during a pause', {}, true, []],
  ])('a hurt box that a fast move jumps over %s', (_, windows, pauses, expected) => {
    const dodge = { action: lasting(30), windows, boxes: { hurt: [{ ...BODY, frames: [1, 4] }] } };
    const { stage, hits, add } = setUp({ ...jabWith({ ...FIST, frames: undefined }), dodge });
    const group = stage.group();
    add('hero', 0).play('jab');
    const foe = add('foe', 20, { group });
    foe.speed = 5;
    foe.play('dodge');
    stage.onTick(() => pauses && group.pause());
    run(stage, 3);
    expect(hits).toEqual(expected);
  });

  test('a projectile is an actor, which a listener may dispose of', async () => {
    const { stage, arena, add } = setUp();
    add('foe', 50);
    const fly = {
      action: repeat(by({ x: 10 }, frames(1))),
      mirror: true,
      boxes: { hit: [{ x: -2, y: -2, w: 4, h: 4 }] },
    };
    const heard = [];
    arena.on('hit', ({ attacker, frame }) => (heard.push(frame), attacker.dispose()));
    const ref = new WeakRef({ x: 100, y: -9, facing: -1 });
    arena.add(new Actor(stage, ref.deref(), { moves: { fly }, rest: 'fly' }));
    run(stage, 9);
    expect([heard, await isFreed(ref)]).toEqual([[5], true]);
  });

  test('a listener that throws, or a target that has lost its position, stops no other hit', () => {
    const errors = [];
    const { stage, arena, hits, add } = setUp(
      {},
      new Stage({ onError: ({ message }) => errors.push(message) }),
    );
    add('hero', 0).play('jab');
    const [, lost] = [add('a', 20), add('lost', 20), add('b', 20)];
    lost.target.x = NaN;
    arena.on('hit', ({ victim }) => victim.play('hrut'));
    run(stage, 5);
    expect(hits).toEqual(['5 hero>a', '5 hero>b']);
    expect(errors).toEqual(
      [/The x of a target in an arena/, /no move "hrut"/, /no move "hrut"/].map((cause) =>
        expect.stringMatching(cause),
      ),
    );
  });
});

test('arena.boxes gives the boxes of the frame on show, in the world', () => {
  const { stage, arena, add } = setUp();
  const hero = add('hero', 100, { y: 50, facing: -1 });
  hero.speed = 1.1;
  hero.play('jab');
  const fist = [{ x: 70, y: 20, w: 20, h: 8 }];
  expect(sample(stage, 8, () => arena.boxes(hero, 'hit'))).toEqual([
    [],
    [],
    [],
    fist,
    fist,
    fist,
    fist,
    [],
  ]);
  expect([arena.boxes(hero, 'hurt'), arena.boxes(hero, 'grab')]).toEqual([
    [{ x: 95, y: 20, w: 10, h: 30 }],
    [],
  ]);
});

test("the inspector names the hit that a move answers, be it an arena's or a settled listener's", () => {
  const { stage, arena, add, targets } = setUp();
  const [hero, foe] = [add('hero', 0), add('foe', 20)];
  const trace = record(stage, { names: targets });
  arena.on('hit', ({ victim }) => victim.play('hurt'));
  stage.on('spell', () => hero.play('hurt'), { when: 'settled' });
  hero.play('jab');
  stage.play(foe.target, sequence(lasting(7), emit('spell')));
  run(stage, 7);
  expect(String(trace).match(/started hurt.*/g)).toEqual([
    "started hurt by hero's hit",
    "started hurt by foe's spell",
  ]);
});

test('an actor leaves when it is removed, disposed of or released, and all do when the arena is disposed of', () => {
  const { stage, arena, hits, add } = setUp();
  const [hero, ...foes] = [add('hero', 0), add('a', 20), add('b', 20), add('c', 20), add('d', 20)];
  arena.remove(foes[0]);
  foes[1].dispose();
  release(stage, foes[2].target);
  expect(foes.map((foe) => arena.has(foe))).toEqual([false, false, false, true]);
  for (let round = 0; round < 2; round++) {
    hero.play('jab');
    run(stage, 12);
    arena.dispose();
  }
  expect(hits).toEqual(['5 hero>d']);
});

test.each([
  [({ arena }) => arena.add({}), 'add(): actor must be an Actor'],
  [({ arena }) => arena.add(setUp().add('a', 0)), 'of another stage'],
  [({ add }) => add('a', undefined), "the target's x must be a finite number"],
  [({ add }) => add('a', 0, { team: {} }), 'team must be a name or a number'],
  [({ arena, add }) => arena.add(add('a', 0), { taem: 1 }), 'Did you mean "team"?'],
  [({ arena }) => arena.on('hurt', () => {}), 'name must be "hit"'],
  [() => new Arena({}), 'must be a Stage'],
])('bad input is refused (%#)', (work, message) => {
  expectRefusal(() => work(setUp()), message);
});

test('the grid finds just the pairs that overlap, each once, whatever their sizes', () => {
  const size = fc.oneof(
    { weight: 9, arbitrary: fc.integer({ min: 1, max: 12 }) },
    fc.constantFrom(0.01, 90, 1e7),
  );
  const position = fc.oneof(
    { weight: 20, arbitrary: fc.integer({ min: -40, max: 40 }) },
    fc.constantFrom(-5e6, 1e300),
  );
  const rects = fc.array(fc.record({ x: position, y: position, w: size, h: size }), {
    maxLength: 60,
    size: 'max',
  });
  const meet = (a, b, from, length) =>
    a[from] < b[from] + b[length] && b[from] < a[from] + a[length];
  fc.assert(
    fc.property(rects, rects, (first, second) => {
      const found = [];
      const grid = new Grid(first, 8);
      second.forEach((b, j) => grid.search(b, (a) => found.push(`${first.indexOf(a)} ${j}`)));
      const expected = first.flatMap((a, i) =>
        second.flatMap((b, j) => (meet(a, b, 'x', 'w') && meet(a, b, 'y', 'h') ? `${i} ${j}` : [])),
      );
      expect(found.sort()).toEqual(expected.sort());
    }),
  );
});

describe('saving', () => {
  function createBrawl() {
    const scene = setUp(jabWith({ ...FIST, frames: [3, 3], strike: 1 }, FIST));
    const fighters = ['a', 'b', 'c', 'd'].map((name, at) =>
      scene.add(name, at * 14, { facing: at % 2 ? -1 : 1 }),
    );
    scene.arena.on('hit', ({ attacker, victim, strike }) => {
      attacker.freezeFrames(2);
      if (!strike) victim.play('hurt', { frames: 3 });
    });
    const step = () => {
      const { pick, chance } = dice(scene.stage.frame);
      if (chance(0.4)) pick(fighters).play('jab');
      if (chance(0.1)) pick(fighters).speed = pick([1, 2.5]);
      if (chance(0.05)) scene.arena.remove(pick(fighters));
      if (chance(0.2)) scene.arena.add(pick(fighters), { team: pick(['x', 1, undefined]) });
      scene.stage.step();
      return [...scene.hits.splice(0), checksum(scene.stage)];
    };
    return { ...scene, play: (count) => Array.from({ length: count }, step) };
  }

  test('a brawl goes on alike after a rollback and after a restore', () => {
    const brawl = createBrawl();
    let hitCount = 0;
    for (let round = 0; round < 30; round++) {
      const [saved, text] = [checkpoint(brawl.stage), snapshot(brawl.stage, brawl.targets)];
      const expected = brawl.play(12);
      hitCount += expected.flat().length - 12;
      const other = createBrawl();
      restore(other.stage, text, other.targets);
      expect(other.play(12)).toEqual(expected);
      rollback(brawl.stage, saved);
      expect(brawl.play(5)).toEqual(expected.slice(0, 5));
    }
    expect(hitCount).toBeGreaterThan(30);
  });

  test('a hit that a replay repeats is marked as replayed', () => {
    const { stage, arena, add } = setUp();
    add('hero', 0).play('jab');
    add('foe', 20);
    const heard = [];
    arena.on('hit', ({ replayed }) => heard.push(replayed));
    const saved = checkpoint(stage);
    for (let round = 0; round < 3; round++) {
      run(stage, 9);
      rollback(stage, saved);
    }
    expect(heard).toEqual([false, true, true]);
  });

  describe('with a projectile in flight', () => {
    const fly = {
      action: repeat(by({ x: 5 }, frames(1))),
      boxes: { hit: [{ x: 0, y: -9, w: 40, h: 4 }] },
    };
    function shoot({ stage, arena, targets }, x = 0) {
      targets.bolt = { name: 'bolt', x, y: 0 };
      arena.add(new Actor(stage, targets.bolt, { moves: { fly }, rest: 'fly' }));
      return targets.bolt;
    }

    test('its hit is new once and confirmed once, though each replay spawns another', () => {
      const scene = setUp();
      const { stage, arena, add } = scene;
      add('foe', 60);
      const [heard, confirmed] = [[], []];
      arena.on('hit', ({ replayed }) => heard.push(replayed));
      arena.on('hit', ({ frame }) => confirmed.push(frame), { when: 'confirmed' });
      const saved = checkpoint(stage);
      for (let round = 0; round < 3; round++) {
        rollback(stage, saved);
        shoot(scene);
        run(stage, 6);
      }
      confirmFrame(stage, stage.frame);
      expect([heard, confirmed]).toEqual([[false, true, true], [4]]);
    });

    test('one that a restore spawns remembers whom it has hit', () => {
      const [first, second] = [setUp(), setUp()];
      for (const { add } of [first, second]) {
        add('near', 60);
        add('far', 90);
      }
      const bolt = shoot(first);
      run(first.stage, 5);
      const text = snapshot(first.stage, first.targets);
      restore(second.stage, text, { ...second.targets }, { spawn: () => shoot(second, bolt.x) });
      run(second.stage, 9);
      expect([first.hits, second.hits]).toEqual([['4 bolt>near'], ['10 bolt>far']]);
    });
  });

  test('a rollback brings a projectile that was disposed of back into the arena', () => {
    const { stage, arena, add } = setUp();
    const old = add('old', 0);
    const saved = checkpoint(stage);
    old.dispose();
    const spawned = add('new', 0);
    stage.step();
    rollback(stage, saved);
    expect([arena.has(old), arena.has(spawned)]).toEqual([true, false]);
  });

  test('the checksum tells teams, members and who has been hit', () => {
    const checksumWith = ({ team, isIn = true, victim = 0 }) => {
      const { stage, arena, add } = setUp();
      add('hero', 0).play('jab');
      const others = [add('a', 99), add('b', 99), add('c', 99, { team })];
      others[victim].target.x = 20;
      if (!isIn) arena.remove(others[2]);
      run(stage, 6);
      return checksum(stage);
    };
    const sums = [{}, {}, { team: 1 }, { isIn: false }, { victim: 1 }].map(checksumWith);
    expect([sums[0] === sums[1], new Set(sums).size]).toEqual([true, 4]);
  });

  test('a snapshot with an arena needs one, and one from before the game had any leaves it be', () => {
    const { stage, arena, add, targets } = setUp();
    const hero = add('hero', 0);
    const plain = new Stage();
    new Actor(plain, targets.hero, { moves: MOVES, rest: 'idle' });
    expectRefusal(() => restore(plain, snapshot(stage, targets), targets), 'parts.arenas');
    restore(stage, snapshot(plain, targets), targets);
    expect(arena.has(hero)).toBe(true);
  });
});

test('a box that setMoves puts into the past of the present move does not hit', () => {
  const jabAt = (range) => ({ ...MOVES, ...jabWith({ ...FIST, frames: range }) });
  const { stage, arena, add } = setUp();
  const [hero] = [add('hero', 100), add('foe', 120)];
  const hits = [];
  arena.on('hit', ({ frame }) => hits.push(frame));
  hero.setMoves(jabAt([10, 11]));
  hero.play('jab');
  run(stage, 7);
  hero.setMoves(jabAt([2, 3]));
  run(stage, 5);
  expect(hits).toEqual([]);
  run(stage, 20);
  hero.play('jab');
  run(stage, 3);
  expect(hits).toEqual([34]);
});

test("a rollback takes back a stage's first arena, so a replay may make it again", () => {
  const stage = new Stage();
  const [hero, foe] = [100, 120].map(
    (x) => new Actor(stage, { x, y: 0, image: '' }, { moves: MOVES, rest: 'idle' }),
  );
  const [saved, sum] = [checkpoint(stage), checksum(stage)];
  const hits = [];
  for (const round of [1, 2]) {
    const arena = new Arena(stage);
    for (const actor of [hero, foe]) arena.add(actor);
    arena.on('hit', () => hits.push(round));
    hero.play('jab');
    run(stage, 12);
    rollback(stage, saved);
    expect(checksum(stage)).toBe(sum);
  }
  expect(hits).toEqual([1, 2]);
});
