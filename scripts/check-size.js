// Bundles the built package as a game would, minified and gzipped, and holds it to its limits.
import { isAbsolute } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** In kB of 1000 bytes. A missed `aim` is reported, and a passed `limit` fails the check. */
const BUNDLES = [
  {
    name: 'Stage + to + sequence',
    imports: '{ Stage, to, sequence }',
    aim: 16,
    limit: 34.3,
    // A feature costs nothing until it is imported.
    without:
      /\/(values|reacting|actor|saving)\/|\/actions\/(by|share\.|loan|wobble|call|custom|defer|race|timeline|ease|ensure|flipbook|format|motion|opening-tween|parallel|repeat|reverse|set|speed|stagger|with-target|yoyo)/,
  },
  { name: 'the whole core', imports: '*', limit: 105 },
];

/** Also finds `(0, eval)(…)`, and `Function(…)` without `new`. */
const RUNS_TEXT = /\beval\s*[()]|\bFunction\s*\(|\bnew Function\b/;

/** Leaves each import of another package in the bundle, where it can be seen. */
const onlyOwnFiles = {
  name: 'only-own-files',
  setup({ onResolve }) {
    onResolve({ filter: /^[^.]/ }, ({ path }) =>
      path === 'cueframe' || isAbsolute(path) ? undefined : { external: true },
    );
  },
};

async function bundle(imports) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export ${imports} from 'cueframe';`, resolveDir: '.' },
    // Without tsconfig.json, whose paths lead to src/, the name resolves through `exports`.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    metafile: true,
    plugins: [onlyOwnFiles],
  });
  const outside = Object.values(metafile.outputs).flatMap((output) => output.imports);
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const files = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([file]) => file);
  return { code: outputFiles[0].text, outside: outside.map(({ path }) => path), files };
}

function fail(message) {
  console.error(`error: ${message}`);
  process.exitCode = 1;
}

for (const { name, imports, aim, limit, without } of BUNDLES) {
  const { code, outside, files } = await bundle(imports);
  const size = gzipSync(code, { level: 9 }).length / 1000;
  const miss = size > aim ? `; its aim of ${aim} kB is missed` : '';
  console.log(`${name}: ${size.toFixed(2)} kB (limit ${limit} kB${miss})`);
  for (const file of files) if (without?.test(file)) fail(`${name} brings in ${file}.`);
  if (size > limit) fail(`${name} is over its limit of ${limit} kB.`);
  if (outside.length > 0) fail(`${name} imports ${outside.join(', ')}.`);
  if (/\bimport\s*\(/.test(code)) fail(`${name} imports a module at run time.`);
  if (RUNS_TEXT.test(code)) fail(`${name} runs text as code, which strict pages forbid.`);
}
