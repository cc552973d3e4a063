// Runs samples one after another, from one bundle in one process: a process for each is slow.
import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';
import { withLineNumbers, wrongOutputs } from './outputs.js';

const runnerOf = (samples) => `
  import { format } from 'node:util';

  const results = [];
  globalThis.consoles = [];
  for (const load of [${samples.map((_, index) => `() => import('sample:${index}')`)}]) {
    const result = { printed: [], errors: [] };
    results.push(result);
    const log = (line, ...values) => result.printed.push({ line, text: format(...values) });
    consoles.push({ __proto__: console, log });
    console.error = console.warn = (...values) => result.errors.push(format(...values));
    await load().catch(console.error);
  }
  // On exit, since a sample may print from a timer.
  process.once('beforeExit', () => process.stdout.write(JSON.stringify(results)));
`;

const pluginFor = (samples) => ({
  name: 'samples',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^sample:/ }, ({ path }) => ({ path: path.slice(7), namespace: 'sample' }));
    onLoad({ filter: /./, namespace: 'sample' }, ({ path }) => ({
      contents: `const console = consoles[${path}]; ${withLineNumbers(samples[path].code)}\nexport {};`,
      loader: 'ts',
      resolveDir: '.',
    }));
  },
});

/** Gives each sample's faults, by its place: what it throws, and each output that it shows wrongly. */
export async function run(samples) {
  // esbuild follows the paths of tsconfig.json, so `cueframe` is the source and needs no build.
  const { outputFiles } = await build({
    stdin: { contents: runnerOf(samples), resolveDir: '.' },
    plugins: [pluginFor(samples)],
    tsconfig: 'tsconfig.json',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    keepNames: true,
    write: false,
  });
  const options = { input: outputFiles[0].contents, timeout: 60_000 };
  const results = JSON.parse(execFileSync(process.execPath, ['--input-type=module'], options));
  return Object.fromEntries(
    samples.map((sample, index) => {
      const { printed, errors } = results[index];
      return [sample.place, [...errors, ...wrongOutputs(sample, printed)]];
    }),
  );
}
