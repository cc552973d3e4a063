import {
  Actor,
  Stage,
  by,
  defineMoves,
  emit,
  flipbook,
  frames,
  parallel,
  repeat,
  sequence,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { run, sample } from '../support.js';
import { after, clip, lasting, setUp } from './support.js';

describe('a window is open on just the ticks that show its frames', () => {
  test.each([0.3, 0.9, 1, 1.1, 1.5, 2.7])('at speed %d', (speed) => {
    const action = flipbook(['wind', 'HIT', 'back'], { fps: 15 });
    const { stage, actor, target } = setUp({ jab: { action, windows: { active: [5, 8] } } });
    actor.speed = speed;
    actor.play('jab');
    const [shown, open] = [[], []];
    stage.onTick((frame) => {
      if (target.image === 'HIT') shown.push(frame);
      if (actor.inWindow('active')) open.push(frame);
    });
    run(stage, 50);
    expect(open).toEqual(shown);
    if (speed === 1.1) expect(open).toEqual([4, 5, 6, 7]);
  });

  test.each([
    ['a flipbook', clip('dodge', 3)],
    ['a wait', lasting(12)],
  ])('for %s that is entered during hit-stop', (_, action) => {
    const windows = { safe: [1, 2], early: [0, 1] };
    const { stage, actor } = setUp({ dodge: { action, windows } });
    actor.freezeFrames(2);
    actor.play('dodge');
    const open = () => `${+actor.inWindow('early')}${+actor.inWindow('safe')} ${actor.moveFrame}`;
    expect([open(), ...sample(stage, 5, open)]).toEqual([
      '10 0',
      '11 0',
      '11 0',
      '11 1',
      '01 2',
      '00 3',
    ]);
  });

  test('a move that is entered while paused shows nothing, and so is still at frame 0', () => {
    const stage = new Stage();
    const group = stage.group();
    const { actor } = setUp(
      { dodge: { action: clip('dodge', 3), windows: { safe: [1, 8] } } },
      { stage, group },
    );
    group.pause();
    actor.play('dodge');
    run(stage, 3);
    group.resume();
    expect(actor.inWindow('safe')).toBe(false);
  });
});

describe('settled listeners', () => {
  test('two identical fighters who lunge both see the same gap', () => {
    const moves = defineMoves({
      idle: { action: repeat(lasting(1)) },
      lunge: { action: parallel(by({ x: 40 }, frames(20)), after(10, 'hit')), mirror: true },
    });
    const stage = new Stage();
    const [left, right] = [
      { x: 0, facing: 1 },
      { x: 100, facing: -1 },
    ];
    for (const target of [left, right])
      new Actor(stage, target, { moves, rest: 'idle' }).play('lunge');
    const gaps = [];
    stage.on('hit', ({ frame }) => gaps.push([frame, right.x - left.x]), { when: 'settled' });
    run(stage, 20);
    expect(gaps).toEqual([
      [10, 60],
      [10, 60],
    ]);
  });

  test('they run in order, after the plain ones and before the dispatcher and onTick', () => {
    const stage = new Stage();
    const log = [];
    stage.onTick(() => log.push('tick'));
    stage.on('cue', ({ data }) => log.push(`settled ${data}`), { when: 'settled' });
    stage.on('cue', ({ data }) => log.push(`now ${data}`));
    stage.play({}, sequence(emit('cue', 1), emit('cue', 2)));
    stage.step();
    expect(log).toEqual(['now 1', 'now 2', 'settled 1', 'settled 2', 'tick']);
  });

  test('one that throws stops no other, and one that has unsubscribed hears no more', () => {
    const errors = [];
    const stage = new Stage({ onError: (error) => errors.push(error.message) });
    const heard = [];
    const settled = (listener) => stage.on('cue', listener, { when: 'settled' });
    settled(() => {
      throw new Error('bad');
    });
    const stop = settled(({ data }) => (heard.push(data), stop()));
    stage.play({}, sequence(emit('cue', 1), emit('cue', 2)));
    stage.step();
    expect([heard, errors]).toEqual([[1], ['bad', 'bad']]);
  });

  test("an event between ticks, or an actor's, has nothing to wait for", () => {
    const { stage, actor } = setUp({ jab: { action: lasting(2) } });
    const heard = [];
    stage.on('cue', () => heard.push('cue'), { when: 'settled' });
    actor.on('enter', ({ move }) => heard.push(move), { when: 'settled' });
    stage.emit('cue');
    actor.play('jab');
    expect(heard).toEqual(['cue', 'jab']);
  });
});
