// Adds the new cases of version1-cases.js to the stored ones. It needs a build of release 0.1.0:
// node test/saving/make-version1-cases.js RELEASE/dist/index.js
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CASES, record } from './version1-cases.js';

const file = new URL('fixtures/v1.cases.jsonl', import.meta.url);
if (!process.argv[2]) {
  console.error('Usage: make-version1-cases.js RELEASE/dist/index.js');
  process.exit(1);
}
const release = await import(pathToFileURL(resolve(process.argv[2])));
const lines = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
const stored = new Set(lines.map((line) => JSON.parse(line).name));

for (const name of Object.keys(CASES).filter((name) => !stored.has(name))) {
  const saved = record(release, name);
  if (saved.snapshot.version !== 1) throw new Error('That build does not write version 1.');
  appendFileSync(file, `${JSON.stringify(saved)}\n`);
}
