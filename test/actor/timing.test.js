import {
  Stage,
  call,
  custom,
  ease,
  emit,
  ensure,
  frameData,
  frames,
  parallel,
  repeat,
  sequence,
  speed,
  to,
  withTarget,
  yoyo,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { expectRefusal, run, sample } from '../support.js';
import { after, clip, framesOf, lasting, setUp } from './support.js';

const swing = { action: parallel(to({ x: 20 }, frames(20)), after(15, 'late')), priority: 1 };

function swinging(moves) {
  const scene = setUp({ swing, ...moves });
  scene.actor.play('swing');
  return { ...scene, late: framesOf(scene.stage, 'late') };
}

describe('hit-stop', () => {
  test.each(['during', 'after'])('a freeze of 4 %s tick 12 holds ticks 13 to 16', (when) => {
    const { stage, actor, target, late, during, runTo } = swinging();
    if (when === 'during') during(12, () => actor.freezeFrames(4));
    runTo(12);
    if (when === 'after') actor.freezeFrames(4);
    expect(sample(stage, 7, () => Math.round(target.x))).toEqual([12, 12, 12, 12, 13, 14, 15]);
    expect(late).toEqual([19]);
  });

  test.each([
    [2, 19],
    [4, 21],
    [0, 19],
  ])('freezes do not add: a second of %i on tick 14 puts the event on %i', (count, frame) => {
    const { actor, late, during, runTo } = swinging();
    during(12, () => actor.freezeFrames(4));
    during(14, () => actor.freezeFrames(count));
    runTo(30);
    expect(late).toEqual([frame]);
  });

  test('a move entered while frozen runs its opening instants, shows its first image and waits', () => {
    const hurt = { action: sequence(emit('ouch'), clip('hurt', 2)), priority: 2 };
    const { stage, actor, target, during, runTo } = swinging({ hurt });
    const ouch = framesOf(stage, 'ouch');
    during(12, () => actor.freezeFrames(4));
    during(13, () => actor.play('hurt'));
    runTo(13);
    const seen = sample(stage, 8, () => `${target.image} ${actor.moveFrame}`);
    expect(seen).toEqual([0, 0, 0, 1, 2, 3, 4].map((n) => `hurt0 ${n}`).concat('hurt1 5'));
    expect(ouch).toEqual([14]);
  });

  test('buffers do not age while frozen', () => {
    const { actor, log, during, runTo } = swinging({
      jab: { action: lasting(3), bufferFrames: 3 },
    });
    during(5, () => (actor.play('jab'), actor.freezeFrames(4)));
    runTo(19);
    expect(log.at(-1)).toBe('12 refused jab expired');
  });

  test('a freeze holds one actor, and not the rest of its target', () => {
    const { stage, actor, target } = swinging();
    stage.play(target, to({ glow: 4 }, frames(4)));
    actor.freezeFrames(4);
    run(stage, 4);
    expect(target).toMatchObject({ x: 0, glow: 4 });
  });
});

describe('speed', () => {
  test.each([
    [2, 8, 10],
    [1 / 3, 45, 60],
  ])('at speed %d, the event of frame 15 comes on %i and the end on %i', (rate, event, end) => {
    const { actor, log, late, runTo } = swinging();
    actor.speed = rate;
    runTo(end);
    expect([late, log[2]]).toEqual([[event], `${end} exit swing finished`]);
  });

  test('speed outlasts moves and freezes, and a freeze counts ticks', () => {
    const { stage, actor, runTo } = setUp({ swing });
    const late = framesOf(stage, 'late');
    actor.speed = 3;
    actor.play('swing');
    runTo(2);
    actor.freezeFrames(4);
    runTo(12);
    expect([late, actor.speed]).toEqual([[9], 3]);
  });

  test('a move entered at speed 0 shows its first image', () => {
    const { actor, target, runTo } = setUp({ hurt: { action: clip('hurt', 2) } });
    actor.speed = 0;
    actor.play('hurt');
    runTo(30);
    expect([target.image, actor.moveFrame]).toEqual(['hurt0', 0]);
  });
});

describe('windows', () => {
  const guarded = { swing: { ...swing, windows: { active: [2, 4], tail: [19, Infinity] } } };

  test('a window is open from its first frame to its last, and through a freeze', () => {
    const { stage, actor, during } = swinging(guarded);
    during(3, () => actor.freezeFrames(2));
    expect(sample(stage, 8, () => +actor.inWindow('active'))).toEqual([0, 1, 1, 1, 1, 1, 0, 0]);
  });

  test('during the tick that finishes a move its window is open, and after it closed', () => {
    const { stage, actor, runTo } = swinging(guarded);
    const open = [];
    stage.onTick((frame) => actor.inWindow('tail') && open.push(frame));
    runTo(20);
    expect([open, actor.inWindow('tail')]).toEqual([[19, 20], false]);
  });

  test.each(['interrupted', 'cancelled', 'disposed'])('it closes when the move is %s', (how) => {
    const { stage, actor, target, during, runTo } = swinging({
      ...guarded,
      hurt: { action: lasting(9), priority: 2 },
    });
    let open;
    during(3, () => {
      if (how === 'interrupted') actor.play('hurt');
      if (how === 'cancelled') stage.cancel(target);
      if (how === 'disposed') actor.dispose();
      open = actor.inWindow('active');
    });
    runTo(3);
    // A request waits for the end of the tick, which is what lets two hits trade.
    expect([open, actor.inWindow('active')]).toEqual([how === 'interrupted', false]);
  });

  test('a window that no move has is refused', () => {
    expectRefusal(() => swinging(guarded).actor.inWindow('actve'), 'Did you mean "active"?');
  });
});

describe('frameData', () => {
  test('it gives the length, events and windows of a move', () => {
    const ranges = { windows: { active: [9, 12] }, cancelInto: { kick: [13, 20] } };
    const move = { action: clip('jab', 5, { 0: 'swish', 2: 'hit' }), ...ranges };
    const events = [
      { name: 'swish', frame: 1 },
      { name: 'hit', frame: 9 },
    ];
    expect(frameData(move)).toEqual({ length: 20, events, ...ranges });
    expect(frameData(move, { fps: 30 })).toMatchObject({ length: 10, events: [{}, { frame: 5 }] });
  });

  test.each([
    ['a repeat', repeat(after(2.5, 'hit'), 3)],
    ['a yoyo', yoyo(clip('a', 3, { 1: 'hit' }))],
    ['an ease', ease(sequence(after(5, 'hit'), to({ x: 1 }, 0.3)), 'quadIn')],
    ['a speed', speed(after(10, 'hit'), 0.7)],
    ['wrappers', ensure(withTarget({}, after(3, 'hit')), () => {})],
    ['an instant', emit('hit')],
  ])('it agrees with play for %s', (_, action) => {
    const { stage, actor } = setUp({ move: { action } });
    const heard = framesOf(stage, 'hit');
    for (actor.play('move'); actor.current === 'move';) stage.step();
    const { length, events } = frameData({ action });
    expect([length, events.map(({ frame }) => frame)]).toEqual([stage.frame, heard]);
  });

  test("it runs none of the game's code", () => {
    let calls = 0;
    const count = () => calls++;
    const action = ensure(sequence(call(count), custom({ duration: 1, update: count })), count);
    expect([frameData({ action }).length, calls]).toEqual([60, 0]);
    const stage = new Stage();
    stage.play({}, action).finish();
    expect(calls).toBe(3);
  });

  test('an endless move gives the events of its first pass, and none that it never reaches', () => {
    const action = sequence(repeat(after(4, 'step')), emit('never'));
    expect(frameData({ action })).toMatchObject({
      length: Infinity,
      events: [{ name: 'step', frame: 4 }],
    });
  });
});
