import { CueframeError } from 'cueframe';
import * as cocos from 'cueframe/cocos';
import { describe, expect, test } from 'vitest';
import { build, column, makeNode, move, record, started, ticks } from './support.js';

const { ActionEase, ActionTween, Animate, Animation, AnimationFrame, Follow, cc } = cocos;
const end = (action, start) => record(action, [0, 99], start)[1];

describe('actions that no trace covers', () => {
  const depth = { z: 1, scaleZ: 2, rotationX: 0, rotationY: 0 };
  test.each([
    [cc.moveBy(1, { x: 1, y: 2, z: 3 }), depth, { x: 1, y: 2, z: 4 }],
    [cc.moveTo(1, { x: 1, y: 2, z: 3 }), depth, { z: 3 }],
    [cc.scaleBy(1, 2, 3, 4).reverse(), depth, { scaleX: 0.5, scaleZ: 0.5 }],
    [cc.rotateBy(1, { x: 1, y: 2, z: 3 }), depth, { rotationX: 1, rotationY: 2, rotation: 3 }],
    [
      cc.rotateTo(1, 10, 350),
      { rotationSkewX: 0, rotationSkewY: 0 },
      { rotationSkewX: 10, rotationSkewY: -10 },
    ],
    [cc.rotateBy(1, 30, 30), {}, { rotation: 30 }],
    [cc.resizeTo(1, cc.size(5, 6)), { width: 1, height: 1 }, { width: 5, height: 6 }],
    [cc.resizeBy(1, cc.size(5, 6)).reverse(), { width: 9, height: 9 }, { width: 4, height: 3 }],
    [cc.progressTo(1, 150), { percentage: 20 }, { percentage: 100 }],
    [cc.progressFromTo(1, 10, 90).reverse(), { percentage: 0 }, { percentage: 10 }],
    [cc.tintTo(1, { r: 1, g: 2, b: 3 }), {}, { r: 1, g: 2, b: 3 }],
    [cc.flipX(true), { flippedX: false }, { flippedX: true }],
    [cc.flipY(true).reverse(), { flippedY: true }, { flippedY: false }],
    [cc.actionTween(1, 'mana', 3, 8).reverse(), { mana: 0 }, { mana: 3 }],
    [cc.catmullRomTo(1, [cc.p(4, 5)]), {}, { x: 4, y: 5 }],
    [cc.catmullRomTo(1, [cc.p(4, 5), cc.p(9, 9)]).reverse(), {}, { x: 4, y: 5 }],
    [cc.reverseTime(cc.moveBy(1, 5, 0)).reverse(), {}, { x: 5 }],
  ])('action %# and its clone end where they should', (action, start, goal) => {
    expect(end(action, start)).toMatchObject(goal);
    expect(end(action.clone(), start)).toMatchObject(goal);
  });

  test('ActionFloat and ActionTween hand on their value', () => {
    const seen = [];
    record(
      cc.actionFloat(1, 2, 4, (value) => seen.push(value)),
      ticks(2, 0.5),
    );
    record(ActionTween.create(1, 'k', 2, 4), [0], {
      updateTweenAction: (...args) => seen.push(args),
    });
    expect(seen).toEqual([2, 3, 4, [2, 'k']]);
  });

  test('TargetedAction plays on its own target, in reverse too', () => {
    const other = makeNode();
    expect(end(cc.targetedAction(other, cc.moveBy(1, 5, 0)).reverse()).x).toBe(0);
    expect(other.x).toBe(-5);
  });

  test("a fade's reverse returns to where that fade began", () => {
    const fade = cc.fadeOut(1);
    const thereAndBack = cc.sequence(fade, fade.reverse());
    expect(column(record(thereAndBack, ticks(2, 1), { opacity: 100 }), 'opacity')).toEqual([
      100, 0, 100,
    ]);
  });

  test('a move stacks with what the game does to the position', () => {
    const node = makeNode();
    const action = started(cc.moveBy(1, 10, 0), node);
    action.update(0.5);
    node.x += 100;
    action.update(1);
    expect(node.x).toBe(110);
  });

  test('Speed changes as it plays, and can rewind', () => {
    const node = makeNode();
    const action = started(cc.speed(cc.moveBy(1, 8, 0).repeat(4), 2), node);
    for (const seconds of [0, 1.25]) action.step(seconds);
    action.setSpeed(-1);
    action.step(2);
    expect([node.x, action.getSpeed()]).toEqual([4, -1]);
  });

  test('a repeat that is stepped forgets old passes, and says so when asked to go back to them', () => {
    const node = makeNode();
    const action = started(cc.moveBy(1, 1, 0).repeat(2 ** 30), node);
    for (const seconds of [0, 1000, -200]) action.step(seconds);
    expect(node.x).toBeCloseTo(800, 6);
    expect(() => action.step(-200)).toThrow(/more than 256 passes/);
  });

  test('a repeat of very many passes catches up without remembering them all', () => {
    const node = makeNode();
    const action = started(cc.moveBy(1, 1, 0).repeat(100_001), node);
    action.update(1);
    expect(node.x).toBe(100_001);
    expect(() => action.update(0)).toThrow(/more than 256 passes/);
  });

  test('a clone keeps its class, and drops the tag, the flags and the play', () => {
    const action = started(cc.moveBy(1, 1, 1));
    action.setTag(3);
    action.setFlags(1);
    for (const seconds of [0, 2]) action.step(seconds);
    const copy = action.clone();
    expect(copy.description()).toBe('<MoveBy | Tag = -1>');
    expect([copy.getFlags(), copy.getOriginalTarget(), copy.getElapsed(), copy.isDone()]).toEqual([
      0,
      null,
      0,
      false,
    ]);
  });
});

describe('eases', () => {
  const at = (ease, progress) => {
    const node = makeNode();
    started(ease, node).update(progress);
    return node.x;
  };

  test('the rate eases are powers, below 0 too where the power exists', () => {
    for (const rate of [0.01, 0.5, 1, 2, 2.5, 3, 40]) {
      for (const t of [1e-9, 0.01, 0.3, 0.76, 0.999, 1.6]) {
        expect(at(build(['EaseIn', move(1, 1), rate]), t) / t ** rate || 1).toBeCloseTo(1, 10);
      }
    }
    expect(at(build(['EaseIn', move(1, 1), 3]), -0.5)).toBeCloseTo(-0.125, 12);
  });

  test('a rate or a period can be changed later', () => {
    const rated = build(['EaseIn', move(1, 1), 2]);
    rated.setRate(1);
    expect([rated.getRate(), at(rated, 0.5)]).toEqual([1, expect.closeTo(0.5, 12)]);
    const elastic = build(['EaseElasticOut', move(1, 1)]);
    elastic.setPeriod(0.5);
    expect(at(elastic, 0.25)).toBeCloseTo(1 + 2 ** -2.5, 12);
  });

  test.each([
    ['EaseSineIn', 'EaseSineOut'],
    ['EaseElasticOut', 'EaseElasticIn'],
    ['EaseBounceInOut', 'EaseBounceInOut'],
    ['EaseCubicActionIn', 'EaseCubicActionIn'],
  ])('the reverse of %s is an %s', (name, opposite) => {
    expect(build(['reverse', [name, move(1, 1)]])).toBeInstanceOf(cocos[opposite]);
  });

  test("a user's own ease bends a built-in action", () => {
    class Halve extends ActionEase {
      update(progress) {
        this.getInnerAction().update(progress / 2);
      }
    }
    expect(end(new Halve(cc.moveBy(1, 10, 0)).clone()).x).toBe(5);
  });
});

describe('Animate', () => {
  const images = (action, steps) =>
    record(action, steps, { image: '-' })
      .map(({ image }) => image)
      .join('');
  const abc = (loops) => Animation.createWithSpriteFrames(['a', 'b', 'c'], 0.1, loops);

  test('an image begins exactly at its start, in every loop, and the last one stays', () => {
    expect(images(Animate.create(abc(2)), ticks(7, 0.1))).toBe('abcabccc');
    expect(images(Animate.create(abc(1)).reverse(), ticks(3, 0.1))).toBe('cbaa');
    expect(images(cc.reverseTime(Animate.create(abc(1))), ticks(3, 0.1))).toBe('ccba');
  });

  test('frames last their own units, and the original image can be restored', () => {
    const animation = Animation.create(
      [AnimationFrame.create('a', 3), AnimationFrame.create('b', 1)],
      0.5,
    );
    animation.setRestoreOriginalFrame(true);
    expect(images(Animate.create(animation), ticks(4, 0.5))).toBe('aaab-');
    const back = cc.reverseTime(cc.sequence(Animate.create(animation), cc.delayTime(1)));
    expect(images(back, [0, 1.25, 0.5])).toBe('-ba');
  });

  test("a long step loses no frame's notice", () => {
    const frames = [AnimationFrame.create('a', 1, {}), AnimationFrame.create('b', 1, { hit: 1 })];
    const notices = [];
    const start = { image: '', onFrameDisplayed: (info) => notices.push(info) };
    record(Animate.create(Animation.create(frames, 0.1, 3)), [0, 9], start);
    expect(notices).toEqual([{ hit: 1 }, { hit: 1 }, { hit: 1 }]);
  });
});

describe('Follow', () => {
  const WINDOW = cc.size(100, 50);

  test('keeps the followed node in the middle, until that stops running', () => {
    const hero = makeNode({ x: 30, y: 5 });
    expect(end(Follow.createWithOffset(hero, 1, 2, null, WINDOW))).toMatchObject({
      x: 21,
      y: 22,
      done: false,
    });
    hero.running = false;
    expect(end(Follow.create(hero))).toMatchObject({ x: -30, done: true });
  });

  test('keeps the window within the bounds, and centres a world that is smaller', () => {
    const follow = (x) => end(Follow.create(makeNode({ x }), cc.rect(0, 0, 400, 30), WINDOW));
    expect([0, 200, 999].map(follow)).toMatchObject([{ x: 0, y: 10 }, { x: -150 }, { x: -300 }]);
  });
});

test.each([
  [() => cc.moveBy(-1, 0, 0), /MoveBy: duration .* not -1/],
  [() => cc.delayTime(), /DelayTime: duration .* not undefined/],
  [() => cc.moveTo(1, { x: NaN, y: 0 }), /position\.x .* not NaN/],
  [() => cc.rotateBy(1), /RotateBy: rotation .* not undefined/],
  [() => cc.jumpBy(1, cc.p(), 1, -1), /jumps .* not -1/],
  [() => cc.blink(1, -1), /blinks .* not -1/],
  [() => cc.fadeTo(1, 300), /opacity must be from 0 to 255/],
  [() => cc.bezierBy(1, [cc.p()]), /length must be 3, not 1/],
  [() => cc.catmullRomTo(1, []), /one or more points/],
  [() => cc.repeat(cc.show(), 1.5), /times must be a whole number/],
  [() => cc.repeatForever(cc.show()), /takes no time/],
  [() => cc.delayTime(1).repeatForever().repeat(2), /never ends/],
  [() => cc.animate(null), /must be an Animation/],
  [() => cc.callFunc('hit'), /callback must be a function/],
  [() => cc.delayTime(1).easing(cc.easeSineIn), /such as cc\.easeSineIn\(\)/],
  [() => cocos.EaseIn.create(cc.delayTime(1)), /EaseIn: rate .* not undefined/],
  [() => cocos.EaseSineIn.create(null), /EaseSineIn: action .* not null/],
  [() => cc.sequence(cc.fadeTo(1, 0)).reverse(), /FadeTo has no reverse/],
  [() => started(cc.flipX(true)), /no "flippedX"/],
  [() => started(cc.actionTween(1, 'mana', 0, 1)), /no "mana"/],
  [() => started(cc.fadeIn(1), { opacity: NaN }), /target's opacity .* not NaN/],
])('bad input %# is refused by name', (misuse, message) => {
  expect(misuse).toThrow(CueframeError);
  expect(misuse).toThrow(message);
});
