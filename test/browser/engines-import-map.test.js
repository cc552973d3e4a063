// The built package, served as plain files to a page that has an import map and no bundler.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { entryPoints } from '../../scripts/manifest.js';
import { packageOf } from '../adapters/engine-versions.js';
import { useEngines } from './engines/site.js';

const { open } = useEngines();

// The manual's own map, with each package where this project has it.
const manual = readFileSync('docs/install.md', 'utf8');
const importMap = /<script type="importmap">.*?<\/script>/s
  .exec(manual)[0]
  .replaceAll('./node_modules/cueframe/', './')
  .replace(/(?<=node_modules\/)[^/]+/g, packageOf);

beforeAll(() => void execFileSync(process.execPath, ['scripts/build.js']));

async function openPlainPage() {
  const { page } = await open();
  await page.route('**/plain/**', (route) => {
    const path = new URL(route.request().url()).pathname.replace('/plain/', '');
    if (path) return route.fulfill({ path, contentType: 'text/javascript' });
    const body = `<link rel="icon" href="data:,">${importMap}`;
    return route.fulfill({ body, contentType: 'text/html' });
  });
  await page.goto(new URL('/plain/', page.url()).href);
  return page;
}

// As text, because Vitest would rewrite the imports.
test.for(entryPoints)('$name loads', async ({ name }) => {
  const page = await openPlainPage();
  const exported = await page.evaluate(`import('${name}').then(Object.keys)`);
  expect(exported).not.toEqual([]);
});

test('XML is read, with no entry in the map for its library', async () => {
  const page = await openPlainPage();
  const xml =
    '<TextureAtlas><SubTexture name="a1" x="0" y="0" width="1" height="1"/></TextureAtlas>';
  const work = `import('cueframe/sheets').then(({ readSheet }) => readSheet('${xml}').clipNames)`;
  expect(await page.evaluate(work)).toEqual(['a']);
});
