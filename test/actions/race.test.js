import {
  Stage,
  by,
  call,
  checkpoint,
  checksum,
  custom,
  emit,
  ensure,
  frames,
  parallel,
  race,
  repeat,
  restore,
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

function setUp(action) {
  const stage = new Stage();
  const target = { x: 0, y: 0 };
  const log = [];
  stage.on('log', ({ data }) => log.push(data));
  return { stage, target, log, animation: stage.play(target, action) };
}

const after = (seconds, name) => sequence(wait(seconds), emit('log', name));

test('it lasts as long as its shortest branch, and what follows gets the time left over', () => {
  const action = sequence(
    race(to({ x: 60 }, 1), wait(frames(10.5)), repeat(wait(1))),
    to({ y: 60 }, 1),
  );
  expect(action.duration).toBeCloseTo(frames(70.5), 12);
  const { stage, target } = setUp(action);
  run(stage, 11);
  expect(target).toEqual({ x: 10.5, y: 0.5 });
  stage.step(5);
  expect(target).toEqual({ x: 10.5, y: 60 });
});

test('on a tie the first listed wins', () => {
  for (const [branches, expected] of [
    [[after(1, 'a'), after(1, 'b')], ['a']],
    [[wait(1), after(1, 'b')], []],
    [[after(2, 'a'), after(1, 'b'), after(1, 'c')], ['b']],
  ]) {
    const { stage, log } = setUp(race(branches));
    stage.step(9);
    expect(log).toEqual(expected);
  }
});

test('so it does among holds that hear in one tick', () => {
  const heard = (name) => sequence(until(name), emit('log', name));
  const { stage, log } = setUp(race(heard('a'), heard('b')));
  stage.emit('b');
  stage.emit('a');
  stage.step();
  expect(log).toEqual(['a']);
});

test('losers are cancelled: cleanups run once, and a shake is taken back', () => {
  const outcomes = [];
  const guarded = (name, action) =>
    ensure(action, (_, outcome) => outcomes.push(`${name} ${outcome}`));
  const own = custom({
    duration: 9,
    update() {},
    stop: (_, outcome) => outcomes.push(`custom ${outcome}`),
  });
  const { stage, target } = setUp(
    sequence(race(guarded('slow', shake({ x: 5 }, 2)), guarded('fast', wait(0.31)), own), wait(1)),
  );
  run(stage, 100);
  expect(outcomes).toEqual(['fast finished', 'slow cancelled', 'custom cancelled']);
  expect(target.x).toBe(0);
});

test("a loser's cleanup may cancel the animation", () => {
  const loser = ensure(wait(9), () => animation.cancel());
  const { stage, log, animation } = setUp(sequence(race(wait(0.1), loser), emit('log', 'late')));
  run(stage, 10);
  expect([animation.state, log]).toEqual(['cancelled', []]);
});

test('a seek calls no cleanup, and going back resumes the losers', () => {
  let cleanups = 0;
  const { stage, target, animation } = setUp(
    sequence(
      race(
        ensure(to({ x: 200 }, 2), () => cleanups++),
        by({ y: 10 }, 1),
      ),
      to({ x: 0 }, 1),
    ),
  );
  const afterSeek = (seconds) => (animation.seek(seconds), [target.x, target.y]);
  expect([1.5, 0.5, 1, 0].map(afterSeek)).toEqual([
    [50, 10],
    [50, 5],
    [100, 10],
    [0, 0],
  ]);
  expect(cleanups).toBe(0);
  run(stage, 120);
  expect([cleanups, animation.state]).toEqual([1, 'finished']);
});

test('a race of loops is endless until they are stopped', () => {
  const { stage, animation } = setUp(race(repeat(wait(1)), repeat(wait(0.3))));
  run(stage, 20);
  expectRefusal(() => animation.finish(), /endless/);
  animation.stopLooping();
  expect(sample(stage, 16, () => animation.state).slice(-2)).toEqual(['playing', 'finished']);
});

test('finish ends a charge at once', () => {
  const charge = sequence(
    race(until('release'), repeat(by({ x: 60 }, 1)), wait(3)),
    to({ y: 1 }, 1),
  );
  const { stage, target, animation } = setUp(charge);
  run(stage, 10);
  animation.finish();
  expect([target, animation.state]).toEqual([{ x: 10, y: 1 }, 'finished']);
});

test.each([10, 40])(
  'it goes on and back alike after a rollback or a restore at tick %i',
  (ticks) => {
    const { stage, target } = setUp(wait(0));
    stage.play(
      target,
      sequence(race(parallel(to({ x: 99 }, 2), shake({ y: 3 }, 2)), wait(0.5)), by({ x: 5 }, 1)),
      { id: 'it' },
    );
    run(stage, ticks);
    const [saved, text, values] = [checkpoint(stage), snapshot(stage, { target }), { ...target }];
    const future = () => {
      const seen = sample(stage, 30, () => [target.x, target.y, checksum(stage)]);
      stage.find('it').seek(0.25);
      return [seen, { ...target }];
    };
    const expected = future();
    for (const goBack of [() => rollback(stage, saved), () => restore(stage, text, { target })]) {
      goBack();
      Object.assign(target, values);
      expect(future()).toEqual(expected);
    }
  },
);

test('a race of nothing is refused', () => {
  expectRefusal(() => race(), /at least one action/);
  expectRefusal(
    () =>
      race(
        call(() => {}),
        5,
      ),
    /race\(\): item 1/,
  );
});

test('a race of holds ends at once whichever hears, so a menu loses no quick press', () => {
  const menu = sequence(repeat(race(until('up'), until('down')), 3), to({ x: 60 }, 1));
  const { stage, target } = setUp(menu);
  for (let press = 0; press < 3; press++) stage.emit('down');
  stage.step();
  expect(target.x).toBe(1);
});

test('finish passes no hold of an endless loop, which only a rival can end', () => {
  const mash = repeat(sequence(until('tap'), emit('log', 'tap')));
  const { log, animation } = setUp(race(mash, after(3, 'time')));
  animation.finish();
  expect([animation.state, log]).toEqual(['finished', ['time']]);
});
