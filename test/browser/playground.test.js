import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { useSite } from './harness.js';

// The tests run on the static build, served from a folder below the root as a host might.
const publicDir = mkdtempSync(join(tmpdir(), 'cueframe-playground-'));
beforeAll(async () => {
  const root = fileURLToPath(new URL('../../playground', import.meta.url));
  await build({ root, logLevel: 'error', build: { outDir: join(publicDir, 'play') } });
});
afterAll(() => rmSync(publicDir, { recursive: true }));
const site = useSite({ root: publicDir, publicDir });

const open = async (path, options) => (await site.open(`/play/${path}`, options)).page;
const shows = (page, text) => page.getByText(text, { exact: true }).waitFor();
const drawn = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** The colours, as `r,g,b,a`, at points given as shares of a canvas's size. */
function colorsAt(page, selector, points) {
  return page.locator(selector).evaluate((canvas, shares) => {
    const { width, height } = canvas;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(canvas, 0, 0);
    return shares.map(([x, y]) => context.getImageData(x * width, y * height, 1, 1).data.join());
  }, points);
}

const READY = {
  'index.html': '#arena[aria-label]',
  'brawler.html': '#view[aria-label]',
  'sheets.html': 'tr.shown',
  'gallery.html': '#easings canvas',
  'swarm.html': '#size:text("20,000")',
};

describe.each([1280, 360])('%i pixels wide', (width) => {
  test.each(Object.keys(READY))('%s starts, fits, and loads only its own files', async (path) => {
    const page = await open(path, { viewport: { width, height: 800 } });
    await page.locator(READY[path]).first().waitFor();
    const { overflow, foreign } = await page.evaluate(() => ({
      overflow: document.documentElement.scrollWidth - innerWidth,
      foreign: performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((url) => !url.startsWith(`${location.origin}/play/`)),
    }));
    expect([overflow, foreign]).toEqual([0, []]);
    expect(await page.locator('[aria-current]').getAttribute('href')).toBe(`./${path}`);
  });
});

describe('the duel', () => {
  const WARLOCK_CHEST = [171 / 288, 84 / 120];
  const WHITE = '255,255,255,255';

  /** It opens on frame 1. */
  async function openPaused() {
    const page = await open('index.html?paused');
    await page.locator(READY['index.html']).waitFor();
    return page;
  }

  /** Types keys, where `n` is one tick, and waits for the picture. */
  async function play(page, keys) {
    await page.keyboard.type(keys);
    await drawn(page);
  }

  const ticks = (count) => 'n'.repeat(count);
  const picture = (page) => page.locator('#arena').getAttribute('aria-label');
  const verdict = (page) => page.locator('#verdict').textContent();
  const events = (page) =>
    page.locator('.mark.fired').evaluateAll((marks) => marks.map(({ title }) => title));

  // The spell is due 31 frames into the cast, and the hit 13 frames into the attack.
  test('by keyboard, a hit one frame early cancels the spell, and the next frame shows it', async () => {
    const page = await openPaused();
    await play(page, `l${ticks(17)}a${ticks(13)}`);
    expect(await picture(page)).toBe('knight attack 2, warlock cast 4');
    expect(await colorsAt(page, '#arena', [WARLOCK_CHEST])).not.toEqual([WHITE]);
    await play(page, ticks(1));
    expect(await picture(page)).toBe('knight attack 2, warlock hurt 0');
    expect(await colorsAt(page, '#arena', [WARLOCK_CHEST])).toEqual([WHITE]);
    await play(page, ticks(5));
    expect(await events(page)).toEqual(['31: fired hit by attack']);
    expect(await verdict(page)).toBe('Hit on frame 31, 1 frame early: the spell is cancelled.');
  });

  test('rewinding takes the fighters back, and the duel can end another way', async () => {
    const page = await openPaused();
    await play(page, `l${ticks(17)}a${ticks(52)}r`);
    await shows(page, 'frame 10');
    expect(await picture(page)).toBe('knight idle 0, warlock cast 1');
    await play(page, `${ticks(7)}a${ticks(15)}`);
    expect(await verdict(page)).toBe('Hit on frame 30, 2 frames early: the spell is cancelled.');
    expect(await events(page)).toEqual(['30: fired hit by attack']);
  });

  test.each([
    ['0', 'Hit and spell on frame 42: both land.'],
    ['-1', 'Hit on frame 43, 1 frame late: the spell is away.'],
  ])('a staged duel with a lead of %s lets the spell fire', async (lead, text) => {
    const page = await openPaused();
    await page.locator('#lead').fill(lead);
    await play(page, `d${ticks(44)}`);
    expect(await verdict(page)).toBe(text);
    expect(await events(page)).toContain('42: fired spell by cast');
  });

  test.each([
    ['0', 'knight attack 3'],
    ['6', 'knight attack 2'],
  ])('seven frames after a hit with a hit-stop of %s, it shows %s', async (count, image) => {
    const page = await openPaused();
    await page.locator('#hit-stop').fill(count);
    await play(page, `a${ticks(20)}`);
    expect(await picture(page)).toContain(image);
  });

  test.each(['10', '144'])('at %s Hz and across a stall, the hit keeps its frame', async (rate) => {
    const page = await open('index.html?paused');
    await page.clock.install();
    await page.reload();
    await page.locator(READY['index.html']).waitFor();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.locator('#rate').selectOption(rate);
    await page.keyboard.type('sdp');
    await page.clock.runFor(350);
    expect(await page.locator('.status').textContent()).toBe('frame 1');
    await page.clock.runFor(490);
    const shown = new Set();
    for (let screenFrame = 0; screenFrame < 10; screenFrame++) {
      await page.clock.runFor(16);
      shown.add(await page.locator('.status').textContent());
    }
    expect(shown.size <= 3).toBe(rate === '10');
    expect(await verdict(page)).toBe('Hit on frame 41, 1 frame early: the spell is cancelled.');
  });
});

describe('dropping a sheet', () => {
  const HTML = '<img src=x onerror="console.error(1)">';
  const sheet = JSON.stringify({
    frames: [{ filename: HTML, frame: { x: 0, y: 0, w: 2, h: 1 }, rotated: true, duration: 250 }],
    meta: {
      image: 'art/page.png',
      frameTags: [{ name: HTML, from: 0, to: 0, direction: 'forward', data: HTML }],
    },
  });

  /** `files` maps names to text. A file with none is a page of one red pixel above one blue. */
  async function drop(page, files) {
    const dataTransfer = await page.evaluateHandle(async (given) => {
      const context = new OffscreenCanvas(1, 2).getContext('2d');
      context.putImageData(
        new ImageData(Uint8ClampedArray.of(255, 0, 0, 255, 0, 0, 255, 255), 1),
        0,
        0,
      );
      const picture = await context.canvas.convertToBlob();
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(given))
        transfer.items.add(new File([text ?? picture], name));
      return transfer;
    }, files);
    await page.dispatchEvent('#drop', 'drop', { dataTransfer });
  }

  test('a clip name that holds HTML stays text, beside its frame data', async () => {
    const page = await open('sheets.html');
    await drop(page, { 'sheet.json': sheet, 'page.png': null });
    await shows(page, `${HTML}: 1 image, 15 ticks`);
    expect(await page.locator('#clips button').allTextContents()).toEqual([HTML]);
    const cells = ['0', HTML, '250', '1–15', HTML, '2×1 at 0, 0, rotated'];
    expect(await page.locator('td').allTextContents()).toEqual(cells);
    expect(await page.locator('img').count()).toBe(0);
  });

  test('the image may come later, and a rotated frame is drawn upright', async () => {
    const page = await open('sheets.html');
    await drop(page, { 'sheet.json': sheet });
    await page.getByText('Add art/page.png').waitFor();
    await drop(page, { 'page.png': null });
    await page.locator('#warnings').waitFor({ state: 'hidden' });
    await page.locator('tr.shown').waitFor();
    const halves = [0.4, 0.6].map((x) => [x, 0.5]);
    expect(await colorsAt(page, '#preview', halves)).toEqual(['255,0,0,255', '0,0,255,255']);
  });

  test.each([
    [{ 'cut.json': sheet.slice(0, 60) }, /^cut\.json: ./],
    [{ 'sheet.json': sheet, 'page.png': 'text' }, /^page\.png: the browser cannot read/],
  ])('a file that cannot be read is named, and the last sheet stays (%#)', async (files, error) => {
    const page = await open('sheets.html');
    await drop(page, files);
    expect(await page.getByRole('alert').textContent()).toMatch(error);
    expect(await page.locator('#clips button').allTextContents()).toEqual([
      'idle',
      'attack',
      'hurt',
    ]);
  });
});

test('the gallery shows the code of each action, and every one of them moves', async () => {
  const page = await open('gallery.html', {
    viewport: { width: 1280, height: 2000 },
    reducedMotion: 'reduce',
  });
  const code = await page.locator('#actions code').allTextContents();
  expect(code).toHaveLength(14);
  expect(code[0]).toBe("to({ x: 210 }, 1, 'cubicInOut')");
  expect(await page.locator('#easings article').count()).toBe(33);

  const stills = await page.evaluateHandle(
    () =>
      new Map(
        [...document.querySelectorAll('#actions canvas')].map((one) => [one, one.toDataURL()]),
      ),
  );
  await page.getByLabel('Play').check();
  await page.waitForFunction((unmoved) => {
    for (const [canvas, still] of unmoved) if (canvas.toDataURL() !== still) unmoved.delete(canvas);
    return !unmoved.size;
  }, stills);
});

test('the swarm reports the time of its animations, for the chosen number of sprites', async () => {
  const page = await open('swarm.html');
  await page.locator('#frame-time:text("ms")').waitFor();
  expect(await page.locator('#frame-time').textContent()).toMatch(/^\d+\.\d\d ms$/);
  await page.locator('#count').selectOption('2000');
  expect(await page.locator('#size').textContent()).toBe('2,000');
});
