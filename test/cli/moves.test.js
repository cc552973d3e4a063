import { expect, test } from 'vitest';
import { cueframe } from './support.js';

const KNIGHT = 'examples/sheets/knight.json';
const box = (frames) => ({ frames, x: 0, y: 0, w: 1, h: 1 });
const FILE = JSON.stringify({
  version: 1,
  moves: {
    idle: { clip: 'idle', loop: true },
    jab: { clip: 'attack', frames: [4, 4, 10], boxes: { hit: [box([5, 8])] } },
    flurry: {
      clip: 'attack',
      frames: 10,
      boxes: { hit: [box([20, 20]), box([3, 4]), box([5, 6])] },
    },
    'grab\x1b': { clip: 'attack', frames: 2, windows: { active: [0, null] } },
  },
});
const moves = (options, input = FILE) =>
  cueframe(['moves', '-', '--sheet', KNIGHT, ...options], input);

test("it prints each move's startup, active and recovery frames", async () => {
  const { code, stdout } = await moves([]);
  expect(code).toBe(0);
  expect(stdout.split('\n')).toEqual([
    '4 moves, in frames at 60 ticks a second',
    '',
    '  move        startup  active  recovery  total  hits on',
    '  idle              -       -         -   open',
    '  jab               4       4        10     18  5-8',
    '  flurry            2      18        10     30  3-6, 20',
    '  grab\\u001b        0       6         0      6  1-6',
    '',
  ]);
});

test('--json gives the same for tools, and --tick-rate is what frames count', async () => {
  const report = JSON.parse((await moves(['--json', '--tick-rate', '30'])).stdout);
  expect([report.tickRate, report.moves[1]]).toEqual([
    30,
    { name: 'jab', length: 18, startup: 4, active: 4, recovery: 10, activeFrames: [[5, 8]] },
  ]);
});

test('a fault is reported with its file and place', async () => {
  const { code, stderr } = await moves([], FILE.replace('[5,8]', '[5,80]'));
  expect(code).toBe(1);
  expect(stderr).toMatch('standard input: moves.jab.boxes.hit[0].frames: frame 80 is outside');
});

test.each([
  ['moves', 2, /no file/],
  ['moves a b', 2, /one file of moves at a time/],
  ['moves a --types', 2, /--types/],
  ['moves missing.json', 1, /cannot read missing.json/],
  ['moves -', 1, /a clip needs a sheet/],
])('"cueframe %s" exits with %i and says why', async (line, code, message) => {
  expect(await cueframe(line.split(' '), FILE)).toEqual({
    code,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('the help has every command, and a command has its own', async () => {
  const usages = async (...args) =>
    (await cueframe(args)).stdout.match(/(?<=^Usage: cueframe )\w+/gm);
  expect(await usages('--help')).toEqual(expect.arrayContaining(['sheet', 'moves']));
  expect(await usages('moves', '-h')).toEqual(['moves']);
});
