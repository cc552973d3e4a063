// Phaser needs a DOM, so all that is its own is tested here.
import { describe, expect, test } from 'vitest';
import { useEngines } from './engines/site.js';

const { inEngine } = useEngines();

describe.each(['Phaser 3', 'Phaser 4'])('%s', (engine) => {
  test('time in a paused or sleeping scene, or a paused game, is not caught up', async () => {
    const ticks = await inEngine(engine, ({ stage, scene: { sys }, game }, { display }) =>
      [
        [sys, 'pause', 'resume'],
        [sys, 'sleep', 'wake'],
        [game, 'pause', 'resume'],
      ].map(([owner, stop, go]) => {
        const before = stage.frame;
        owner[stop]();
        display.run(20);
        owner[go]();
        display.run(3);
        return stage.frame - before;
      }),
    );
    expect(ticks).toEqual([3, 3, 3]);
  });

  test('a limit on the frame rate loses no time', async () => {
    const work = ({ stage, scene }, { display }) => {
      const updates = [];
      scene.events.on('update', (time) => updates.push({ time, frame: stage.frame }));
      display.run(120);
      const [first, last] = [updates[0], updates.at(-1)];
      const due = Math.round((last.time - first.time) * 0.06);
      return { count: updates.length, lost: due - (last.frame - first.frame) };
    };
    const { count, lost } = await inEngine(engine, work, null, { fps: { limit: 20 } });
    expect(count).toBeLessThan(50);
    expect(lost).toBe(0);
  });

  test('a restart ends scripts, plain objects, cameras and hidden sprites, then plays again', async () => {
    const result = await inEngine(engine, (rig, { Actor, display, to, wait }) => {
      const { stage, scene } = rig;
      const sprite = rig.add(0, 0);
      const hidden = scene.make.image({ key: '__DEFAULT', add: false });
      const score = { value: 0 };
      new Actor(stage, hidden, { moves: { a: { action: wait(9), exit: { x: 5 } } }, rest: 'a' });
      const started = [
        stage.run(function* () {
          for (;;) yield stage.play(sprite, to({ x: 9 }, 1));
        }),
        stage.play(score, to({ value: 9 }, 1)),
        stage.play(scene.cameras.main, to({ zoom: 2 }, 1)),
      ];
      display.run(3);
      scene.scene.restart();
      display.run(2);
      const size = stage.size;
      const again = stage.play(score, wait(1));
      display.run(30);
      return [...started.map(({ state }) => state), size, hidden.x, again.time];
    });
    expect(result).toEqual(['cancelled', 'cancelled', 'cancelled', 0, 0, 0.5]);
  });

  test("one scene's end leaves the stages of other scenes and of the game playing", async () => {
    const result = await inEngine(engine, (rig, { Stage, display, wait }) => {
      const { game, adapter } = rig;
      const [menuStage, gameStage] = [new Stage(), new Stage()];
      const menu = game.scene.add('menu', {}, true);
      adapter.attach(menuStage, menu);
      adapter.attach(gameStage, game);
      const animations = [
        menuStage.play({}, wait(9)),
        gameStage.play(menu.add.image(0, 0, '__DEFAULT'), wait(9)),
        gameStage.play({}, wait(9)),
        rig.stage.play(rig.add(0, 0), wait(9)),
      ];
      const states = () => animations.map(({ state }) => state).join(' ');
      game.scene.remove('menu');
      display.run(2, 110);
      const afterScene = states();
      game.destroy(true);
      display.run();
      return [afterScene, gameStage.frame, states()];
    });
    expect(result).toEqual([
      'cancelled cancelled playing playing',
      13,
      'cancelled cancelled cancelled cancelled',
    ]);
  });

  test('bodies, layers, shapes, texts and cameras end when they are destroyed', async () => {
    const states = await inEngine(engine, ({ stage, scene }, { wait }) => {
      const ball = scene.physics.add.image(0, 0, '__DEFAULT');
      const camera = scene.cameras.add();
      const others = [scene.add.layer(), scene.add.circle(), scene.add.text(0, 0, 'a')];
      const targets = [ball.body, ball.body.velocity, camera, ...others];
      const animations = targets.map((target) => stage.play(target, wait(1)));
      const states = () => animations.map(({ state }) => state);
      const before = states();
      for (const object of [ball, ...others]) object.destroy();
      scene.cameras.remove(camera);
      return [before, states()];
    });
    expect(states).toEqual([Array(6).fill('playing'), Array(6).fill('cancelled')]);
  });

  test('detaching removes every listener, and no key was added', async () => {
    const [before, after] = await inEngine(engine, (rig, { Stage, display, to }) => {
      const sprite = rig.add(0, 0);
      const listeners = (emitter) =>
        emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0);
      const census = () => [
        [sprite, rig.scene.events, rig.game.events].map(listeners),
        Reflect.ownKeys(sprite),
      ];
      display.run();
      const before = census();
      const stage = new Stage();
      const detach = rig.adapter.attach(stage, rig.scene);
      stage.play(sprite, to({ x: 9 }, 1));
      display.run(3);
      detach();
      return [before, census()];
    });
    expect(after).toEqual(before);
  });

  test('a turn past the wrap goes all the way, in core and Cocos actions', async () => {
    const angles = await inEngine(engine, (rig, { by, cocos, display, to }) => {
      rig.mapCocosNodes();
      const turns = [to({ angle: 600 }, 1), by({ angle: 600 }, 1)];
      const sprites = [...turns, cocos.fromCocos(cocos.cc.rotateBy(1, 600))].map((action) => {
        const sprite = rig.add(0, 0);
        rig.stage.play(sprite, action);
        return sprite;
      });
      display.run(45);
      return sprites.map(({ angle }) => Math.round(angle));
    });
    expect(angles).toEqual([90, 90, 90]);
  });

  test("showFrame plays a texture's own frames, by name or number", async () => {
    const drawn = await inEngine(engine, (rig, { art, display, flipbook }) => {
      const texture = rig.game.textures.addCanvas('own', art.paint(['RRGG', 'RRGG']));
      texture.add('green', 0, 2, 0, 2, 2);
      texture.add(0, 0, 0, 0, 2, 2);
      const sprite = rig.scene.add.image(4, 4, 'own');
      rig.stage.play(sprite, flipbook([0, 'green'], { fps: 60, show: rig.adapter.showFrame }));
      return [1, 2].map(() => (display.run(), art.look(4, 4)));
    });
    expect(drawn).toEqual(['R', 'G']);
  });

  test('a page has one turned copy, which holds the turned frames and is removed with it', async () => {
    const result = await inEngine(engine, ({ game: { textures }, adapter }, { art, readSheet }) => {
      const frame = { frame: { x: 0, y: 0, w: 2, h: 1 }, rotated: true };
      const sheet = readSheet({ frames: { a: frame, b: frame } });
      const page = textures.addCanvas('page', art.paint(['R', 'G']));
      const count = () => textures.getTextureKeys().filter((key) => key.startsWith('page')).length;
      adapter.showSheet(sheet, page);
      adapter.showSheet(sheet, page);
      const loaded = [page.getFrameNames(), count()];
      textures.remove('page');
      return [...loaded, count()];
    });
    expect(result).toEqual([[], 2, 0]);
  });

  test.for([undefined, { fps: { limit: 30 } }])(
    'time in loop.sleep() is not caught up, with the config %j',
    async (config) => {
      const work = ({ stage, game, adapter }, { Stage, display }) => {
        const ofGame = new Stage();
        adapter.attach(ofGame, game);
        display.run(6);
        const before = [stage.frame, ofGame.frame];
        game.loop.sleep();
        display.run(600);
        game.loop.wake();
        display.run(12);
        return [stage.frame - before[0], ofGame.frame - before[1]];
      };
      for (const ticks of await inEngine(engine, work, null, config)) {
        expect(ticks).toBeLessThanOrEqual(12);
        expect(ticks).toBeGreaterThanOrEqual(config ? 7 : 11);
      }
    },
  );

  test('a scene that starts as the loop wakes does not catch up the sleep', async () => {
    const ticks = await inEngine(engine, ({ stage, scene, game }, { display }) => {
      const before = stage.frame;
      game.loop.sleep();
      scene.scene.restart();
      display.run(600);
      game.loop.wake();
      display.run(3);
      return stage.frame - before;
    });
    expect(ticks).toBe(3);
  });

  test("Phaser's time scales leave the stage alone, which has its own", async () => {
    const times = await inEngine(engine, ({ stage, scene }, { display, wait }) => {
      const animation = stage.play({}, wait(9));
      scene.time.timeScale = scene.tweens.timeScale = scene.anims.globalTimeScale = 0.25;
      display.run(30);
      const unscaled = animation.time;
      stage.speed = scene.time.timeScale;
      display.run(120);
      return [unscaled, animation.time];
    });
    expect(times).toEqual([0.5, 1]);
  });

  test.for([{ noAudio: true }, {}])('a fade is cancelled with its sound, in %j', async (audio) => {
    const work = ({ stage, scene, game }, { display, to }) => {
      const silence = new AudioBuffer({ length: 4410, sampleRate: 44100 });
      game.cache.audio.add('hum', silence);
      const sound = scene.sound.add('hum');
      const fade = stage.play(sound, to({ volume: 0 }, 1));
      display.run(5);
      const before = fade.state;
      sound.destroy();
      display.run(5);
      try {
        stage.play(sound, to({ volume: 1 }, 1));
      } catch (error) {
        return [before, fade.state, error.message];
      }
    };
    expect(await inEngine(engine, work, null, { audio })).toEqual([
      'playing',
      'cancelled',
      expect.stringContaining('destroyed'),
    ]);
  });

  test("a sheet's frames are found by name, for pixel-perfect input and for copies", async () => {
    const result = await inEngine(engine, (rig, { art, display, readSheet }) => {
      const { scene } = rig;
      const sheet = readSheet({
        frames: {
          plain: { frame: { x: 2, y: 0, w: 2, h: 2 } },
          turned: { frame: { x: 2, y: 0, w: 2, h: 2 }, rotated: true },
        },
      });
      const show = rig.showSheet(sheet, [art.paint(['.W.G', 'W.BY'])]);
      return ['plain', 'turned'].map((name, row) => {
        const sprite = rig.add(4, 4 + 4 * row);
        show(sprite, name);
        const { hitAreaCallback } = sprite.setInteractive({ pixelPerfect: true }).input;
        const hits = [0, 1].map((y) => Boolean(hitAreaCallback({}, 0, y, sprite)));
        scene.add.sprite(12, sprite.y, sprite.texture.key, sprite.frame.name);
        const fresh = scene.make.image({ key: sprite.texture.key, add: false });
        display.run();
        return [sprite.frame.name, hits, art.look(10, sprite.y - 1, 4, 2), fresh.frame.name];
      });
    });
    expect(result).toEqual([
      ['plain', [false, true], '..G.\n.BY.', '__BASE'],
      ['turned', [true, false], '.GY.\n..B.', '__BASE'],
    ]);
  });

  test("a texture's own frame of the same name is neither shown nor replaced", async () => {
    const result = await inEngine(engine, (rig, { art, display, gridSheet }) => {
      const texture = rig.game.textures.addCanvas('own', art.paint(['RRGG', 'RRGG']));
      texture.add('0', 0, 2, 0, 2, 2);
      const sheet = gridSheet({ width: 4, height: 2, cellWidth: 2, cellHeight: 2 });
      rig.adapter.showSheet(sheet, texture);
      rig.adapter.showSheet(sheet, texture)(rig.add(4, 4), '0');
      rig.scene.add.image(8, 4, 'own', '0');
      display.run();
      return [art.look(4, 4), art.look(8, 4), texture.getFrameNames()];
    });
    expect(result).toEqual(['R', 'G', ['0', '1', '0 (2)']]);
  });

  test("a TileSprite tiles a sheet's frame, and one of its own texture", async () => {
    const drawn = await inEngine(engine, (rig, { art, display, gridSheet }) => {
      const sheet = gridSheet({ width: 4, height: 2, cellWidth: 2, cellHeight: 2 });
      const show = rig.showSheet(sheet, [art.paint(['RRGG', 'RRGG'])]);
      const tiles = rig.scene.add.tileSprite(4, 4, 8, 8, '__DEFAULT');
      const look = () => (display.run(), art.look(0, 4, 9));
      show(tiles, '1');
      const first = look();
      rig.adapter.showFrame(tiles, '0');
      return [first, look()];
    });
    expect(drawn).toEqual(['GGGGGGGG.', 'RRRRRRRR.']);
  });

  test('an animation that Phaser saved is read as the frames that Phaser plays', async () => {
    const [played, read] = await inEngine(engine, (rig, { art, display, readSheet }) => {
      const { anims, textures } = rig.game;
      const texture = textures.addCanvas('own', art.paint(['RGB']));
      [...'abc'].forEach((name, x) => texture.add(name, 0, x, 0, 1, 1));
      const frames = [...'abc'].map((frame) => ({ key: 'own', frame }));
      anims.create({ key: 'go', frames, frameRate: 10, yoyo: true, repeat: 1 });
      const sprite = rig.add(0, 0).play('go');
      const shown = [sprite.frame.name];
      sprite.on('animationupdate', () => shown.push(sprite.frame.name));
      display.run(90);
      const clip = readSheet(anims.toJSON()).clip('go', { repeats: true });
      return [shown, clip.frames.map(({ name }) => name)];
    });
    expect(read).toEqual(played);
  });

  test('bad input is refused by name', async () => {
    const errors = await inEngine(engine, (rig, { Stage, art, gridSheet }) => {
      const { attach, mapCocosNodes, showFrame, showSheet } = rig.adapter;
      const { textures } = rig.game;
      const sheet = gridSheet({ width: 4, height: 2, cellWidth: 2, cellHeight: 2 });
      const small = textures.addCanvas('small', art.paint(['RR', 'RR']));
      small.add('walk', 0, 0, 0, 1, 1);
      return [
        () => attach(new Stage(), new rig.Phaser.Scene('early')),
        () => attach(rig.stage, rig.game),
        () => showSheet(sheet, 'small'),
        () => showSheet(sheet, textures.get('absent')),
        () => showSheet(sheet, small),
        () => showFrame(rig.scene.add.image(0, 0, 'small'), 'wakl'),
        () => showFrame(rig.addGroup(), 'walk'),
        () => mapCocosNodes({ height: 9 }),
      ].map((work) => {
        try {
          work();
        } catch (error) {
          return String(error);
        }
      });
    });
    const refusal = (text) => expect.stringMatching(`^CueframeError: .*${text}`);
    expect(errors).toEqual(
      [
        'a Scene that has started',
        'already attached',
        'a Texture, from textures.get',
        'a texture is missing',
        'frame "1" reaches to 4, 2, but its texture is 2 by 2',
        'no frame "wakl". Did you mean "walk"',
        'an image or sprite',
        'the Phaser namespace',
      ].map(refusal),
    );
  });
});
