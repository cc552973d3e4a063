// Serves pages with Vite and opens them in Chromium. A test fails if its page reports an error.
//
//   const site = useSite({ root: 'test/browser/engines' });
//   test('…', async () => {
//     const { page } = await site.open('/index.html', { viewport: { width: 390, height: 844 } });
//   });

import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { createServer, mergeConfig } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import unitTests from '../../vitest.config.js';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const HOST = '127.0.0.1';
const PATIENCE_MS = 120_000;

const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // WebGL in software, so that every machine draws the same pixels.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
];

function findChromium() {
  const { CHROMIUM, PATH = '' } = process.env;
  const candidates = CHROMIUM
    ? [CHROMIUM]
    : PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = candidates.find(existsSync);
  if (found) return found;
  throw new Error(`${CHROMIUM || 'chromium'} was not found. Set CHROMIUM to the browser's path.`);
}

/** Starts Vite on a free port. Pages import the package by its public names. */
async function serve({ root, ...config }, cacheDir) {
  const defaults = {
    root: resolve(PROJECT, root),
    configFile: false,
    cacheDir,
    logLevel: 'warn',
    resolve: unitTests.resolve,
    // With no watcher, a file that is saved during a test does not reload its page.
    server: { host: HOST, port: 0, hmr: false, watch: null, fs: { allow: [PROJECT] } },
  };
  return (await createServer(mergeConfig(defaults, config))).listen();
}

/** The live list of a page's console errors, failed requests among them, and uncaught exceptions. */
function collectErrors(page) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? String(error)));
  page.on('crash', () => errors.push('The page crashed.'));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  return errors;
}

/**
 * Runs a server and a browser for the tests of one file. `config` is Vite's, with `root` relative
 * to the project. `open(path, options)` takes the options of Playwright's `newPage`, and gives
 * `{ page, errors }`. A test that expects an error takes it out of `errors`.
 */
export function useSite(config) {
  const tabs = [];
  let cacheDir, server, browser;

  beforeAll(async () => {
    const executablePath = findChromium();
    cacheDir = mkdtempSync(join(tmpdir(), 'cueframe-vite-'));
    server = await serve(config, cacheDir);
    browser = await chromium.launch({ executablePath, args: FLAGS });
  });

  afterEach(async () => {
    const opened = tabs.splice(0);
    for (const { page } of opened) await page.close();
    const errors = opened.flatMap((tab) => tab.errors);
    expect(errors, 'errors in the browser').toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
    if (cacheDir) rmSync(cacheDir, { recursive: true, force: true });
  });

  return {
    async open(path, options) {
      const page = await browser.newPage(options);
      const tab = { page, errors: collectErrors(page) };
      tabs.push(tab);
      page.setDefaultTimeout(PATIENCE_MS);
      await page.goto(`http://${HOST}:${server.httpServer.address().port}${path}`);
      return tab;
    },
  };
}
