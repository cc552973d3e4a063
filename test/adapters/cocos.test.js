import './navigator.js';
import { Stage } from 'cueframe';
import { ActionManager, Animate, Animation, FlipX, cc, nodeOf } from 'cueframe/cocos';
import * as pixi from 'cueframe/pixi';
import { gridSheet } from 'cueframe/sheets';
import * as three from 'cueframe/three';
import { Container, Sprite, Texture } from 'pixi.js';
import { DataTexture, Group, Mesh, MeshBasicMaterial } from 'three';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectRefusal } from '../support.js';

/** Starts an action, and gives a function that moves it on by some seconds. */
function start(target, action, manager = new ActionManager()) {
  manager.addAction(action, target);
  manager.update(0);
  return (seconds) => manager.update(seconds);
}

const ENGINES = [
  {
    name: 'PixiJS',
    adapter: pixi,
    make: () => new Container().addChild(new Sprite()),
    destroy: (sprite) => sprite.destroy(),
  },
  {
    name: 'three.js',
    adapter: three,
    make: () => new Group().add(new Mesh(undefined, new MeshBasicMaterial())).children[0],
    destroy: (mesh) => three.destroy(new Stage(), mesh),
  },
];

describe.each(ENGINES)('$name', ({ adapter, make, destroy }) => {
  const map = (options) => onTestFinished(adapter.mapCocosNodes(options));

  test('a node reads back exactly what was written, until the game changes it', () => {
    map();
    const target = make();
    const values = { x: 0.1, y: 0.3, rotation: 731.7, scaleX: 3, opacity: 77, r: 1, g: 2, b: 254 };
    expect(Object.assign(nodeOf(target), values)).toMatchObject(values);
    target.position.x = 5;
    expect(nodeOf(target).x).toBe(5);
  });

  test('a flip is kept through a change of scale', () => {
    map();
    const target = make();
    start(target, cc.sequence(FlipX.create(true), FlipX.create(true), cc.scaleTo(1, 3)))(1);
    expect([target.scale.x, target.scale.y]).toEqual([-3, 3]);
    start(target, FlipX.create(false));
    expect(target.scale.x).toBe(3);
  });

  test('RemoveSelf takes a node out of its parent', () => {
    map();
    const target = make();
    start(target, cc.removeSelf());
    expect(target.parent).toBe(null);
  });

  test.each([
    ['in mid-move', 0],
    ['before its first move', 0.75],
  ])("a node destroyed %s loses its manager's actions", (_, delay) => {
    map();
    const [target, manager] = [make(), new ActionManager()];
    const { position } = target;
    const move = cc.moveBy(1, { x: 10, y: 0 });
    const pass = start(target, cc.sequence(cc.delayTime(delay), move), manager);
    pass(0.5);
    const { x } = position;
    destroy(target);
    pass(0.5);
    expect([position.x, manager.getNumberOfRunningActions()]).toEqual([x, 0]);
  });

  test.each(['before', 'after'])(
    'a node destroyed %s a delayed call is added never gets it',
    (when) => {
      map();
      const [target, manager, calls] = [make(), new ActionManager(), []];
      if (when === 'before') destroy(target);
      const later = cc.sequence(
        cc.delayTime(1),
        cc.callFunc(() => calls.push('late')),
      );
      const pass = start(target, later, manager);
      if (when === 'after') destroy(target);
      pass(2);
      expect([calls, manager.getNumberOfRunningActions()]).toEqual([[], 0]);
    },
  );

  test('the mapping can be undone, and bad options are refused', () => {
    adapter.mapCocosNodes()();
    expectRefusal(() => adapter.mapCocosNodes({ show: 1 }), 'show must be a function');
    expectRefusal(() => adapter.mapCocosNodes({ height: NaN }), 'height must be a finite number');
    const target = make();
    expect(nodeOf(target)).toBe(target);
  });
});

function restoring(images) {
  const animation = Animation.create(images, 1);
  animation.setRestoreOriginalFrame(true);
  return Animate.create(animation);
}

test('in PixiJS, y is measured up from a height that may depend on the node', () => {
  onTestFinished(pixi.mapCocosNodes({ height: (node) => (node.parent ? 0 : 600) }));
  const parent = new Container();
  const child = parent.addChild(new Sprite());
  for (const node of [parent, child]) start(node, cc.moveTo(1, { x: 0, y: 50 }))(1);
  expect([parent.y, child.y]).toEqual([550, -50]);
});

test('in PixiJS, a positive skew leans the top to the right and lifts the right side', () => {
  onTestFinished(pixi.mapCocosNodes());
  const sprite = new Sprite();
  start(sprite, cc.skewTo(1, 30, 30))(1);
  expect(sprite.toGlobal({ x: 0, y: -2 }).x).toBeCloseTo(1, 9);
  expect(sprite.toGlobal({ x: 2, y: 0 }).y).toBeCloseTo(-1, 9);
});

test("in PixiJS, Animate restores the texture that a sheet's show replaced", () => {
  const sheet = gridSheet({ width: 1, height: 1, cellWidth: 1, cellHeight: 1 });
  onTestFinished(pixi.mapCocosNodes({ show: pixi.showSheet(sheet, Texture.WHITE) }));
  const sprite = new Sprite();
  const pass = start(sprite, restoring(['0']));
  expect(sprite.texture.label).toBe('0');
  pass(1);
  expect(sprite.texture).toBe(Texture.EMPTY);
});

test('in three.js, Animate needs a show, and restores the geometry and the map', () => {
  const mesh = new Mesh(undefined, new MeshBasicMaterial());
  const { geometry } = mesh;
  onTestFinished(three.mapCocosNodes());
  expectRefusal(() => start(mesh, restoring(['0'])), 'pass a show function');
  expectRefusal(() => start(new Group(), cc.fadeOut(1)), 'no "opacity"');

  const sheet = gridSheet({ width: 1, height: 1, cellWidth: 1, cellHeight: 1 });
  onTestFinished(three.mapCocosNodes({ show: three.showSheet(sheet, new DataTexture()) }));
  const pass = start(mesh, restoring(['0']));
  expect(mesh.geometry.name).toBe('0');
  pass(1);
  expect(mesh.geometry).toBe(geometry);
  expect(mesh.material.map).toBe(null);
});
