import { describe, expect, test } from 'vitest';
import { aseprite, plist, rect, sparrow, texturePacker } from '../sheets/files.js';
import {
  PHONES,
  isInView,
  onPhone,
  sidewaysOverflow,
  useBuiltPlayground,
} from './built-playground.js';
import { centerOf, swipe } from './touch.js';

const open = useBuiltPlayground();

const RED = '255,0,0,255';
const BLUE = '0,0,255,255';

/** Its images are 10 by 20. The hit is on tick 7 of `attack`, unless the wind-up is changed. */
const hero = ({ windUp = 100, image = 'hero.png' } = {}) =>
  aseprite(
    ['hero 0', 'hero 1', 'hero 2', 'hero 3', 'hero 4'],
    {
      image,
      size: { w: 50, h: 20 },
      frameTags: [
        { name: 'idle', from: 0, to: 0 },
        { name: 'attack', from: 1, to: 3 },
      ],
      layers: [{ name: 'sword', cels: [{ frame: 2, data: 'hit', properties: { damage: 3 } }] }],
      slices: [{ name: 'blade', data: 'sharp', keys: [{ frame: 2, bounds: rect(2, 4, 6, 8) }] }],
    },
    [100, windUp, 50, 150],
  );
const HERO = { 'hero.json': hero(), 'hero.png': { width: 50, height: 20 } };

const COIN = {
  'coin-frames.plist': plist({
    frames: { 'coin_1.png': { frame: '{{0,0},{8,8}}' }, 'coin_2.png': { frame: '{{8,0},{8,8}}' } },
    metadata: { format: 2, size: '{16,8}', textureFileName: 'coin.pvr.gz' },
  }),
  'coin-animations.plist': plist({
    animations: { spin: { delay: 0.1, frames: ['coin_1.png', 'coin_2.png'] } },
  }),
  'coin.png': { width: 16, height: 8 },
};

/**
 * Drops files, and waits until the page has read them. `files` maps names to text, or to the size
 * of a picture, which is red unless `top` or `bottom` colours that half.
 */
async function drop(page, files) {
  await page.evaluate(async (given) => {
    const paint = ({ width, height, top = 'red', bottom = top }) => {
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.fillStyle = top;
      context.fillRect(0, 0, width, height);
      context.fillStyle = bottom;
      context.fillRect(0, height / 2, width, height);
      return context.canvas.convertToBlob();
    };
    const dataTransfer = new DataTransfer();
    for (const [name, content] of Object.entries(given))
      dataTransfer.items.add(new File([content.width ? await paint(content) : content], name));
    await new Promise((done) => {
      new MutationObserver(done).observe(document.getElementById('file-list'), { childList: true });
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    });
  }, files);
}

async function openWith(files, options) {
  const page = await open('sheets.html', options);
  await drop(page, files);
  return page;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const text = (page, selector) => page.locator(selector).textContent();
const texts = (page, selector) => page.locator(selector).allTextContents();
const title = (page) => text(page, '#clip-title');
const readout = (page) => texts(page, '#readout > *');
const notices = (page) => texts(page, '#warnings li');
const clips = (page) => texts(page, '#clips button');

/** The picture's colour, as `r,g,b,a`, at a share of its width. */
const colorAt = (page, share = 0.5) =>
  page.locator('#preview').evaluate((canvas, x) => {
    const { width, height } = canvas;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(canvas, 0, 0);
    return context.getImageData(x * width, height / 2, 1, 1).data.join();
  }, share);

const picture = (page) => page.locator('#preview').evaluate((canvas) => canvas.toDataURL());

const orders = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) =>
        orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
      );

describe('finding the frame of a hit', () => {
  const HIT = ['tick 7 of 18', 'hit {"damage":3}', '#1 hero 2'];

  async function openAttack() {
    const page = await openWith(HERO);
    await button(page, 'attack').click();
    return page;
  }

  test('it plays in real time or slower, and Pause holds the tick', async () => {
    const page = await open('sheets.html', { reducedMotion: 'no-preference' });
    await page.clock.install();
    await page.reload();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const ticksIn = async (milliseconds) => {
      await button(page, 'idle').click();
      await page.clock.runFor(milliseconds);
      return Number(await page.locator('#scrubber').inputValue()) - 1;
    };
    await ticksIn(32);
    expect(await ticksIn(480)).toBe(28);
    await page.locator('#speed').selectOption('0.25');
    expect(await ticksIn(480)).toBe(7);
    await button(page, 'Pause').click();
    await page.clock.runFor(480);
    expect(await text(page, '#tick')).toBe('tick 8 of 44');
  });

  test('steps go a tick at a time either way, and an event shows on its tick alone', async () => {
    const page = await openAttack();
    await page.locator('#scrubber').fill('6');
    expect(await readout(page)).toEqual(['tick 6 of 18', '', '#0 hero 1']);
    await page.locator('#step').click();
    expect(await readout(page)).toEqual(HIT);
    await page.locator('#step').click();
    expect(await readout(page)).toEqual(['tick 8 of 18', '', '#1 hero 2']);
    await page.locator('#back').click();
    expect(await readout(page)).toEqual(HIT);
  });

  test('Next event, Next image and a row of the table each pause on the hit', async () => {
    const page = await openAttack();
    for (const name of ['Next event', 'Show image 1']) {
      await button(page, 'Play').click();
      await button(page, name).click();
      expect([await readout(page), await text(page, '#play')]).toEqual([HIT, 'Play']);
    }
    await button(page, 'Show image 0').click();
    await button(page, 'Next image').click();
    expect(await readout(page)).toEqual(HIT);
  });

  test('keys step, wrap round at the ends, and play', async () => {
    const page = await openAttack();
    const ticks = [];
    for (const key of ['ArrowLeft', 'ArrowRight', 'Shift+ArrowLeft', 'e', 'Shift+ArrowRight']) {
      await page.keyboard.press(key);
      ticks.push(await page.locator('#scrubber').inputValue());
    }
    expect(ticks).toEqual(['18', '1', '10', '7', '10']);
    await page.keyboard.press('Space');
    expect(await text(page, '#play')).toBe('Pause');
  });

  test('ticks are counted at the chosen rate', async () => {
    const page = await openAttack();
    await page.locator('#tick-rate').selectOption('30');
    await button(page, 'Next event').click();
    expect(await text(page, '#tick')).toBe('tick 4 of 9');
  });

  test('slices are listed with their data, and drawn on the images that have them', async () => {
    const page = await openAttack();
    const before = await picture(page);
    await button(page, 'Next event').click();
    expect(await texts(page, 'tr.shown td div')).toEqual([
      'hero 2',
      'hit {"damage":3}',
      'blade: 6×8 at 2, 4; sharp',
      '10×20 at 20, 0',
    ]);
    expect(await picture(page)).not.toBe(before);
    await page.getByLabel('Draw slices').uncheck();
    expect(await picture(page)).toBe(before);
  });

  test('an image too short to be drawn is marked, and its row shows it', async () => {
    const page = await openWith({ 'hero.json': hero({ windUp: 5 }) });
    await button(page, 'attack').click();
    await button(page, 'Show image 0').click();
    expect(await text(page, 'tr.shown td:nth-child(2)')).toBe('1, never drawn');
    expect(await text(page, '#shown')).toBe('#0 hero 1');
  });

  test('a frame that no clip shows is listed, and drawn when chosen', async () => {
    const page = await openWith(HERO);
    expect(await texts(page, '#stills > *')).toEqual(['Loose frames: hero.json', 'hero 4']);
    await button(page, 'hero 4').click();
    expect([await title(page), await colorAt(page)]).toEqual(['hero 4: in no clip', RED]);
  });

  test('a clip too long to play says so, and the others still play', async () => {
    const page = await openWith({ 'hero.json': hero({ windUp: 20_000_000 }) });
    await button(page, 'attack').click();
    expect(await title(page)).toMatch(/^attack cannot be played/);
    await button(page, 'idle').click();
    expect(await page.locator('#preview').isVisible()).toBe(true);
    expect(await title(page)).toBe('idle: 1 image, 6 ticks');
  });
});

describe('files add up', () => {
  test('two Cocos plists and their image give the same clip in every order', async () => {
    const page = await open('sheets.html');
    for (const order of orders(Object.keys(COIN))) {
      for (const name of order) await drop(page, { [name]: COIN[name] });
      const seen = [await clips(page), await title(page), await colorAt(page)];
      expect(seen, order.join()).toEqual([['spin'], 'spin: 2 images, 12 ticks', RED]);
      await button(page, 'Remove all').click();
    }
    expect(await clips(page)).toEqual(['idle', 'attack', 'hurt']);
  });

  test('a file exported again takes the place of the old, and keeps the clip, tick and image', async () => {
    const page = await openWith(HERO);
    await button(page, 'attack').click();
    await button(page, 'Next event').click();
    await drop(page, { 'hero.json': hero({ windUp: 200 }) });
    expect(await readout(page)).toEqual(['tick 7 of 24', '', '#0 hero 1']);
    expect([await clips(page), await colorAt(page)]).toEqual([['idle', 'attack'], RED]);

    await drop(page, { 'hero.png': { width: 50, height: 20, top: 'blue' } });
    expect([await text(page, '#tick'), await colorAt(page)]).toEqual(['tick 7 of 24', BLUE]);

    await drop(page, { 'hero-v2.json': hero({ windUp: 300 }) });
    expect(await title(page)).toBe('attack: 3 images, 30 ticks');
    expect(await notices(page)).toEqual(['hero-v2.json replaces hero.json.']);
  });

  test('the file dialog takes the same file twice', async () => {
    const page = await open('sheets.html');
    for (const milliseconds of [110, 220]) {
      const buffer = Buffer.from(aseprite(['hero'], {}, [milliseconds]));
      await page.setInputFiles('#files', { name: 'hero.json', mimeType: '', buffer });
      await page.getByRole('cell', { name: String(milliseconds), exact: true }).waitFor();
      expect(await page.locator('#files').inputValue()).toBe('');
    }
  });

  test('a clip stays chosen as other sheets come and go, even one with its name and image', async () => {
    const toad = aseprite(['toad 0'], {
      image: 'hero.png',
      frameTags: [{ name: 'attack', from: 0, to: 0 }],
    });
    const page = await openWith({ 'toad.json': toad });
    await drop(page, HERO);
    await button(page, 'attack#2').click();
    await drop(page, COIN);
    expect(await clips(page)).toEqual(['attack', 'idle', 'attack#2', 'spin']);
    expect(await title(page)).toBe('attack#2: 3 images, 18 ticks');
    await button(page, 'Remove toad.json').click();
    expect(await title(page)).toBe('attack: 3 images, 18 ticks');
  });

  test('a file that cannot be read without another is read when that one comes', async () => {
    const first = texturePacker(['a'], { animations: { both: ['a', 'b'] } });
    const page = await openWith({ 'first.json': first });
    expect(await text(page, '#error')).toMatch(/^first\.json: .*lacks: "b"/);
    await drop(page, { 'second.json': texturePacker(['b']) });
    expect([await clips(page), await text(page, '#error')]).toEqual([['both'], '']);
  });

  test('a CreateJS grid takes its size from its image', async () => {
    const grid = { images: ['bat.png'], framerate: 10, frames: { width: 8, height: 8 } };
    const page = await openWith({
      'grid.json': JSON.stringify({ ...grid, animations: { fly: [0, 1] } }),
    });
    await drop(page, { 'bat.png': { width: 16, height: 8 } });
    expect([await notices(page), await colorAt(page)]).toEqual([[], RED]);
  });

  test('each CreateJS sheet is measured against its own images', async () => {
    const cell = { width: 8, height: 8 };
    const sheet = (images, frames, animations) => JSON.stringify({ images, frames, animations });
    const page = await openWith({
      'bat.json': sheet(['bat.png'], cell, { fly: [0, 1] }),
      'bat.png': { width: 16, height: 8 },
      'rat.json': sheet(['rat-1.png', 'rat-2.png'], cell, { run: [3, 4] }),
      'rat-1.png': { width: 24, height: 8 },
      'rat-2.png': { width: 8, height: 16, top: 'blue' },
      'owl.json': sheet(['owl.png'], [[20, 20, 8, 8]], { sit: 0 }),
      'owl.png': { width: 32, height: 32, bottom: 'blue' },
      'tiles.json': sheet(['ground.png'], { ...cell, count: 3 }),
      'ground.png': { width: 40, height: 8 },
    });
    expect((await notices(page)).filter((notice) => /\.png/.test(notice))).toEqual([]);
    expect(await text(page, '#error')).toBe('');
    for (const [clip, color] of Object.entries({ fly: RED, run: BLUE, sit: BLUE })) {
      await button(page, clip).click();
      expect(await colorAt(page), clip).toBe(color);
    }
  });

  test('a CreateJS grid says that its image is missing or too small, and spoils no other file', async () => {
    const grid = { images: ['bat.png'], frames: { width: 8, height: 8 } };
    const page = await openWith({
      'bat.json': JSON.stringify({ ...grid, animations: { fly: [0, 3] } }),
    });
    expect(await notices(page)).toEqual([
      'bat.png is missing, so only outlines are drawn. Add it.',
    ]);
    await drop(page, { 'bat.png': { width: 16, height: 8 }, ...HERO });
    expect(await clips(page)).toEqual(['fly', 'idle', 'attack']);
    expect(await notices(page)).toContainEqual(
      expect.stringMatching(/^bat\.json does not fit bat\.png \(16×8\)\. .*the sheet has 2/),
    );
  });

  test('the image may come later, and a rotated frame is drawn upright', async () => {
    const frames = [{ filename: 'a', frame: rect(0, 0, 2, 1), rotated: true, duration: 250 }];
    const page = await openWith({
      'sheet.json': JSON.stringify({ frames, meta: { image: 'art/page.png' } }),
    });
    await drop(page, { 'page.png': { width: 1, height: 2, bottom: 'blue' } });
    expect(await notices(page)).toEqual([]);
    expect([await colorAt(page, 0.4), await colorAt(page, 0.6)]).toEqual([RED, BLUE]);
  });
});

describe('it says so when', () => {
  const MISSING = 'hero.png is missing, so only outlines are drawn. Add it (50×20).';
  const NO_SHEET = 'cat.png (9×9) has no sheet. Add the data file that was exported with it.';
  const cat = { width: 9, height: 9 };

  test.each([
    ['an image has no sheet', { 'cat.png': cat }, [NO_SHEET]],
    ['an image is missing', { 'hero.json': hero() }, [MISSING]],
    [
      'the only image is of something else',
      { 'hero.json': hero(), 'cat.png': cat },
      [NO_SHEET, MISSING],
    ],
    [
      'an image has the wrong size',
      { ...HERO, 'hero.png': { width: 100, height: 40 } },
      [
        'hero.png has the wrong size: it is 100×40, and hero.json expects 50×20. Export both again.',
      ],
    ],
    [
      'an image is too small for a sheet that gives no size',
      { 'a.xml': sparrow([{ name: 'a' }]), 'hero.png': cat },
      [
        'hero.png has the wrong size: it is 9×9, and a.xml expects at least 10×20. Export both again.',
      ],
    ],
    [
      'an image of another name stands in',
      { 'hero.json': hero(), 'final.png': HERO['hero.png'] },
      ['hero.png is missing. final.png fits, so it is drawn.'],
    ],
    [
      'clips have no frames yet',
      { 'spin.plist': COIN['coin-animations.plist'] },
      ['spin.plist has clips, but their frames are missing. Add the sheet that holds them.'],
    ],
    [
      'a file is odd, and names that file',
      {
        ...COIN,
        'odd.json': JSON.stringify({
          anims: [{ key: 'a', delay: 5, frames: [{ key: 'coin', frame: 'coin_1.png' }] }],
        }),
      },
      [expect.stringMatching(/^odd\.json: The delay/)],
    ],
  ])('%s', async (_, files, expected) => {
    expect(await notices(await openWith(files))).toEqual(expected);
  });

  test('a timing is assumed, which can be changed and leaves given timings alone', async () => {
    const page = await openWith({ 'run.json': texturePacker(['run_1', 'run_2']) });
    const fps = page.getByLabel('it is assumed');
    expect(await title(page)).toBe('run: 2 images, 10 ticks, timing assumed');
    await fps.fill('6');
    for (const wrong of ['', '0', '-3']) await fps.fill(wrong);
    expect(await text(page, '#fps-hint')).toMatch(/^Type a number/);
    await drop(page, HERO);
    expect(await title(page)).toBe('run: 2 images, 20 ticks, timing assumed');
    expect(await text(page, 'tr.shown td:nth-child(3)')).toBe('166.7 assumed');

    await button(page, 'attack').click();
    expect([await title(page), await fps.isVisible()]).toEqual([
      'attack: 3 images, 18 ticks',
      false,
    ]);
  });
});

describe('a stray file', () => {
  test('is named, and spoils neither the files that come with it nor those that follow', async () => {
    const strays = {
      'notes.txt': 'to do',
      'cut.json': hero().slice(0, 60),
      'bad.png': 'text',
      empty: '',
    };
    const page = await openWith({
      ...strays,
      ...HERO,
      'cat.png': { width: 50, height: 20, top: 'blue' },
    });
    const named = (await texts(page, '#error p')).map((error) => error.split(': ')[0]);
    expect(named).toEqual(Object.keys(strays));
    expect([await clips(page), await colorAt(page)]).toEqual([['idle', 'attack'], RED]);
    await drop(page, COIN);
    expect([await clips(page), await text(page, '#error')]).toEqual([
      ['idle', 'attack', 'spin'],
      '',
    ]);
  });

  test('leaves the sample on show, if it is the only file', async () => {
    const page = await openWith({ 'notes.txt': 'to do' });
    expect(await clips(page)).toEqual(['idle', 'attack', 'hurt']);
  });

  test('does not replace a good file of its name', async () => {
    const page = await openWith(HERO);
    await drop(page, { 'hero.json': '{', 'hero.png': 'text' });
    expect(await texts(page, '#error p')).toHaveLength(2);
    expect(await notices(page)).toContain('The earlier hero.json is still in use.');
    expect([await clips(page), await colorAt(page)]).toEqual([['idle', 'attack'], RED]);
  });
});

test('names that hold HTML stay text', async () => {
  const HTML = '<img src=x onerror="console.error(1)">';
  const meta = { image: HTML, frameTags: [{ name: HTML, from: 0, to: 0, data: HTML }] };
  const page = await openWith({ [HTML]: aseprite([HTML], meta, [250]) });
  expect([await title(page), await clips(page)]).toEqual([`${HTML}: 1 image, 15 ticks`, [HTML]]);
  expect(await texts(page, 'td')).toEqual(['0', '1–15', '250', `${HTML}${HTML}10×20 at 0, 0`]);
  expect(await page.locator('img').count()).toBe(0);
});

describe.each(PHONES)('on a phone of $width by $height', (viewport) => {
  const names = Array.from({ length: 40 }, (_, index) => `a_rather_long_clip_${index}x`);
  const MANY = { ...HERO, 'many.json': texturePacker(names.map((name) => `${name}_1`)) };

  test('the picture stays in view while a clip is chosen', async () => {
    const page = await openWith(MANY, onPhone(viewport));
    for (const name of ['attack', names.at(-1), 'idle']) {
      await button(page, name).evaluate((one) => one.scrollIntoView({ block: 'end' }));
      await button(page, name).tap();
      expect(await title(page)).toContain(name);
      for (const part of ['#preview', '[aria-pressed=true]'])
        expect(await isInView(page.locator(part)), `${part} with ${name}`).toBe(true);
    }
    expect(await sidewaysOverflow(page)).toBe(0);
  });

  test('at the foot of the page, the picture and its buttons are in view and cover nothing', async () => {
    const page = await openWith(MANY, onPhone(viewport));
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    for (const part of ['#preview', '#transport', '#clear'])
      expect(await isInView(page.locator(part)), part).toBe(true);
  });

  test('taps find the hit, and a finger drags through the ticks', async () => {
    const page = await openWith(HERO, onPhone(viewport));
    await button(page, 'attack').tap();
    await button(page, 'Next event').tap();
    await page.locator('#step').tap();
    expect(await text(page, '#tick')).toBe('tick 8 of 18');
    const { width } = await page.locator('#scrubber').boundingBox();
    await swipe(page, await centerOf(page.locator('#scrubber')), { right: width / 2 });
    await expect.poll(() => text(page, '#tick')).toBe('tick 18 of 18');
  });

  test.each(['#preview', '#scrubber'])(
    'a swipe up from %s scrolls, and changes nothing',
    async (part) => {
      const page = await openWith(HERO, onPhone(viewport));
      await page.locator('#bench').evaluate((bench) => scrollTo(0, bench.offsetTop - 40));
      const before = await page.evaluate(() => scrollY);
      await swipe(page, await centerOf(page.locator(part)), { down: -80 });
      await page.waitForFunction((from) => scrollY > from, before);
      expect(await text(page, '#tick')).toBe('tick 1 of 6');
    },
  );
});
