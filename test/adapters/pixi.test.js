import './navigator.js';
import { createRequire } from 'node:module';
import { Actor, Stage, call, ensure, flipbook, from, parallel, restore } from 'cueframe';
import { checkpoint, rollback, sequence, snapshot, to, wait, withTarget } from 'cueframe';
import { attach, showSheet, showTexture } from 'cueframe/pixi';
import { gridSheet, readSheet } from 'cueframe/sheets';
import { Application, Container, Rectangle, Sprite, Spritesheet } from 'pixi.js';
import { Texture, TextureSource, Ticker } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { expectRefusal, isFreed } from '../support.js';
import { packageOf, usesLowest } from './engine-versions.js';

function game({ stage = new Stage({ fps: 100 }), options } = {}) {
  const app = { ticker: new Ticker(), stage: new Container() };
  const detach = attach(stage, app, options);
  app.ticker.update(0);
  let now = 0;
  const pass = (milliseconds) => app.ticker.update((now += milliseconds));
  return { stage, app, detach, pass, sprite: app.stage.addChild(new Sprite()) };
}

const page = (width, height, resolution = 1) =>
  new Texture({ source: new TextureSource({ width, height, resolution }) });

describe('the ticker', () => {
  test("it advances the stage by real time, before the game's own listeners", () => {
    const { stage, app, pass } = game();
    const seen = [];
    app.ticker.add(() => seen.push(stage.frame));
    pass(20);
    pass(500);
    expect(seen).toEqual([2, 52]);
  });

  test('its speed counts, and its frame limit loses no time', () => {
    const { stage, app, pass } = game();
    app.ticker.speed = 0.5;
    app.ticker.maxFPS = 10;
    for (let frame = 0; frame < 100; frame++) pass(10);
    expect(stage.frame).toBe(50);
  });

  test("a ticker's first update is no stall", () => {
    const [stage, ticker] = [new Stage(), new Ticker()];
    attach(stage, ticker);
    ticker.update(90_000);
    ticker.update(90_050);
    expect(stage.frame).toBe(3);
  });

  test('with drive: false, the game steps the stage and destruction is still heard', () => {
    const { stage, sprite, pass } = game({ options: { drive: false } });
    const animation = stage.play(sprite, to({ x: 9 }, 1));
    pass(100);
    sprite.destroy();
    expect([stage.frame, animation.state]).toEqual([0, 'cancelled']);
  });

  test('detaching removes every listener, and the stage can be attached again', () => {
    const { stage, app, sprite, detach, pass } = game();
    const keys = Reflect.ownKeys(sprite);
    const animation = stage.play(sprite, to({ x: 9 }, 1));
    pass(100);
    detach();
    const listeners = [sprite, app.stage].map((each) => each.listenerCount('destroyed'));
    expect([app.ticker.count, ...listeners]).toEqual([0, 0, 0]);
    expect(Reflect.ownKeys(sprite)).toEqual(keys);
    attach(stage, app);
    detach();
    pass(100);
    sprite.destroy();
    expect([animation.time, animation.state]).toEqual([0.2, 'cancelled']);
  });

  test('a stage may be detached from its own callback, or after the ticker is destroyed', () => {
    const first = game();
    first.stage.play({}, call(first.detach));
    first.pass(10);
    first.pass(10);
    expect(first.stage.frame).toBe(1);
    const second = game();
    second.app.ticker.destroy();
    expect(second.detach).not.toThrow();
  });

  test('bad input is refused, and leaves the stage free to attach', () => {
    const [stage, ticker] = [new Stage(), new Ticker()];
    expectRefusal(() => attach(new Container(), ticker), 'stage must be a Stage');
    expectRefusal(() => attach(stage, new Application()), 'whose init() has finished');
    expectRefusal(() => attach(stage), 'not undefined');
    expectRefusal(() => attach(stage, ticker, { drive: 0 }), 'drive must be true or false');
    attach(stage, ticker);
    expectRefusal(() => attach(stage, new Ticker()), 'already attached');
    expect(ticker.count).toBe(1);
  });
});

describe('a destroyed sprite', () => {
  const parts = ['position', 'scale', 'pivot', 'skew', 'anchor'];
  // The lowest version has no origin.
  test.each(usesLowest ? parts : [...parts, 'origin'])(
    'takes an animation of its %s along',
    (key) => {
      const { stage, app, sprite, pass } = game();
      app.stage.addChild(new Sprite());
      const part = sprite[key];
      part.set(0);
      const animation = stage.play(part, to({ x: 100 }, 1));
      pass(100);
      sprite.destroy();
      pass(100);
      expect([animation.state, part.x]).toEqual(['cancelled', 10]);
    },
  );

  test('ends on every stage that plays it', () => {
    const { stage, app, sprite } = game();
    const other = new Stage();
    attach(other, app);
    const animations = [stage, other].map((each) => each.play(sprite, wait(1)));
    sprite.destroy();
    expect(animations.map(({ state }) => state)).toEqual(['cancelled', 'cancelled']);
  });

  test('leaves a child playing unless that is destroyed too', () => {
    const { stage, app, sprite } = game();
    const parent = app.stage.addChild(new Container({ children: [sprite] }));
    const animation = stage.play(sprite, wait(1));
    parent.destroy();
    expect(animation.state).toBe('playing');
  });

  test('may be destroyed by its own call, cleanup or onEnd', () => {
    const { stage, pass } = game();
    const [called, cleaned, ended] = [new Sprite(), new Sprite(), new Sprite()];
    const slide = to({ x: 9, scale: { y: 2 } }, 1);
    const destroy = (sprite) => sprite.destroy();
    const animations = [
      stage.play(called, parallel(slide, sequence(wait(0.105), call(destroy), slide))),
      stage.play(cleaned, parallel(slide, ensure(wait(0.1), destroy))),
      stage.play(ended, slide),
    ];
    stage.play(ended, wait(0.1), { onEnd: () => ended.destroy() });
    pass(500);
    expect(animations.map(({ state }) => state)).toEqual(Array(3).fill('cancelled'));
  });

  test('is not written to by an actor on one of its parts', () => {
    const { stage, sprite } = game();
    const { scale } = sprite;
    const actor = new Actor(stage, scale, {
      moves: { idle: { action: wait(9), exit: { x: 5 } } },
      rest: 'idle',
    });
    stage.play(sprite, wait(9), { onEnd: () => actor.dispose() });
    sprite.destroy();
    expect(scale.x).toBe(1);
  });

  test('is skipped by a later withTarget, though the stage has never seen it', () => {
    const { stage, sprite, pass } = game();
    const later = sequence(wait(0.1), withTarget(sprite, to({ x: 9 }, 0.1)));
    const animation = stage.play({}, later);
    sprite.destroy();
    pass(200);
    expect(animation.state).toBe('finished');
  });

  test('is never animated afterwards', () => {
    const { stage, sprite, pass } = game();
    stage.play(sprite, wait(1));
    sprite.destroy();
    expectRefusal(() => stage.play(sprite, wait(1)), 'destroyed');

    const unseen = new Sprite();
    unseen.destroy();
    expectRefusal(() => stage.play(unseen, to({ alpha: 0 }, 1)), 'destroyed');
    const extra = new Sprite();
    extra.destroy();
    const moves = { idle: { action: to({ alpha: 0 }, 1) } };
    expectRefusal(() => new Actor(stage, extra, { moves, rest: 'idle' }), 'destroyed');
    pass(500);
    expect([stage.size, unseen.alpha, extra.alpha]).toEqual([0, 1, 1]);
  });

  test('is heard of if it was played before the stage was attached', () => {
    const stage = new Stage({ fps: 100 });
    const [own, borrowed, gone] = [new Sprite(), new Sprite(), new Sprite()];
    const slide = from({ x: 9 }, 1);
    const animations = [own, gone].map((sprite) => stage.play(sprite, slide));
    animations.push(stage.play({}, withTarget(borrowed, slide)));
    stage.step();
    gone.destroy();
    const { pass } = game({ stage });
    own.destroy();
    borrowed.destroy();
    pass(1000);
    expect(animations.map(({ state }) => state)).toEqual(['cancelled', 'cancelled', 'finished']);
  });

  test('is heard of after a restore, and is not brought back by a rollback', () => {
    const [first, second] = [game(), game()];
    first.stage.play(first.sprite, to({ x: 9 }, 1));
    first.pass(100);
    const json = snapshot(first.stage, { hero: first.sprite });
    restore(second.stage, json, { hero: second.sprite });
    const saved = checkpoint(second.stage);
    expect(second.stage.size).toBe(1);
    second.sprite.destroy();
    expect(second.stage.size).toBe(0);
    rollback(second.stage, saved);
    expect(second.stage.size).toBe(0);
  });

  test('is destroyed whole, even if a cleanup throws', () => {
    const errors = [];
    const { stage, sprite } = game({ stage: new Stage({ onError: (e) => errors.push(e) }) });
    const readsX = ({ x }) => x;
    stage.play(sprite, ensure(wait(1), readsX));
    sprite.destroy();
    expect([errors.length, sprite.texture, stage.size]).toEqual([1, null, 0]);
  });
});

test('a sprite gets one listener however often it is played, and is not kept alive', async () => {
  const { stage, pass, detach } = game();
  const playOften = (sprite) => {
    for (const target of [sprite, sprite, sprite.scale]) stage.play(target, to({ x: 2 }, 0.01));
    expect(sprite.listenerCount('destroyed')).toBe(1);
    return new WeakRef(sprite);
  };
  const reference = playOften(new Sprite());
  const kept = Array.from({ length: 500 }, () => new Sprite());
  pass(100);
  expect(await isFreed(reference)).toBe(true);
  kept.forEach(playOften);
  detach();
  expect(kept.filter((sprite) => sprite.listenerCount('destroyed'))).toEqual([]);
});

describe('images', () => {
  const atlas = (scale) => ({
    frames: {
      run: {
        frame: { x: 2, y: 4, w: 10, h: 6 },
        rotated: true,
        trimmed: true,
        spriteSourceSize: { x: 3, y: 1, w: 10, h: 6 },
        sourceSize: { w: 16, h: 12 },
        anchor: { x: 0.25, y: 1 },
      },
    },
    meta: { scale },
  });
  const shape = ({ texture: { uvs, orig, trim }, anchor: { x, y } }) => ({ uvs, orig, trim, x, y });

  test.each([1, 0.5, 2])("a frame at scale %d is as PixiJS's own parser cuts it", async (scale) => {
    const { run } = await new Spritesheet(page(32, 16), atlas(scale)).parse();
    const sprite = new Sprite();
    showSheet(readSheet(atlas(scale)), page(32, 16))(sprite, 'run');
    expect(shape(sprite)).toEqual(shape(new Sprite({ texture: run, anchor: run.defaultAnchor })));
  });

  test('a page may be a dense texture, or a part of another', () => {
    const sheet = gridSheet({ width: 8, height: 4, cellWidth: 4, cellHeight: 4 });
    const { source } = page(16, 16, 2);
    const sprite = new Sprite();
    showSheet(sheet, new Texture({ source, frame: new Rectangle(8, 6, 4, 2) }))(sprite, '1');
    expect(sprite.texture.frame).toEqual(new Rectangle(10, 6, 2, 2));
    expect(sprite.width).toBe(2);
  });

  test("showTexture applies a texture's anchor, and keeps the sprite's if it has none", () => {
    const { stage, sprite, pass } = game();
    const anchored = new Texture({ defaultAnchor: { x: 1, y: 0.5 } });
    const plain = page(1, 1);
    stage.play(sprite, flipbook([anchored, plain], { fps: 100, show: showTexture }));
    pass(20);
    expect(sprite.texture).toBe(plain);
    expect([sprite.anchor.x, sprite.anchor.y]).toEqual([1, 0.5]);
  });

  test('bad input is refused by name', () => {
    const sheet = readSheet(atlas(1));
    const show = showSheet(sheet, page(8, 14));
    expectRefusal(() => showSheet(atlas(1), page(8, 14)), 'the result of readSheet()');
    expectRefusal(() => showSheet(sheet, []), 'a texture for each page: 1, not 0');
    expectRefusal(() => showSheet(sheet, Promise.resolve()), 'a loaded Texture');
    expectRefusal(() => showSheet(sheet, page(8, 13)), 'to 8, 14, but its texture is 8 by 13');
    expectRefusal(() => show(new Sprite(), 'rnu'), '"rnu"');
    expectRefusal(() => show(new Container(), 'run'), 'the target must be a sprite');
    expectRefusal(() => showTexture(new Sprite(), 'run'), 'must be a Texture, not "run"');
  });
});

test("once a sheet's image is destroyed, show says so and leaves the sprite as it was", () => {
  const [texture, sprite] = [page(4, 4), new Sprite()];
  const sheet = gridSheet({ width: 4, height: 4, cellWidth: 4, cellHeight: 4 });
  const show = showSheet(sheet, texture);
  show(new Sprite(), '0');
  texture.destroy(true);
  expectRefusal(() => show(sprite, '0'), "the sheet's image was destroyed");
  expect(sprite.texture).toBe(Texture.EMPTY);
  expectRefusal(() => showSheet(sheet, texture), 'a loaded Texture');
});

test('PixiJS that was loaded by require works, with its own classes', () => {
  const required = createRequire(import.meta.url)(packageOf('pixi.js'));
  expect(required.Ticker).not.toBe(Ticker);
  const [stage, ticker, sprite] = [new Stage(), new required.Ticker(), new required.Sprite()];
  attach(stage, ticker);
  const sheet = gridSheet({ width: 4, height: 4, cellWidth: 4, cellHeight: 4 });
  const show = showSheet(sheet, required.RenderTexture.create({ width: 4, height: 4 }));
  const animation = stage.play(sprite, flipbook(sheet.clip('default'), { show }));
  ticker.update(0);
  ticker.update(20);
  expect([sprite.texture.label, sprite.texture.constructor]).toEqual(['0', required.Texture]);
  sprite.destroy();
  expect(animation.state).toBe('cancelled');
});
