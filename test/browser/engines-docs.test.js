// Runs the examples of docs/engines.md that need a browser, as they are written.
import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { useEngines } from './engines/site.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

const examples = read('docs/engines.md')
  .split(/^## /m)
  .flatMap((section) =>
    [...section.matchAll(/^```ts browser\n(.*?)^```/gms)].map(([, code]) => ({
      title: section.split('\n')[0],
      code,
    })),
  );
for (const { title, code } of examples.filter(({ code }) => code.includes("from 'phaser'"))) {
  examples.push({ title: `${title} 3`, code: code.replace("from 'phaser'", "from 'phaser3'") });
}

const { open } = useEngines({
  plugins: [
    {
      name: 'examples',
      resolveId: (id) => (/^\/example-\d+\.js$/.test(id) ? id : undefined),
      load(id) {
        const example = examples[/^\/example-(\d+)\.js$/.exec(id)?.[1]];
        return example && transformWithOxc(example.code, 'example.ts', { sourcemap: false });
      },
    },
  ],
});

test('the manual has an example for each engine', () => {
  const titles = examples.map(({ title }) => title);
  expect(titles).toEqual(expect.arrayContaining(['PixiJS', 'Phaser', 'Phaser 3', 'three.js']));
});

test.for(examples)('the example for $title brings something red to the right', async (example) => {
  const { page } = await open();
  // The knight's two idle images are green, and the three of its attack are red.
  const image = await page.evaluate(() => {
    const rows = Array(32).fill('G'.repeat(64) + 'R'.repeat(96));
    return window.kit.art.paint(rows).toDataURL().split(',')[1];
  });
  const serve = (name, body) => page.context().route(`**/${name}`, (way) => way.fulfill({ body }));
  await serve('knight.png', Buffer.from(image, 'base64'));
  await serve('knight.json', read('examples/sheets/knight.json'));

  // As text, because Vitest would rewrite the import.
  await page.evaluate(`import('/example-${examples.indexOf(example)}.js').then(() => {})`);
  const drawn = await page.evaluate(async () => {
    const { art, display } = window.kit;
    const isDrawn = () => document.querySelector('canvas') && /[RG]/.test(art.look(0, 90, 320));
    await display.runUntil(isDrawn);
    display.run(70);
    return [art.look(260, 90), art.look(280, 90), art.look(300, 90)].join('');
  });
  expect(drawn).toBe('.R.');
});
