// The adapters' tests, on the lowest version of each engine that package.json claims.
import { defineConfig } from 'vitest/config';
import browserTests from './vitest.browser.config.js';
import unitTests from './vitest.config.js';

process.env.ENGINES = 'lowest';
const { engineAliases } = await import('./test/adapters/engine-versions.js');

export default defineConfig({
  resolve: { alias: [...unitTests.resolve.alias, ...engineAliases] },
  test: {
    ...browserTests.test,
    include: ['test/adapters/*.test.js', 'test/browser/engines*.test.js'],
    execArgv: unitTests.test.execArgv,
  },
});
