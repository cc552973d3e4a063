import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { getQuickJS } from 'quickjs-emscripten';
import { expect, test } from 'vitest';

// Every tenth frame gives a checksum, and each the values: the text of a number is exact.
const PROGRAM = `
  import { checksum, restore, snapshot } from 'cueframe';
  import { showcase } from './showcase.js';

  globalThis.play = (saved) => {
    const { stage, targets } = showcase();
    const json = snapshot(stage, targets);
    if (saved) restore(stage, saved, targets);
    const frames = [];
    while (stage.frame < 80) {
      stage.step();
      frames.push([stage.frame % 10 ? '' : checksum(stage), JSON.stringify(targets)]);
    }
    return JSON.stringify({ json, frames });
  };`;

const { outputFiles } = await build({
  stdin: { contents: PROGRAM, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
  alias: { cueframe: fileURLToPath(new URL('../../src/index.ts', import.meta.url)) },
  bundle: true,
  minify: true,
  write: false,
});
const quickJS = await getQuickJS();
const inV8 = (code) => runInNewContext(outputFiles[0].text + code);
const inQuickJS = (code) => quickJS.evalCode(outputFiles[0].text + code);

test('the two engines disagree on Math.exp, so agreeing below is no accident', () => {
  const code = 'Array.from({ length: 999 }, (_, n) => Math.exp(n / 99)).join()';
  expect(inQuickJS(code)).not.toBe(inV8(code));
});

test('every easing, path and spring gives the same bits and checksums in V8 and QuickJS', () => {
  const expected = JSON.parse(inV8('play()'));
  expect(new Set(expected.frames.map(([sum]) => sum).filter(Boolean)).size).toBe(7);
  expect(JSON.parse(inQuickJS('play()'))).toEqual(expected);
});

test('a snapshot taken in V8 goes on the same in QuickJS', () => {
  const { json, frames } = JSON.parse(inV8('play()'));
  expect(JSON.parse(inQuickJS(`play(${JSON.stringify(json)})`)).frames).toEqual(frames);
});
