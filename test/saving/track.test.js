import {
  Actor,
  Stage,
  by,
  checkpoint,
  checksum,
  emit,
  flipbook,
  frames,
  release,
  repeat,
  restore,
  rollback,
  sequence,
  snapshot,
  to,
  track,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { contentDigest } from '../../src/saving/content-digest.ts';
import { lasting } from '../actor/support.js';
import { runs, size } from '../depth.js';
import { expectRefusal, run } from '../support.js';

class Point {
  #values = [1, 1];
  get x() {
    return this.#values[0];
  }
  set x(x) {
    this.#values[0] = x;
  }
  get y() {
    return this.#values[1];
  }
  set y(y) {
    this.#values[1] = y;
  }
}

class Sprite extends Point {
  scale = new Point();
  alpha = 1;
}

function newWorld() {
  const hero = { hp: 10, at: { x: 0, y: -0 }, bag: ['rope'], foe: null };
  const foes = [{ hp: 1 }, { hp: 2 }];
  return {
    hero,
    foes,
    seen: new Set(['cave']),
    byId: new Map([[7, { hp: 3 }]]),
    dice: Uint32Array.of(1, 2),
    seed: 5n,
    tiles: Array(40).fill(0),
    odd: { $: NaN, 'a.b': undefined },
  };
}

function upset(world) {
  const { hero, foes } = world;
  hero.foe = foes[1];
  foes[1].foe = hero;
  hero.at.x = 9;
  hero.bag.push({ gold: 3 });
  delete hero.hp;
  Object.assign(hero, { cursed: true, hp: 4 });
  world.seen.add('lake');
  world.byId.get(7).hp = 0;
  world.byId.set('new', [1]);
  world.dice[1] = 8;
  world.seed++;
  world.odd = JSON.parse('{"__proto__":{"x":1}}');
  return world;
}

function tracking(object, name = 'world', keys = undefined) {
  const stage = new Stage();
  return { stage, stop: track(stage, name, object, keys) };
}

describe('in a rollback', () => {
  test('the data goes back in place, and forwards again, with its keys in their order', () => {
    const world = newWorld();
    const { stage } = tracking(world);
    const partsOf = ({ hero, foes, odd, dice }) => [hero, hero.at, hero.bag, foes[1], odd, dice];
    const parts = partsOf(world);
    const [before, sum] = [checkpoint(stage), checksum(stage)];
    upset(world);
    const later = checkpoint(stage);
    world.hero.at = { x: 5 };
    world.foes.length = 0;
    for (let round = 0; round < 2; round++) {
      rollback(stage, before);
      expect(world).toStrictEqual(newWorld());
      expect(Object.keys(world.hero)).toEqual(['hp', 'at', 'bag', 'foe']);
      partsOf(world).forEach((part, index) => expect(part).toBe(parts[index]));
      expect(checksum(stage)).toBe(sum);
      rollback(stage, later);
      expect(world).toStrictEqual(upset(newWorld()));
    }
  });

  test('an instance inside it is put back as a reference, and is not looked into', () => {
    const sprite = new Sprite();
    const hero = { sprite };
    const { stage } = tracking(hero);
    const saved = checkpoint(stage);
    [sprite.alpha, hero.sprite] = [0, null];
    rollback(stage, saved);
    expect([hero.sprite === sprite, sprite.alpha]).toEqual([true, 0]);
  });

  test.each([[['x', 'scale']], [['x', 'scale.y']]])('keys %j pick accessors and points', (keys) => {
    const sprite = new Sprite();
    const { stage } = tracking(sprite, 'sprite', keys);
    const saved = checkpoint(stage);
    sprite.x = sprite.y = sprite.scale.y = sprite.alpha = 5;
    rollback(stage, saved);
    expect([sprite.x, sprite.y, sprite.scale.y, sprite.alpha]).toEqual([1, 5, 1, 5]);
  });

  test('a name that the checkpoint lacks is left alone, and stays tracked', () => {
    const stage = new Stage();
    const early = checkpoint(stage);
    const late = { n: 1 };
    track(stage, 'late', late);
    const saved = checkpoint(stage);
    late.n = 2;
    rollback(stage, early);
    expect(late.n).toBe(2);
    rollback(stage, saved);
    expect(late.n).toBe(1);
  });

  test('a replay may track that name again, and the old stop function then does nothing', () => {
    const stage = new Stage();
    const saved = checkpoint(stage);
    const stop = track(stage, 'shot', { x: 1 });
    const sum = checksum(stage);
    expectRefusal(() => track(stage, 'shot', {}), 'the name "shot" is in use');
    rollback(stage, saved);
    track(stage, 'shot', { x: 1 });
    stop();
    expect(checksum(stage)).toBe(sum);
  });

  test('once stopped, it is neither written nor counted', () => {
    const hero = { at: { x: 1 } };
    const { stage, stop } = tracking(hero);
    const saved = checkpoint(stage);
    stop();
    hero.at.x = 2;
    rollback(stage, saved);
    expect([hero.at.x, checksum(stage)]).toEqual([2, checksum(new Stage())]);
    expect(snapshot(stage)).toBe(snapshot(new Stage()));
  });

  test('tracking that a tick began or ended is taken back with that tick', () => {
    const [stage, shot] = [new Stage(), { x: 0 }];
    let stop;
    stage.onTick((frame) => {
      if (frame === 1) stop = track(stage, 'shot', shot);
      if (frame === 2) stop();
      shot.x = frame;
    });
    const saves = [0, 1].map(() => {
      const saved = [checkpoint(stage), checksum(stage)];
      return (stage.step(), saved);
    });
    for (const index of [1, 0, 1]) {
      rollback(stage, saves[index][0]);
      expect([shot.x, checksum(stage)]).toEqual([1, saves[index][1]]);
    }
  });

  test('a released object is never read or written again', () => {
    const { proxy, revoke } = Proxy.revocable({ at: { x: 1 } }, {});
    const { at } = proxy;
    const { stage } = tracking(proxy);
    const saved = checkpoint(stage);
    release(stage, proxy);
    revoke();
    at.x = 2;
    rollback(stage, saved);
    stage.step();
    expect([at.x, checkpoint(stage).frame]).toEqual([2, 1]);
  });

  test('a very long list of links needs no deep stack', () => {
    const world = { list: null };
    const links = size({ quick: 15_000, long: 100_000 });
    for (let n = 0; n < links; n++) world.list = { n, next: world.list };
    const { stage } = tracking(world);
    const saved = checkpoint(stage);
    world.list = null;
    rollback(stage, saved);
    const other = tracking({});
    restore(other.stage, snapshot(stage));
    expect(checksum(other.stage)).toBe(checksum(stage));
  });

  test('bad input is refused', () => {
    const stage = new Stage();
    expectRefusal(() => track(stage, 1, {}), 'track(): name must be a string');
    expectRefusal(() => track(stage, 'a', 1), 'track(): object must be an object');
    expectRefusal(() => track(stage, 'a', {}, 'x'), 'keys must be an array');
    expectRefusal(() => track(stage, 'a', new Sprite(), ['alhpa']), 'Did you mean "alpha"?');
    expectRefusal(() => track(stage, 'a', {}, ['__proto__.x']), 'cannot be tracked');
  });
});

test('a checksum that is kept up through changes and rollbacks is that of a new stage', () => {
  const trackAll = (stage, nodes) => {
    track(stage, 'first', nodes[0]);
    track(stage, 'picked', nodes[1], ['a', 'b']);
    return stage;
  };
  const nodes = Array.from({ length: 6 }, () => ({ a: 0, b: 0, list: Array(20).fill(0) }));
  const stage = trackAll(new Stage(), nodes);
  let seed = 1;
  const pick = (items) => items[(seed = (seed * 48271) % 0x7fffffff) % items.length];
  const anyValue = () => pick([1, 2, 3, 'text', null, pick(nodes), pick(nodes).list]);
  const saves = [];
  const changes = [
    () => (pick(nodes)[pick(['a', 'b', 'c'])] = anyValue()),
    () => delete pick(nodes).c,
    () => pick(nodes).list.push(anyValue()),
    () => pick(nodes).list.pop(),
    () => saves.push({ saved: checkpoint(stage), sum: checksum(stage) }),
    () => {
      if (saves.length === 0) return;
      const { saved, sum } = pick(saves);
      rollback(stage, saved);
      expect(checksum(stage)).toBe(sum);
    },
  ];
  const sums = new Set();
  const rounds = runs({ quick: 500, long: 2000 });
  for (let round = 0; round < rounds; round++) {
    pick(changes)();
    sums.add(checksum(stage));
    expect(checksum(stage)).toBe(checksum(trackAll(new Stage(), nodes)));
  }
  expect(sums.size).toBeGreaterThan(rounds / 10);
});

test('a checksum covers every tracked value, but not the order of keys or of tracking', () => {
  const sumOf = (change) => {
    const world = newWorld();
    const { stage } = tracking(world);
    checksum(stage);
    change(world);
    return checksum(stage);
  };
  const changes = [
    () => {},
    ({ hero }) => hero.hp--,
    ({ hero }) => (hero.at.y = 0),
    ({ hero }) => (hero.bag = {}),
    ({ hero }) => (hero.bag = []),
    ({ hero, foes }) => (hero.foe = foes[0]),
    ({ hero, foes }) => (hero.foe = foes[1]),
    ({ foes }) => foes.reverse(),
    ({ seen }) => seen.clear(),
    ({ byId }) => byId.get(7).hp++,
    ({ dice }) => dice[0]++,
    (world) => world.seed++,
    ({ tiles }) => tiles[30]++,
  ];
  expect(new Set(changes.map(sumOf)).size).toBe(changes.length);

  const [one, other] = [new Stage(), new Stage()];
  track(one, 'a', { p: [1], q: [2] });
  track(one, 'b', {});
  track(other, 'b', {});
  track(other, 'a', { q: [2], p: [1] });
  expect(checksum(one)).toBe(checksum(other));
});

describe('in a snapshot', () => {
  test('the data is restored in place, with what was shared still shared', () => {
    const saved = tracking(upset(newWorld()));
    const world = newWorld();
    const { stage } = tracking(world);
    const { hero, foes } = world;
    const [at, [first, second], seven] = [hero.at, foes, world.byId.get(7)];
    hero.foe = first;
    const json = snapshot(saved.stage);
    restore(stage, json);
    expect(world).toEqual(upset(newWorld()));
    const same = [world.hero, hero.at, ...foes, hero.foe, second.foe, world.byId.get(7)];
    [hero, at, first, second, second, hero, seven].forEach((part, index) =>
      expect(same[index]).toBe(part),
    );
    expect([checksum(stage), snapshot(stage), {}.x]).toEqual([
      checksum(saved.stage),
      json,
      undefined,
    ]);
  });

  test('a tracked part is a target by its path', () => {
    const game = () => {
      const [world, sprite] = [newWorld(), new Sprite()];
      const { stage } = tracking(world);
      track(stage, 'sprite', sprite, ['scale']);
      stage.on('hurt', ({ data }) => data.hp--);
      return { stage, world, sprite };
    };
    const [old, fresh] = [game(), game()];
    old.stage.play(old.world.hero.at, to({ x: 4 }, frames(4)));
    old.stage.play(old.sprite.scale, to({ x: 5 }, frames(4)));
    old.stage.play(old.world.foes[1], sequence(lasting(3), emit('hurt', old.world.hero)));
    run(old.stage, 2);
    const json = snapshot(old.stage);
    const names = JSON.parse(json).animations.map(({ target }) => target);
    expect(names).toEqual(['world.hero.at', 'sprite.scale', 'world.foes.1']);
    restore(fresh.stage, json);
    expect([fresh.sprite.scale.x, checksum(fresh.stage)]).toEqual([3, checksum(old.stage)]);
    run(fresh.stage, 2);
    expect([fresh.world.hero.at.x, fresh.sprite.scale.x, fresh.world.hero.hp]).toEqual([4, 5, 9]);
  });

  test('a tracked actor whose move has changed is restarted, though it showed an image that is gone', () => {
    const game = (count) => {
      const [images, hero] = [Array.from({ length: count }, () => new Sprite()), { image: null }];
      const { stage } = tracking({ hero });
      const moves = { idle: { action: repeat(flipbook(images, { fps: 60 })) } };
      new Actor(stage, hero, { moves, rest: 'idle' });
      return { stage, hero, images };
    };
    const [old, patched] = [game(3), game(2)];
    run(old.stage, 3);
    restore(patched.stage, snapshot(old.stage), {}, { changedMoves: 'restart' });
    patched.stage.step();
    expect(patched.hero.image).toBe(patched.images[0]);
  });

  test('a name that the file lacks is left alone, and one that the stage lacks is refused', () => {
    const json = snapshot(tracking({ hp: 1 }, 'hero').stage);
    const [hero, options] = [{ hp: 2 }, { volume: 3 }];
    const { stage } = tracking(options, 'options');
    expectRefusal(() => restore(stage, json), '"hero" is not tracked');
    track(stage, 'hero', hero);
    restore(stage, json);
    expect([hero, options]).toEqual([{ hp: 1 }, { volume: 3 }]);
  });

  test('functions and unnamed instances stay as the game has made them, and named ones are cited', () => {
    const game = (name) => {
      const [sword, axe] = [new Sprite(), new Sprite()];
      const hero = { sprite: new Sprite(), hp: name.length, speak: () => name, weapon: sword };
      return { ...tracking(hero), hero, targets: { sword, axe } };
    };
    const [old, fresh] = [game('old'), game('fresh')];
    old.hero.weapon = old.targets.axe;
    const { sprite } = fresh.hero;
    restore(fresh.stage, snapshot(old.stage, old.targets), fresh.targets);
    expect([fresh.hero.hp, fresh.hero.speak()]).toEqual([3, 'fresh']);
    expect([fresh.hero.sprite === sprite, fresh.hero.weapon === fresh.targets.axe]).toEqual([
      true,
      true,
    ]);
    expect(checksum(fresh.stage)).toBe(checksum(old.stage));
    old.hero.pets = [new Sprite()];
    expectRefusal(
      () => snapshot(old.stage),
      'the tracked "world.pets" has an unnamed instance of Sprite',
    );
  });

  test.each([
    ['plain data', (u) => ({ u })],
    ['instances', (u) => Object.assign(new Sprite(), { u })],
  ])("a move's images, as %s, come back as the game's own and unchanged", (_, image) => {
    const game = (ticks) => {
      const [images, hero] = [[0, 1, 2].map(image), { image: null }];
      const { stage } = tracking(hero);
      const moves = { idle: { action: repeat(flipbook(images, { fps: 60 })) } };
      new Actor(stage, hero, { moves, rest: 'idle' });
      run(stage, ticks);
      return { stage, hero, images };
    };
    const [old, fresh] = [game(3), game(1)];
    restore(fresh.stage, snapshot(old.stage));
    expect(fresh.hero.image).toBe(fresh.images[2]);
    expect(fresh.images.map(({ u }) => u)).toEqual([0, 1, 2]);
    expect(checksum(fresh.stage)).toBe(checksum(old.stage));
  });

  test.each([
    [(all) => (all[0].fields.hero.index = 99), 'index must be a tracked object'],
    [(all) => all.push({ fields: {} }), 'nothing before it refers to'],
    [(all) => (all.find(({ type }) => type === 'Set').type = 'Function'), 'type must be'],
    [(all) => (all.at(-1).items = [{ $: 'teleport' }]), 'A kind must be'],
    [(all) => (all[0] = { tracked: 'world', items: [] }), 'in parts.tracked'],
  ])('wrong contents are refused, and nothing is written (%#)', (change, message) => {
    const file = JSON.parse(snapshot(tracking(upset(newWorld())).stage));
    change(file.parts.tracked);
    const world = newWorld();
    const { stage } = tracking(world);
    expectRefusal(() => restore(stage, file), 'in parts: it has been altered');
    file.digests.parts = contentDigest(file.parts);
    expectRefusal(() => restore(stage, file), message);
    expect(world).toStrictEqual(newWorld());
  });
});

describe('spawn', () => {
  const moves = { fly: { action: repeat(by({ x: 1 }, frames(1))) } };
  const launch = (stage, shot = { x: 0 }) => new Actor(stage, shot, { moves, rest: 'fly' }).target;

  test('it is asked once for each missing target, and may make its actor and track it', () => {
    const [old, stage, hero, asked] = [new Stage(), new Stage(), { x: 0 }, {}];
    const [shot, spark] = [launch(old), { x: 0 }];
    track(old, 'shot', shot);
    for (const target of [spark, spark, hero]) old.play(target, by({ x: 8 }, frames(8)));
    run(old, 3);
    const spawn = (name) => {
      expect(asked).not.toHaveProperty(name);
      if (name === 'spark') return (asked.spark = { x: 6 });
      track(stage, name, (asked[name] = launch(stage)));
      return asked[name];
    };
    restore(stage, snapshot(old, { hero, spark }), { hero }, { spawn });
    expect(checksum(stage)).toBe(checksum(old));
    stage.step();
    expect(asked).toEqual({ shot: { x: 4 }, spark: { x: 8 } });
  });

  test('what it makes for a tracked list takes its place there, and other data is made without it', () => {
    const old = { shots: [], marks: [{ x: 1 }] };
    const saved = tracking(old);
    old.shots.push(launch(saved.stage, { x: 5, trail: [1] }));
    const [world, asked] = [{ shots: [], marks: [] }, []];
    const { stage } = tracking(world);
    const spawn = (name) => (asked.push(name), launch(stage));
    restore(stage, snapshot(saved.stage), {}, { spawn });
    stage.step();
    expect(asked).toEqual(['world.shots.0']);
    expect(world).toEqual({ shots: [{ x: 6, trail: [1] }], marks: [{ x: 1 }] });
  });

  test.each([
    [() => undefined, 'the target "second" is missing'],
    [() => 5, 'What spawn("second") returns must be an object, not 5'],
    [async () => ({ x: 0 }), 'spawn must make its target at once'],
    [() => ({ x: 0 }), '"second" has no actor 1'],
    [(stage) => stage.step(), 'step() cannot run inside'],
    [() => JSON.parse('{'), 'in actors[1]'],
  ])('when the restore fails, what it had added is taken off the stage (%#)', (second, message) => {
    const old = new Stage();
    const json = snapshot(old, { first: launch(old), second: launch(old) });
    const [stage, hero] = [new Stage(), { x: 0 }];
    const script = stage.run(function* walk() {
      yield stage.play(hero, by({ x: 2 }, frames(2)));
    });
    stage.step();
    const sum = checksum(stage);
    const spawn = (name) => {
      if (name === 'second') return second(stage);
      const shot = launch(stage);
      return (track(stage, name, shot), shot);
    };
    expectRefusal(() => restore(stage, json, {}, { spawn }), message);
    expect(checksum(stage)).toBe(sum);
    stage.step();
    expect([hero.x, script.state, stage.size]).toEqual([2, 'finished', 0]);
  });
});
