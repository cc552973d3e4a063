import {
  by,
  checkpoint,
  defer,
  emit,
  frameData,
  frames,
  loadActor,
  parallel,
  race,
  repeat,
  restore,
  rollback,
  saveActor,
  sequence,
  snapshot,
  until,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { run, sample } from '../support.js';
import { after, clip, framesOf, lasting, setUp } from './support.js';

const smash = parallel(clip('smash', 3, { 1: 'smash' }), by({ x: 12 }, frames(12)));
const createMoves = () => ({
  idle: { action: repeat(clip('idle', 2)) },
  charge: {
    action: sequence(
      race(until('release', { own: true }), repeat(clip('glow', 2)), lasting(60)),
      smash,
    ),
    priority: 1,
  },
  block: { action: sequence(clip('raise', 1), until('release'), clip('lower', 1)), priority: 1 },
  choose: {
    action: sequence(
      race(sequence(until('a'), clip('a', 9)), sequence(until('b'), clip('b', 2))),
      smash,
    ),
  },
  late: { action: defer(({ glow }) => (glow ? repeat(lasting(2)) : smash)), priority: 1 },
  jab: { action: lasting(3), priority: 1, bufferFrames: 99 },
});
const release = ({ stage, target }) => stage.emit('release', undefined, { target });
const follow = ({ stage, actor, target }) =>
  sample(
    stage,
    25,
    () => `${actor.current} ${actor.moveFrame} ${target.image} ${target.x.toFixed(6)}`,
  );

test('a move with a hold is one that ends: an equal waits for it, in the buffer', () => {
  const scene = setUp(createMoves());
  scene.actor.play('block');
  expect(scene.actor.play('jab')).toBe('buffered');
  scene.during(10, () => release(scene));
  scene.runTo(14);
  expect(scene.log.slice(2)).toEqual(['14 exit block finished', '14 enter jab buffered']);
});

test.each([
  [0, false],
  [1, true],
])(
  'a move with a defer is endless only once that has made an endless action (%i)',
  (glow, isEndless) => {
    const { stage, actor, target } = setUp(createMoves());
    target.glow = glow;
    actor.play('late');
    const before = actor.can('jab');
    stage.step();
    expect([before, actor.can('jab')]).toEqual([false, isEndless]);
  },
);

test.each([undefined, 6])(
  'frames ends a move with a hold on time, released on tick %s',
  (frame) => {
    const scene = setUp(createMoves());
    scene.actor.play('block', { frames: 20 });
    scene.during(frame, () => release(scene));
    scene.runTo(25);
    expect(scene.log[2]).toBe('20 exit block finished');
  },
);

test('startFrame has waited at a hold, which still listens', () => {
  const scene = setUp(createMoves());
  scene.actor.play('block', { startFrame: 30 });
  expect([scene.actor.moveFrame, scene.target.image]).toEqual([30, 'raise0']);
  release(scene);
  scene.runTo(4);
  expect(scene.log[2]).toBe('4 exit block finished');
});

test('startFrame goes into what a defer makes, and mirror reaches it', () => {
  const { late } = createMoves();
  const target = { image: '', x: 0, glow: 0, facing: -1 };
  const { stage, actor } = setUp({ late: { ...late, mirror: true } }, { target });
  actor.play('late', { startFrame: 5 });
  run(stage, 7);
  expect([target.x, actor.current]).toEqual([-7, 'idle']);
});

describe.each([
  ['charge', 'release', 4],
  ['charge', 'release', 7],
  ['charge', 'release', 10],
  ['block', 'release', 6],
  ['block', 'release', 9],
  ['choose', 'b', 12],
  ['late', 'nothing', 5],
])('%s, which hears %s after tick 7, goes on from tick %i', (move, event, frame) => {
  function playTo(options) {
    const scene = setUp(createMoves());
    scene.actor.play(move, options);
    scene.runTo(Math.min(frame, 7));
    if (frame >= 7) scene.stage.emit(event, undefined, { target: scene.target });
    scene.runTo(frame);
    return scene;
  }

  test('after setMoves', () => {
    const scene = playTo();
    scene.actor.setMoves(createMoves());
    expect(follow(scene)).toEqual(follow(playTo()));
  });

  test('after loadActor, on a client that knew nothing of it', () => {
    const [server, client] = [playTo(), setUp(createMoves())];
    loadActor(client.actor, JSON.parse(JSON.stringify(saveActor(server.actor))));
    client.target.x = server.target.x;
    const heard = [server, client].map(({ stage }) => framesOf(stage, 'smash'));
    expect(follow(client)).toEqual(follow(server));
    expect(heard[1].map((at) => at + frame)).toEqual(heard[0]);
  });

  test('after a restore and a rollback, played with frames', () => {
    const scene = playTo({ frames: 30 });
    const { stage, target } = scene;
    const [saved, text, values] = [checkpoint(stage), snapshot(stage, { target }), { ...target }];
    const expected = follow(scene);
    const other = setUp(createMoves(), { target: { ...values } });
    restore(other.stage, text, { target: other.target });
    rollback(stage, saved);
    Object.assign(target, values);
    expect(saveActor(other.actor)).toEqual(saveActor(scene.actor));
    expect([follow(other), follow(scene)]).toEqual([expected, expected]);
  });
});

test.each([
  ['a hold', sequence(after(3, 'a'), until('go'), emit('b')), Infinity, ['a 3']],
  [
    'a defer',
    sequence(
      after(3, 'a'),
      defer(() => expect.unreachable()),
    ),
    Infinity,
    ['a 3'],
  ],
  [
    'a race with no end',
    sequence(race(until('go'), repeat(after(2, 'a'))), emit('b')),
    Infinity,
    ['a 2'],
  ],
  [
    'a race that may time out',
    sequence(race(until('go'), lasting(5)), emit('b')),
    Infinity,
    ['b 5'],
  ],
  ['a race with a loop', race(repeat(after(2, 'a')), lasting(5)), 5, ['a 2', 'a 4']],
])('frameData of %s tells what happens if nothing is heard', (_, action, length, events) => {
  const data = frameData({ action });
  expect([data.length, data.events.map(({ name, frame }) => `${name} ${frame}`)]).toEqual([
    length,
    events,
  ]);
});
