import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll } from 'vitest';
import { isLong } from './depth.js';

/**
 * The arguments with which Node runs one of the project's programs. Call it outside any test.
 * A long run uses tsx, as the npm scripts do. That takes a second at each start, so a quick run
 * bundles the program once.
 */
export function nodeArgsFor(entry) {
  if (isLong) return ['--import', 'tsx', entry];
  const folder = mkdtempSync(join(tmpdir(), 'cueframe-program-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, 'program.mjs');
  buildSync({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    // So that the program still finds the files beside its entry.
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(resolve(entry))) },
  });
  return [outfile];
}
