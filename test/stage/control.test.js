import {
  Stage,
  by,
  call,
  checkpoint,
  custom,
  emit,
  frames,
  from,
  parallel,
  repeat,
  rollback,
  sequence,
  set,
  to,
  wait,
  yoyo,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { run, sample } from '../support.js';

function scene() {
  const stage = new Stage();
  const log = [];
  return {
    stage,
    log,
    target: { x: 0, y: 0 },
    note: (name) => call(() => log.push(`${name}@${stage.frame}`)),
  };
}

describe('a handle', () => {
  test('is harmless once its animation has ended', async () => {
    const { stage, target, log } = scene();
    const animation = stage.play(target, to({ x: 1 }, frames(1)), {
      id: 'a',
      onEnd: (outcome) => log.push(outcome),
    });
    expect(stage.find('a')).toBe(animation);
    stage.step();
    for (const method of ['pause', 'resume', 'cancel', 'finish', 'stopLooping'])
      animation[method]();
    animation.seek(0);
    animation.speed = -1;
    stage.step();
    expect([animation.state, animation.time, target.x, log]).toEqual([
      'finished',
      frames(1),
      1,
      ['finished'],
    ]);
    expect([await animation.done, stage.find('a')]).toEqual(['finished', undefined]);
  });

  test('finishes from inside its own call, once that call returns', () => {
    const { stage, target, log, note } = scene();
    const animation = stage.play(
      target,
      sequence(
        call(() => animation.finish()),
        to({ x: 5 }, 9),
        note('end'),
      ),
    );
    stage.step();
    expect([animation.state, target.x, log]).toEqual(['finished', 5, ['end@1']]);
  });

  test('stops looping into what follows the loop, and can then be finished', () => {
    const { stage, target, log, note } = scene();
    const action = sequence(repeat(by({ x: 1 }, frames(4))), note('outro'), wait(1));
    const animation = stage.play(target, action);
    run(stage, 8);
    animation.stopLooping();
    run(stage, 5);
    animation.finish();
    expect([target.x, log, animation.state]).toEqual([3, ['outro@12'], 'finished']);
  });

  test('stopped by the last call of a pass, begins no other', () => {
    const { stage, target } = scene();
    const animation = stage.play(
      target,
      repeat(
        sequence(
          by({ x: 1 }, frames(4)),
          call(() => animation.stopLooping()),
        ),
      ),
    );
    run(stage, 4);
    expect([target.x, animation.state]).toEqual([1, 'finished']);
  });

  test('holds at time 0 going back, and fires its calls again going forward', () => {
    const { stage, target, log, note } = scene();
    const animation = stage.play(
      target,
      sequence(note('a'), set({ y: 1 }), to({ x: 4 }, frames(4))),
    );
    run(stage, 2);
    animation.speed = -1;
    run(stage, 9);
    expect([target, animation.time, animation.state]).toEqual([{ x: 0, y: 0 }, 0, 'playing']);
    animation.speed = 1;
    stage.step();
    expect([target, log]).toEqual([{ x: 1, y: 1 }, ['a@1', 'a@12']]);
  });

  test('seeks back through more differing passes than a loop remembers', () => {
    const { stage, target } = scene();
    const animation = stage.play(target, repeat(to({ x: (t) => t.x + 10 }, 1)));
    for (const time of [500.5, 499.25, 3.5, 250, 0.5, 0]) {
      animation.seek(time);
      expect(target.x).toBe(time * 10);
    }
  });

  test('seeks anywhere in a loop that has settled down, and is saved there', () => {
    const { stage, target } = scene();
    Object.assign(target, { x: 7, y: 7 });
    const legs = sequence(to({ x: 4 }, 1), wait(1), to({ x: 0, y: 2 }, 1), to({ y: 0 }, 1));
    const animation = stage.play(target, repeat(legs));
    stage.step(40.5);
    const saved = checkpoint(stage);
    const expected = [
      [39.5, 0, 1],
      [38.5, 2, 1],
      [4.5, 2, 0],
      [2.5, 2, 4.5],
      [22.5, 2, 1],
      [21.5, 4, 0],
      [0, 7, 7],
    ];
    for (const [time, x, y] of [...expected, ...expected.slice(0, 2)]) {
      if (time === 39.5) rollback(stage, saved);
      animation.seek(time);
      expect(target).toEqual({ x, y });
    }
  });

  test('changes speed from the instant of the call that asks', () => {
    const { stage, target } = scene();
    const other = stage.play(target, to({ x: 8 }, 8));
    stage.play(
      {},
      sequence(
        wait(1),
        call(() => (other.speed = 2)),
        wait(2),
        call(() => (other.speed = 0)),
      ),
    );
    stage.step(2);
    expect(target.x).toBe(3);
    stage.step(1);
    expect(target.x).toBe(5);
    stage.step(1);
    expect(target.x).toBe(5);
  });

  test('may change its own speed on every update', () => {
    const { stage, target } = scene();
    const animation = stage.play(target, to({ x: 64 }, frames(64)), {
      onUpdate: () => (animation.speed *= 2),
    });
    expect(sample(stage, 4, () => target.x)).toEqual([1, 3, 7, 15]);
  });
});

test('onUpdate sees the new values once a tick, the last included, and on a seek', () => {
  const { stage, target, log } = scene();
  const animation = stage.play(
    target,
    sequence(to({ x: 2 }, frames(2)), from({ x: 4 }, frames(2))),
    {
      onUpdate: ({ x }) => log.push(x),
      onEnd: () => log.push('end'),
    },
  );
  run(stage, 2);
  animation.seek(frames(1));
  run(stage, 9);
  expect(log).toEqual([1, 2, 1, 2, 3, 2, 'end']);
});

test('stage.cancel ends every animation of one target, in order, and no other', () => {
  const { stage, target, log } = scene();
  const play = (on, name) => stage.play(on, wait(1), { onEnd: () => log.push(name) });
  play(target, 'a');
  play({}, 'other');
  play(target, 'b').pause();
  stage.cancel(target);
  play(target, 'c');
  stage.cancel(target);
  expect([log, stage.size]).toEqual([['a', 'b', 'c'], 1]);
});

test('an event has its name, data, target and frame; a listener removed meanwhile hears nothing', () => {
  const { stage, target, log } = scene();
  stage.on('hit', (event) => (log.push(event), off(), stage.on('hit', () => log.push('added'))));
  const off = stage.on('hit', () => log.push('removed'));
  stage.play(target, emit('hit', 3));
  stage.step();
  expect(log).toEqual([
    { name: 'hit', data: 3, target, frame: 1, replayed: false, skipped: false },
  ]);
});

test('custom runs start, update and stop in order, and stop once however it ends', () => {
  const { stage, target, log } = scene();
  const action = custom({
    duration: frames(2),
    start: () => 'state',
    update: (_, progress, state) => log.push(`${progress} ${state}`),
    stop: (_, outcome) => log.push(outcome),
  });
  const animation = stage.play(target, sequence(action, yoyo(action)));
  run(stage, 3);
  animation.cancel();
  expect(log).toEqual(['0.5 state', '1 state', 'finished', '0.5 state', 'cancelled']);
});

test('an endless custom goes on after the branches beside it have ended', () => {
  const { stage, target } = scene();
  const clock = custom({ duration: Infinity, update: (t, seconds) => (t.x = seconds) });
  stage.play(target, parallel(clock, to({ y: 1 }, 1), wait(2)));
  for (const seconds of [0.5, 2, 1]) stage.step(seconds);
  expect(target).toEqual({ x: 3.5, y: 1 });
});

describe('a group', () => {
  test('holds its animations, those of inner groups, and those played into it', () => {
    const { stage } = scene();
    const outer = stage.group({ id: 'world' });
    const inner = outer.group();
    const all = [stage, outer, inner].map((owner) => owner.play({}, wait(1)));
    stage.step();
    outer.pause();
    all.push(inner.play({}, wait(1)));
    all[2].pause();
    stage.step();
    outer.resume();
    [outer.speed, inner.speed] = [2, 3];
    stage.step();
    expect(all.map(({ time }) => Math.round(time * 60))).toEqual([3, 3, 1, 6]);
    expect([stage.find('world'), stage.group({ id: 'world' })]).toEqual([outer, outer]);
    outer.cancel();
    expect(all.map(({ state }) => state)).toEqual([
      'playing',
      'cancelled',
      'cancelled',
      'cancelled',
    ]);
  });

  test('paused from a call, drops the rest of the tick', () => {
    const { stage, log, note } = scene();
    const group = stage.group();
    group.play(
      {},
      sequence(
        call(() => group.pause()),
        note('a'),
      ),
    );
    group.play({}, note('b'));
    run(stage, 2);
    group.resume();
    stage.step();
    expect(log).toEqual(['a@3', 'b@3']);
  });
});

describe('a script', () => {
  test('starts at once, resumes on the tick on which its animation ends, and waits a tick on a bare yield', async () => {
    const { stage, log } = scene();
    const script = stage.run(function* () {
      log.push(stage.frame);
      log.push(yield stage.play({}, wait(frames(3))), stage.frame);
      yield;
      log.push(stage.frame);
      yield;
      log.push(stage.frame);
    });
    run(stage, 9);
    expect([log, await script.done]).toEqual([[0, 'finished', 3, 4, 5], 'finished']);
  });

  test('when cancelled, cancels what it waits for and runs its finally blocks', () => {
    const { stage, log } = scene();
    const script = stage.run(function* () {
      try {
        try {
          yield stage.play({}, wait(1), { onEnd: (outcome) => log.push(outcome) });
          log.push('never');
        } finally {
          yield stage.play({}, wait(1));
        }
      } finally {
        log.push('finally');
      }
    });
    script.cancel();
    script.cancel();
    expect([log, script.state, stage.size]).toEqual([['cancelled', 'finally'], 'cancelled', 0]);
  });

  test('may cancel itself', () => {
    const { stage, log } = scene();
    const script = stage.run(function* () {
      try {
        yield;
        script.cancel();
        yield stage.play({}, wait(1));
        log.push('never');
      } finally {
        log.push('finally');
      }
    });
    run(stage, 2);
    expect([log, script.state, stage.size]).toEqual([['finally'], 'cancelled', 0]);
  });

  test('fails alone when it throws, or yields something else', () => {
    const errors = [];
    const stage = new Stage({ onError: ({ message }) => errors.push(message) });
    const script = stage.run(function* () {
      yield wait(1);
    });
    expect([script.state, errors]).toEqual([
      'failed',
      [expect.stringContaining('an animation from stage.play')],
    ]);
  });
});
