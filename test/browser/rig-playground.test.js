import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { FIGURE } from '../rig/figure.js';
import { glbOf, gltfParts } from '../rig/files.js';
import { useSite } from './harness.js';

const publicDir = mkdtempSync(join(tmpdir(), 'cueframe-rig-'));
beforeAll(async () => {
  const root = fileURLToPath(new URL('../../playground', import.meta.url));
  await build({ root, logLevel: 'error', build: { outDir: join(publicDir, 'play') } });
});
afterAll(() => rmSync(publicDir, { recursive: true }));
const site = useSite({ root: publicDir, publicDir });

/** Opens the page on a clock of the test's own: `frames(n)` draws n frames of two ticks each. */
async function open(width = 420) {
  const { page } = await site.open('/play/rig.html', { viewport: { width, height: 900 } });
  await page.addInitScript(() => {
    let [now, waiting] = [0, []];
    const onRealFrame = requestAnimationFrame.bind(globalThis);
    // The page's loop is the first to ask. Playwright's own waiting keeps the real frames.
    let loop;
    globalThis.requestAnimationFrame = (work) =>
      (loop ??= work) === work ? waiting.push(work) : onRealFrame(work);
    globalThis.drawFrames = (count) => {
      while (count--) for (const work of waiting.splice(0)) work((now += 1000 / 30));
      return document.querySelector('canvas').toDataURL();
    };
  });
  await page.reload();
  await page.selectOption('#crowd', '0');
  const frames = (count) => page.evaluate((n) => globalThis.drawFrames(n), count);
  const layer = (name) => page.locator(`#layer-${name} span`).allTextContents();
  await frames(1);
  return { page, frames, layer };
}

const namesOf = (clips) => clips.map((text) => text.split(' ')[0]);

test.for([1280, 360])('at %i pixels wide it starts, fits, and draws a crowd', async (width) => {
  const { page, frames } = await open(width);
  await page.click('#pause');
  const alone = await frames(1);
  await page.selectOption('#crowd', '60');
  expect(await frames(1)).not.toBe(alone);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});

test('the slider goes from idle to a mix of walk and run, and a dodge interrupts that', async () => {
  const { page, frames, layer } = await open();
  await page.fill('#speed', '0');
  await frames(2);
  expect(namesOf(await layer('base'))).toEqual(['Idle']);
  await page.fill('#speed', '3');
  await frames(10);
  expect(namesOf(await layer('base'))).toEqual(['Walk', 'Run']);
  await page.keyboard.press('d');
  await frames(4);
  expect(namesOf(await layer('base'))).toEqual(['Dodge']);
});

test('an attack plays over the walk, hit-stop holds both, and the layer fades out', async () => {
  const { page, frames, layer } = await open();
  await page.click('#attack');
  await frames(13);
  const held = await layer('base');
  await frames(2);
  expect([await layer('arms'), await layer('base')]).toEqual([['Chop 0.40 s'], held]);
  await frames(20);
  expect(await layer('arms')).toEqual([]);
});

test('rewinding shows the very picture of an earlier frame', async () => {
  const { page, frames } = await open();
  await page.click('#attack');
  await frames(5);
  await page.click('#pause');
  const earlier = await frames(1);
  const frame = await page.textContent('#frame');
  await page.click('#pause');
  expect(await frames(20)).not.toBe(earlier);
  await page.fill('#rewind', frame);
  expect(await frames(1)).toBe(earlier);
});

test("a dropped .glb takes the figure's place, and a damaged one is refused in plain text", async () => {
  const { page, frames, layer } = await open();
  const drop = async (name, bytes) => {
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
        return transfer;
      },
      { name, bytes: [...bytes] },
    );
    await page.dispatchEvent('#scene', 'drop', { dataTransfer });
    await page.getByRole('status').getByText(name).waitFor();
    await frames(3);
    return page.textContent('#status');
  };
  expect(await drop('<b>cut</b>.glb', glbOf(FIGURE).subarray(0, 900))).toMatch(
    /^<b>cut<\/b>.glb: .*cut short/,
  );
  expect(namesOf(await layer('base'))).toContain('Walk');
  expect(await drop('mine.glb', glbOf(FIGURE))).toBe('mine.glb: 6 bones, 9 clips.');
  expect(namesOf(await layer('base'))).toContain('walk');
});

test('the file dialog takes a file again, and a .gltf in two parts is told what to do', async () => {
  const { page } = await open();
  const { json } = gltfParts(FIGURE);
  json.buffers[0].uri = 'mine.bin';
  const buffer = Buffer.from(JSON.stringify(json));
  await page.setInputFiles('#file', { name: 'mine.gltf', mimeType: 'model/gltf+json', buffer });
  await page.locator('#status.failed').waitFor();
  expect(await page.textContent('#status')).toBe(
    'mine.gltf: Its keys are in a second file, mine.bin. Export it as one .glb file.',
  );
  expect(await page.inputValue('#file')).toBe('');
});
