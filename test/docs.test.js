// The manual's samples compile and run as they are written, and its links lead somewhere.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compile } from './compile.js';

const FENCE = /^( *)```(.*)\n([^]*?)^\1```/gm;
const GENERATED = resolve('docs/api') + sep;

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const pages = ['.', 'docs']
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.md'));

function samplesOf(page) {
  const text = read(page);
  return [...text.matchAll(FENCE)]
    .map(({ 2: kind, 3: code, index }) => {
      const line = text.slice(0, index).split('\n').length;
      return { place: `${page}:${line}`, kind: kind.trim(), code };
    })
    .filter(({ kind }) => /^(ts|typescript)\b/.test(kind));
}

const proseOf = (page) => read(page).replace(FENCE, '');

function linksOf(page) {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/(?:\]\(|^\[.+\]: |\b(?:src|href)=")([^\s)"]+)/gm)]
    .map(([, link]) => link)
    .filter((link) => !/^[a-z]+:/.test(link));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function resolves(link, page) {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const file = path ? resolve(dirname(page), path) : page;
  if ((file + sep).startsWith(GENERATED)) return true;
  return existsSync(file) && (!anchor || !file.endsWith('.md') || anchorsOf(file).includes(anchor));
}

describe('samples', () => {
  const samples = pages.flatMap(samplesOf);
  let errors, folder;

  beforeAll(() => {
    errors = compile(Object.fromEntries(samples.map(({ place, code }) => [place, code])));
    // Inside the project, so that a sample finds its packages.
    folder = mkdtempSync(resolve('.samples-'));
  }, 120_000);
  afterAll(() => folder && rmSync(folder, { recursive: true }));

  test('are all fenced as `ts` or `ts browser`, so that none goes untested', () => {
    expect(new Set(samples.map(({ kind }) => kind))).toEqual(new Set(['ts', 'ts browser']));
  });

  test.for(samples.map(({ place }) => place))('%s compiles', (place) => {
    expect(errors[place]).toEqual([]);
  });

  const forNode = samples.filter(({ kind }) => kind === 'ts');
  test.for(forNode.map(({ place, code }) => [place, code]))('%s runs', ([, code]) => {
    const file = join(folder, 'sample.ts');
    writeFileSync(file, code);
    // tsx follows the paths of tsconfig.json, so `cueframe` is the source and needs no build.
    const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', file], {
      encoding: 'utf8',
      timeout: 60_000,
    });
    expect(status, stderr).toBe(0);
    // A stage logs what a callback throws, and goes on.
    expect(stderr).toBe('');
  });
});

test.for(pages)('the links of %s resolve', (page) => {
  expect(linksOf(page).filter((link) => !resolves(link, page))).toEqual([]);
});
