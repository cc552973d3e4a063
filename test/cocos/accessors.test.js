import { Animate, Animation, TargetedAction, cc } from 'cueframe/cocos';
import { expect, test } from 'vitest';
import { makeNode } from './support.js';

test('an Animate gives its animation, and the index of the frame within its loop', () => {
  const animation = Animation.create(['a', 'b'], 1, 2);
  const animate = Animate.create(animation);
  animate.startWithTarget({ image: null });
  const indices = [0, 0.3, 0.6].map((at) => (animate.update(at), animate.getCurrentFrameIndex()));
  expect(indices).toEqual([0, 1, 0]);
  expect(animate.getAnimation()).toBe(animation);
});

test('a TargetedAction gives the target that it forces', () => {
  const other = makeNode();
  expect(TargetedAction.create(other, cc.delayTime(1)).getForcedTarget()).toBe(other);
});

test('the target and the original target are set apart from each other', () => {
  const [action, first, second] = [cc.delayTime(1), makeNode(), makeNode()];
  action.setTarget(first);
  action.setOriginalTarget(second);
  expect(action.getTarget()).toBe(first);
  expect(action.getOriginalTarget()).toBe(second);
});
