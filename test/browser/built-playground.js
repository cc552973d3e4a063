// The playground's static build, and what tests of its pages at phone sizes share.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { useSite } from './harness.js';

export const PHONES = [
  { width: 390, height: 720 },
  { width: 667, height: 375 },
];

export const onPhone = (viewport) => ({ viewport, hasTouch: true, isMobile: true });

/** Gives `open(path, options)`. Pages start paused, as they do under reduced motion. */
export function useBuiltPlayground() {
  const publicDir = mkdtempSync(join(tmpdir(), 'cueframe-playground-'));
  beforeAll(async () => {
    const root = fileURLToPath(new URL('../../playground', import.meta.url));
    await build({ root, logLevel: 'error', build: { outDir: join(publicDir, 'play') } });
  });
  afterAll(() => rmSync(publicDir, { recursive: true }));
  const site = useSite({ root: publicDir, publicDir });
  return async (path, options) =>
    (await site.open(`/play/${path}`, { reducedMotion: 'reduce', ...options })).page;
}

/** Whether the whole of an element is on the screen, with nothing over its top or its foot. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
  });

export const sidewaysOverflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
