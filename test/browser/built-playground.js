import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { useSite } from './harness.js';

/** Serves the static build from a folder below the root, as a host might. Gives what opens a page. */
export function useBuiltPlayground() {
  const publicDir = mkdtempSync(join(tmpdir(), 'cueframe-playground-'));
  beforeAll(async () => {
    const root = fileURLToPath(new URL('../../playground', import.meta.url));
    await build({ root, logLevel: 'error', build: { outDir: join(publicDir, 'play') } });
  });
  afterAll(() => rmSync(publicDir, { recursive: true }));
  const site = useSite({ root: publicDir, publicDir });
  return async (path, options) => (await site.open(`/play/${path}`, options)).page;
}
