// Compiles src/ into an empty dist/, so that the output of a deleted file is never shipped.
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildSync } from 'esbuild';
import { manifest } from './manifest.js';

const { resolve } = createRequire(import.meta.url);
const tsc = resolve('typescript/bin/tsc');

rmSync('dist', { recursive: true, force: true });
const { status } = spawnSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], {
  stdio: 'inherit',
});
if (status !== 0) process.exit(status ?? 1);

// The XML library is CommonJS. As an ES module inside dist/, it loads in a page with no bundler.
const xmlModule = 'dist/sheets/syntax/xml-library.js';
const licence = readFileSync(resolve('@rgrove/parse-xml/LICENSE'), 'utf8');
buildSync({
  entryPoints: [xmlModule],
  outfile: xmlModule,
  allowOverwrite: true,
  bundle: true,
  format: 'esm',
  platform: 'neutral',
  mainFields: ['main'],
  target: 'es2022',
  banner: { js: `/*! Holds @rgrove/parse-xml.\n\n${licence}*/` },
});

for (const command of Object.values(manifest.bin)) chmodSync(command, 0o755);
