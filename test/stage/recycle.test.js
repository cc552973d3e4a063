import {
  Stage,
  by,
  call,
  checkpoint,
  checksum,
  defer,
  label,
  timeline,
  ensure,
  recycle,
  release,
  repeat,
  restore,
  rollback,
  sequence,
  shake,
  snapshot,
  stagger,
  to,
  until,
  wait,
  withTarget,
} from 'cueframe';
import { expect, test } from 'vitest';
import { expectRefusal, run } from '../support.js';

const fly = to({ x: 60 }, 1);
const pair = () => [{ x: 0 }, { x: 0 }];

test('it cancels what plays on the object, which can then be played again', () => {
  const stage = new Stage();
  const bullet = { x: 0 };
  const old = stage.play(bullet, fly);
  run(stage, 10);
  recycle(stage, bullet);
  stage.play(bullet, by({ x: -60 }, 1));
  stage.step();
  expect([old.state, bullet.x]).toEqual(['cancelled', 9]);
});

test.each([
  ['is under way', (a, b) => stagger([a, b], fly, 0), 10],
  ['has only just been played', (a, b) => stagger([a, b], fly, 0), 0],
  ['waits for its turn', (a, b) => stagger([b, a], fly, 0.5), 10],
  ['comes in a later step', (a, b) => sequence(wait(0.5), stagger([a, b], fly, 0)), 10],
  ['comes again in the next pass', (a, b) => repeat(stagger([a, b], by({ x: 30 }, 0.5), 0), 2), 10],
  ['was made by a defer', (a, b) => defer(() => sequence(wait(0.5), stagger([a, b], fly, 0))), 10],
])('its share of a stagger ends, and the others play on, if that %s', (_, make, ticks) => {
  // The stage's index of such shares is built at the first recycle, and kept up from then.
  for (const isFirst of [true, false]) {
    const stage = new Stage();
    if (!isFirst) recycle(stage, {});
    const [a, b] = pair();
    const wave = stage.play({}, make(a, b));
    run(stage, ticks);
    recycle(stage, a);
    a.x = -1;
    run(stage, 100);
    expect([a.x, b.x, wave.state]).toEqual([-1, 60, 'finished']);
  }
});

test('a stagger that is played afterwards moves it', () => {
  const stage = new Stage();
  const [a, b] = pair();
  const wave = stagger([a, b], fly, 0);
  stage.play({}, wave);
  recycle(stage, a);
  stage.play({}, wave);
  stage.step();
  expect(a.x).toBe(1);
});

test("a share's cleanups run and its shake is taken back before recycle returns", () => {
  const stage = new Stage();
  const [a, b] = pair();
  const log = [];
  stage.play(
    {},
    stagger(
      [a, b],
      ensure(shake({ x: 5 }, 1), (_, outcome) => log.push(outcome)),
      0,
    ),
  ).speed = 0.9;
  run(stage, 10);
  recycle(stage, a);
  expect([a.x, log]).toEqual([0, ['cancelled']]);
});

test('a share may recycle its own object', () => {
  const stage = new Stage();
  const bullets = pair();
  const done = call((bullet) => (recycle(stage, bullet), (bullet.x = -1)));
  stage.play({}, stagger(bullets, sequence(fly, done, fly), 0.1));
  run(stage, 200);
  expect(bullets).toEqual([{ x: -1 }, { x: -1 }]);
});

test('a share that was holding ends, so that what follows can play', () => {
  const stage = new Stage();
  const [a, b] = pair();
  stage.play(b, sequence(withTarget(a, until('hit', { own: true })), fly));
  run(stage, 10);
  recycle(stage, a);
  stage.step();
  expect(b.x).toBe(1);
});

test('a rollback undoes it, and a checkpoint or a snapshot from after it keeps it', () => {
  const stage = new Stage();
  const [a, b] = pair();
  const world = { a, b, wave: {} };
  stage.play(world.wave, repeat(stagger([a, b], by({ x: 30 }, 0.5), 0)));
  run(stage, 10);
  const before = checkpoint(stage);
  recycle(stage, a);
  const [after, text, sum] = [checkpoint(stage), snapshot(stage, world), checksum(stage)];
  const movedAfter = (goBack) => {
    goBack();
    a.x = b.x = 10;
    const isSame = checksum(stage) === sum;
    run(stage, 50);
    return [a.x, b.x, isSame];
  };
  expect(movedAfter(() => rollback(stage, before))).toEqual([60, 60, false]);
  expect(movedAfter(() => rollback(stage, after))).toEqual([10, 60, true]);
  expect(movedAfter(() => restore(stage, text, world))).toEqual([10, 60, true]);
  expect(movedAfter(() => (rollback(stage, before), recycle(stage, a)))).toEqual([10, 60, true]);
});

test('it does not undo release', () => {
  const stage = new Stage();
  const bullet = { x: 0 };
  release(stage, bullet);
  recycle(stage, bullet);
  expectRefusal(() => stage.play(bullet, fly), /destroyed/);
  expectRefusal(() => recycle(stage, 5), /recycle\(\): target/);
});

test('what a defer makes afterwards moves it again, so a loop can draw on a pool', () => {
  const stage = new Stage();
  const bullet = { x: 0 };
  stage.play({}, repeat(defer(() => withTarget(bullet, by({ x: 60 }, 1)))));
  run(stage, 30);
  recycle(stage, bullet);
  rollback(stage, checkpoint(stage));
  run(stage, 30);
  expect(bullet.x).toBe(30);
  run(stage, 10);
  expect(bullet.x).toBeCloseTo(40);
  recycle(stage, bullet);
  run(stage, 10);
  expect(bullet.x).toBeCloseTo(40);
});

test('a seek back over a recycled part leaves the same state with a rollback or without', () => {
  const stage = new Stage();
  const [hero, guest] = pair();
  const animation = stage.play(hero, withTarget(guest, fly));
  run(stage, 10);
  recycle(stage, guest);
  const saved = checkpoint(stage);
  animation.seek(0);
  const sum = checksum(stage);
  rollback(stage, saved);
  animation.seek(0);
  expect(checksum(stage)).toBe(sum);
});

test.each([recycle, release])('a snapshot after %o gives the same timeline of holds', (letGo) => {
  const [stage, copy] = [new Stage(), new Stage()];
  const [hero, guest] = pair();
  const scene = timeline(wait(1), withTarget(guest, until('go')), label('on'), fly, until('end'));
  stage.play(hero, scene);
  stage.step();
  letGo(stage, guest);
  run(stage, 69);
  const json = snapshot(stage, { hero, guest });
  const twin = { ...hero };
  restore(copy, json, { hero: twin, guest: { x: 0 } });
  expect(checksum(copy)).toBe(checksum(stage));
  run(copy, 10);
  expect(twin.x).toBe(20);
});
