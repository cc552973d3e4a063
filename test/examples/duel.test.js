import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { nodeArgsFor } from '../program.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const program = nodeArgsFor('examples/duel/main.ts');
const folder = mkdtempSync(join(tmpdir(), 'cueframe-duel-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the command as npm does when it is typed in `folder`. */
function duel(...args) {
  return spawnSync(process.execPath, [...program, ...args], {
    cwd: root,
    env: { ...process.env, INIT_CWD: folder },
    encoding: 'utf8',
  });
}

/** Writes an Aseprite hash export. `tags` gives each tag's durations in milliseconds. */
function sheetOf(tags, { prefix = 'f', cels = [] } = {}) {
  const frames = {};
  const frameTags = Object.entries(tags).map(([name, durations]) => {
    const from = Object.keys(frames).length;
    durations.forEach((duration, index) => {
      frames[`${prefix}${from + index}`] = { frame: { x: 0, y: 0, w: 8, h: 8 }, duration };
    });
    return { name, from, to: from + durations.length - 1, direction: 'forward' };
  });
  const meta = { frameTags, layers: [{ name: 'cues', cels }] };
  writeFileSync(join(folder, 'sheet.json'), JSON.stringify({ frames, meta }));
  return 'sheet.json';
}

/** The three tables, each as its rows' cells by frame. */
function tablesOf({ stdout }) {
  const cellsOf = (line) => line.split('|').map((cell) => cell.trim().replace(/ +/g, ' '));
  return stdout
    .split('\n\n')
    .slice(1)
    .map((table) => table.split('\n').filter((line) => /^ +\d+ \|/.test(line)))
    .map((lines) => new Map(lines.map(cellsOf).map(([frame, ...cells]) => [+frame, cells])));
}

const eventsOf = (result) =>
  tablesOf(result).map((rows) =>
    [...rows].filter(([, cells]) => cells[2]).map(([frame, cells]) => `${frame} ${cells[2]}`),
  );

const PLAIN = { idle: [100], attack: [100, 100, 100], cast: [100, 100], hurt: [100] };

test('a hit one frame early cancels the spell, and one on the same frame or later does not', () => {
  const result = duel();
  expect([result.status, result.stderr]).toEqual([0, '']);
  expect(eventsOf(result)).toEqual([['12 hit'], ['13 spell, hit'], ['13 spell', '14 hit']]);
  expect(result.stdout).toContain('The spell due on frame 13 never fires.');
  expect(result.stdout).toContain('The hit lands on frame 14. The spell fires on frame 13.');
});

test('the frame after the hit shows the first hurt image', () => {
  const [early] = tablesOf(duel());
  expect(early.get(12)).toEqual(['attack fighter 6.aseprite', 'cast fighter 11.aseprite', 'hit']);
  expect(early.get(13)).toEqual(['attack fighter 6.aseprite', 'hurt fighter 13.aseprite', '']);
});

test('--all prints every frame until both fighters rest', () => {
  const [early] = tablesOf(duel('--all'));
  // Hurt lasts 18 frames from the hit on frame 12.
  expect([...early.keys()]).toEqual(Array.from({ length: 31 }, (_, index) => index + 1));
  expect(early.get(31)[1]).toBe('idle fighter 0.aseprite');
});

test('options name the tags and the images of any export', () => {
  const file = sheetOf({ wait: [100], chop: [50, 50, 50], hex: [500, 100, 100], ow: [100] });
  const tags = ['--idle=wait', '--attack=chop', '--cast=hex', '--hurt=ow'];
  const result = duel(file, ...tags, '--hit-image', '0', '--spell-image', '1');
  expect(eventsOf(result)).toEqual([['30 hit'], ['31 spell, hit'], ['31 spell', '32 hit']]);
  expect(tablesOf(result)[0].get(30)[0]).toBe('attack f1');
});

test('without options, tags are found in any case or by their beginning', () => {
  const file = sheetOf({
    'idle-2': [9],
    Idle: [9],
    attack1: [9],
    attack2: [9],
    CAST: [9],
    hurt: [9],
  });
  expect(duel(file).stdout).toContain('Tags: Idle, attack1, CAST, hurt.');
});

test('clips of one image, shorter than a frame, still give the three outcomes', () => {
  const result = duel(sheetOf({ idle: [1], attack: [1], cast: [1], hurt: [1] }));
  expect(eventsOf(result)).toEqual([['1 hit'], ['1 hit, spell'], ['1 spell', '2 hit']]);
});

test("a sheet's first hit is the duel's, and its other events are left out", () => {
  const cels = [1, 3, 4].map((frame) => ({ frame, data: 'hit' }));
  const result = duel(sheetOf(PLAIN, { cels }), '--all');
  expect(result.stdout).toContain('The attack hits on its image 0');
  expect(eventsOf(result)[0]).toEqual(['6 hit']);
});

test('control characters in a sheet never reach the terminal', () => {
  const file = sheetOf({ ...PLAIN, 'x\u001b[2J': [100] }, { prefix: '\u001b[31m' });
  const output = duel(file).stdout + duel(file, '--hurt', 'none').stderr;
  expect(output).toContain('%1B[31m1');
  expect(output).toContain('x%1B[2J');
  expect(output).not.toContain('\u001b');
});

test('--help describes every option', () => {
  const { status, stdout } = duel('--help');
  expect(status).toBe(0);
  for (const flag of 'idle attack cast hurt hit-image spell-image all help'.split(' ')) {
    expect(stdout).toContain(`--${flag} `);
  }
});

test.each([
  [['missing.json'], 1, 'Cannot read missing.json: there is no such file.'],
  [['.'], 1, 'Cannot read .: it is a folder'],
  [['cut.json'], 1, 'Cannot read cut.json: '],
  [['--cast', 'zap'], 1, `no tag "zap". Choose with --cast TAG from: idle, attack, cast, hurt.`],
  [['--hit-image', '5'], 1, '--hit-image is 5, but the images of "attack" are 0 to 4.'],
  [['--spell-image', '1.5'], 2, '--spell-image must be a whole number from 0, not "1.5".'],
  [['--atack', 'x'], 2, "Unknown option '--atack'. See --help."],
  [['--idle'], 2, '--idle'],
  [['a.json', 'b.json'], 2, 'Give one sheet, not 2'],
])('%j exits with %i, one line that names the cause, and no table', (args, code, message) => {
  const whole = readFileSync(join(root, 'examples/duel/fighter.json'));
  writeFileSync(join(folder, 'cut.json'), whole.subarray(0, 300));
  const { status, stdout, stderr } = duel(...args);
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toContain(message);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
});
