// Compiles src/ into an empty dist/, so that the output of a deleted file is never shipped.
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, readdirSync, rmSync } from 'node:fs';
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

/** Makes a file that re-exports a library into one ES module, which loads in a page with no bundler. */
function inline(file, packages) {
  const notices = packages.map((name) => {
    const folder = `node_modules/${name}`;
    const licence = readdirSync(folder).find((entry) => entry.startsWith('LICENSE'));
    return `Holds ${name}.\n\n${readFileSync(`${folder}/${licence}`, 'utf8')}`;
  });
  buildSync({
    entryPoints: [file],
    outfile: file,
    allowOverwrite: true,
    bundle: true,
    format: 'esm',
    platform: 'neutral',
    mainFields: ['main'],
    target: 'es2022',
    external: ['node:*'],
    banner: { js: `/*! ${notices.join('\n')}*/` },
  });
}

inline('dist/sheets/syntax/xml-library.js', ['@rgrove/parse-xml']);
inline('dist/rig/reading/gltf/library.js', ['@gltf-transform/core', 'property-graph']);

for (const command of Object.values(manifest.bin)) chmodSync(command, 0o755);
