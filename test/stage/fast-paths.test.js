// The fast paths give the same values as the slow ones, so only counting shows that they are taken.
import * as cue from 'cueframe';
import { Stage, by, color, frames, from, fromTo, repeat, sequence, to, wait, yoyo } from 'cueframe';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { run, sample } from '../support.js';

const newTarget = () => ({ x: 0, y: 0, z: 0, angle: 0, alpha: 1, tint: 0x336699 });
const POINTS = [0, 3, 9, 4].map((x) => ({ x, y: x * x }));

function movingRows(stage) {
  const { movingCount, turnLane } = stage.core().lanes;
  return { plain: movingCount - turnLane.movingCount, turn: turnLane.movingCount };
}

const NO_ROWS = { plain: 0, turn: 0 };

function expectRows(stage, ticks, rows) {
  expect(sample(stage, ticks, () => movingRows(stage))).toEqual(
    Array(ticks).fill({ ...NO_ROWS, ...rows }),
  );
}

/** Steps that never end with a tick, so that one is under way after each. */
const lap = () => sequence([10, 20, 0].map((x) => to({ x, y: -x }, 0.0701)));

afterEach(() => vi.restoreAllMocks());

describe('the plain lane', () => {
  test.each([
    ['a to', () => to({ x: 9 }, 1, 'quadOut')],
    ['a from', () => from({ x: 9, y: 2 }, 1)],
    ['a fromTo', () => fromTo({ x: 1 }, { x: 9 }, 1)],
    ['a tween of five properties', () => to({ x: 1, y: 2, z: 3, angle: 4, alpha: 0 }, 1)],
    ['a tween with a cubicBezier', () => to({ x: 9 }, 1, cue.cubicBezier(0.2, 0, 0.4, 1))],
    ['a looping sequence', () => repeat(lap())],
    ['a looping yoyo, either way,', () => repeat(yoyo(to({ x: 9 }, 0.0701)))],
    ['a tween inside speed', () => cue.speed(to({ x: 9 }, 3), 2)],
  ])('%s is one moving row on every tick', (_, make) => {
    const stage = new Stage();
    stage.play(newTarget(), make());
    expectRows(stage, 40, { plain: 1 });
  });

  test.each([
    ['a to', () => to({ x: 9 }, 0.1)],
    ['a from', () => from({ x: 9, y: 2 }, 0.1)],
    ['a fromTo', () => fromTo({ x: 1 }, { x: 9 }, 0.1)],
    ['a sequence', lap],
    ['a yoyo', () => yoyo(to({ x: 9 }, 0.1))],
  ])('%s that nothing disturbs is no more than a row, up to its end', (_, make) => {
    const stage = new Stage();
    const unfoldings = vi.spyOn(stage.core().claims, 'share');
    const animation = stage.play(newTarget(), make());
    run(stage, 20);
    expect([animation.state, unfoldings.mock.calls.length]).toEqual(['finished', 0]);
  });

  test('in a sequence, a plain tween takes two marks, and all but the first settle as they begin', () => {
    const stage = new Stage();
    const animation = stage.play(newTarget(), lap());
    const spies = ['playMark', 'settle'].map((method) => vi.spyOn(animation, method));
    run(stage, 12);
    expect(spies.map((spy) => spy.mock.calls.length)).toEqual([5, 1]);
  });

  test('one part of a stagger begins without the others being settled again', () => {
    const stage = new Stage();
    const targets = Array.from({ length: 256 }, newTarget);
    stage.play({}, cue.stagger(targets, to({ x: 9 }, 60), frames(1)));
    run(stage, 200);
    const moves = vi.spyOn(stage.core().lanes.ofWidth(1), 'move');
    stage.step();
    expect(movingRows(stage).plain).toBe(201);
    expect(moves.mock.calls.length).toBeLessThanOrEqual(2);
  });

  test('a tween takes no turn between its ends, reads its property once and writes it once a tick', () => {
    const stage = new Stage();
    const [get, set] = [vi.fn(() => 0), vi.fn()];
    const animation = stage.play(Object.defineProperty({}, 'x', { get, set }), to({ x: 9 }, 1));
    stage.step();
    vi.clearAllMocks();
    const turns = vi.spyOn(animation, 'settle');
    run(stage, 50);
    expect([turns, get, set].map(({ mock }) => mock.calls.length)).toEqual([0, 0, 50]);
  });

  test('a change of step keeps its row', () => {
    const stage = new Stage();
    const added = vi.spyOn(stage.core().lanes.ofWidth(2), 'add');
    stage.play(newTarget(), repeat(sequence(lap(), wait(0.05))));
    run(stage, 100);
    expect(added).toHaveBeenCalledOnce();
  });

  test.each([
    ['tweens', lap],
    ['tweens, a wait and an event', () => sequence(lap(), wait(0.05), cue.emit('lap'))],
    ['a yoyo', () => yoyo(to({ x: 9 }, 0.1))],
    ['by steps', () => sequence(by({ x: 3 }, 0.1), by({ y: 1 }, 0.1))],
  ])('a loop of %s that repeats itself makes no new notes', (_, make) => {
    const stage = new Stage();
    const { root } = stage.play(newTarget(), repeat(make()));
    run(stage, 60);
    const notes = new Set(sample(stage, 60, () => [root.notes, root.passes]).flat());
    const later = sample(stage, 120, () => [root.notes, root.passes]).flat();
    expect(root.passes).toBeDefined();
    expect(later.filter((note) => !notes.has(note))).toHaveLength(0);
  });

  test.each([
    ['falls', (frame) => 0.97 ** frame],
    ['rises', (frame) => 1 + frame / 100],
    ['swings', (frame) => 1 + (frame % 2) / 2],
  ])('a group whose speed %s on every frame leaves its rows alone', (_, speedAt) => {
    const stage = new Stage();
    const outer = stage.group();
    for (const group of [outer, outer.group()]) group.play(newTarget(), to({ x: 9 }, 100));
    stage.onTick((frame) => (outer.speed = speedAt(frame)));
    run(stage, 2);
    const moved = vi.spyOn(stage.core().lanes.ofWidth(1), 'move');
    expectRows(stage, 40, { plain: 2 });
    expect(moved.mock.calls.length).toBeLessThanOrEqual(2);
  });
});

describe('the turn lane', () => {
  test.each([
    ['a by', 1, () => by({ x: 9, y: 1 }, 1)],
    ['a colour', 1, () => to({ tint: color(0xff0000) }, 1)],
    ['a colour and a number', 2, () => to({ tint: color(0xff0000), x: 9 }, 1)],
    ['a spring', 1, () => cue.spring({ x: 100 })],
    ['a shake', 1, () => cue.shake({ x: 5 }, 1)],
    ['a punch', 1, () => cue.punch({ x: 5 }, 1)],
    ['a path', 1, () => cue.bezier(POINTS, 1)],
    ['a relative path', 1, () => cue.catmullRom(POINTS, 1, { relative: true })],
  ])('%s has a row for each way of writing, and takes no turn of its own', (_, turn, make) => {
    const stage = new Stage();
    const animation = stage.play(newTarget(), make());
    run(stage, 2);
    const turns = vi.spyOn(animation, 'settle');
    expectRows(stage, 20, { turn });
    expect(turns).not.toHaveBeenCalled();
  });

  test('a by beside something that needs turns is never given a row', () => {
    const stage = new Stage();
    const moved = vi.spyOn(stage.core().lanes.turnLane, 'move');
    stage.play(newTarget(), cue.parallel(by({ x: 9 }, 1), cue.ease(to({ y: 9 }, 1), 'quadOut')));
    run(stage, 5);
    expect(moved).not.toHaveBeenCalled();
  });

  test('rows that end leave their room to later ones', () => {
    const stage = new Stage();
    const { arena } = stage.core().lanes.turnLane;
    stage.play(newTarget(), by({ x: 9 }, 99));
    stage.play(newTarget(), repeat(sequence(by({ x: 1 }, 0.05), cue.shake({ x: 1, y: 1 }, 0.05))));
    run(stage, 20);
    const { numbers } = arena;
    run(stage, 200);
    expect(arena.numbers).toBe(numbers);
  });

  test('a tween with onUpdate is written by the lane before each call, and takes no turn', () => {
    const stage = new Stage();
    const seen = [];
    const onUpdate = ({ x }) => seen.push(x);
    const animation = stage.play(newTarget(), to({ x: 32 }, frames(32)), { onUpdate });
    stage.step();
    const turns = vi.spyOn(animation, 'playTickEnd');
    expectRows(stage, 3, { turn: 1 });
    expect(seen).toEqual([1, 2, 3, 4]);
    expect(turns).not.toHaveBeenCalled();
  });
});

describe.each([
  ['tween', () => to({ x: 9 }, 1), { plain: 1 }],
  ['spring', () => cue.spring({ x: 100 }), { turn: 1 }],
])('a %s holds no moving row', (_, make, rows) => {
  test('while it waits, before its step or after', () => {
    const stage = new Stage();
    const action = make();
    stage.play(newTarget(), sequence(wait(frames(5)), action, wait(9)));
    expectRows(stage, 5, NO_ROWS);
    stage.step();
    expectRows(stage, 5, rows);
    stage.step(action.duration);
    expectRows(stage, 5, NO_ROWS);
  });

  test.each(['animation', 'group'])('while its %s is paused, or at speed 0', (which) => {
    const stage = new Stage();
    const group = stage.group();
    const held = { group, animation: group.play(newTarget(), make()) }[which];
    run(stage, 2);
    held.pause();
    expectRows(stage, 3, NO_ROWS);
    held.resume();
    stage.step();
    expectRows(stage, 3, rows);
    held.speed = 0;
    expectRows(stage, 3, NO_ROWS);
  });

  test('once it has been taken over, or cancelled', () => {
    const stage = new Stage();
    const target = newTarget();
    for (let frame = 0; frame < 20; frame++) {
      stage.play(target, make());
      stage.step();
    }
    stage.step();
    expect(stage.size).toBe(20);
    expectRows(stage, 3, rows);
    stage.cancel(target);
    expect(movingRows(stage)).toEqual(NO_ROWS);
  });
});
