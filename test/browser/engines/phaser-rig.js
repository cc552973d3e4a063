import { Stage } from 'cueframe';
import * as adapter from 'cueframe/phaser';
import { SIZE } from './art.js';
import { display } from './display.js';

export async function start(Phaser, renderer, config) {
  const stage = new Stage();
  let scene, detach;
  const game = new Phaser.Game({
    type: Phaser[renderer],
    width: SIZE,
    height: SIZE,
    // Not pixelArt, under which the canvas renderer draws every image half a pixel too large.
    render: { antialias: false, roundPixels: false },
    banner: false,
    audio: { noAudio: true },
    physics: { default: 'arcade' },
    scene: {
      create() {
        scene = this.sys.scene;
        detach = adapter.attach(stage, this);
      },
    },
    ...config,
  });
  await display.runUntil(() => scene);
  const textureOf = (canvas) => game.textures.addCanvas(crypto.randomUUID(), canvas);
  return {
    stage,
    game,
    scene,
    adapter,
    Phaser,
    version: Phaser.VERSION,
    detach: () => detach(),
    showSheet: (sheet, canvases) => adapter.showSheet(sheet, canvases.map(textureOf)),
    add(x, y, parent) {
      const sprite = scene.add.sprite(x, y, '__DEFAULT');
      parent?.add(sprite);
      return sprite;
    },
    addGroup: () => scene.add.container(),
    destroy: (object) => object.destroy(),
    shutDown: () => game.scene.stop(scene),
    mapCocosNodes: (show) => adapter.mapCocosNodes(Phaser, { show, height: SIZE }),
    tinted: (tint) => ({ tint }),
    tintOf: (sprite) => sprite.tintTopLeft,
    moved: (x) => ({ x }),
  };
}
