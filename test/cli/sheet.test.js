import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { nodeArgsFor } from '../program.js';
import { aseprite, texturePacker } from '../sheets/files.js';
import { cueframe } from './support.js';

const KNIGHT = 'examples/sheets/knight.json';
const ODD_NAME = '\x1b[2J\x9b\u202e\u2028\n"\'`${x}*/\\';

async function json(input, ...options) {
  return JSON.parse((await cueframe(['sheet', '-', '--json', ...options], input)).stdout);
}

const timed = (...durations) =>
  aseprite(
    durations.map((_, n) => `a${n}`),
    {},
    durations,
  );
const ticksOf = ({ frames }) => frames.map(({ firstTick, ticks }) => [firstTick, ticks]);

/** The lines of `code` that fail to compile beside a declaration. */
function faultyLines(declaration, code) {
  const folder = mkdtempSync(join(tmpdir(), 'cueframe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = [join(folder, 'clips.d.ts'), join(folder, 'game.ts')];
  writeFileSync(files[0], declaration);
  writeFileSync(files[1], code.join('\n'));
  const paths = { 'cueframe/sheets': [resolve('src/sheets/index.ts')] };
  const program = ts.createProgram(files, {
    strict: true,
    lib: ['lib.es2023.d.ts'],
    types: [],
    paths,
  });
  return files
    .flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)))
    .map(
      ({ file, start }) => file.text.split('\n')[file.getLineAndCharacterOfPosition(start).line],
    );
}

test('the table gives each image its milliseconds, ticks and events', async () => {
  expect(await cueframe(['sheet', KNIGHT, '--clip', 'attack'])).toEqual({
    code: 0,
    stderr: '',
    stdout: `aseprite sheet: 5 frames, 1 clip, at 60 ticks a second
pages: knight.png
slices: blade

attack: 3 images, 300 ms, 18 ticks
  #   ms  ticks  shown on  image              events
  0  100      6       1-6  knight 2.aseprite
  1   50      3       7-9  knight 3.aseprite  hit
  2  150      9     10-18  knight 4.aseprite
`,
  });
});

test('ticks come from the running total, so rounding does not add up', async () => {
  const [clip] = (await json(timed(175, 175, 175))).clips;
  expect([clip.ticks, ticksOf(clip)]).toEqual([
    32,
    [
      [1, 10],
      [11, 11],
      [22, 11],
    ],
  ]);
});

test('--tick-rate sets the tick, and --fps times the images of a file with no timing', async () => {
  const [clip] = (await json(texturePacker(['a1', 'a2']), '--fps', '10', '--tick-rate', '30'))
    .clips;
  expect([clip.ms, ticksOf(clip)]).toEqual([
    200,
    [
      [1, 3],
      [4, 3],
    ],
  ]);
});

test('an image shorter than a tick gets a warning, and one of exactly a tick does not', async () => {
  const { code, stdout, stderr } = await cueframe(['sheet', '-'], timed(100, 10, 100));
  expect(code).toBe(0);
  expect(stdout).toMatch(/never +a1/);
  expect(stderr).toMatch(/^warning: Clip "a" has images shorter than a tick.*"a1"/);
  expect((await json(timed(0))).warnings).toHaveLength(1);
  expect((await json(texturePacker(['a1']), '--fps', '60')).warnings).toEqual([]);
});

test('several files are joined', async () => {
  const files = ['animations', 'frames'].map((part) => `examples/sheets/coin-${part}.plist`);
  expect((await cueframe(['sheet', ...files])).stdout).toMatch(
    /2 frames, 1 clip.*coin.png.*spin:/s,
  );
});

test('names stay text in every output, in warnings and in errors', async () => {
  const tag = { name: ODD_NAME, from: 0, to: 0, data: ODD_NAME };
  const file = aseprite([ODD_NAME], { image: ODD_NAME, frameTags: [tag] }, [1]);
  for (const options of [[], ['--json'], ['--types'], ['--clip', 'none'], [ODD_NAME]]) {
    const { stdout, stderr } = await cueframe(['sheet', '-', ...options], file);
    expect(stdout + stderr).toContain('\\u001b[2J\\u009b\\u202e\\u2028');
    expect(stdout + stderr).toMatch(/^[ -~\n]+$/);
  }
  expect((await json(file)).clips[0].name).toBe(ODD_NAME);
});

test('with --types, a wrong clip name fails to compile and a right one passes', async () => {
  const frameTags = ['idle', ODD_NAME].map((name) => ({ name, from: 0, to: 0 }));
  const { stdout } = await cueframe(['sheet', '-', '--types'], aseprite(['a'], { frameTags }));
  const faulty = faultyLines(stdout, [
    "import { gridSheet, readSheet } from 'cueframe/sheets';",
    "import type { ClipName } from './clips.js';",
    "const sheet = readSheet<ClipName>('');",
    "sheet.clip('idle');",
    "sheet.clip('idel');",
    'const grid = gridSheet({ width: 1, height: 1, cellWidth: 1, cellHeight: 1, clips: { go: [0] } });',
    "grid.clip('go');",
    "grid.clip('og');",
    `sheet.clip(${JSON.stringify(ODD_NAME)});`,
  ]);
  expect(faulty).toEqual(["sheet.clip('idel');", "grid.clip('og');"]);
});

test('a sheet with no clips declares no names', async () => {
  expect((await cueframe(['sheet', '-', '--types'], texturePacker(['logo']))).stdout).toContain(
    'never;',
  );
});

test('--help and --version print and succeed', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await cueframe(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  for (const args of [['--help'], ['sheet', '-h']]) {
    expect(await cueframe(args)).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Usage/),
      stderr: '',
    });
  }
});

test.each([
  ['', 2, /no command/],
  ['sheets a', 2, /unknown command "sheets"/],
  ['sheet', 2, /no file/],
  ['sheet a --jsn', 2, /--jsn/],
  ['sheet a --json --types', 2, /cannot be used with --json/],
  ['sheet a --fps 0', 2, /--fps must be a number above 0, not "0"/],
  ['sheet a --tick-rate 7', 2, /must divide 720000/],
  ['sheet missing.json', 1, /cannot read missing.json: there is no such file/],
  ['sheet examples', 1, /folder/],
  ['sheet package.json', 1, /package.json: .*not a known kind/],
  [`sheet ${KNIGHT} --clip atack`, 1, /Nearest: "attack"/],
])('"cueframe %s" exits with %i and says why', async (line, code, message) => {
  const result = await cueframe(line.split(' ').filter(Boolean));
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringMatching(message) });
});

const executable = nodeArgsFor('src/cli/main.ts');

test('the executable reads standard input and passes its exit code on', () => {
  const start = (input) =>
    spawnSync(process.execPath, [...executable, 'sheet', '-'], {
      input,
      encoding: 'utf8',
    });
  expect(start(timed(100))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('6 ticks'),
  });
  expect(start('')).toMatchObject({ status: 1, stderr: expect.stringContaining('empty') });
});

test('--merge-held-events fires an event of linked cels once', async () => {
  const cels = [0, 1].map((frame) => ({ frame, data: 'hit' }));
  const file = aseprite(['a0', 'a1'], { layers: [{ name: 'sword', cels }] });
  const { clips, warnings } = await json(file, '--merge-held-events');
  expect([clips[0].frames.map(({ events }) => events), warnings]).toEqual([[['hit'], []], []]);
});

test('--image-size places the frames of a CreateJS grid', async () => {
  const file = '{"frames": {"width": 8, "height": 8}, "animations": {"go": [0, 1, "rest"]}}';
  const { frames, clips } = await json(file, '--image-size', '16x8');
  expect([frames.map(({ x }) => x), clips[0].next]).toEqual([[0, 8], 'rest']);
  const { code, stderr } = await cueframe(['sheet', '-', '--image-size', '16'], file);
  expect([code, stderr]).toEqual([2, expect.stringContaining('must be like 256x128')]);
});
