// What the tests reach through `page.evaluate`.
import { display } from './display.js';
import * as cueframe from 'cueframe';
import * as cocos from 'cueframe/cocos';
import * as sheets from 'cueframe/sheets';
import * as art from './art.js';
import { startDuel } from './duel.js';

const phaser3 = async () => (await import('phaser3')).default;
const phaser = async (namespace, renderer, config) =>
  (await import('./phaser-rig.js')).start(await namespace, renderer, config);

/**
 * Each starts an engine with a stage attached, and gives the same few functions over it:
 * `showSheet(sheet, canvases)`, `add(x, y, parent?)`, `addGroup()`, `destroy(object)`, `detach()`,
 * `shutDown()`, `mapCocosNodes(show)`, `tintOf(sprite)`, and `tinted(rgb)` and `moved(x)`, which make props.
 */
const ENGINES = {
  PixiJS: async (copy) => (await import('./pixi-rig.js')).start(copy),
  'Phaser 3': (config) => phaser(phaser3(), 'WEBGL', config),
  'Phaser 3 on a canvas': (config) => phaser(phaser3(), 'CANVAS', config),
  'Phaser 4': (config) => phaser(import('phaser'), 'WEBGL', config),
  'three.js': async () => (await import('./three-rig.js')).start('Mesh'),
  'three.js sprites': async () => (await import('./three-rig.js')).start('Sprite'),
};

async function start(engine, config) {
  const rig = await ENGINES[engine](config);
  // An engine's first frames have no start to measure from.
  display.run(2, 0.001);
  rig.stage.advance(1 / rig.stage.fps / 2);
  return rig;
}

const loadWebGpu = () => import('three/webgpu');

window.kit = { ...cueframe, ...sheets, cocos, art, display, start, startDuel, loadWebGpu };
