// The places where a job can run. Each gives { run(job), close() }.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
// Without `tsconfigRaw`, esbuild would resolve "cueframe" to the source instead of the build.
const MINIFIED = { bundle: true, minify: true, format: 'esm', tsconfigRaw: {}, logLevel: 'error' };

export function inNode(worker = here('worker.js')) {
  return {
    run(job) {
      const nursery = job.weigh ? ['--min-semi-space-size=256', '--max-semi-space-size=256'] : [];
      const args = ['--expose-gc', ...nursery, worker, JSON.stringify(job)];
      return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
    },
    close() {},
  };
}

export function inMinifiedBundle() {
  const folder = mkdtempSync(join(tmpdir(), 'cueframe-bench-'));
  const outfile = join(folder, 'worker.mjs');
  buildSync({ ...MINIFIED, entryPoints: [here('worker.js')], outfile });
  return { ...inNode(outfile), close: () => rmSync(folder, { recursive: true }) };
}

export async function inChromium() {
  const { chromium } = await import('playwright-core');
  const { outputFiles } = buildSync({
    ...MINIFIED,
    format: 'iife',
    globalName: 'bench',
    entryPoints: [here('measure.js')],
    write: false,
  });
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const args = ['--js-flags=--expose-gc', '--enable-precise-memory-info'];
  const browser = await chromium.launch({ executablePath, args });
  return {
    async run(job) {
      const page = await browser.newPage();
      await page.addScriptTag({ content: outputFiles[0].text });
      const results = await page.evaluate(
        (job) =>
          job.weigh
            ? globalThis.bench.weighFrames(job, () => performance.memory.usedJSHeapSize)
            : globalThis.bench.timeEngine(job, performance.now.bind(performance)),
        job,
      );
      await page.close();
      return results;
    },
    close: () => browser.close(),
  };
}
