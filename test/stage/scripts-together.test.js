import { Stage, frames, wait } from 'cueframe';
import { expect, test } from 'vitest';
import { expectRefusal, run } from '../support.js';

function setUp() {
  const stage = new Stage();
  const log = [];
  const pause = (count) => stage.play({}, wait(frames(count)));
  function* scene(name, count) {
    try {
      yield pause(count);
    } finally {
      log.push(`${name} ${stage.frame}`);
    }
  }
  return { stage, log, pause, scene };
}

test('a script waits for all of an array, and for another script, to the tick', () => {
  const { stage, log, pause, scene } = setUp();
  stage.run(function* () {
    log.push(yield [pause(5), pause(2)], stage.frame);
    log.push(yield stage.run(() => scene('script', 3)), stage.frame);
    log.push(yield [scene('generator', 4), pause(1)], stage.frame);
    log.push(yield [], stage.frame);
  });
  run(stage, 20);
  expect(log).toEqual([
    'finished',
    5,
    'script 8',
    'finished',
    8,
    'generator 12',
    'finished',
    12,
    'finished',
    12,
  ]);
});

test('an array gives the worst of its outcomes, once all have ended', () => {
  const { stage, log, pause } = setUp();
  const doomed = pause(9);
  stage.run(function* () {
    log.push(yield [pause(5), doomed, doomed], stage.frame);
  });
  doomed.cancel();
  run(stage, 9);
  expect(log).toEqual(['cancelled', 5]);
});

test('cancelling a script cancels all that it waits for, inner finally blocks first', () => {
  const { stage, log, pause, scene } = setUp();
  const outer = stage.run(function* () {
    try {
      yield [pause(9), scene('inner', 9)];
    } finally {
      log.push('outer');
    }
  });
  outer.cancel();
  expect([log, stage.size]).toEqual([['inner 0', 'outer'], 0]);
});

test('an inner script that fails or is cancelled resumes the outer with that outcome', () => {
  const errors = [];
  const stage = new Stage({ onError: (error) => errors.push(error.message) });
  const outcomes = [];
  const idler = stage.run(function* () {
    for (;;) yield;
  });
  stage.run(function* () {
    outcomes.push(
      yield stage.run(function* () {
        yield;
        throw new Error('Oops');
      }),
    );
    outcomes.push(yield idler);
  });
  run(stage, 2);
  idler.cancel();
  expect([outcomes, errors]).toEqual([['failed', 'cancelled'], ['Oops']]);
});

test('an array with anything else in it is refused, and so is a script that waits for itself', () => {
  const { stage, scene } = setUp();
  expectRefusal(
    () =>
      stage.run(function* () {
        yield [scene('never', 1), wait(1)];
      }),
    /What a script yields/,
  );
  expect(stage.size).toBe(0);
  const script = stage.run(function* () {
    yield;
    yield script;
  });
  expectRefusal(() => stage.step(), /cannot wait for itself/);
});
