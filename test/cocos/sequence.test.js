import { CueframeError } from 'cueframe';
import {
  ActionInterval,
  CallFunc,
  DelayTime,
  ExtraAction,
  MoveBy,
  ReverseTime,
  Sequence,
  Spawn,
} from 'cueframe/cocos';
import { describe, expect, test } from 'vitest';
import { size } from '../depth.js';
import { Probe, build, call, column, makeNode, move, record, started, ticks } from './support.js';

/** Probes named a, b, c, … with these durations, and their log. */
function probes(...durations) {
  const log = [];
  return [durations.map((seconds, i) => new Probe('abcdef'[i], seconds, log)), log];
}

const stepRight = () => MoveBy.create(1, { x: 1, y: 0 });

describe('creating', () => {
  test.each([
    ['two actions', ([a, b]) => Sequence.createWithTwoActions(a, b)],
    ['a list', ([a, b]) => Sequence.create(a, b)],
    ['a list that closes with null', ([a, b]) => Sequence.create(a, b, null)],
    ['an array', (both) => Sequence.create(both)],
    ['a variable list', ([a, b]) => Sequence.createWithVariableList(a, [b, null])],
  ])('%s makes a sequence as long as their sum', (_way, make) => {
    const [children, log] = probes(1, 3);
    const sequence = started(make(children));
    sequence.update(0.625);
    expect(sequence.getDuration()).toBe(4);
    expect(log).toEqual(['a start', 'a 1', 'a stop', 'b start', 'b 0.5']);
  });

  test('one child alone plays, and so does one beside an ExtraAction', () => {
    for (const sequence of [
      Sequence.create(stepRight()),
      Sequence.create(stepRight(), ExtraAction.create()),
    ]) {
      expect(column(record(sequence, ticks(2, 0.5)), 'x')).toEqual([0, 0.5, 1]);
    }
  });

  test('changing the array afterwards changes nothing', () => {
    const children = [stepRight(), stepRight(), null];
    const sequence = Sequence.create(children);
    expect(children.splice(0)).toHaveLength(3);
    expect(record(sequence, [0, 9])[1].x).toBe(2);
  });

  test.each([
    [() => Sequence.create(), /at least one action/],
    [() => Sequence.create([]), /at least one action/],
    [
      () => Sequence.create(stepRight(), null, stepRight()),
      /child 2 must be a Cocos action, not null/,
    ],
    [() => Sequence.create(stepRight(), undefined), /child 2 .* not undefined/],
    [() => Sequence.createWithTwoActions(stepRight(), null), /child 2 .* not null/],
    [() => Sequence.createWithVariableList(stepRight(), stepRight()), /rest must be an array/],
    [() => Sequence.create(stepRight().speed(2)), /Speed.*outermost/],
    [
      () => Spawn.create(stepRight(), stepRight().repeatForever()),
      /RepeatForever, which never ends/,
    ],
    [() => Sequence.create(stepRight()).startWithTarget(null), /target must be an object/],
    [() => Sequence.create(stepRight()).update(0.5), /has not started/],
    [() => started(Sequence.create(stepRight())).update(NaN), /progress .* not NaN/],
    [() => started(Sequence.create(stepRight())).step(NaN), /seconds .* not NaN/],
  ])('misuse %# is refused by name', (misuse, message) => {
    expect(misuse).toThrow(CueframeError);
    expect(misuse).toThrow(message);
  });
});

describe("a user's subclass sees the engine's calls", () => {
  test('children that are jumped over are started, finished and stopped in order', () => {
    const [children, log] = probes(1, 0, 1, 2);
    const sequence = started(Sequence.create(children));
    expect(log).toEqual([]);
    sequence.update(0.125);
    sequence.update(0.75);
    sequence.stop();
    sequence.stop();
    expect(log.join(', ')).toBe(
      'a start, a 0.5, a 1, a stop, b start, b 1, b stop, c start, c 1, c stop, d start, d 0.5, d stop',
    );
  });

  test('a child begins exactly at its start', () => {
    const [children, log] = probes(0.1, 0.2, 0.3);
    record(Sequence.create(children), ticks(3, 0.1));
    expect(log.slice(-2)).toEqual(['c start', 'c 0']);
  });

  test('going backwards updates each later child to 0 and stops it', () => {
    const [children, log] = probes(1, 1, 2);
    const sequence = started(Sequence.create(children));
    sequence.update(0.75);
    log.length = 0;
    sequence.update(0.125);
    expect(log.join(', ')).toBe('c 0, c stop, b start, b 0, b stop, a start, a 0.5');
  });

  test('a child that says it is done gets no more updates until it is left', () => {
    const [[a, b], log] = probes(1, 1);
    a.isDone = () => true;
    const sequence = started(Sequence.create(a, b));
    for (const progress of [0.1, 0.2, 0.5]) sequence.update(progress);
    expect(log.join(', ')).toBe('a start, a 0.2, a 1, a stop, b start, b 0');
  });

  test('one that reads its start value is right backwards too, with no clone() of its own', () => {
    class Grow extends ActionInterval {
      startWithTarget(target) {
        super.startWithTarget(target);
        this.from = target.x;
      }
      update(progress) {
        this.getTarget().x = this.from + 10 * progress;
      }
    }
    const back = ReverseTime.create(Sequence.create(new Grow(1), new Grow(1)));
    expect(column(record(back, ticks(4, 0.5)), 'x')).toEqual([20, 15, 10, 5, 0]);
  });
});

describe('the life cycle', () => {
  test('the first step is time zero, and isDone follows the last', () => {
    const sequence = started(Sequence.create(stepRight(), stepRight()));
    const seen = [9, 1, 1].map((seconds) => {
      sequence.step(seconds);
      return [sequence.getElapsed(), sequence.isDone()];
    });
    expect(seen).toEqual([
      [0, false],
      [1, false],
      [2, true],
    ]);
  });

  test('one action may stand in a sequence twice, in either direction', () => {
    const node = makeNode();
    const turn = build(['RotateBy', 1, 10]);
    const sequence = started(Sequence.create(turn, turn), node);
    const seen = [1, 0.25, 0.75, 0].map((progress) => (sequence.update(progress), node.rotation));
    expect(seen).toEqual([20, 5, 15, 0]);
  });

  test('going back over an instant undoes what it wrote', () => {
    const node = makeNode();
    const tree = ['Sequence', move(1, 10), ['Sequence', ['Place', [50, 5]], ['Hide'], move(1, 10)]];
    const sequence = started(build(tree), node);
    const seen = [1, 0.25, 0.75].map((t) => (sequence.update(t), [node.x, node.y, node.visible]));
    expect(seen).toEqual([
      [60, 5, false],
      [5, 0, true],
      [55, 5, false],
    ]);
  });

  test.each([Sequence, Spawn])('a callback that stops its %o ends the update', (Parent) => {
    const calls = [];
    const parent = Parent.create(
      CallFunc.create(() => parent.stop()),
      build(call(), calls),
    );
    started(parent).update(1);
    expect([calls, parent.getTarget()]).toEqual([[], null]);
  });

  test.each([Sequence, Spawn])('a callback that restarts its %o begins a fresh play', (Parent) => {
    const node = makeNode();
    let restarts = 1;
    const restart = CallFunc.create(() => restarts-- && parent.startWithTarget(node));
    const parent = started(
      Parent.create(Sequence.create(DelayTime.create(1), restart), stepRight()),
      node,
    );
    parent.step(0);
    parent.step(5);
    expect([node.x, parent.isDone()]).toEqual([0, false]);
  });
});

describe('the update hook', () => {
  test('sees the children that were passed to create, and nothing else', () => {
    const [[a, b, c]] = probes(1, 1, 2);
    const inner = Sequence.create(a, b);
    const seen = [];
    for (const sequence of [Sequence.create(inner, c), Sequence.create(c)]) {
      sequence.setUpdateHook(
        (progress, action) => void seen.push([progress, [inner, c].indexOf(action)]),
      );
      started(sequence).update(0.25);
      sequence.update(1);
    }
    expect(seen).toEqual([
      [0.5, 0],
      [1, 0],
      [1, 1],
      [0.25, 1],
      [1, 1],
    ]);
  });

  test('takes an update over by returning true, in both directions', () => {
    const [[a, b], log] = probes(1, 1);
    const sequence = started(Sequence.create(a, b));
    sequence.setUpdateHook((_progress, action) => action === b);
    sequence.update(0.75);
    sequence.update(0.25);
    sequence.setUpdateHook(null);
    sequence.update(1);
    expect(log.join(', ')).toBe(
      'a start, a 1, a stop, b start, b stop, a start, a 0.5, a 1, a stop, b start, b 1',
    );
  });

  test('works in the middle of a deep nest', () => {
    let sequence = stepRight();
    for (let level = 0; level < 100; level++) {
      const last = stepRight();
      sequence = Sequence.create(sequence, last);
      if (level === 50) sequence.setUpdateHook((_progress, action) => action === last);
    }
    expect(record(sequence, [0, 999])[1].x).toBe(100);
  });
});

describe('length and depth', () => {
  const COUNT = size({ quick: 12_000, long: 50_000 });
  const shapes = [
    ['flat', (all) => Sequence.create(all)],
    ['spread', (all) => Sequence.create(...all)],
    ['left-nested', (all) => all.reduce((left, next) => Sequence.createWithTwoActions(left, next))],
    ['right-nested', (all) => all.reduceRight((right, next) => Sequence.create(next, right))],
  ];

  test.each(shapes)('a very long %s sequence plays, rewinds, clones and reverses', (_, shape) => {
    const sequence = shape(Array.from({ length: COUNT }, stepRight));
    const node = makeNode();
    started(sequence, node).update(1);
    expect(node.x).toBe(COUNT);
    sequence.update(0.25);
    expect(node.x).toBe(COUNT / 4);
    expect(record(sequence.clone(), [0, COUNT])[1]).toMatchObject({ x: COUNT, done: true });
    expect(record(sequence.reverse(), [0, COUNT])[1].x).toBe(-COUNT);
  });

  test.each(shapes)('a frame of a %s sequence runs no deeper for its length', (_, shape) => {
    const depthOfFirstCall = (count) => {
      let depth;
      const measure = CallFunc.create(() => (depth = new Error().stack.split('\n').length));
      const limit = Error.stackTraceLimit;
      Error.stackTraceLimit = Infinity;
      started(shape([measure, ...Array.from({ length: count }, stepRight)])).step(0);
      Error.stackTraceLimit = limit;
      return depth;
    };
    expect(depthOfFirstCall(5000)).toBe(depthOfFirstCall(50));
  });

  test('a frame touches only the child that is playing', () => {
    const touched = new Set();
    const watch = (index) =>
      new Proxy(stepRight(), { get: (action, key) => (touched.add(index), action[key]) });
    const sequence = started(Sequence.create(Array.from({ length: 1000 }, (_, i) => watch(i))));
    sequence.update(0.5004);
    touched.clear();
    sequence.update(0.5008);
    expect([...touched]).toEqual([500]);
  });

  test('a spawn of 5,000 ever longer children needs no deep stack', () => {
    const children = Array.from({ length: 5000 }, (_, i) => MoveBy.create(i + 1, { x: 1, y: 0 }));
    expect(record(Spawn.create(children), [0, 2500, 2500])[2].x).toBeCloseTo(5000, 6);
  });
});
