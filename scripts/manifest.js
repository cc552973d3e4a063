import { readFileSync } from 'node:fs';

export const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url)));

/** Each module that users can import: its name, and the path of its built declarations. */
export const entryPoints = Object.entries(manifest.exports)
  .filter(([, { types }]) => types)
  .map(([subpath, { types }]) => ({ name: manifest.name + subpath.slice(1), types }));
