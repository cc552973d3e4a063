import { expect, test } from 'vitest';
import { useSite } from './harness.js';

const site = useSite({
  root: 'test/browser/rig',
  // Bundled up front: finding one later would reload the page in the middle of a test.
  optimizeDeps: { entries: ['index.html'] },
});

/** Of 65,536. An edge may fall on either side of a pixel's centre. */
const MOST_DIFFERING = 4;

const CASES = [
  { indexes: [3] },
  { indexes: [1, 2] },
  ...[1, 2, 3, 4].flatMap((seed) => [
    { seed, indexes: [0] },
    { seed, indexes: [0, 1] },
  ]),
];

test.for([false, true])(
  'with direct: %s, a clip and a blend draw the pixels that the mixer draws',
  async (direct) => {
    const { page } = await site.open('/');
    await page.waitForFunction(() => globalThis.compare);
    for (const given of CASES) {
      const pictures = await page.evaluate((input) => globalThis.compare(input), {
        ...given,
        direct,
      });
      for (const { moved, differing } of pictures) {
        expect(moved, JSON.stringify(given)).toBeGreaterThan(100);
        expect(differing, JSON.stringify(given)).toBeLessThanOrEqual(MOST_DIFFERING);
      }
    }
  },
);
