import { spawnSync } from 'node:child_process';
import { readSheet } from 'cueframe/sheets';
import { describe, expect, test } from 'vitest';
import { isLong } from '../depth.js';
import { refusal, sparrow } from './files.js';
import { OVERSIZED } from './oversized.js';

test.runIf(isLong)('every oversized file is refused, within a heap of 768 MB', () => {
  const program = `
    import { readSheet } from 'cueframe/sheets';
    import { OVERSIZED } from './test/sheets/oversized.js';
    for (const [name, make] of Object.entries(OVERSIZED)) {
      try {
        readSheet(make());
      } catch (error) {
        console.log(name + ': ' + error.name);
      }
    }`;
  const flags = ['--max-old-space-size=768', '--import', 'tsx', '--input-type=module'];
  const { stdout } = spawnSync(process.execPath, [...flags, '-e', program], { encoding: 'utf8' });
  expect(stdout.trim().split('\n')).toEqual(
    Object.keys(OVERSIZED).map((name) => `${name}: CueframeError`),
  );
});

test('a huge list is refused at its first wrong frame, and dense XML by its count', () => {
  expect(refusal(() => readSheet(OVERSIZED['empty frames']()))).toMatch(/^frames\[0\]\.filename/);
  expect(refusal(() => readSheet(OVERSIZED['empty elements']()))).toMatch(/7500001 elements/);
});

describe('a valid sheet within the size limit opens, however many parts it has', () => {
  const FRAME = '"frame":{"x":0,"y":0,"w":1,"h":1}';
  const listOf = (count, itemOf, separator = ',') =>
    Array.from({ length: count }, (_, n) => itemOf(n)).join(separator);

  test.runIf(isLong)('300,000 frames', () => {
    const sheet = readSheet(`{"frames":{${listOf(300_000, (n) => `"a${n}":{${FRAME}}`)}}}`);
    expect(sheet.clip('a').frames).toHaveLength(300_000);
  });

  test.runIf(isLong)('meshes of a million vertices, as text or parsed', () => {
    const mesh = `"vertices":[${listOf(500, () => '[1,2]')}]`;
    const file = `{"frames":{${listOf(2000, (n) => `"a${n}":{${FRAME},${mesh}}`)}}}`;
    for (const source of [file, JSON.parse(file)])
      expect(readSheet(source).frames).toHaveLength(2000);
  });

  test.runIf(isLong)('a plist that holds a text of two million characters on one line', () => {
    const name = 'é🙂'.repeat(700_000);
    const clip = `<dict><key>frames</key><array><string>${name}</string></array></dict>`;
    const file = `<plist><dict><key>animations</key><dict><key>a</key>${clip}</dict></dict></plist>`;
    expect(readSheet(file).clip('a').frames[0].name === name).toBe(true);
  });

  test("a thousand tags on a thousand layers, with the first layer's clips and a warning", () => {
    const frames = listOf(1000, (n) => `"h (l${n}) 0.ase":{${FRAME},"duration":1}`);
    const tags = listOf(1000, (n) => `{"name":"t${n}","from":0,"to":0}`);
    const layers = listOf(1000, (n) => `{"name":"l${n}"}`);
    const sheet = readSheet(
      `{"frames":{${frames}},"meta":{"frameTags":[${tags}],"layers":[${layers}]}}`,
    );
    expect(sheet.clipNames).toHaveLength(1000);
    expect(sheet.warnings).toEqual([expect.stringMatching(/1000000 clips.*Split Layers/)]);
  });
});

test('XML on one very long line is read, and a slip in it is reported at its own column', () => {
  const names = Array.from({ length: 20_000 }, (_, n) => ({ name: `frame ${n}` }));
  const file = sparrow(names).replaceAll('\n', '');
  expect(readSheet(file).frames.at(-1).name).toBe('frame 19999');
  const column = file.indexOf('"frame 19999"') + 1;
  expect(refusal(() => readSheet(file.replace('"frame 19999"', '1')))).toContain(
    `line 1, column ${column}:`,
  );
});
