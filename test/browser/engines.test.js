import { describe, expect, test } from 'vitest';
import { packageOf, usesLowest, versionOf } from '../adapters/engine-versions.js';
import { useEngines } from './engines/site.js';

const { open, inEngine } = useEngines();

const ENGINES = ['PixiJS', 'Phaser 3', 'Phaser 4', 'three.js'];
const picture = (...rows) => rows.join('\n');

test.for([
  ['PixiJS', 'pixi.js'],
  ['Phaser 3', 'phaser3'],
  ['Phaser 4', 'phaser'],
  ['three.js', 'three'],
])('the page runs the version of %s that was asked for', async ([engine, name]) => {
  const version = await inEngine(engine, (rig) => rig.version);
  expect(versionOf(packageOf(name)).replace(/^0\.(\d+).*/, '$1')).toBe(version);
});

describe.each(ENGINES)('%s', (engine) => {
  /** The colours of the hero and the monster after each frame, by tick. */
  function duel(rig, { display, startDuel }, { attackAt, hertz }) {
    const { hero, monster, events, tick, drawn } = startDuel(rig);
    const seen = {};
    monster.play('cast');
    rig.stage.onTick(() => tick() === attackAt && hero.play('attack'));
    while (tick() < 16) {
      display.run(1, 1000 / hertz);
      seen[tick()] = drawn();
    }
    return { events, seen };
  }

  test('a hit one frame before the spell cancels it, and the next frame shows the hurt', async () => {
    const { events, seen } = await inEngine(engine, duel, { attackAt: 3, hertz: 60 });
    expect(events).toEqual(['hit 12']);
    expect([seen[11], seen[12], seen[13]]).toEqual(['BG', 'CG', 'CR']);
  });

  test('a hit and a spell on one frame trade, on a 144 Hz display too', async () => {
    const { events, seen } = await inEngine(engine, duel, { attackAt: 4, hertz: 144 });
    expect(events).toEqual(['spell 13', 'hit 13']);
    expect([seen[12], seen[13], seen[14]]).toEqual(['BG', 'CY', 'RR']);
  });

  test('a stall is caught up in one frame, with the same outcome', async () => {
    const { events, seen } = await inEngine(engine, duel, { attackAt: 3, hertz: 60 / 18 });
    expect(events).toEqual(['hit 12']);
    expect(seen).toEqual({ 18: 'BM' });
  });

  test('a sprite destroyed in mid-move is gone, and gets no exit values', async () => {
    const result = await inEngine(engine, (rig, { display, startDuel, to }) => {
      const { hero, monster, drawn } = startDuel(rig);
      monster.play('glow');
      const slide = rig.stage.play(monster.target, to(rig.moved(25), 9));
      display.run(5);
      const before = drawn();
      rig.destroy(monster.target);
      const atOnce = [slide.state, monster.current, rig.stage.size];
      hero.play('attack');
      display.run(9);
      return { before, atOnce, after: drawn(), tint: rig.tintOf(monster.target) };
    });
    expect(result).toEqual({
      before: 'WG',
      atOnce: ['cancelled', undefined, 1],
      after: 'C.',
      tint: 0x00ff00,
    });
  });

  test('a sprite destroyed by the hit itself never casts, even within a stall', async () => {
    const result = await inEngine(engine, (rig, { display, startDuel }) => {
      const { hero, monster, events, drawn } = startDuel(rig);
      rig.stage.on('hit', () => rig.destroy(monster.target));
      hero.play('attack');
      monster.play('cast');
      display.run(1, 500);
      return { events, drawn: drawn(), size: rig.stage.size };
    });
    expect(result).toEqual({ events: ['hit 9'], drawn: 'W.', size: 1 });
  });

  test('children end with their parent, and the rest of a stagger plays on', async () => {
    const result = await inEngine(engine, (rig, { display, stagger, to }) => {
      const group = rig.addGroup();
      const [child, other] = [rig.add(0, 0, group), rig.add(0, 0)];
      const own = rig.stage.play(child, to(rig.moved(9), 1));
      const shared = rig.stage.play({}, stagger([child, other], to(rig.moved(20), 0.5), 0.1));
      display.run(3);
      rig.destroy(group);
      display.run(40);
      return [own.state, shared.state, (other.position ?? other).x];
    });
    expect(result).toEqual(['cancelled', 'finished', 20]);
  });

  test('shutting down ends every move, and writes no exit values', async () => {
    const result = await inEngine(engine, (rig, { display, startDuel }) => {
      const { monster } = startDuel(rig);
      monster.play('glow');
      display.run(5);
      rig.shutDown();
      display.run(5);
      return [rig.stage.size, monster.current, rig.tintOf(monster.target)];
    });
    expect(result).toEqual([0, undefined, 0x00ff00]);
  });

  test('a detached stage stands still, and keeps its animations', async () => {
    const result = await inEngine(engine, (rig, { display, wait }) => {
      const animation = rig.stage.play(rig.add(0, 0), wait(1));
      display.run(30);
      rig.detach();
      rig.detach();
      display.run(60);
      return [animation.state, animation.time];
    });
    expect(result).toEqual(['playing', 0.5]);
  });

  test('a callback that throws reaches the console, and the loop goes on', async () => {
    const { page, errors } = await open();
    const state = await page.evaluate(async (name) => {
      const { call, display, start, wait } = window.kit;
      const { stage } = await start(name);
      stage.play({}, call(JSON.parse));
      const other = stage.play({}, wait(0.1));
      display.run(6);
      await new Promise((resolve) => setTimeout(resolve));
      return other.state;
    }, engine);
    expect(state).toBe('finished');
    expect(errors.splice(0)).toEqual([expect.stringContaining('is not valid JSON')]);
  });
});

describe.each([...ENGINES, 'three.js sprites'])('%s', (engine) => {
  test('Cocos actions move up, turn clockwise, tint, fade and animate', async () => {
    const result = await inEngine(engine, (rig, { art, cocos, display, gridSheet }) => {
      const { cc, Animate, Animation, fromCocos } = cocos;
      const sheet = gridSheet({ width: 4, height: 2, cellWidth: 2, cellHeight: 2 });
      rig.mapCocosNodes(rig.showSheet(sheet, [art.paint(['RGWW', 'BYWW'])]));
      const sprite = rig.add(0, 0);
      const animate = (image) => Animate.create(Animation.create([image], 0.1));
      const after = (...actions) => {
        rig.stage.play(sprite, fromCocos(cc.spawn(...actions)));
        display.run(7);
        return art.look(9, 3, 2, 2);
      };
      return [
        after(animate('0'), cc.moveTo(0.1, { x: 10, y: 28 })),
        after(cc.rotateBy(0.1, 450), cc.delayTime(0)),
        after(animate('1'), cc.tintTo(0.1, 255, 128, 0)),
        after(cc.tintTo(0.1, 255, 255, 255), cc.fadeTo(0.1, 128)),
      ];
    });
    expect(result).toEqual(['RG\nBY', 'BR\nYG', 'OO\nOO', 'hh\nhh']);
  });
});

describe.each([...ENGINES, 'Phaser 3 on a canvas', 'three.js sprites'])('%s', (engine) => {
  test('trimmed, rotated, mirrored and anchored frames are drawn as the artist drew them', async () => {
    const pages = [
      // Upright, a quarter turn clockwise, and one counter-clockwise.
      ['..........', '.RGB.CR.BW', '.CMW.MG.GM', '.....WB.RC'],
      ['.YYO', '.OOY'],
    ];
    const trimmed = { y: 1, w: 3, h: 2, offsetX: 1, offsetY: 0, sourceW: 6, sourceH: 4 };
    const frames = [
      { name: 'trimmed', x: 1 },
      { name: 'clockwise', x: 5, rotated: true },
      { name: 'counter', x: 8, rotated: true, counterclockwise: true },
      { name: 'flipX', x: 1, flipX: true },
      { name: 'flipY', x: 1, flipY: true },
      { name: 'halfTurn', x: 1, flipX: true, flipY: true },
      { name: 'clockwiseFlipX', x: 5, rotated: true, flipX: true },
      { name: 'clockwiseFlipY', x: 5, rotated: true, flipY: true },
      { name: 'secondPage', x: 1, y: 0, page: 1 },
      { name: 'anchored', x: 5, rotated: true, anchor: { x: 1 / 3, y: 0 } },
    ].map((frame) => ({ ...trimmed, ...frame }));

    const drawn = await inEngine(
      engine,
      (rig, { art, display }, { pages, frames }) => {
        // No one format has every kind of frame.
        const frame = (name) => frames.find((each) => each.name === name);
        const show = rig.showSheet({ frames, frame, pages: [] }, pages.map(art.paint));
        const sprite = rig.add(16, 16);
        const drawing = ({ name }) => {
          show(sprite, name);
          display.run();
          return [name, art.look(13, 14, 6, 4)];
        };
        return Object.fromEntries(frames.map(drawing));
      },
      { pages, frames },
    );
    const upright = picture('.RGB..', '.CMW..', '......', '......');
    const flipX = picture('..BGR.', '..WMC.', '......', '......');
    const flipY = picture('......', '......', '.CMW..', '.RGB..');
    expect(drawn).toEqual({
      trimmed: upright,
      clockwise: upright,
      counter: upright,
      flipX,
      flipY,
      halfTurn: picture('......', '......', '..WMC.', '..BGR.'),
      clockwiseFlipX: flipX,
      clockwiseFlipY: flipY,
      secondPage: picture('.YYO..', '.OOY..', '......', '......'),
      anchored: picture('......', '......', '..RGB.', '..CMW.'),
    });
  });
});

describe('PixiJS', () => {
  test('an image that one sprite destroyed is cut again for the next', async () => {
    const result = await inEngine('PixiJS', (rig, { art, display, gridSheet }) => {
      const sheet = gridSheet({ width: 2, height: 2, cellWidth: 2, cellHeight: 2 });
      const show = rig.showSheet(sheet, [art.paint(['RG', 'BY'])]);
      const [first, second] = [rig.add(4, 4), rig.add(4, 4)];
      show(first, '0');
      display.run();
      first.destroy({ texture: true });
      show(second, '0');
      display.run();
      return [second.texture.destroyed, art.look(3, 3, 2, 2)];
    });
    expect(result).toEqual([false, 'RG\nBY']);
  });

  test('a second copy of PixiJS is driven, drawn, mapped and watched', async () => {
    const { page } = await open();
    await page.addScriptTag({ path: `node_modules/${packageOf('pixi.js')}/dist/pixi.min.js` });
    const result = await page.evaluate(async () => {
      const { art, cocos, display, gridSheet, start, wait } = window.kit;
      const rig = await start('PixiJS', window.PIXI);
      const { Animate, Animation, cc, fromCocos } = cocos;
      const sheet = gridSheet({ width: 2, height: 2, cellWidth: 2, cellHeight: 2 });
      rig.mapCocosNodes(rig.showSheet(sheet, [art.paint(['RG', 'BY'])]));
      const sprite = rig.add(0, 0);
      const animate = Animate.create(Animation.create(['0'], 0.1));
      rig.stage.play(sprite, fromCocos(cc.spawn(animate, cc.moveTo(0.1, { x: 10, y: 28 }))));
      const part = rig.stage.play(sprite.scale, wait(9));
      display.run(7);
      const seen = [art.look(9, 3, 2, 2), sprite.texture instanceof window.PIXI.Texture];
      rig.destroy(sprite);
      return [...seen, part.state];
    });
    expect(result).toEqual(['RG\nBY', true, 'cancelled']);
  });
});

describe('three.js', () => {
  test('fadeTo shows on a material that was drawn opaque', async () => {
    const drawn = await inEngine('three.js', (rig, { display, startDuel }) => {
      const { hero, drawn } = startDuel(rig);
      display.run();
      rig.stage.play(hero.target, rig.adapter.fadeTo(0, 1));
      display.run(30);
      return drawn();
    });
    expect(drawn).toBe('hW');
  });

  // Objects have no dispose() in the lowest version.
  const endings = usesLowest ? ['destroy'] : ['destroy', 'dispose'];
  test.for(endings)('%s() ends the animations of an object and of its position', async (ending) => {
    const work = (rig, { display, to }, ending) => {
      const mesh = rig.add(0, 0);
      const own = rig.stage.play(mesh, to({ scale: { x: 2 } }, 1));
      const part = rig.stage.play(mesh.position, to({ x: 60 }, 1));
      display.run(30);
      if (ending === 'dispose') mesh.dispose();
      else rig.destroy(mesh);
      display.run(30);
      return [own.state, part.state, mesh.position.x];
    };
    expect(await inEngine('three.js', work, ending)).toEqual(['cancelled', 'cancelled', 30]);
  });

  test('stages share a renderer, which draws after all have advanced', async () => {
    const result = await inEngine('three.js', (rig, { Stage, display }) => {
      const [drawn, late, manual] = [new Stage(), new Stage(), new Stage()];
      const seen = [];
      const draw = () => seen.push([drawn.frame, late.frame]);
      const detach = rig.adapter.attach(drawn, rig.renderer, { draw });
      rig.adapter.attach(late, rig.renderer);
      rig.adapter.attach(manual, rig.renderer, { drive: false });
      display.run(2, 110);
      detach();
      display.run(1, 110);
      return [seen.join(' '), drawn.frame, late.frame, manual.frame];
    });
    expect(result).toEqual(['0,0 6,6', 6, 13, 0]);
  });
});
