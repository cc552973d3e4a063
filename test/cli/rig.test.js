import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FIGURE } from '../rig/figure.js';
import { glbOf, gltfParts, packGlb } from '../rig/files.js';
import { cueframe } from './support.js';

const SMALL = { ...FIGURE, clips: FIGURE.clips.slice(2, 5) };

test('rig lists the clips, and the bones as a tree', async () => {
  const { code, stdout } = await cueframe(['rig', '-'], glbOf(SMALL));
  expect([code, ...stdout.split('\n')]).toEqual([
    0,
    '3 clips, 6 bones, at 60 ticks a second',
    '',
    '  seconds  ticks  clip',
    '    0.500     30  c',
    '     pose         still',
    '    1.000     60  walk',
    '',
    '  root (root motion)',
    '    spine',
    '      hand.r',
    '      face (node, 2 morphs)',
    '    foot.l',
    '  skin (node)',
    '',
  ]);
});

test('--json gives the same for tools, at any tick rate', async () => {
  const { stdout } = await cueframe(['rig', '-', '--json', '--tick-rate', '25'], glbOf(SMALL));
  const { clips, bones } = JSON.parse(stdout);
  expect([clips[0], bones[1].parent]).toEqual([{ name: 'c', duration: 0.5, ticks: 13 }, 'root']);
});

test('a .bin file is read from beside the model, and from nowhere outside its folder', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'cueframe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { json, bin } = gltfParts(SMALL);
  writeFileSync(join(folder, 'my keys.bin'), bin);
  const withUri = (uri) => {
    json.buffers[0].uri = uri;
    writeFileSync(join(folder, 'model.gltf'), JSON.stringify(json));
    return cueframe(['rig', join(folder, 'model.gltf')]);
  };
  expect((await withUri('my%20keys.bin')).stdout).toMatch(/^3 clips/);
  expect((await withUri('lost.bin')).stderr).toMatch(/lost.bin: there is no such file/);
  expect((await withUri('..%2Fkeys.bin')).stderr).toMatch(/outside its folder/);
});

test("a model may be larger than a sheet's limit", async () => {
  const { json, bin } = gltfParts(SMALL);
  const padded = Buffer.concat([bin], 40 * 1024 * 1024);
  expect((await cueframe(['rig', '-'], packGlb({ json, bin: padded }))).code).toBe(0);
});

test('a name cannot reach the terminal as a command', async () => {
  const { stdout } = await cueframe(
    ['rig', '-'],
    glbOf({ nodes: [{ name: '\x1b[2J' }], clips: [] }),
  );
  expect([stdout.includes('[2J'), stdout.includes('\x1b')]).toEqual([true, false]);
});

test('a damaged file exits with 1, and wrong usage with 2', async () => {
  const damaged = await cueframe(['rig', '-'], glbOf(SMALL).subarray(0, 99));
  expect([damaged.code, damaged.stderr]).toEqual([
    1,
    expect.stringMatching(/standard input: .*cut short/),
  ]);
  expect((await cueframe(['rig'])).code).toBe(2);
});
