import {
  Stage,
  by,
  call,
  checkpoint,
  checksum,
  follow,
  frames,
  parallel,
  race,
  release,
  repeat,
  restore,
  reverse,
  rollback,
  sequence,
  shake,
  snapshot,
  to,
  until,
  wait,
} from 'cueframe';
import { expect, test } from 'vitest';
import { expectRefusal, run, sample } from '../support.js';

const at = (x) => ({ x, y: 0 });
const glued = (leader, offset) => follow(leader, ['x'], { halfLife: 0, offset });

test.each([30, 60, 240])('the gap halves in each half-life, at %i ticks a second', (fps) => {
  const stage = new Stage({ fps });
  const camera = at(0);
  const animation = stage.play(
    camera,
    follow({ x: 90, y: 8 }, ['x', 'y'], { halfLife: 0.5, offset: { x: 10 } }),
  );
  run(stage, fps);
  expect(camera.x).toBeCloseTo(75, 9);
  expect(camera.y).toBeCloseTo(6, 9);
  expectRefusal(() => animation.finish(), /endless/);
});

test('followers see what the tick has written, leaders first, whichever was started first', () => {
  const stage = new Stage();
  const chain = Array.from({ length: 20_000 }, () => at(0));
  for (let index = chain.length - 1; index > 0; index--)
    stage.play(chain[index], glued(chain[index - 1], 1));
  stage.play(chain[0], to({ x: 60 }, 1));
  stage.step();
  expect(chain.at(-1).x).toBe(chain.length);
});

test('two that follow each other meet', () => {
  const stage = new Stage();
  const [a, b] = [at(0), at(100)];
  stage.play(a, follow(b, 'x', { halfLife: 0.1 }));
  stage.play(b, follow(a, 'x', { halfLife: 0.1 }));
  run(stage, 300);
  expect(a.x).toBeCloseTo(b.x, 6);
});

test('what onTick moves is followed on the next tick, and settled listeners see this one', () => {
  const stage = new Stage();
  const [hero, camera] = [at(0), at(0)];
  const seen = [];
  stage.play(camera, glued(hero));
  stage.onTick((frame) => (hero.x = frame));
  stage.play(
    {},
    repeat(
      sequence(
        wait(frames(1)),
        call(() => stage.emit('look')),
      ),
    ),
  );
  stage.on('look', () => seen.push(camera.x), { when: 'settled' });
  expect(sample(stage, 3, () => camera.x)).toEqual([0, 1, 2]);
  expect(seen).toEqual([0, 1, 2]);
});

test.each([30, 29.5])(
  'homing in for %d frames ends exactly on a leader that moves in that tick',
  (count) => {
    const stage = new Stage();
    const [hero, pet, missile] = [at(0.1), at(0), at(500)];
    const animation = stage.play(
      missile,
      follow(pet, ['x'], { duration: frames(count), easing: 'quadIn', offset: 3 }),
    );
    stage.play(pet, follow(hero, ['x'], { halfLife: 0.2 }));
    stage.play(hero, to({ x: 333 }, 2));
    run(stage, 30);
    expect([animation.state, missile.x]).toEqual(['finished', pet.x + 3]);
    stage.step();
    expect(missile.x).toBeLessThan(pet.x + 3);
  },
);

test('so it does while it shakes', () => {
  const stage = new Stage();
  const [hero, missile] = [at(0), at(500)];
  stage.play(hero, to({ x: 120 }, 2));
  stage.play(missile, follow(hero, ['x'], { duration: 0.5 }));
  stage.play(missile, shake({ x: 5 }, 1));
  run(stage, 60);
  expect(missile.x).toBeCloseTo(30, 7);
});

test('what a later step writes on arrival stays', () => {
  const stage = new Stage();
  const [hero, missile] = [at(0), at(500)];
  stage.play(hero, to({ x: 120 }, 2));
  stage.play(
    missile,
    sequence(
      follow(hero, ['x'], { duration: 0.5 }),
      call((self) => (self.x = -1)),
    ),
  );
  run(stage, 30);
  expect(missile.x).toBe(-1);
});

test('homing in on a leader that stands is a tween', () => {
  const stage = new Stage();
  const [a, b] = [at(10), at(10)];
  stage.play(
    a,
    parallel(follow(at(70), ['x'], { duration: 1, easing: 'backOut' }), by({ x: 5 }, 0.5)),
  );
  stage.play(b, parallel(to({ x: 70 }, 1, 'backOut'), by({ x: 5 }, 0.5)));
  for (const gap of sample(stage, 61, () => a.x - b.x)) expect(gap).toBeCloseTo(0, 9);
});

test('a follower takes a property over and loses it, as a tween does', () => {
  const stage = new Stage();
  const camera = at(0);
  stage.play(camera, to({ x: 60, y: 60 }, 1));
  run(stage, 10);
  stage.play(camera, glued(at(-5)));
  run(stage, 10);
  expect(camera).toEqual({ x: -5, y: 20 });
  stage.play(camera, to({ x: 7 }, 0.1));
  run(stage, 20);
  expect(camera.x).toBe(7);
});

test('a shake rides on a following camera, and leaves no trace', () => {
  const stage = new Stage();
  const [shaken, calm, alone] = [at(0), at(0), at(0)];
  for (const camera of [shaken, calm])
    stage.play(camera, follow(at(100), ['x'], { halfLife: 0.3 }));
  for (const camera of [shaken, alone]) stage.play(camera, shake({ x: 9 }, 0.5));
  for (const gap of sample(stage, 40, () => shaken.x - calm.x - alone.x))
    expect(gap).toBeCloseTo(0, 9);
});

test('it stands while paused or frozen, and goes by its own speed', () => {
  const stage = new Stage();
  const camera = at(0);
  const animation = stage.play(camera, follow(at(100), ['x'], { halfLife: 1 }));
  animation.speed = 2;
  run(stage, 30);
  animation.pause();
  run(stage, 9);
  animation.resume();
  animation.speed = 0;
  run(stage, 9);
  expect(camera.x).toBeCloseTo(50, 9);
});

test('a follower that loses a race has followed up to that tick', () => {
  for (const winner of [wait(frames(10)), until('stop')]) {
    const stage = new Stage();
    const [hero, camera] = [at(0), at(0)];
    stage.play(camera, race(glued(hero), winner));
    stage.play(hero, to({ x: 60 }, 1));
    stage.play(
      {},
      sequence(
        wait(frames(10)),
        call(() => stage.emit('stop')),
      ),
    );
    run(stage, 20);
    expect(camera.x).toBe(10);
  }
});

test('onUpdate runs once a tick, after the follower has written', () => {
  const stage = new Stage();
  const [hero, camera] = [at(0), at(0)];
  const seen = [];
  stage.play(hero, to({ x: 60 }, 1));
  stage.play(camera, glued(hero), { onUpdate: ({ x }) => seen.push(x) });
  run(stage, 3);
  expect(seen).toEqual([1, 2, 3]);
});

test('seek and finish move it at once, and going back before it puts back what it found', () => {
  const stage = new Stage();
  const missile = at(4);
  const animation = stage.play(missile, sequence(wait(1), follow(at(104), ['x'], { duration: 1 })));
  const afterSeek = (seconds) => (animation.seek(seconds), missile.x);
  expect([1.5, 2, 1.25, 0.5].map(afterSeek)).toEqual([54, 104, 29, 4]);
  animation.finish();
  expect(missile.x).toBe(104);
});

test('it stands still once its leader is released, and can still be saved', () => {
  const stage = new Stage();
  const [hero, camera] = [at(100), at(0)];
  stage.play(camera, follow(hero, ['x'], { halfLife: 1 }));
  run(stage, 60);
  release(stage, hero);
  hero.x = undefined;
  restore(stage, snapshot(stage, { camera }), { camera });
  run(stage, 60);
  expect(camera.x).toBeCloseTo(50, 9);
});

test('followers go on bit for bit after a rollback and after a restore', () => {
  const stage = new Stage();
  const world = { hero: at(0), camera: at(9), missile: at(70) };
  const { hero, camera, missile } = world;
  stage.play(camera, follow(missile, ['x', 'y'], { halfLife: 0.2, offset: { y: 3 } }));
  stage.play(missile, repeat(follow(hero, ['x'], { duration: 0.3, easing: 'sineInOut' }))).speed =
    0.7;
  stage.play(hero, to({ x: 500 }, 3));
  run(stage, 25);
  const [saved, text, values] = [checkpoint(stage), snapshot(stage, world), structuredClone(world)];
  const future = () => sample(stage, 60, () => [camera.x, missile.x, checksum(stage)]);
  const expected = future();
  for (const goBack of [() => rollback(stage, saved), () => restore(stage, text, world)]) {
    goBack();
    for (const name in world) Object.assign(world[name], values[name]);
    expect(future()).toEqual(expected);
  }
});

test('bad arguments and values are refused by name', () => {
  const hero = at(0);
  expectRefusal(() => follow(hero, ['x'], {}), /either a halfLife.*or a duration/);
  expectRefusal(() => follow(hero, ['x'], { halfLife: 1, duration: 1 }), /either/);
  expectRefusal(() => follow(hero, ['x'], { halfLife: -1 }), /halfLife must be/);
  expectRefusal(() => follow(hero, [], { halfLife: 1 }), /keys must be/);
  expectRefusal(() => follow(hero, ['z'], { halfLife: 1 }), /"z" is not a property of the leader/);
  expectRefusal(() => follow(hero, ['x'], { halfLife: 1, offset: { y: 1 } }), /"y" is not among/);
  expectRefusal(() => reverse(follow(hero, ['x'], { duration: 1 })), /follow\(\) depends/);
  const stage = new Stage();
  expectRefusal(() => stage.play({ y: 0 }, glued(hero)), /"x" is not a property of the target/);
  const camera = at(3);
  const animation = stage.play(camera, glued(hero));
  hero.x = NaN;
  expectRefusal(() => stage.step(), /"x" on the leader must be a finite number/);
  expect([animation.state, camera.x]).toEqual(['failed', 3]);
});

test('a restore does not look at the leader, which the game may fill in afterwards', () => {
  const [stage, copy] = [new Stage(), new Stage()];
  const [leader, camera] = [at(5), at(0)];
  stage.play(camera, glued(leader));
  const blank = {};
  restore(copy, snapshot(stage, { leader, camera }), { leader: blank, camera });
  blank.x = 7;
  copy.step();
  expect(camera.x).toBe(7);
});

test('a change of speed at the end of a tick does not cost it that tick', () => {
  const stage = new Stage();
  const [hero, camera] = [at(0), at(0)];
  stage.play(hero, to({ x: 60 }, 1));
  const animation = stage.play(camera, glued(hero));
  stage.play(
    {},
    sequence(
      wait(frames(2)),
      call(() => (animation.speed = 0)),
    ),
  );
  expect(sample(stage, 3, () => camera.x)).toEqual([1, 2, 2]);
});
