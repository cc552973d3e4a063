// Builds the game of docs/tutorial.md from the page's own blocks, and plays it with the keyboard.
// Like a player, the tests see only the canvas and the status line.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { manifest } from '../../scripts/manifest.js';
import { blocksOf, read } from '../docs/pages.js';
import { useSite } from './harness.js';

const tutorial = read('docs/tutorial.md');
const html = blocksOf(tutorial).find(({ kind }) => kind === 'html').code;

// A folder for each step, with the files as they stand after it.
const root = realpathSync(mkdtempSync(join(tmpdir(), 'cueframe-tutorial-')));
let main = '';
for (const section of tutorial.split(/^## /m)) {
  const step = /^\d+/.exec(section)?.[0];
  if (!step) continue;
  for (const { kind, code } of blocksOf(section)) if (kind.startsWith('ts')) main += code;
  mkdirSync(join(root, step));
  writeFileSync(join(root, step, 'index.html'), html);
  writeFileSync(join(root, step, 'main.ts'), main);
}
const site = useSite({ root, server: { fs: { allow: [root] } } });
afterAll(() => rmSync(root, { recursive: true }));

/** Runs in the page: a display that draws only when it is told to, and eyes on the canvas. */
function installPlayer() {
  const COLORS = {
    knight: [70, 130, 180],
    sword: [192, 192, 192],
    slime: [50, 205, 50],
    warning: [255, 215, 0],
  };
  const waiting = [];
  let milliseconds = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.run = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      milliseconds += 1000 / 60;
      for (const callback of waiting.splice(0)) callback(milliseconds);
    }
  };
  window.locate = (thing) => {
    const { data } = document.querySelector('canvas').getContext('2d').getImageData(0, 0, 480, 240);
    const [r, g, b] = COLORS[thing];
    let box;
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] !== r || data[at + 1] !== g || data[at + 2] !== b) continue;
      const [x, y] = [(at / 4) % 480, Math.floor(at / 4 / 480)];
      box ??= { left: x, right: x + 1, top: y };
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x + 1)];
    }
    return box;
  };
  window.runUntilSeen = (thing) => {
    for (let frame = 0; frame < 600 && !window.locate(thing); frame += 4) window.run(4);
    return window.locate(thing);
  };
}

async function play(step) {
  const { page } = await site.open('/1/');
  await page.addInitScript(installPlayer);
  await page.goto(new URL(`/${step}/`, page.url()).href);
  const run = (frames) => page.evaluate((count) => window.run(count), frames);
  await run(1); // the first frame only starts the clock
  return {
    run,
    find: (thing) => page.evaluate((name) => window.locate(name), thing),
    runUntilSeen: (thing) => page.evaluate((name) => window.runUntilSeen(name), thing),
    status: () => page.textContent('#status'),
    press: (key) => page.keyboard.press(key),
    async hold(key, frames) {
      await page.keyboard.down(key);
      await run(frames);
      await page.keyboard.up(key);
    },
  };
}

test('the file to install is the one that `npm pack` makes', () => {
  expect(tutorial).toContain(`npm install ./${manifest.name}-${manifest.version}.tgz`);
});

test('after step 2 a knight stands on the ground', async () => {
  const game = await play(2);
  expect(await game.find('knight')).toEqual({ left: 228, right: 252, top: 160 });
});

test('after step 3 he falls in', async () => {
  const game = await play(3);
  expect(await game.find('knight')).toBeUndefined();
  await game.run(12);
  expect((await game.find('knight')).top).toBeLessThan(100);
  await game.run(36);
  expect((await game.find('knight')).top).toBe(160);
});

test('after step 4 he walks and swings, and an early press is kept', async () => {
  const game = await play(4);
  await game.run(60);
  await game.hold('ArrowRight', 30);
  expect((await game.find('knight')).left).toBe(288);

  const reach = async () => (await game.find('sword')).right - 312;
  await game.press('Space');
  await game.run(8);
  expect(await reach()).toBeGreaterThan(35);
  await game.run(6);
  await game.press('Space');
  await game.run(6);
  expect(await reach()).toBeLessThan(5);
  await game.run(8);
  expect(await reach()).toBeGreaterThan(35);
});

test('after step 5 a slime comes close and blinks, and hurts nobody', async () => {
  const game = await play(5);
  expect((await game.runUntilSeen('warning')).left).toBeLessThan(300);
  await game.run(60);
  expect((await game.find('knight')).left).toBe(228);
});

test('after step 6 a sword that lands first cancels the lunge, on either side', async () => {
  const game = await play(6);
  expect(await game.status()).toBe('Score: 0. Lives: 3');
  for (const [score, key] of [
    [1, 'ArrowRight'],
    [2, 'ArrowLeft'],
  ]) {
    await game.runUntilSeen('warning');
    await game.hold(key, 1);
    await game.press('Space');
    await game.run(60);
    expect(await game.status()).toBe(`Score: ${score}. Lives: 3`);
  }
});

test('after step 7 the game can be paused, lost and played again', async () => {
  const game = await play(7);
  await game.runUntilSeen('warning');
  await game.press('p');
  await game.run(300);
  expect(await game.status()).toBe('Score: 0. Lives: 3');
  await game.press('p');
  await game.run(60);
  expect(await game.status()).toBe('Score: 0. Lives: 2');
  await game.run(900);
  expect(await game.status()).toBe('Score: 0. Game over. Press Enter to play again.');

  await game.press('Enter');
  await game.run(1);
  expect(await game.status()).toBe('Score: 0. Lives: 3');
  expect(await game.find('slime')).toBeUndefined();
  await game.runUntilSeen('warning');
  expect((await game.find('knight')).left).toBe(228);
  await game.press('Space');
  await game.run(30);
  expect(await game.status()).toBe('Score: 1. Lives: 3');
});
