import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import tsconfig from './tsconfig.json' with { type: 'json' };

// Tests import the package by its public names.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source, import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['test/**/*.test.{js,ts}'],
    exclude: ['test/browser/**'],
    // A compiler in the background keeps objects alive for a moment, which looks like a leak.
    execArgv: ['--expose-gc', '--no-concurrent-recompilation'],
    // Files share a process, since loading the source anew for each takes longer than most tests.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
