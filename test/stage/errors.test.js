import {
  Stage,
  by,
  call,
  custom,
  ease,
  emit,
  ensure,
  flipbook,
  frames,
  from,
  fromTo,
  parallel,
  repeat,
  reverse,
  sequence,
  set,
  speed,
  stagger,
  to,
  wait,
  withTarget,
  yoyo,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { isLong, size } from '../depth.js';
import { expectRefusal, run } from '../support.js';

const boom = () => {
  throw new Error('boom');
};

function scene() {
  const errors = [];
  return {
    errors,
    stage: new Stage({ onError: (error) => errors.push(error.message) }),
    target: { x: 0, alpha: 1 },
  };
}

function expectToWork(stage) {
  const target = { x: 0 };
  stage.play(target, to({ x: 2 }, frames(2)));
  run(stage, 2);
  expect(target.x).toBe(2);
}

describe('bad input', () => {
  const endless = repeat(wait(1));
  const cyclic = {};
  cyclic.inner = cyclic;

  test.each([
    [() => to({ x: NaN }, 1), /to\(\): "x" must be a finite number.*not NaN/],
    [() => to({ scale: { x: '2' } }, 1), /"scale\.x".*not "2"/],
    [() => by({ x: Infinity }, 1), /not Infinity/],
    [() => set({ x: NaN }), /set\(\): "x".*NaN/],
    [() => to(null, 1), /props must be an object, not null/],
    [() => to(cyclic, 1), /nest at most 32/],
    [() => set(JSON.parse('{"__proto__":{"toString":1}}')), /"__proto__" cannot be animated/],
    [() => to({ x: 1 }, -1), /duration must be a finite number, 0 or more, not -1/],
    [() => wait(NaN), /wait\(\): duration.*NaN/],
    [() => wait(1e12), /at most 1e9 seconds/],
    [() => repeat(wait(1e6), 1e6), /at most 1e9 seconds/],
    [() => to({ x: 1 }, 1, 'qaudOut'), /Unknown easing "qaudOut". Did you mean "quadOut"\?/],
    [() => to({ x: 1 }, 1, 'constructor'), /Unknown easing "constructor"/],
    [() => fromTo({ x: 0 }, { y: 1 }, 1), /"y" has a goal but no start/],
    [() => fromTo({ x: 0, y: 0 }, { y: 1 }, 1), /"x" has a start but no goal/],
    [() => repeat(call(boom)), /endless repeat of zero length/],
    [() => repeat(wait(1), 1.5), /times must be a whole number.*1\.5/],
    [() => sequence(wait(1), undefined), /item 1 must be an action, not undefined/],
    [() => call('name'), /callback must be a function/],
    [() => emit(3), /name must be a string, not 3/],
    [() => speed(wait(1), 0), /factor must be above 0/],
    [() => yoyo(endless), /yoyo\(\) cannot take an endless action/],
    [() => reverse(endless), /reverse\(\) cannot take an endless action/],
    [() => ease(endless, 'quadIn'), /ease\(\) cannot take an endless action/],
    [
      () => reverse(sequence(wait(1), to({ x: 1 }, 1))),
      /to\(\) depends on values.*Use by\(\) or fromTo\(\)/,
    ],
    [() => reverse(from({ x: 1 }, 1)), /from\(\) depends/],
    [() => reverse(set({ x: 1 })), /set\(\) depends/],
    [() => withTarget(null, wait(1)), /target must be an object/],
    [() => stagger(3, wait(1), 1), /targets must be a list/],
    [() => flipbook(['a']), /fps.*undefined/],
    [() => flipbook([], { fps: 1 }), /no images/],
    [() => flipbook(['a'], { fps: 1, events: { 1: 'hit' } }), /image 1, but the images are 0 to 0/],
    [() => custom({ duration: 1, update: 3 }), /update must be a function/],
    [() => frames(-1), /count.*-1/],
    [() => new Stage({ fps: 7 }), /fps must be a divisor of 720000, not 7/],
    [() => new Stage({ maxCatchUp: 0 }), /maxCatchUp/],
  ])('it is refused when the action is built: case %#', expectRefusal);

  test.each([
    [
      (s, t) => s.play(t, to({ alhpa: 0 }, 1)),
      /to\(\): "alhpa" is not a property of the target. Did you mean "alpha"\?/,
    ],
    [
      (s, t) => s.play(t, sequence(from({ x: 9 }, 1), wait(1), by({ z: 1 }, 1))),
      /"z" is not a property/,
    ],
    [(s, t) => s.play(t, set({ z: 1 })), /"z" is not a property/],
    [(s, t) => s.play(t, to({ scale: { x: 1 } }, 1)), /"scale" is not a property/],
    [(s, t) => s.play(t, to({ x: { y: 1 } }, 1)), /"x" on the target must be an object, not 0/],
    [(s, t) => s.play(t, withTarget({}, to({ x: 1 }, 1))), /"x" is not a property/],
    [(s, t) => s.play(t, flipbook(['a'], { fps: 1 })), /"image" is not a property/],
    [
      (s) => s.play({ x: NaN }, to({ x: 1 }, 1)),
      /"x" on the target must be a finite number, not NaN/,
    ],
    [(s) => s.play(undefined, wait(1)), /target must be an object, not undefined/],
    [(s, t) => s.play(t, {}), /must be an action/],
    [(s, t) => s.play(t, wait(1), { onEnd: 1 }), /onEnd must be a function/],
    [(s) => s.step(-1), /step\(\): seconds.*-1/],
    [(s) => s.advance(NaN), /advance\(\): seconds.*NaN/],
    [(s) => (s.speed = -1), /speed.*-1/],
    [(s) => (s.group().speed = NaN), /speed.*NaN/],
    [(s) => s.on('hit'), /listener must be a function/],
    [(s) => s.run(() => 3), /function\*/],
  ])('it is refused at once, and changes nothing: case %#', (work, message) => {
    const { stage, target } = scene();
    expectRefusal(() => work(stage, target), message);
    expect([stage.size, stage.frame, target]).toEqual([0, 0, { x: 0, alpha: 1 }]);
    expectToWork(stage);
  });

  test('a handle refuses what it cannot do, and plays on', () => {
    const { stage } = scene();
    const animation = stage.play({}, endless, { id: 'a' });
    expectRefusal(() => animation.finish(), /endless/);
    expectRefusal(() => animation.seek(NaN), /NaN/);
    expectRefusal(() => (animation.speed = Infinity), /Infinity/);
    expectRefusal(() => stage.play({}, endless, { id: 'a' }), /"a" is in use/);
    expect([animation.state, stage.size]).toEqual(['playing', 1]);
  });

  test.each(['step', 'advance'])('%s inside a step fails the animation that tried it', (method) => {
    const { stage, errors } = scene();
    const animation = stage.play(
      {},
      call(() => stage[method](1)),
    );
    stage.step();
    expect([animation.state, stage.frame]).toEqual(['failed', 1]);
    expect(errors).toEqual([`${method}() cannot run inside a step or another callback.`]);
    expectToWork(stage);
  });

  test('a property that a call or a set brings is not refused in advance', () => {
    const { stage, errors } = scene();
    const [a, b] = [{}, { x: null }];
    stage.play(
      a,
      sequence(
        call((t) => (t.x = 0)),
        to({ x: 1 }, 1),
      ),
    );
    stage.play(b, sequence(set({ x: 0 }), to({ x: 1 }, 1)));
    stage.step(1);
    expect([a, b, errors]).toEqual([{ x: 1 }, { x: 1 }, []]);
  });

  test.each([
    ['an easing', to({ x: 1 }, 1, () => NaN)],
    ["a by's easing", by({ x: 1 }, 1, () => undefined)],
    ["an ease's easing", ease(to({ x: 1 }, 1), () => NaN)],
    ['a function of the target', to({ x: () => NaN }, 1)],
    ["a set's function", set({ x: () => NaN })],
    ['an overflow', fromTo({ x: -1.7e308 }, { x: 1.7e308 }, 1)],
    ['an easing that overflows', to({ x: 1e10 }, 1, () => 1e308)],
  ])('NaN from %s never reaches the target', (_, action) => {
    const { stage, target, errors } = scene();
    const animation = stage.play(target, action);
    run(stage, 3);
    expect([animation.state, errors.length, Number.isFinite(target.x)]).toEqual([
      'failed',
      1,
      true,
    ]);
  });
});

describe('errors from the game', () => {
  test('a call or setter that throws fails its own animation alone', async () => {
    const { stage, errors } = scene();
    const fragile = {
      get x() {
        return 0;
      },
      set x(_) {
        boom();
      },
    };
    const [before, after] = [{ x: 0 }, { x: 0 }];
    const outcomes = [];
    const move = to({ x: 2 }, frames(2));
    const all = [
      [before, move],
      [{}, ensure(call(boom), (_, outcome) => outcomes.push(outcome))],
      [fragile, move],
      [fragile, by({ x: 1 }, 1)],
      [after, move],
    ].map(([target, action]) => stage.play(target, action));
    stage.step();
    expect([before.x, after.x, errors, outcomes]).toEqual([
      1,
      1,
      ['boom', 'boom', 'boom'],
      ['failed'],
    ]);
    stage.step();
    expect(await Promise.all(all.map(({ done }) => done))).toEqual([
      'finished',
      'failed',
      'failed',
      'failed',
      'finished',
    ]);
  });

  test('a listener, cleanup or onEnd that throws fails nothing, and the others run', () => {
    const { stage, errors } = scene();
    const heard = [];
    for (const listener of [boom, () => heard.push('event')]) stage.on('hit', listener);
    for (const listener of [boom, () => heard.push('tick')]) stage.onTick(listener);
    const animation = stage.play(
      {},
      ensure(ensure(emit('hit'), boom), () => heard.push('cleanup')),
      { onEnd: boom },
    );
    stage.step();
    expect([animation.state, heard, errors.length]).toEqual([
      'finished',
      ['event', 'cleanup', 'tick'],
      4,
    ]);
  });

  test('without onError, a method completes all its work and then throws', () => {
    const stage = new Stage();
    stage.play({}, call(boom));
    expect(() => stage.advance(frames(3))).toThrow('boom');
    expect(stage.frame).toBe(3);
    for (let count = 0; count < 2; count++) stage.play({}, call(boom));
    expect(() => stage.step()).toThrow(AggregateError);
    const animation = stage.play({}, ensure(wait(1), boom));
    expect(() => animation.cancel()).toThrow('boom');
    expect(animation.state).toBe('cancelled');
    expectToWork(stage);
  });

  test("an error in another's cleanup does not fail the animation that cancelled it", () => {
    const stage = new Stage();
    const victim = stage.play({}, ensure(wait(1), boom));
    const killer = stage.play(
      {},
      call(() => victim.cancel()),
    );
    expect(() => stage.step()).toThrow('boom');
    expect(killer.state).toBe('finished');
  });

  test('an onError that throws is heard after the tick', () => {
    const stage = new Stage({ onError: boom });
    stage.play(
      {},
      call(() => null.x),
    );
    expect(() => stage.step()).toThrow('boom');
    expectToWork(stage);
  });

  test.each([
    ['to', (props) => to(props, 1)],
    ['by', (props) => by(props, 1)],
    ['set', set],
    ['eased to', (props) => ease(to(props, 1), 'quadIn')],
  ])('a setter that cancels its own %s stops the writes after it', (_, make) => {
    const { stage, errors } = scene();
    const target = {
      get x() {
        return 0;
      },
      set x(_) {
        animation.cancel();
      },
      y: 0,
      z: 0,
    };
    const animation = stage.play(target, make({ x: 1, y: 1, z: 1 }));
    run(stage, 2);
    expect([target.y, target.z, errors, stage.size]).toEqual([0, 0, [], 0]);
  });
});

describe('limits', () => {
  // Either is deeper than the stack lets a function call itself.
  const MANY = size({ quick: 15_000, long: 100_000 });
  const nest = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, by({ x: 1 }, frames(1)));

  test.each([
    ['flat', (steps) => sequence(steps)],
    ['nested to the left', (steps) => steps.reduce((all, step) => sequence(all, step))],
    ['nested to the right', (steps) => steps.reduceRight((all, step) => sequence(step, all))],
  ])('a very long sequence, %s, plays, seeks and reverses', (_, join) => {
    const { stage, target, errors } = scene();
    const action = join(Array.from({ length: MANY }, () => by({ x: 1 }, frames(1))));
    const animation = stage.play(target, action);
    run(stage, 100);
    stage.step(frames(MANY - 1000));
    expect(target.x).toBe(MANY - 900);
    animation.seek(frames(5));
    expect(target.x).toBe(5);
    animation.finish();
    stage.play(target, reverse(action)).finish();
    expect([target.x, errors]).toEqual([0, []]);
  });

  test('a parallel of very many branches nested to the left plays', () => {
    const { stage, target, errors } = scene();
    let calls = 0;
    stage.play(
      target,
      nest(MANY, (all) =>
        parallel(
          all,
          call(() => calls++),
        ),
      ),
    );
    stage.step();
    expect([calls, errors]).toEqual([MANY, []]);
  });

  test('other actions nest 200 deep, and are refused past that', () => {
    const { stage, target, errors } = scene();
    const wrappers = [
      (a) => sequence(a, wait(0)),
      (a) => parallel(a, wait(0)),
      (a) => repeat(a, 1),
      (a) => speed(a, 1),
      (a) => ensure(a, () => {}),
    ];
    const wrap = (action, _, depth) => wrappers[depth % 5](action);
    stage.play(target, nest(200, wrap));
    stage.step();
    expect([target.x, stage.size, errors]).toEqual([1, 0, []]);
    expectRefusal(() => nest(201, wrap), 'nest at most 200 deep');
    expectRefusal(() => nest(40, (action) => sequence(action, action)), 'at most 10000000 steps');
  });

  test.runIf(isLong)('a day-long step over a short loop fails that loop alone', () => {
    const { stage, target, errors } = scene();
    const loop = stage.play({}, repeat(wait(0.001)));
    stage.play(target, to({ x: 1 }, 80_000));
    stage.step(86_400);
    expect([loop.state, target.x]).toEqual(['failed', 1]);
    expect(errors).toEqual([expect.stringContaining('limit')]);
    expectToWork(stage);
  });

  test('callbacks that finish animations without end are stopped, not overflowed', () => {
    const { stage, errors } = scene();
    const again = () => stage.play({}, wait(1), { onEnd: again }).finish();
    again();
    expect(errors).toEqual(['Callbacks nest at most 200 deep.']);
    expectToWork(stage);
  });

  test('so are callbacks that each start two more', () => {
    const { stage, errors } = scene();
    const attempt = () => stage.play({}, ensure(ensure(wait(1), attempt), attempt)).cancel();
    attempt();
    expect(new Set(errors)).toEqual(new Set(['Callbacks nest at most 200 deep.']));
    expectToWork(stage);
  });

  test('a script that never waits is stopped', () => {
    const { stage, errors } = scene();
    const ended = stage.play({}, wait(1));
    ended.cancel();
    const script = stage.run(function* () {
      for (;;) yield ended;
    });
    expect([script.state, errors]).toEqual(['failed', [expect.stringContaining('limit')]]);
  });
});
