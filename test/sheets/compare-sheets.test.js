import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { nodeArgsFor } from '../program.js';
import { aseprite } from './files.js';

const program = nodeArgsFor('scripts/compare-sheets.js');

function compare(expected) {
  const folder = mkdtempSync(join(tmpdir(), 'cueframe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.json'), aseprite(['a1', 'a2']));
  writeFileSync(join(folder, 'expected.json'), JSON.stringify({ 'a.json': expected }));
  return spawnSync(process.execPath, [...program, folder], { encoding: 'utf8' });
}

const expecting = (x, ms) => ({
  frames: 2,
  sample: { a2: { x } },
  clips: { a: { frames: ['a1', 'a2'], ms } },
});

test('the comparison passes when every value agrees', () => {
  const { status, stdout } = compare(expecting(10, [100, 100]));
  expect([status, stdout]).toEqual([0, expect.stringContaining('1 of 1 files agree')]);
});

test('the comparison fails and names each value that differs', () => {
  const { status, stdout } = compare(expecting(11, [100, 90]));
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/a2: x is 10, not 11\n.*a: microseconds/),
  ]);
});
