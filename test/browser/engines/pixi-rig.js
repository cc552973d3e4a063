import { Stage } from 'cueframe';
import * as adapter from 'cueframe/pixi';
import * as imported from 'pixi.js';
import { SIZE } from './art.js';

export async function start(pixi = imported) {
  const { Application, Container, Sprite, Texture, VERSION } = pixi;
  const app = new Application();
  await app.init({ width: SIZE, height: SIZE });
  document.body.append(app.canvas);
  const stage = new Stage();
  const textureOf = (canvas) => Texture.from({ resource: canvas, scaleMode: 'nearest' });
  return {
    stage,
    app,
    version: VERSION,
    detach: adapter.attach(stage, app),
    showSheet: (sheet, canvases) => adapter.showSheet(sheet, canvases.map(textureOf)),
    add: (x, y, parent = app.stage) => parent.addChild(new Sprite({ x, y, anchor: 0.5 })),
    addGroup: () => app.stage.addChild(new Container()),
    destroy: (object) => object.destroy({ children: true }),
    shutDown: () => app.destroy(true, { children: true }),
    mapCocosNodes: (show) => adapter.mapCocosNodes({ show, height: SIZE }),
    tinted: (tint) => ({ tint }),
    tintOf: (sprite) => sprite.tint,
    moved: (x) => ({ x }),
  };
}
