// The unit tests at full depth: see test/depth.js.
import { mergeConfig } from 'vitest/config';
import unitTests from './vitest.config.js';

export default mergeConfig(unitTests, {
  test: {
    env: { DEPTH: process.env.DEPTH ?? '1' },
    // A process for each file shows that none depends on another.
    isolate: true,
    // A search that is asked to go deeper takes as long as it needs.
    testTimeout: unitTests.test.testTimeout * Math.max(1, Number(process.env.DEPTH ?? 1)),
  },
});
