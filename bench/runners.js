// The places where a job can run. Each gives { run(job), close() }.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Bundles an entry into a new folder, and returns that. */
function bundle(entry) {
  const outdir = mkdtempSync(join(tmpdir(), 'cueframe-bench-'));
  buildSync({
    entryPoints: [here(entry)],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    minify: true,
    format: 'esm',
    // Each engine is then a module, as in a game. Else esbuild would make variables of its constants.
    splitting: true,
    // Without this, "cueframe" would resolve to the source instead of the build.
    tsconfigRaw: {},
    logLevel: 'error',
  });
  return outdir;
}

export function inNode(worker = here('worker.js')) {
  return {
    run(job) {
      const nursery = job.weigh ? ['--min-semi-space-size=256', '--max-semi-space-size=256'] : [];
      // Optimised code comes and goes by 300 kB between two weighings, and is no part of a tween.
      const compiler = job.isHeld ? ['--no-opt'] : [];
      const args = ['--expose-gc', ...nursery, ...compiler, worker, JSON.stringify(job)];
      return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
    },
    close() {},
  };
}

export function inMinifiedBundle() {
  const folder = bundle('worker.js');
  const close = () => rmSync(folder, { recursive: true });
  return { ...inNode(join(folder, 'worker.mjs')), close };
}

/** An empty page that can import the folder's files. Its requests never reach the network. */
async function openPage(browser, folder) {
  const page = await browser.newPage();
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    if (!pathname.endsWith('.mjs')) return route.fulfill({ contentType: 'text/html', body: '' });
    return route.fulfill({ contentType: 'text/javascript', path: join(folder, pathname) });
  });
  await page.goto('http://bench.invalid/');
  return page;
}

export async function inChromium() {
  const { chromium } = await import('playwright-core');
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const args = ['--js-flags=--expose-gc', '--enable-precise-memory-info'];
  const browser = await chromium.launch({ executablePath, args });
  const folder = bundle('measure.js');
  return {
    async run(job) {
      const page = await openPage(browser, folder);
      const results = await page.evaluate(async (job) => {
        const { timeEngine, weighFrames } = await import('/measure.mjs');
        return job.weigh
          ? weighFrames(job, () => performance.memory.usedJSHeapSize)
          : timeEngine(job, performance.now.bind(performance));
      }, job);
      await page.close();
      return results;
    },
    async close() {
      await browser.close();
      rmSync(folder, { recursive: true });
    },
  };
}
