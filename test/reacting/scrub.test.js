import {
  Stage,
  by,
  call,
  checkpoint,
  checksum,
  ease,
  emit,
  flipbook,
  frames,
  fromTo,
  parallel,
  repeat,
  restore,
  rollback,
  scrub,
  sequence,
  snapshot,
  to,
  until,
  wait,
  yoyo,
} from 'cueframe';
import { expect, test } from 'vitest';
import { expectRefusal, run, sample } from '../support.js';

const slide = fromTo({ x: 0 }, { x: 100 }, 1);
const step = (data) => ({ name: 'step', data });
const walk = flipbook(['a', 'b', 'c', 'd'], {
  fps: 4,
  events: { 0: step('left'), 2: step('right') },
});
const markers = sequence(wait(0.25), emit('step', 1), wait(0.5), emit('step', 2), wait(0.25));

function setUp(action, t = 0) {
  const stage = new Stage();
  const target = { t, x: 0, image: '' };
  const heard = [];
  stage.on('step', ({ data }) => heard.push(data));
  const animation = stage.play(target, scrub(action, 't'));
  const moveTo = (time) => ((target.t = time), stage.step(), target);
  const heardAt = (time) => (moveTo(time), heard.splice(0));
  return { stage, target, animation, moveTo, heardAt };
}

test.each([slide, by({ x: 100 }, 1)])(
  "the action's time is the key's, wrapped round its length",
  (action) => {
    const { moveTo } = setUp(action);
    const times = [0.5, 0.25, 1.75, 1, -0.25, 0, 40.5, -7];
    expect(times.map((time) => moveTo(time).x)).toEqual([50, 25, 75, 0, 75, 0, 50, 0]);
  },
);

test('a flipbook shows its first image at 0, and the right one either way', () => {
  const { moveTo } = setUp(walk);
  const times = [0, 0.3, 0.9, 0.6, 0.1, -0.1, 2];
  expect(times.map((time) => moveTo(time).image).join('')).toBe('abdcada');
});

test('going back from one flipbook into another shows that one', () => {
  const show = (target, image) => (target.image = image);
  const { moveTo } = setUp(
    sequence(flipbook(['a'], { fps: 2, show }), wait(0.5), flipbook(['b'], { fps: 2, show })),
  );
  expect([1.2, 0.7].map((time) => moveTo(time).image)).toEqual(['b', 'a']);
});

test.each([
  ['emits', markers],
  ['emits in an ease', ease(markers, 'linear')],
  [
    'the events of images',
    flipbook(['a', 'b', 'c', 'd'], { fps: 4, events: { 1: step(1), 3: step(2) } }),
  ],
])('%s fire as they are crossed, either way, once in each lap', (_, action) => {
  const { heardAt } = setUp(action);
  const times = [0.3, 0.3, 0.8, 0.5, 0.1, 2.3, 0.9, -0.3];
  expect(times.map(heardAt)).toEqual([
    [1],
    [],
    [2],
    [2],
    [1],
    [1, 2, 1, 2, 1],
    [1, 2, 1],
    [2, 1, 2],
  ]);
});

test('a yoyo inside fires on both of its legs, either way', () => {
  const { heardAt } = setUp(yoyo(markers));
  expect([1.9, 1.1, 0.1].map(heardAt)).toEqual([
    [1, 2, 2, 1],
    [1, 2],
    [2, 1],
  ]);
});

test('driven at the pace of time, it fires on the ticks that a repeat does', () => {
  const [scrubbed, repeated] = [scrub(walk, 't'), repeat(walk)].map((action) => {
    const stage = new Stage();
    const heard = [];
    stage.on('step', ({ data, frame }) => heard.push([data, frame]));
    stage.play({ t: 0, image: '' }, parallel(action, to({ t: 3 }, 3)));
    run(stage, 150);
    return heard;
  });
  expect(scrubbed).toEqual(repeated);
  expect(repeated).toHaveLength(5);
});

test('it starts from where the key stands, in silence', () => {
  const { heardAt, target } = setUp(parallel(markers, slide), 1234.5);
  expect([heardAt(1234.5), target.x, heardAt(1234.8)]).toEqual([[], 50, [2]]);
});

test('it reads the key once a tick, after the animations and before onTick', () => {
  const stage = new Stage();
  let [time, reads] = [0, 0];
  const target = {
    x: 0,
    get t() {
      return (reads++, time);
    },
  };
  stage.play(target, scrub(fromTo({ x: 0 }, { x: 60 }, 1), 't'));
  stage.play(
    {
      get time() {
        return time;
      },
      set time(value) {
        time = value;
      },
    },
    to({ time: 1 }, 1),
  );
  const seen = [];
  stage.onTick(() => seen.push(target.x));
  reads = 0;
  run(stage, 3);
  expect([seen, reads]).toEqual([[1, 2, 3], 3]);
});

test('it stands while paused or frozen', () => {
  const { animation, moveTo } = setUp(slide);
  moveTo(0.25);
  animation.pause();
  expect(moveTo(0.5).x).toBe(25);
  animation.resume();
  animation.speed = 0;
  expect(moveTo(0.5).x).toBe(25);
  animation.speed = 1;
  expect(moveTo(0.5).x).toBe(50);
});

test('a listener that cancels it stops it at once, and one that pauses it loses nothing', () => {
  for (const [stop, expected] of [
    ['cancel', [[1], []]],
    ['pause', [[1], [2, 1]]],
  ]) {
    const { stage, animation, heardAt } = setUp(markers);
    const off = stage.on('step', () => (animation[stop](), off()));
    const first = heardAt(1.5);
    animation.resume();
    expect([first, heardAt(1.5)]).toEqual(expected);
  }
});

test('it goes on alike after a rollback and after a restore', () => {
  const stage = new Stage();
  const target = { t: 0, x: 0, image: '' };
  const heard = [];
  stage.on('step', ({ data }) => heard.push(data));
  stage.play(target, scrub(parallel(walk, by({ x: 10 }, 1)), 't'));
  stage.play(target, sequence(to({ t: 2 }, frames(20)), to({ t: -1 }, 1)));
  for (const ticks of [0, 7, 13]) {
    run(stage, ticks);
    const [saved, text, values] = [checkpoint(stage), snapshot(stage, { target }), { ...target }];
    const future = () => sample(stage, 50, () => [{ ...target }, heard.splice(0), checksum(stage)]);
    heard.length = 0;
    const expected = future();
    for (const goBack of [() => restore(stage, text, { target }), () => rollback(stage, saved)]) {
      goBack();
      Object.assign(target, values);
      expect(future()).toEqual(expected);
    }
    rollback(stage, saved);
    Object.assign(target, values);
  }
});

test('it takes what reverse takes, and a key that holds a number', () => {
  expectRefusal(() => scrub(to({ x: 1 }, 1), 't'), /scrub\(\): to\(\) depends on values/);
  expectRefusal(() => scrub(repeat(slide), 't'), /endless/);
  expectRefusal(() => scrub(until('go'), 't'), /until/);
  expectRefusal(() => scrub(emit('go'), 't'), /no length/);
  expectRefusal(() => new Stage().play({ x: 0 }, scrub(slide, 't')), /"t" is not a property/);
  const { moveTo, animation } = setUp(slide);
  expectRefusal(() => moveTo(NaN), /"t" on the target must be a finite number/);
  expect(animation.state).toBe('failed');
});

test("the image at a yoyo's turn fires once in a lap, either way", () => {
  const { heardAt } = setUp(
    yoyo(flipbook(['a', 'b'], { fps: 4, events: { 1: step('top') } })),
    0.1,
  );
  expect([heardAt(0.9), heardAt(0.1)]).toEqual([['top'], ['top']]);
});

test('two scrubs of one animation fire in the order written, whichever began first', () => {
  const stage = new Stage();
  const heard = [];
  const ring = (name) =>
    scrub(
      sequence(
        wait(1),
        call(() => heard.push(name)),
        wait(9),
      ),
      'x',
    );
  const target = { x: 0 };
  stage.play(target, parallel(sequence(wait(0.5), ring('first')), ring('second')));
  run(stage, 60);
  target.x = 2;
  stage.step();
  expect(heard).toEqual(['first', 'second']);
});
