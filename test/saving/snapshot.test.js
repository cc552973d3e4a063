import {
  Actor,
  Stage,
  by,
  call,
  checksum,
  custom,
  ease,
  emit,
  ensure,
  flipbook,
  frames,
  keyframes,
  parallel,
  release,
  repeat,
  restore,
  sequence,
  snapshot,
  stagger,
  to,
  withTarget,
  yoyo,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { after, clip, lasting, setUp } from '../actor/support.js';
import { size } from '../depth.js';
import { expectRefusal, run, sample } from '../support.js';

/** Saves an actor some ticks into a move, and gives the old game and a new one that goes on. */
function continued(makeAction, ticks) {
  const [old, fresh] = [0, 1].map(() => setUp({ move: { action: makeAction() } }));
  old.actor.play('move');
  run(old.stage, ticks);
  restore(fresh.stage, snapshot(old.stage, { hero: old.target }), { hero: fresh.target });
  Object.assign(fresh.target, old.target);
  return [old, fresh];
}

describe('restore', () => {
  test.each([
    ['text', (text) => text],
    ['parsed JSON', JSON.parse],
    ['bytes', (text) => Buffer.from(text)],
    [
      'text as an editor saves it',
      (text) => `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`,
    ],
    [
      'JSON whose keys a database has reordered',
      (text) =>
        JSON.parse(text, (_, value) =>
          value?.constructor === Object
            ? Object.fromEntries(Object.entries(value).reverse())
            : value,
        ),
    ],
  ])('it continues from %s, in place of what was playing', (_, store) => {
    const [stage, other] = [new Stage(), new Stage()];
    const [hero, again] = [{ x: 0 }, { x: 3 }];
    stage.play(hero, to({ x: 8 }, frames(8)), { id: 'slide' });
    run(stage, 3);
    const replaced = other.play(again, by({ x: 100 }, 1), { id: 'slide' });
    restore(other, store(snapshot(stage, { hero })), { hero: again });
    expect([other.frame, other.find('slide').time]).toEqual([3, frames(3)]);
    expect([replaced.state, sample(other, 2, () => again.x)]).toEqual(['cancelled', [4, 5]]);
  });

  test('groups that the game has made by id stay the same objects, and others can be found', () => {
    const [stage, other, hero] = [new Stage(), new Stage(), { x: 0 }];
    const world = stage.group();
    world.group({ id: 'enemies' }).play(hero, to({ x: 4 }, frames(4)));
    world.pause();
    stage.group({ id: 'menu' }).speed = 2;
    const outer = other.group();
    const enemies = outer.group({ id: 'enemies' });
    for (let round = 0; round < 2; round++) restore(other, snapshot(stage, { hero }), { hero });
    expect(other.find('enemies')).toBe(enemies);
    expect([outer.state, other.find('menu').speed]).toEqual(['paused', 2]);
    outer.resume();
    expect(sample(other, 1, () => hero.x)).toEqual([1]);
  });

  test("an event's data comes back as it was, and a named target in it as that target", () => {
    const [stage, other, hero, again] = [new Stage(), new Stage(), {}, {}];
    const odd = [undefined, null, -0, NaN, -Infinity, 5e-324, '\ud800', { ref: 0, is: 'NaN' }];
    const hostile = JSON.parse('{"__proto__": {"polluted": true}, "constructor": 1}');
    stage.play(hero, emit('hit', { odd, hostile, who: hero }));
    restore(other, snapshot(stage, { hero }), { hero: again });
    let data;
    other.on('hit', (event) => (data = event.data));
    other.step();
    expect(data.odd).toStrictEqual(odd);
    expect(data.who).toBe(again);
    expect(Object.keys(data.hostile)).toEqual(['__proto__', 'constructor']);
    expect([data.hostile.polluted, {}.polluted]).toEqual([undefined, undefined]);
  });

  test('a move saved as it is entered in hit-stop shows its first image, and waits', () => {
    const [old, fresh] = [0, 1].map(() => setUp({ hurt: { action: clip('hurt', 2) } }));
    old.actor.freezeFrames(2);
    old.actor.play('hurt');
    restore(fresh.stage, snapshot(old.stage, { hero: old.target }), { hero: fresh.target });
    const seen = sample(fresh.stage, 3, () => `${fresh.target.image} ${fresh.actor.moveFrame}`);
    expect(seen).toEqual(['hurt0 0', 'hurt0 0', 'hurt0 1']);
  });

  test('the actors may have been created in another order', () => {
    const [stage, other] = [new Stage(), new Stage()];
    const moves = { idle: { action: repeat(lasting(5)) }, jab: { action: lasting(9) } };
    const targets = { hero: {}, monster: {} };
    const create = (on, name) => new Actor(on, targets[name], { moves, rest: 'idle' });
    create(stage, 'hero').play('jab');
    create(stage, 'monster');
    const [monster, hero] = [create(other, 'monster'), create(other, 'hero')];
    restore(other, snapshot(stage, targets), targets);
    expect([hero.current, monster.current, checksum(other)]).toEqual([
      'jab',
      'idle',
      checksum(stage),
    ]);
  });

  test('a part whose target was destroyed is saved as the wait that it has become', () => {
    const [stage, other, [hero, gone]] = [new Stage(), new Stage(), [{ x: 0 }, { x: 0 }]];
    stage.play(hero, stagger([hero, gone], to({ x: 4 }, frames(4)), frames(1)));
    run(stage, 2);
    release(stage, gone);
    stage.step();
    const json = snapshot(stage, { hero });
    restore(other, json, { hero });
    expect(snapshot(other, { hero })).toBe(json);
    expect(sample(other, 2, () => [hero.x, other.size])).toEqual([
      [4, 1],
      [4, 0],
    ]);
  });

  test('a very long sequence, half played, is saved and continued', () => {
    const length = size({ quick: 15_000, long: 100_000 });
    const [stage, other, hero] = [new Stage(), new Stage(), { x: 0 }];
    stage.play(hero, sequence(Array.from({ length }, () => by({ x: 1 }, frames(1)))));
    stage.step(frames(length / 2));
    restore(other, snapshot(stage, { hero }), { hero });
    other.step(frames(length / 2));
    expect([hero.x, other.size]).toEqual([length, 0]);
  });

  test('an action that nests as deep as any may is saved and continued', () => {
    const [stage, other, hero] = [new Stage(), new Stage(), { x: 0 }];
    let action = to({ x: 1 }, frames(1));
    for (let depth = 0; depth < 100; depth++)
      action = parallel(lasting(0), sequence(action, lasting(1)));
    stage.play(hero, action);
    run(stage, 100);
    restore(other, snapshot(stage, { hero }), { hero });
    expect(checksum(other)).toBe(checksum(stage));
  });
});

describe('moves are saved by name', () => {
  test('so they may hold closures, even in a value that is under way', () => {
    const move = () =>
      sequence(
        to({ x: keyframes([{ value: 8, easing: (t) => t * t }]) }, frames(4)),
        call((target) => target.glow++),
      );
    const [, { stage, target }] = continued(move, 1);
    expect(sample(stage, 3, () => [target.x, target.glow])).toEqual([
      [2, 0],
      [4.5, 0],
      [8, 1],
    ]);
  });

  test('so their images may be instances, such as textures', () => {
    class Texture {}
    const textures = [new Texture(), new Texture()];
    const move = () => repeat(flipbook(textures, { fps: 60 }));
    const [old, fresh] = continued(move, 5);
    for (const { stage } of [old, fresh]) run(stage, 5);
    expect(fresh.target.image).toBe(textures[1]);
    expect(checksum(fresh.stage)).toBe(checksum(old.stage));
  });

  test('a cleanup that an easing has backed out of still runs once', () => {
    const cleaned = [];
    const inner = () => ensure(lasting(5), (target) => cleaned.push(target));
    const dip = (t) => (t < 0.15 ? 0.6 : 0.1);
    const [, { stage, target }] = continued(() => ease(sequence(lasting(5), inner()), dip), 3);
    run(stage, 10);
    expect(cleaned).toHaveLength(1);
    expect(cleaned[0]).toBe(target);
  });

  test.each([
    ['its length', to({ x: 8 }, frames(9))],
    ['a kind of step', by({ x: 8 }, frames(8))],
    ['its properties', to({ glow: 8 }, frames(8))],
    ['its structure', yoyo(to({ x: 8 }, frames(4)))],
  ])('one that has since changed %s is refused', (_, changed) => {
    const actions = [to({ x: 8 }, frames(8)), changed];
    const message = 'the move "move" has been redefined';
    expect(() => continued(() => actions.shift(), 2)).toThrow(message);
  });

  test('a tween under way whose goal is now too large for a row goes on from its start', () => {
    const goals = [8, 8e300];
    const [, { stage, target }] = continued(() => to({ x: goals.shift() }, frames(8)), 2);
    expect(sample(stage, 2, () => target.x / 1e300)).toEqual([3, 4].map((x) => expect.closeTo(x)));
  });

  test('one whose later goals and events were retuned plays them', () => {
    const goals = [8, 16];
    const [, { stage, target }] = continued(
      () => sequence(after(3, `e${goals[0]}`), to({ x: goals.shift() }, frames(1))),
      2,
    );
    expect(sample(stage, 2, () => target.x)).toEqual([0, 16]);
  });
});

describe('what JSON cannot hold is refused by name, never dropped', () => {
  function explode() {}
  const loop = {};
  loop.self = loop;
  let deep = [];
  for (let depth = 0; depth < 5000; depth++) deep = [deep];

  test.each([
    [call(explode), 'the animation "boom" on "hero" has call() with the function "explode"'],
    [ensure(lasting(1), explode), 'ensure() with the function "explode"'],
    [custom({ duration: 1 }), 'custom()'],
    [to({ x: explode }, 1), 'the function "explode"'],
    [to({ x: 1 }, 1, explode), 'the function "explode"'],
    [flipbook([1], { fps: 1, show: explode }), 'the function "explode"'],
    [withTarget({}, lasting(1)), 'a target with no name'],
    [emit('hit', new Date(0)), 'an unnamed instance of Date'],
    [emit('hit', [1n]), 'a bigint'],
    [emit('hit', loop), 'data that contains itself'],
    [emit('hit', deep), 'data that nests too deep'],
  ])('in an action (%#)', (action, message) => {
    const [stage, hero] = [new Stage(), { x: 0 }];
    stage.play(hero, sequence(lasting(1), action), { id: 'boom' });
    expectRefusal(() => snapshot(stage, { hero }), message);
  });

  test.each(['onEnd', 'onUpdate'])('as an %s', (hook) => {
    const [stage, hero] = [new Stage(), {}];
    stage.play(hero, lasting(1), { [hook]: explode });
    expectRefusal(() => snapshot(stage, { hero }), `the ${hook} of an animation on "hero"`);
  });

  test('as a target with no name', () => {
    const { stage, target } = setUp({});
    expectRefusal(() => snapshot(stage), 'the actor in move "idle" has a target with no name');
    stage.play({}, lasting(1), { id: 'fade' });
    expectRefusal(() => snapshot(stage, { target }), '"fade" has a target with no name');
    expectRefusal(() => snapshot(stage, { hero: undefined }), '"hero" must be an object');
  });
});
