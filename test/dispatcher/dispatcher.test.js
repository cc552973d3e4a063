import { AnimationDispatcher, Stage, call } from 'cueframe';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../depth.js';
import { expectRefusal, run } from '../support.js';

function item(log, name, nextActionFrame, more = {}) {
  return { nextActionFrame, doAction: () => log.push(name), needToPushBack: () => false, ...more };
}

function enter(dispatcher, frames) {
  for (let count = 0; count < frames; count++) dispatcher.enterFrame();
}

/** The reference model: one list, kept sorted by due frame. */
class SortedList {
  list = [];

  constructor({ frame }) {
    this.frame = frame;
  }

  get size() {
    return this.list.length;
  }

  add(item) {
    this.list = this.list.filter((entry) => entry.item !== item);
    this.list.push({ item, due: Math.max(item.nextActionFrame, this.frame + 1) });
    this.list.sort((a, b) => a.due - b.due);
  }

  remove(item) {
    this.list = this.list.filter((entry) => entry.item !== item);
    if (item === this.running) this.running = undefined;
  }

  enterFrame() {
    this.frame++;
    while (this.list[0]?.due <= this.frame) {
      const { item } = this.list.shift();
      this.running = item;
      item.doAction();
      if (this.running && item.needToPushBack()) this.add(item);
    }
    this.running = undefined;
  }
}

test('it agrees with a sorted list, with adds and removes from inside doAction, and across 2^32', () => {
  const delay = fc.oneof(
    fc.integer({ min: -2, max: 6 }),
    fc.integer({ min: 4093, max: 4099 }),
    fc.constant(8192),
  );
  const change = fc.record({ adds: fc.boolean(), who: fc.nat(7), delay });
  const orders = fc.array(fc.oneof(change, change, fc.constantFrom(1, 1, 2, 5, 4090)), {
    minLength: 10,
    maxLength: 40,
  });
  const reactions = fc.array(
    fc.record({ changes: fc.array(change, { maxLength: 3 }), again: fc.option(delay) }),
    { size: 'medium' },
  );
  const firstFrame = fc.constantFrom(0, -3, 2 ** 31 - 3, 2 ** 32 - 4, 2 ** 32 - 4096, 2 ** 52);

  const play = (Dispatcher, frame, orders, [...reactions]) => {
    const dispatcher = new Dispatcher({ frame });
    const log = [];
    const apply = ({ adds, who, delay }) => {
      if (adds) items[who].nextActionFrame = dispatcher.frame + delay;
      dispatcher[adds ? 'add' : 'remove'](items[who]);
    };
    const items = Array.from({ length: 8 }, (_, who) => ({
      doAction() {
        log.push([who, dispatcher.frame, dispatcher.size]);
        const { changes = [], again = null } = reactions.shift() ?? {};
        changes.forEach(apply);
        this.again = again !== null;
        if (this.again) this.nextActionFrame = dispatcher.frame + again;
      },
      needToPushBack() {
        return this.again;
      },
    }));
    for (const order of orders) {
      if (typeof order === 'number') enter(dispatcher, order);
      else apply(order);
      log.push(dispatcher.size);
    }
    return log;
  };
  const property = fc.property(firstFrame, orders, reactions, (...args) => {
    expect(play(AnimationDispatcher, ...args)).toEqual(play(SortedList, ...args));
  });
  fc.assert(property, { seed: 2026, numRuns: runs({ quick: 100, long: 500 }) });
});

test('null is ignored, and so is removing what was never added', () => {
  const dispatcher = new AnimationDispatcher();
  dispatcher.add(null);
  dispatcher.remove(null);
  dispatcher.remove(item([], 'a', 1));
  expect([dispatcher.frame, dispatcher.size, dispatcher.nextActiveFrame()]).toEqual([0, 0, null]);
});

test('nextActiveFrame takes out what is due by now, earliest first, without running it', () => {
  const log = [];
  const dispatcher = new AnimationDispatcher({ frame: 10 });
  const [a, b, gone, later] = [
    item(log, 'a', 10),
    item(log, 'b', 4),
    item(log, 'gone', 1),
    item(log, 'later', 11),
  ];
  for (const each of [a, later, gone, b]) dispatcher.add(each);
  dispatcher.remove(gone);
  expect([1, 2, 3].map(() => dispatcher.nextActiveFrame())).toEqual([b, a, null]);
  dispatcher.enterFrame();
  expect(log).toEqual(['later']);
});

test('inside a frame, nextActiveFrame takes the next of that frame', () => {
  const log = [];
  const dispatcher = new AnimationDispatcher();
  const stolen = item(log, 'stolen', 1);
  dispatcher.add(item(log, 'thief', 1, { doAction: () => log.push(dispatcher.nextActiveFrame()) }));
  dispatcher.add(stolen);
  dispatcher.enterFrame();
  expect(log).toEqual([stolen]);
});

test('an item that throws is dropped, and the frame completes first', () => {
  const log = [];
  const dispatcher = new AnimationDispatcher();
  const thrower = () =>
    item(log, '', 1, {
      doAction() {
        dispatcher.add(this);
        throw new Error('boom');
      },
      needToPushBack: () => true,
    });
  for (const each of [thrower(), item(log, 'a', 1), thrower()]) dispatcher.add(each);
  expect(() => dispatcher.enterFrame()).toThrow(AggregateError);
  expect([log, dispatcher.size]).toEqual([['a'], 0]);
});

test('a bad frame is refused, and leaves the item where it was', () => {
  const log = [];
  const dispatcher = new AnimationDispatcher();
  const waiting = item(log, 'a', 2);
  dispatcher.add(waiting);
  for (const bad of [NaN, 1.5, 2 ** 53, '3', undefined]) {
    waiting.nextActionFrame = bad;
    expectRefusal(() => dispatcher.add(waiting), 'nextActionFrame');
  }
  expectRefusal(() => dispatcher.add({ nextActionFrame: 1 }), 'doAction');
  expectRefusal(() => new AnimationDispatcher({ frame: 0.5 }), '0.5');
  enter(dispatcher, 2);
  expect(log).toEqual(['a']);
});

test('a frame cannot be entered inside another, or on behalf of a stage', () => {
  const dispatcher = new AnimationDispatcher();
  dispatcher.add(item([], '', 1, { doAction: () => dispatcher.enterFrame() }));
  expectRefusal(() => dispatcher.enterFrame(), 'inside a frame');
  expectRefusal(() => new Stage().dispatcher.enterFrame(), "a stage's dispatcher");
});

test("a stage's tick runs its animations, then its dispatcher, then onTick, all on one frame", () => {
  const log = [];
  const stage = new Stage();
  run(stage, 2);
  stage.onTick((frame) => log.push(`tick ${frame}`));
  stage.dispatcher.add(item(log, 'item', 3));
  stage.play(
    {},
    call(() => log.push(`call ${stage.dispatcher.frame}`)),
  );
  stage.step();
  expect(log).toEqual(['call 3', 'item', 'tick 3']);
});
