import {
  Actor,
  Stage,
  call,
  checkpoint,
  defineMoves,
  repeat,
  sequence,
  wait,
  yoyo,
} from 'cueframe';
import { cc, fromCocos } from 'cueframe/cocos';
import { expect, test } from 'vitest';
import traces from './fixtures/traces.json' with { type: 'json' };
import { build, makeNode, record, ticks } from './support.js';

function play(action, node = makeNode()) {
  const stage = new Stage({ fps: 8 });
  const animation = stage.play(node, action);
  const step = (count = 1) => {
    while (count--) stage.step();
    return node;
  };
  return { stage, animation, node, step };
}

const corner = () => cc.sequence(cc.moveBy(1, 8, 0), cc.moveBy(1, 0, 8));

const playable = traces.filter(({ name, quirk }) => quirk !== 'Q6' && name !== 'speed/zero');
test.each(playable.map((trace) => [trace.name, trace]))(
  'after tick k, %s stands where a manager has it after k counted steps',
  (_name, { tree, start }) => {
    const [first, ...expected] = record(tree, ticks(40, 0.125), start);
    expected[0].calls.unshift(...first.calls);
    const calls = [];
    const { step, animation } = play(fromCocos(build(tree, calls)), makeNode(start));
    for (const frame of expected) {
      const actual = { ...step(), calls: calls.splice(0), done: animation.state === 'finished' };
      const close = (value) => (typeof value === 'number' ? expect.closeTo(value, 6) : value);
      expect(actual).toEqual(
        Object.fromEntries(Object.entries(frame).map(([key, value]) => [key, close(value)])),
      );
    }
  },
);

test('one action plays on many targets at once, and leaves the original alone', () => {
  const original = corner();
  const action = fromCocos(original);
  const { stage, step, node } = play(action);
  const late = makeNode({ x: 100 });
  step(8);
  stage.play(late, action);
  step(4);
  expect([node, late]).toMatchObject([
    { x: 8, y: 4 },
    { x: 104, y: 0 },
  ]);
  expect(original.getOriginalTarget()).toBeNull();
});

test('its duration takes in a speed, and is endless for what never ends', () => {
  const actions = [corner(), corner().speed(4), corner().repeatForever(), cc.follow({}), cc.show()];
  expect(actions.map((action) => fromCocos(action).duration)).toEqual([
    2,
    0.5,
    Infinity,
    Infinity,
    0,
  ]);
  expect(() => fromCocos(corner().speed(0))).toThrow(/speed must be above 0/);
  expect(() => fromCocos(wait(1))).toThrow(/must be a Cocos action/);
});

test('it composes with core actions', () => {
  const seen = [];
  const note = call(({ x, y }) => seen.push([x, y]));
  play(sequence(repeat(fromCocos(corner()), 2), note, yoyo(fromCocos(corner())), note)).step(64);
  expect(seen).toEqual([
    [16, 16],
    [16, 16],
  ]);
});

test('an actor plays it as a move', () => {
  const [stage, node] = [new Stage(), makeNode()];
  const moves = defineMoves({
    idle: { action: repeat(wait(1)) },
    dash: { action: fromCocos(corner()) },
  });
  const actor = new Actor(stage, node, { moves, rest: 'idle' });
  actor.play('dash');
  stage.step(2);
  expect([node.x, node.y, actor.current]).toEqual([8, 8, 'idle']);
});

test('a checkpoint refuses it by name while it plays', () => {
  const { stage, step } = play(fromCocos(corner()));
  step();
  expect(() => checkpoint(stage)).toThrow(/fromCocos/);
});

test('cancelling stops the action, so a blink is undone', () => {
  const { step, animation, node } = play(fromCocos(cc.blink(2, 1)));
  expect(step().visible).toBe(false);
  animation.cancel();
  expect(node.visible).toBe(true);
});

test('a callback that cancels the animation ends the Cocos action at once', () => {
  const quit = cc.callFunc(() => animation.cancel());
  const { step, animation } = play(
    fromCocos(cc.sequence(quit, cc.place(5, 5), corner()).repeatForever()),
  );
  expect(step(4).x).toBe(0);
});

test.each([
  [
    'an ended step',
    () => sequence(wait(1), fromCocos(cc.sequence(cc.place(1, 1), corner())), wait(9)),
  ],
  ['an endless one', () => sequence(wait(1), fromCocos(corner().repeatForever()))],
  ['an instant', () => sequence(wait(1), fromCocos(cc.place(3, 3)), wait(9))],
])('seeking back and forth over %s gives what plain play gives', (_kind, make) => {
  const { animation, node } = play(make());
  for (const seconds of [6.5, 2.5, 1.5, 8, 0.5, 2.25, 7]) {
    animation.seek(seconds);
    const { x, y } = play(make()).step(seconds * 8);
    expect(node, `at ${seconds} s`).toMatchObject({
      x: expect.closeTo(x, 9),
      y: expect.closeTo(y, 9),
    });
  }
});
