import {
  Actor,
  Stage,
  by,
  call,
  checkpoint,
  checksum,
  defineMoves,
  ease,
  emit,
  ensure,
  flipbook,
  frames,
  from,
  parallel,
  race,
  release,
  repeat,
  restore,
  reverse,
  rollback,
  sequence,
  snapshot,
  speed,
  stagger,
  to,
  until,
  wait,
  withTarget,
  yoyo,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { expectRefusal, isFreed, run, sample } from '../support.js';

const walk = to({ x: 60 }, 1);

function setUp(action, options) {
  const stage = new Stage();
  const target = { x: 0, y: 0, image: '' };
  const log = [];
  stage.on('log', ({ data, frame }) => log.push([data, frame]));
  return { stage, target, log, animation: stage.play(target, action, options) };
}

/** Each sends `go` in or just after tick 10, and returns with that tick over. */
const SENDERS = {
  'between ticks': (stage) => (run(stage, 10), stage.emit('go')),
  'from onTick': (stage) => (
    stage.onTick((frame) => frame === 10 && stage.emit('go')),
    run(stage, 10)
  ),
  'at the end of the tick': (stage) => (
    stage.play({}, sequence(wait(frames(10)), emit('go'))),
    run(stage, 10)
  ),
  'half-way through the tick': (stage) => (
    stage.play({}, sequence(wait(frames(9.5)), emit('go'))),
    run(stage, 10)
  ),
};

describe.each(Object.entries(SENDERS))('after an event %s', (_, send) => {
  test('what follows has run one frame after the next tick', () => {
    const { stage, target } = setUp(sequence(until('go'), walk));
    send(stage);
    expect([target.x, ...sample(stage, 2, () => target.x)]).toEqual([0, 1, 2]);
  });

  test('an instant that follows, and the end, fall on the next tick', () => {
    const { stage, log, animation } = setUp(sequence(until('go'), emit('log', 'after')));
    send(stage);
    expect([animation.state, log]).toEqual(['playing', []]);
    stage.step();
    expect([animation.state, log]).toEqual(['finished', [['after', 11]]]);
  });

  test("a race's losers have run up to that tick", () => {
    const { stage, target, animation } = setUp(race(walk, until('go'), by({ y: 60 }, 1)));
    send(stage);
    expect(animation.state).toBe('playing');
    stage.step();
    expect([target.x, target.y, animation.state]).toEqual([10, 10, 'finished']);
  });

  test.each([
    ['speed', (hold) => speed(hold, 0.3)],
    ['ensure', (hold) => ensure(hold, () => {})],
    ['withTarget', (hold) => withTarget({}, hold)],
    ['parallel', (hold) => parallel(wait(0.1), hold)],
    ['repeat', (hold) => repeat(hold, 1)],
  ])('a hold inside %s keeps the same timing', (_, wrap) => {
    const { stage, target, log } = setUp(sequence(wrap(until('go')), emit('log'), walk));
    send(stage);
    stage.step();
    expect([target.x, log]).toEqual([1, [[undefined, 11]]]);
  });
});

test('a hold that opens the action listens from play', () => {
  const { stage, target } = setUp(sequence(until('go'), walk));
  stage.emit('go');
  stage.step();
  expect(target.x).toBe(1);
});

test('events from before its start are not remembered', () => {
  const { stage, animation } = setUp(sequence(wait(frames(5)), emit('go'), until('go')));
  stage.emit('go');
  run(stage, 20);
  expect(animation.state).toBe('playing');
});

test('a hold that a listener starts does not hear the event that started it', () => {
  const stage = new Stage();
  const started = [];
  stage.play({}, until('other'));
  stage.on('go', () => started.push(stage.play({}, until('go'))));
  stage.play({}, emit('go'));
  run(stage, 3);
  expect(started.map(({ state }) => state)).toEqual(['playing']);
});

test('one event passes one hold of a sequence, and two in one tick pass two', () => {
  for (const send of [(stage) => stage.emit('go'), (stage) => stage.play({}, emit('go'))]) {
    const { stage, animation } = setUp(repeat(until('go'), 3));
    send(stage);
    send(stage);
    run(stage, 5);
    expect(animation.state).toBe('playing');
    send(stage);
    run(stage, 2);
    expect(animation.state).toBe('finished');
  }
});

test('a press and a release in one tick are both heard, in their order', () => {
  const states = [
    ['press', 'release'],
    ['release', 'press'],
  ].map((names) => {
    const { stage, animation } = setUp(sequence(race(until('press'), wait(9)), until('release')));
    stage.play({}, sequence(names.map((name) => emit(name))));
    run(stage, 3);
    return animation.state;
  });
  expect(states).toEqual(['finished', 'playing']);
});

test("with own, only an event about the step's target passes it", () => {
  const [a, b] = [{ x: 0 }, { x: 0 }];
  const { stage } = setUp(stagger([a, b], sequence(until('go', { own: true }), walk), 0));
  stage.emit('go');
  stage.emit('go', undefined, { target: b });
  stage.step();
  expect([a.x, b.x]).toEqual([0, 1]);
});

test('a paused or frozen hold still hears', () => {
  for (const [stop, start] of [
    [(animation) => animation.pause(), (animation) => animation.resume()],
    [(animation) => (animation.speed = 0), (animation) => (animation.speed = 1)],
  ]) {
    const { stage, target, animation } = setUp(sequence(until('go'), walk));
    run(stage, 3);
    stop(animation);
    run(stage, 3);
    stage.emit('go');
    run(stage, 3);
    start(animation);
    expect([target.x, ...sample(stage, 1, () => target.x)]).toEqual([0, 1]);
  }
});

test('a from that follows a hold writes its start values at once, and going back takes that back', () => {
  const { stage, target, animation } = setUp(sequence(until('go'), from({ x: 60 }, 1)));
  run(stage, 10);
  stage.emit('go');
  expect([target.x, ...sample(stage, 1, () => target.x)]).toEqual([60, 59]);
  animation.seek(frames(5));
  expect(target.x).toBe(0);
});

test('a test is asked once a tick, after onTick, and what follows begins on the next', () => {
  const asked = [];
  const { stage, target } = setUp(
    sequence(
      until(({ y }) => (asked.push(y), y === 3)),
      walk,
    ),
  );
  stage.onTick((frame) => (target.y = frame));
  expect(sample(stage, 5, () => target.x)).toEqual([0, 0, 0, 1, 2]);
  expect(asked).toEqual([1, 2, 3]);
});

test('a test that throws fails its animation alone', () => {
  const { stage, animation } = setUp(until(() => JSON.parse('{')));
  const other = stage.play(
    {},
    until(() => true),
  );
  expect(() => stage.step()).toThrow(SyntaxError);
  stage.step();
  expect([animation.state, other.state]).toEqual(['failed', 'finished']);
});

test('an action with a hold has a duration of Infinity, and finish passes its holds', () => {
  const action = sequence(
    until('a'),
    walk,
    until(() => false),
    repeat(sequence(until('b'), by({ y: 1 }, 1)), 3),
  );
  expect([action.duration, race(until('a'), wait(1)).duration]).toEqual([Infinity, Infinity]);
  const { stage, target, animation } = setUp(action);
  run(stage, 4);
  animation.finish();
  expect([target.x, target.y, animation.state]).toEqual([60, 3, 'finished']);
});

test('finish refuses an endless loop of holds until it is stopped', () => {
  const { animation } = setUp(repeat(sequence(until('go'), walk)));
  expectRefusal(() => animation.finish(), /endless/);
  animation.stopLooping();
  animation.finish();
  expect(animation.state).toBe('finished');
});

test('a forward seek stops at a hold, and going back over one arms it again', () => {
  const { stage, target, animation } = setUp(sequence(walk, until('go'), to({ y: 60 }, 1)));
  animation.seek(5);
  expect([animation.time, target.x, target.y]).toEqual([1, 60, 0]);
  stage.emit('go');
  run(stage, 30);
  animation.seek(1.25);
  expect(target.y).toBe(15);
  animation.seek(0.5);
  run(stage, 120);
  expect([target.x, target.y, animation.state]).toEqual([60, 0, 'playing']);
  stage.emit('go');
  stage.step();
  expect(target.y).toBe(1);
});

test('a seek that must replay from the start does not arm the holds before its time', () => {
  const shown = [];
  const clip = (name) => flipbook([name], { fps: 1, show: (_, image) => shown.push(image) });
  const { stage, target, animation } = setUp(sequence(clip('a'), until('go'), walk, clip('b')));
  run(stage, 90);
  stage.emit('go');
  run(stage, 70);
  animation.seek(2);
  expect([animation.time, target.x, shown.at(-1)]).toEqual([2, 30, 'a']);
});

test('a loop of holds goes back to its start after it has forgotten its early passes', () => {
  const { stage, target, animation } = setUp(
    repeat(sequence(until('go'), by({ x: 1 }, frames(1)))),
  );
  for (let pass = 40; pass > 0; pass--) {
    run(stage, 1 + pass);
    stage.emit('go');
  }
  stage.step();
  expect(target.x).toBe(40);
  animation.seek(0);
  expect([target.x, animation.time]).toEqual([0, 0]);
  stage.emit('go');
  stage.step();
  expect(target.x).toBe(1);
});

test.each([
  ['yoyo', yoyo],
  ['reverse', reverse],
  ['ease', (action) => ease(action, 'quadIn')],
])('%s refuses a hold and a race by name', (name, wrap) => {
  expectRefusal(() => wrap(sequence(wait(1), until('go'))), new RegExp(`${name}.*until`));
  expectRefusal(() => wrap(parallel(race(wait(1), wait(2)))), new RegExp(`${name}.*race`));
});

test('bad arguments are refused', () => {
  expectRefusal(() => until(5), /name or a function, not 5/);
  expectRefusal(() => until('go', { own: 'yes' }), /own must be true or false/);
  expectRefusal(() => new Stage().emit(5), /emit\(\): name/);
  expectRefusal(() => new Stage().emit('go', 1, { target: 5 }), /emit\(\): target/);
});

test('a rollback arms a hold that was passed, and forgets one that was started', () => {
  const { stage, target } = setUp(sequence(until('go'), walk));
  run(stage, 3);
  const saved = checkpoint(stage);
  const sum = checksum(stage);
  stage.emit('go');
  expect(checksum(stage)).not.toBe(sum);
  const later = stage.play({}, until('go'));
  rollback(stage, saved);
  expect(checksum(stage)).toBe(sum);
  run(stage, 3);
  stage.emit('go');
  stage.step();
  expect([target.x, later.state]).toEqual([1, 'cancelled']);
});

test.each([0, 3, 4])('a snapshot keeps a hold, at step %i of its life', (stepsBefore) => {
  const { stage, target } = setUp(sequence(until('go', { own: true }), walk));
  const copy = { stage: new Stage(), target: { ...target } };
  const steps = [0, 0, 0, 1, 0, 0].map(
    (sends) =>
      ({ stage, target }) =>
        sends ? stage.emit('go', undefined, { target }) : stage.step(),
  );
  for (const step of steps.slice(0, stepsBefore)) step({ stage, target });
  restore(copy.stage, snapshot(stage, { target }), { target: copy.target });
  for (const side of [{ stage, target }, copy])
    for (const step of steps.slice(stepsBefore)) step(side);
  expect([copy.target.x, checksum(copy.stage)]).toEqual([2, checksum(stage)]);
});

test('a snapshot refuses a test outside a move, and keeps one inside', () => {
  const landed = (hero) => hero.y > 0;
  const { stage, target } = setUp(until(landed));
  expectRefusal(() => snapshot(stage, { target }), /"landed"/);

  const moves = defineMoves({ air: { action: sequence(until(landed), walk) } });
  const [a, b] = [0, 1].map(() => {
    const side = { stage: new Stage(), hero: { x: 0, y: 0 } };
    new Actor(side.stage, side.hero, { moves, rest: 'air' });
    return side;
  });
  run(a.stage, 5);
  restore(b.stage, snapshot(a.stage, { hero: a.hero }), { hero: b.hero });
  b.hero.y = 1;
  run(b.stage, 2);
  expect(b.hero.x).toBe(1);
});

test('a part that holds for a released target ends then, and the rest goes on', () => {
  const guest = {};
  for (const body of [until('go'), until(() => false), sequence(wait(5), until('go'))]) {
    const { stage, target } = setUp(sequence(withTarget(guest, body), walk));
    run(stage, 10);
    release(stage, guest);
    stage.step();
    expect(target.x).toBe(1);
  }
});

test('a cancelled hold keeps nothing alive', async () => {
  const stage = new Stage();
  const ref = new WeakRef({});
  stage.play(
    ref.deref(),
    parallel(
      until('go', { own: true }),
      until(() => false),
    ),
  );
  stage.step();
  stage.cancel(ref.deref());
  expect(await isFreed(ref)).toBe(true);
});

test('an event says whether finish fired it', () => {
  const stage = new Stage();
  const heard = [];
  stage.on('sound', ({ data, skipped }) => heard.push([data, skipped]));
  const clip = flipbook(['a'], { fps: 1, events: { 0: { name: 'sound', data: 'image' } } });
  const own = call(() => stage.emit('sound', 'game'));
  const animation = stage.play(
    { image: '' },
    sequence(emit('sound', 'first'), wait(1), emit('sound', 'late'), clip, own),
  );
  stage.step();
  animation.finish();
  expect(heard).toEqual([
    ['first', false],
    ['late', true],
    ['image', true],
    ['game', false],
  ]);
});

test('stage.emit delivers at once, with the stage for its target unless one is given', () => {
  const stage = new Stage();
  const heard = [];
  const hero = {};
  stage.on('go', (event) => heard.push(event));
  stage.emit('go', 7);
  stage.emit('go', 8, { target: hero });
  expect(heard.map(({ data }) => data)).toEqual([7, 8]);
  expect(heard[0].target).toBe(stage);
  expect(heard[1].target).toBe(hero);
});

test('a seek beside a hold goes on through a wait, as it does through a tween', () => {
  const { animation } = setUp(parallel(until('go'), speed(wait(6), 2)));
  animation.seek(2);
  expect(animation.time).toBe(2);
  animation.seek(9);
  expect(animation.time).toBe(3);
});

test('going back arms a hold in an ensure that was passed before the first tick', () => {
  const { stage, target, animation } = setUp(
    sequence(
      ensure(until('go'), () => {}),
      walk,
    ),
  );
  stage.emit('go');
  animation.seek(0);
  run(stage, 5);
  expect(target.x).toBe(0);
});

test('an endless loop of nothing but holds for a released target does not spin', () => {
  const guest = {};
  const { stage, log } = setUp(repeat(sequence(withTarget(guest, until('go')), emit('log'))));
  stage.step();
  release(stage, guest);
  run(stage, 5);
  expect(log.map(([, frame]) => frame)).toEqual([2, 2, 3, 4, 5, 6]);
});

test('a seek to the end of a hold shows the from that it opened, even if it must replay from the start', () => {
  const clip = flipbook(['a'], { fps: 1, show() {} });
  const { stage, target, animation } = setUp(sequence(until('go'), from({ x: 60 }, 1), clip));
  run(stage, 30);
  stage.emit('go');
  run(stage, 90);
  animation.seek(0.5);
  expect([target.x, ...sample(stage, 1, () => target.x)]).toEqual([60, 59]);
});
