import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import playground from '../../playground/vite.config.js';
import { useSite } from './harness.js';

// Served from a copy, so that a test can save the file of moves as a developer would.
const copy = mkdtempSync(join(tmpdir(), 'cueframe-brawler-'));
for (const folder of ['playground', 'examples/brawler'])
  cpSync(folder, join(copy, folder), { recursive: true });
afterAll(() => rmSync(copy, { recursive: true }));
const site = useSite({
  root: join(copy, 'playground'),
  plugins: playground.plugins,
  optimizeDeps: { entries: ['brawler.html'] },
  server: { hmr: true, watch: {}, fs: { allow: [copy] } },
});

const sees = (page, words) => page.locator(`#view[aria-label*="${words}"]`).waitFor();
const scene = (page) => page.locator('#view').getAttribute('aria-label');
const health = (page, player) => page.locator(`#hp${player}`).evaluate(({ value }) => value);

/** The page's clock stands, and `frames` lets about that many go by. */
async function open(query = '?practice') {
  // Small, since each frame is drawn in software.
  const { page } = await site.open(`/brawler.html${query}`, {
    viewport: { width: 400, height: 600 },
  });
  await sees(page, 'at');
  await page.clock.install({ time: 0 });
  // The frame that was asked of the real clock must come, for the next to be asked of this one.
  await page.locator('#view').screenshot();
  await page.clock.pauseAt(3_600_000);
  const frames = (count) => page.clock.runFor(Math.round((count * 1000) / 60));
  const hold = async (key, count) => {
    await page.keyboard.down(key);
    await frames(count);
    await page.keyboard.up(key);
  };
  return { page, frames, hold };
}

/** How many of the picture's pixels have this colour. */
function countPixels(page, color) {
  return page.locator('#view').evaluate((canvas, [red, green, blue]) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) count++;
    return count;
  }, color);
}

test('the keys run up to a foe and land a combo, and the camera follows', async () => {
  const { page, frames, hold } = await open();
  const cameraOf = (words) => Number(words.split('seen from ')[1]);
  const before = cameraOf(await scene(page));
  await hold('KeyD', 48);
  for (const wait of [9, 13, 90]) {
    await page.keyboard.press('KeyJ');
    await frames(wait);
  }
  expect([await health(page, 0), await health(page, 1)]).toEqual([100, 80]);
  expect(cameraOf(await scene(page))).toBeGreaterThan(before + 70);
});

test('a charge is held for as long as its key, and a button on the page shoots', async () => {
  const { page, frames } = await open();
  await page.getByRole('button', { name: 'Shoot' }).click();
  await frames(60);
  expect(await health(page, 1)).toBe(95);
  await page.keyboard.down('KeyL');
  await frames(40);
  expect(await scene(page)).toMatch(/^charge/);
  await page.keyboard.up('KeyL');
  await frames(6);
  expect(await scene(page)).toMatch(/^smash/);
});

test('the pause menu stops the fight in mid-air, and can start it again', async () => {
  const { page, frames, hold } = await open();
  const start = await scene(page);
  await hold('KeyA', 20);
  await hold('KeyW', 8);
  await page.keyboard.press('KeyP');
  await frames(120);
  expect(await page.getByRole('dialog').evaluate(({ style }) => style.opacity)).toBe('1');
  expect(await scene(page)).toMatch(/^jump/);
  await page.getByRole('button', { name: 'Resume' }).click();
  await frames(60);
  expect(await scene(page)).toMatch(/^idle/);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Start again' }).click();
  await frames(5);
  expect([await scene(page), await page.getByRole('dialog').count()]).toEqual([start, 0]);
});

test('boxes are drawn on request', async () => {
  const { page, frames } = await open();
  const [HURT, HIT] = [
    [0x40, 0xe0, 0xff],
    [0xff, 0x30, 0x50],
  ];
  expect(await countPixels(page, HURT)).toBe(0);
  await page.keyboard.press('KeyB');
  await frames(2);
  expect([(await countPixels(page, HURT)) > 100, await countPixels(page, HIT)]).toEqual([true, 0]);
  await page.keyboard.press('KeyW');
  await frames(5);
  await page.keyboard.press('KeyJ');
  await frames(12);
  expect(await countPixels(page, HIT)).toBeGreaterThan(30);
});

test('the foes fight back', async () => {
  const { page, frames } = await open('');
  await frames(400);
  expect(`${await health(page, 0)} ${await page.locator('#score').textContent()}`).not.toBe(
    '100 0 : 0',
  );
});

test('typed moves take effect at once, and a fault is shown as text while the fight goes on', async () => {
  const { page, frames, hold } = await open();
  const editor = page.getByLabel('The file of moves');
  const text = await editor.inputValue();
  await hold('KeyD', 48);
  await editor.fill(text.replace('"damage": 4', '"damage": 41'));
  await editor.fill(text.replace('"next": "fall"', '"next": "<b>fall</b>"'));
  expect(await page.getByRole('alert').textContent()).toMatch(
    'moves.jump.next: there is no move "<b>fall</b>"',
  );
  await editor.blur();
  await page.keyboard.press('KeyJ');
  await frames(20);
  expect(await health(page, 1)).toBe(59);
});

test('saving the file reloads the moves, and not the page', async () => {
  const { page, frames, hold } = await open();
  await hold('KeyD', 48);
  const file = join(copy, 'examples/brawler/fighter.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"damage": 4', '"damage": 42'));
  const typed = () => page.getByLabel('The file of moves').inputValue();
  await expect.poll(typed, { timeout: 60_000 }).toMatch('"damage": 42');
  await page.keyboard.press('KeyJ');
  await frames(20);
  expect(await health(page, 1)).toBe(58);
});
