// Each contender gets a process or a page to itself, so that none tunes three.js's code for another.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The built package, as a game would bundle it. The script sets the global `crowd`. */
async function bundle() {
  const { outputFiles } = await build({
    entryPoints: [here('crowd.js')],
    // Without tsconfig.json, whose paths lead to src/, the name resolves through `exports`.
    tsconfigRaw: {},
    bundle: true,
    globalName: 'crowd',
    write: false,
  });
  return outputFiles[0].text;
}

export async function inNode() {
  const script = await bundle();
  return {
    async open(job) {
      const child = fork(here('worker.js'), {
        execArgv: ['--expose-gc', '--no-concurrent-sweeping', '--min-semi-space-size=16'],
      });
      const ask = async (message) => (child.send(message), (await once(child, 'message'))[0]);
      return {
        facts: await ask({ script, job }),
        milliseconds: (frames) => ask({ time: frames }),
        garbage: () => ask({ garbage: true }),
        close: () => child.disconnect(),
      };
    },
    close() {},
  };
}

export async function inChromium() {
  const script = await bundle();
  const { CHROMIUM, PATH } = process.env;
  const executablePath =
    CHROMIUM ??
    PATH.split(delimiter)
      .map((folder) => join(folder, 'chromium'))
      .find(existsSync);
  const browser = await chromium.launch({
    executablePath,
    args: ['--js-flags=--expose-gc', '--enable-precise-memory-info'],
  });
  return {
    async open(job) {
      const page = await browser.newPage();
      await page.addScriptTag({ content: script });
      // Processor time, as in Node: on a busy machine the wall clock favours whoever is briefest.
      const session = await page.context().newCDPSession(page);
      await session.send('Performance.enable', { timeDomain: 'threadTicks' });
      const threadSeconds = async () =>
        (await session.send('Performance.getMetrics')).metrics.find(
          ({ name }) => name === 'ThreadTime',
        ).value;
      return {
        facts: await page.evaluate(
          async (job) => (globalThis.ready = await globalThis.crowd.setUp(job)).facts,
          job,
        ),
        async milliseconds(frames) {
          const start = await threadSeconds();
          await page.evaluate((count) => globalThis.ready.frames(count), frames);
          return ((await threadSeconds()) - start) * 1000;
        },
        garbage: () =>
          page.evaluate(() => globalThis.ready.garbage(() => performance.memory.usedJSHeapSize)),
        close: () => page.close(),
      };
    },
    close: () => browser.close(),
  };
}
