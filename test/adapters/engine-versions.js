// The adapters' tests run on the newest engines and, with ENGINES=lowest, on the oldest that
// package.json claims.
import { readFileSync } from 'node:fs';

/** For each name that the tests import, the package that holds its lowest version. */
export const LOWEST = {
  'pixi.js': 'pixi-lowest',
  phaser3: 'phaser3-lowest',
  phaser: 'phaser4-lowest',
  three: 'three-lowest',
};

export const usesLowest = process.env.ENGINES === 'lowest';

export const packageOf = (name) => (usesLowest ? (LOWEST[name] ?? name) : name);

export const versionOf = (folder) =>
  JSON.parse(readFileSync(`node_modules/${folder}/package.json`, 'utf8')).version;

export const engineAliases = Object.keys(usesLowest ? LOWEST : {}).map((name) => ({
  find: new RegExp(`^${name}$`),
  replacement: LOWEST[name],
}));
