import * as cocos from 'cueframe/cocos';
import { expect, test } from 'vitest';
import { callsOf, column, move, record, ticks } from './support.js';

const { cc } = cocos;
const xs = (action) => column(record(action, ticks(8, 0.125)), 'x');
const walk = () => cc.moveBy(1, 100, 0);

test.each(Object.keys(cc).filter((name) => name.startsWith('ease')))(
  'cc.%s moves as its class does, cloned and reversed too',
  (name) => {
    const args =
      { easeIn: [3], easeOut: [3], easeInOut: [3], easeBezierAction: [0, 0.7, 0.1, 1] }[name] ?? [];
    const tree = [`E${name.slice(1)}`, move(1, 100), ...args];
    const action = walk().easing(cc[name](...args));
    expect(xs(action)).toEqual(xs(tree));
    expect(xs(action.clone())).toEqual(xs(tree));
    expect(xs(action.reverse())).toEqual(xs(['reverse', tree]));
  },
);

test('easing changes the action itself, applies several in order, and replaces an earlier call', () => {
  const action = walk();
  action.easing(cc.easeBackIn());
  action.easing(cc.easeIn(2), cc.easeSineOut());
  expect(xs(cc.sequence(action))).toEqual(xs(['EaseIn', ['EaseSineOut', move(1, 100)], 2]));
});

test('an eased sequence still reaches its last call', () => {
  const calls = [];
  const action = cc.sequence(
    walk(),
    cc.callFunc(() => calls.push('end')),
  );
  expect(callsOf(record(action.easing(cc.easeExponentialIn()), [0, 1], {}, calls))).toEqual([
    'end',
  ]);
});

test('repeat, repeatForever, speed and easing chain in any order, and keep the tag', () => {
  const tagged = walk();
  tagged.setTag(5);
  const chained = tagged.speed(2).repeat(2);
  expect([xs(chained).at(-1), chained.getTag()]).toEqual([200, 5]);
  const expected = xs(['Speed', ['RepeatForever', ['EaseIn', move(1, 100), 2]], 3]);
  expect(xs(walk().easing(cc.easeIn(2)).repeatForever().speed(3))).toEqual(expected);
  expect(xs(walk().speed(3).repeatForever().easing(cc.easeIn(2)))).toEqual(expected);
});

test('a point may be given as two numbers', () => {
  const action = cc.sequence(cc.place(1, 2), cc.jumpBy(1, 10, 0, 8, 1));
  expect(record(action, [0, 0.5])[1]).toMatchObject({ x: 6, y: 10 });
});

test('callFunc passes its this, the target and the data', () => {
  const seen = [];
  const self = {
    hit(target, data) {
      seen.push(this, target.x, data);
    },
  };
  record(cc.callFunc(self.hit, self, 'data'), [0], { x: 4 });
  expect(seen).toEqual([self, 4, 'data']);
});
