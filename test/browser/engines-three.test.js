import { describe, expect, test } from 'vitest';
import { usesLowest } from '../adapters/engine-versions.js';
import { useEngines } from './engines/site.js';

const { inEngine } = useEngines();

describe('a Sprite', () => {
  test('with large art is drawn while its middle is off the screen', async () => {
    const drawn = await inEngine('three.js sprites', (rig, { art, display, gridSheet }) => {
      const sheet = gridSheet({ width: 64, height: 64, cellWidth: 64, cellHeight: 64 });
      const show = rig.showSheet(sheet, [art.paint(Array(64).fill('R'.repeat(64)))]);
      show(rig.add(-30, 16), '0');
      display.run();
      return art.look(0, 16, 3);
    });
    expect(drawn).toBe('RR.');
  });

  test('with no sheet is flipped by Cocos actions too, and no other sprite is', async () => {
    const drawn = await inEngine('three.js sprites', (rig, { art, cocos, display }) => {
      rig.mapCocosNodes();
      const sprites = [rig.add(9, 3), rig.add(11, 3)];
      for (const sprite of sprites) {
        sprite.material.map = rig.textureOf(art.paint(['RG', 'BY']));
        sprite.scale.set(2, 2, 1);
      }
      rig.stage.play(sprites[0], cocos.fromCocos(cocos.FlipX.create(true)));
      display.run(2);
      return art.look(8, 2, 4, 2);
    });
    expect(drawn).toBe('GRRG\nYBBY');
  });
});

test.for(['three.js', 'three.js sprites'])(
  'in %s, Cocos flips and a negative scale mirror the art, through a change of image',
  async (engine) => {
    const drawn = await inEngine(engine, (rig, { art, cocos, display, gridSheet }) => {
      const { Animate, Animation, FlipX, FlipY, cc, fromCocos } = cocos;
      const sheet = gridSheet({ width: 4, height: 2, cellWidth: 2, cellHeight: 2 });
      rig.mapCocosNodes(rig.showSheet(sheet, [art.paint(['RGCM', 'BYWO'])]));
      const sprite = rig.add(10, 4);
      const animate = (image) => Animate.create(Animation.create([image], 0.1));
      return [
        animate('0'),
        FlipX.create(true),
        animate('1'),
        FlipY.create(true),
        FlipX.create(false),
        cc.scaleTo(0.1, -1, -1),
        cc.rotateBy(0.1, 90),
      ].map((action) => {
        rig.stage.play(sprite, fromCocos(action));
        display.run(7);
        return art.look(9, 3, 2, 2).replace('\n', ' ');
      });
    });
    expect(drawn).toEqual(['RG BY', 'GR YB', 'MC OW', 'OW MC', 'WO CM', 'MC OW', 'OM WC']);
  },
);

describe('the loop', () => {
  test('attaching again inside a callback draws once a frame', async () => {
    const draws = await inEngine('three.js', (rig, { call, display }) => {
      let count = 0;
      const again = () => {
        rig.detach();
        rig.adapter.attach(rig.stage, rig.renderer, { draw: () => count++ });
      };
      rig.stage.play({}, call(again));
      display.run(3);
      count = 0;
      display.run(10);
      return count;
    });
    expect(draws).toBe(10);
  });

  test('detaching inside a callback stops it, and a later attach draws once a frame', async () => {
    const result = await inEngine('three.js', async (rig, { call, display }) => {
      rig.stage.play({}, call(rig.detach));
      display.run(3);
      await Promise.resolve();
      const requests = display.waiting;
      let count = 0;
      rig.adapter.attach(rig.stage, rig.renderer, { draw: () => count++ });
      display.run(10);
      return [requests, count];
    });
    expect(result).toEqual([0, 10]);
  });

  test('a loop that the game sets as it detaches is left running', async () => {
    const calls = await inEngine('three.js', async (rig, { call, display }) => {
      let count = 0;
      const takeOver = () => {
        rig.detach();
        rig.renderer.setAnimationLoop(() => count++);
      };
      rig.stage.play({}, call(takeOver));
      display.run(3);
      await Promise.resolve();
      count = 0;
      display.run(10);
      return count;
    });
    expect(calls).toBe(10);
  });

  // The lowest version has no WebGPURenderer in its builds.
  test.skipIf(usesLowest)('WebGPURenderer may call it with no time, as on leaving XR', async () => {
    const result = await inEngine('three.js', async (rig, { Stage, display, loadWebGpu }) => {
      const renderer = new (await loadWebGpu()).WebGPURenderer({ forceWebGL: true });
      await renderer.init();
      const [stage, times] = [new Stage(), []];
      rig.adapter.attach(stage, renderer, { draw: (time) => times.push(time) });
      display.run(2, 110);
      // What the renderer does as a session ends.
      renderer._animation.stop();
      renderer._animation.start();
      display.run(1, 110);
      return [stage.frame, times.map(Number.isFinite)];
    });
    expect(result).toEqual([13, [true, true, true, true]]);
  });
});
