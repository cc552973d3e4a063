import { spawnSync } from 'node:child_process';
import { readSheet } from 'cueframe/sheets';
import { expect, test } from 'vitest';
import { refusal, sparrow } from './files.js';
import { OVERSIZED } from './oversized.js';

test('every oversized file is refused, within a heap of 768 MB', () => {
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

test('the error names the limit that was passed', () => {
  expect(refusal(() => readSheet(OVERSIZED['empty frames']()))).toMatch(
    /more than the limit of 800000 objects and lists/,
  );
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
