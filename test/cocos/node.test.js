import { ActionManager, Animation, cc, mapNodes, nodeOf } from 'cueframe/cocos';
import { expect, onTestFinished, test } from 'vitest';
import { record } from './support.js';

/** A node of another engine: y points down, and nothing can be added to it. */
class Sprite {
  position = { x: 0, y: 0 };
  texture = 'idle';
  attached = true;
  constructor() {
    Object.seal(this);
  }
}
class Hero extends Sprite {}

const viewOf = (sprite) => ({
  get x() {
    return sprite.position.x;
  },
  set x(value) {
    sprite.position.x = value;
  },
  get y() {
    return -sprite.position.y;
  },
  set y(value) {
    sprite.position.y = -value;
  },
  get image() {
    return sprite.texture;
  },
  set image(value) {
    sprite.texture = value;
  },
  removeFromParent: () => (sprite.attached = false),
});

test('actions write through the view, while callbacks and the manager deal in the target', () => {
  onTestFinished(mapNodes(Sprite, viewOf));
  const [hero, pet, manager] = [new Hero(), new Sprite(), new ActionManager()];
  let called;
  const action = cc.sequence(
    cc.moveBy(1, 3, 4),
    cc.targetedAction(pet, cc.place(1, 2)),
    cc.animate(Animation.createWithSpriteFrames(['run'], 1)),
    cc.callFunc((target) => (called = target)),
    cc.removeSelf(),
  );
  manager.addAction(action, hero);
  manager.addAction(cc.delayTime(99), hero);
  expect(manager.getNumberOfRunningActionsInTarget(hero)).toBe(2);
  manager.update(0);
  manager.update(2);
  expect(called).toBe(hero);
  expect(hero).toMatchObject({ position: { x: 3, y: -4 }, texture: 'run', attached: false });
  expect(pet.position).toEqual({ x: 1, y: -2 });
  expect(manager.getNumberOfRunningActions()).toBe(0);
});

test('the nearest mapping wins, a view is made once, and a mapping can be undone', () => {
  const [hero, own] = [new Hero(), { x: 1 }];
  const undo = [mapNodes(Sprite, viewOf), mapNodes(hero, () => own)];
  expect(nodeOf(hero)).toBe(own);
  undo.pop()();
  expect(nodeOf(hero)).toHaveProperty('image', 'idle');
  expect(nodeOf(hero)).toBe(nodeOf(hero));
  undo.pop()();
  expect(nodeOf(hero)).toBe(hero);
});

test('depth is left out on a node that has none', () => {
  const [frame] = record(cc.spawn(cc.moveBy(0, { x: 1, y: 1, z: 1 }), cc.scaleTo(0, 2)), [0]);
  expect(frame).toMatchObject({ x: 1, scaleY: 2 });
  expect(frame).not.toHaveProperty('z');
  expect(frame).not.toHaveProperty('scaleZ');
});
