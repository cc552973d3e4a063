import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { compile } from '../compile.js';
import {
  PHONES,
  isInView,
  onPhone,
  sidewaysOverflow,
  useBuiltPlayground,
} from './built-playground.js';

const open = useBuiltPlayground();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The code that each card shows, by the card's id. */
const shownCode = (page) =>
  page
    .locator('article')
    .evaluateAll((cards) =>
      Object.fromEntries(cards.map((card) => [card.id, card.querySelector('code').textContent])),
    );

/** Presses every Copy button, and gives what each put on the clipboard. */
const copyAll = (page) =>
  page.locator('article').evaluateAll(async (cards) => {
    const copied = {};
    for (const card of cards) {
      const button = card.querySelector('button');
      button.click();
      while (button.textContent === 'Copy') await new Promise((done) => setTimeout(done));
      copied[card.id] = await navigator.clipboard.readText();
    }
    return copied;
  });

/** Runs each text as a module of a project that has only the package. Gives what each logs. */
function runPasted(programs) {
  const folder = mkdtempSync(join(tmpdir(), 'cueframe-pasted-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, 'node_modules/cueframe/index.js');
  buildSync({ entryPoints: ['src/index.ts'], bundle: true, format: 'esm', outfile });
  writeFileSync(join(outfile, '../package.json'), '{ "type": "module", "main": "index.js" }');
  for (const [id, text] of Object.entries(programs)) writeFileSync(join(folder, `${id}.mjs`), text);
  const runner = `
    const logged = {};
    for (const id of process.argv.slice(1)) {
      console.log = (...values) => (logged[id] = values.flat());
      await import('./' + id + '.mjs');
    }
    process.stdout.write(JSON.stringify(logged));`;
  const options = ['--input-type=module', '-e', runner, ...Object.keys(programs)];
  return JSON.parse(execFileSync(process.execPath, options, { cwd: folder }));
}

/** Runs in the page, and notes on each canvas where its gems are drawn. */
function watchGems() {
  const { translate } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.translate = function (x, y) {
    (this.canvas.places ??= []).push({ x, y });
    translate.call(this, x, y);
  };
}

test('each card copies the code that it shows, which runs as pasted and gives its picture', async () => {
  const page = await open('gallery.html', CLIPBOARD);
  await page.addInitScript(watchGems);
  await page.reload();
  const copied = await copyAll(page);
  expect(copied).toEqual(await shownCode(page));
  expect(copied.stagger).toContain('stagger(');

  const logged = runPasted(copied);
  const drawn = await page
    .locator('article canvas')
    .evaluateAll((all) => all.map(({ parentNode, places }) => [parentNode.id, places]));
  for (const [id, places] of drawn) {
    const printed = logged[id].map(({ x, y = 0 }) => ({ x, y }));
    // JSON has no negative zero.
    expect(printed, id).toEqual(JSON.parse(JSON.stringify(places)));
  }
});

test('the code of each card compiles as strict TypeScript', async () => {
  const errors = compile(await shownCode(await open('gallery.html')));
  expect(Object.entries(errors).filter(([, found]) => found.length)).toEqual([]);
});

test('every action, value and easing of the core has a card that calls it', async () => {
  const exported = readFileSync('src/index.ts', 'utf8').matchAll(
    /export {([^}]*)} from '.\/(?:actions\/|reacting\/|values\/|easing\/custom)/g,
  );
  const names = [...exported].flatMap(([, list]) => list.replace(/type \w+/g, '').match(/\w+/g));
  expect(names).toEqual(expect.arrayContaining(['to', 'until', 'race', 'scrub', 'steps']));

  const page = await open('gallery.html');
  const code = await shownCode(page);
  const cardOf = (name) => (['at', 'label'].includes(name) ? code.timeline : code[name]);
  expect(names.filter((name) => !cardOf(name)?.includes(`${name}(`))).toEqual([]);
  expect(await page.locator('#easings article').count()).toBe(31);
});

test('every card stands still under reduced motion, and moves on Play', async () => {
  const page = await open('gallery.html');
  expect(await page.getByLabel('Play').isChecked()).toBe(false);
  const unmoved = await page.evaluateHandle(
    () => new Map([...document.querySelectorAll('canvas')].map((one) => [one, one.toDataURL()])),
  );
  await page.getByLabel('Play').check();
  // Only the cards on the screen play.
  await page.waitForFunction((stills) => {
    for (const [canvas, still] of stills) {
      if (canvas.toDataURL() === still) return canvas.scrollIntoView();
      stills.delete(canvas);
    }
    return true;
  }, unmoved);
});

test('the index has a link to every card, and an address opens at its card', async () => {
  const page = await open('gallery.html#scrub');
  const links = await page.locator('#index a').evaluateAll((all) => all.map(({ hash }) => hash));
  expect(links).toEqual(Object.keys(await shownCode(page)).map((id) => `#${id}`));
  await expect.poll(() => isInView(page.locator('#scrub .title'))).toBe(true);
});

test('Copy works where a page is given no clipboard, as over plain HTTP', async () => {
  const page = await open('gallery.html', CLIPBOARD);
  await page.evaluate(() => (navigator.clipboard.writeText = undefined));
  await page.locator('#backOut button').click();
  await page.locator('#backOut button:text("Copied")').waitFor();
  expect(await clipboard(page)).toBe((await shownCode(page)).backOut);
});

describe.each(PHONES)('on a phone of $width by $height', (viewport) => {
  test('taps lead from the index to a card, copy its code, and lead back', async () => {
    const page = await open('gallery.html', { ...onPhone(viewport), ...CLIPBOARD });
    await page.locator('#index').getByText('race', { exact: true }).tap();
    await expect.poll(() => isInView(page.locator('#race canvas'))).toBe(true);
    expect(await isInView(page.locator('#race button'))).toBe(true);
    await page.locator('#race button').tap();
    await page.locator('#race button:text("Copied")').waitFor();
    expect(await clipboard(page)).toBe((await shownCode(page)).race);

    await page.locator('#bar a').tap();
    await expect.poll(() => isInView(page.locator('#index a').first())).toBe(true);
  });

  test('the page and all its code fit the width', async () => {
    const page = await open('gallery.html', onPhone(viewport));
    const cutOff = await page
      .locator('article > pre')
      .evaluateAll((all) =>
        all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.parentNode.id),
      );
    expect([await sidewaysOverflow(page), cutOff]).toEqual([0, []]);
  });
});
