import { describe, expect, test } from 'vitest';
import { useBuiltPlayground } from './built-playground.js';
import { drawn } from './touch.js';

const openPage = useBuiltPlayground();
const open = (path, options) => openPage(path, { reducedMotion: 'no-preference', ...options });
const shows = (page, text) => page.getByText(text, { exact: true }).waitFor();

/** The colours, as `r,g,b,a`, at points given as shares of a canvas's size. */
function colorsAt(page, selector, points) {
  return page.locator(selector).evaluate((canvas, shares) => {
    const { width, height } = canvas;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(canvas, 0, 0);
    return shares.map(([x, y]) => context.getImageData(x * width, y * height, 1, 1).data.join());
  }, points);
}

const READY = {
  'index.html': '#arena[aria-label]',
  'brawler.html': '#view[aria-label]',
  'swarm.html': '#size:text("20,000")',
};

describe.each([1280, 360])('%i pixels wide', (width) => {
  test.each(Object.keys(READY))('%s starts, fits, and loads only its own files', async (path) => {
    const page = await open(path, { viewport: { width, height: 800 } });
    await page.locator(READY[path]).first().waitFor();
    const { overflow, foreign } = await page.evaluate(() => ({
      overflow: document.documentElement.scrollWidth - innerWidth,
      foreign: performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((url) => !url.startsWith(`${location.origin}/play/`)),
    }));
    expect([overflow, foreign]).toEqual([0, []]);
    expect(await page.locator('[aria-current]').getAttribute('href')).toBe(`./${path}`);
  });
});

describe('the duel', () => {
  const WARLOCK_CHEST = [171 / 288, 84 / 120];
  const WHITE = '255,255,255,255';

  /** It opens on frame 1. */
  async function openPaused() {
    const page = await open('index.html?paused');
    await page.locator(READY['index.html']).waitFor();
    return page;
  }

  /** Types keys, where `n` is one tick, and waits for the picture. */
  async function play(page, keys) {
    await page.keyboard.type(keys);
    await drawn(page);
  }

  const ticks = (count) => 'n'.repeat(count);
  const picture = (page) => page.locator('#arena').getAttribute('aria-label');
  const verdict = (page) => page.locator('#verdict').textContent();
  const events = (page) =>
    page.locator('.mark.fired').evaluateAll((marks) => marks.map(({ title }) => title));

  // The spell is due 31 frames into the cast, and the hit 13 frames into the attack.
  test('by keyboard, a hit one frame early cancels the spell, and the next frame shows it', async () => {
    const page = await openPaused();
    await play(page, `l${ticks(17)}a${ticks(13)}`);
    expect(await picture(page)).toBe('knight attack 2, warlock cast 4');
    expect(await colorsAt(page, '#arena', [WARLOCK_CHEST])).not.toEqual([WHITE]);
    await play(page, ticks(1));
    expect(await picture(page)).toBe('knight attack 2, warlock hurt 0');
    expect(await colorsAt(page, '#arena', [WARLOCK_CHEST])).toEqual([WHITE]);
    await play(page, ticks(5));
    expect(await events(page)).toEqual(['31: fired hit by attack']);
    expect(await verdict(page)).toBe('Hit on frame 31, 1 frame early: the spell is cancelled.');
  });

  test('rewinding takes the fighters back, and the duel can end another way', async () => {
    const page = await openPaused();
    await play(page, `l${ticks(17)}a${ticks(52)}r`);
    await shows(page, 'frame 10');
    expect(await picture(page)).toBe('knight idle 0, warlock cast 1');
    await play(page, `${ticks(7)}a${ticks(15)}`);
    expect(await verdict(page)).toBe('Hit on frame 30, 2 frames early: the spell is cancelled.');
    expect(await events(page)).toEqual(['30: fired hit by attack']);
  });

  test.each([
    ['0', 'Hit and spell on frame 42: both land.'],
    ['-1', 'Hit on frame 43, 1 frame late: the spell is away.'],
  ])('a staged duel with a lead of %s lets the spell fire', async (lead, text) => {
    const page = await openPaused();
    await page.locator('#lead').fill(lead);
    await play(page, `d${ticks(44)}`);
    expect(await verdict(page)).toBe(text);
    expect(await events(page)).toContain('42: fired spell by cast');
  });

  test('Duel, pressed in the middle of a round, plays a new one with the chosen lead', async () => {
    const page = await openPaused();
    await play(page, `d${ticks(22)}dp`);
    await page.locator('#verdict.hit, #verdict.spell').waitFor();
    expect(await verdict(page)).toBe('Hit on frame 63, 1 frame early: the spell is cancelled.');
  });

  test.each([
    [1, '1 frame early: the spell is cancelled'],
    [-8, '8 frames late: the spell is away'],
  ])("a lead of %i holds on whichever of a round's frames Duel is pressed", async (lead, text) => {
    const page = await open('index.html?paused', { viewport: { width: 320, height: 240 } });
    await page.locator(READY['index.html']).waitFor();
    await page.locator('#lead').fill(String(lead));
    const framesToHit = 41 - lead;
    const wrong = await page.evaluate(
      async ({ count, ending }) => {
        const type = (keys) =>
          [...keys].forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key })));
        const found = [];
        for (let [wait, frame] = [0, 1]; wait <= 120; wait++) {
          type(`d${'n'.repeat(wait)}d${'n'.repeat(count)}`);
          frame += wait + count;
          await new Promise(requestAnimationFrame);
          const { textContent } = document.getElementById('verdict');
          if (textContent !== `Hit on frame ${frame}, ${ending}.`) found.push([wait, textContent]);
        }
        return found;
      },
      { count: framesToHit, ending: text },
    );
    expect(wrong).toEqual([]);
  });

  test('under reduced motion, Duel says why nothing moves, and Play runs it', async () => {
    const page = await open('index.html', { reducedMotion: 'reduce' });
    await page.locator(READY['index.html']).waitFor();
    await page.getByRole('button', { name: 'Duel' }).click();
    await drawn(page);
    expect(await verdict(page)).toBe(
      'The duel waits, because the game is paused. Press Play or Step.',
    );
    await page.getByRole('button', { name: 'Play' }).click();
    await shows(page, 'Hit on frame 41, 1 frame early: the spell is cancelled.');
  });

  test('the timeline takes the picture back to frame 0', async () => {
    const page = await openPaused();
    await play(page, `a${ticks(15)}`);
    await page.getByRole('slider', { name: 'Frame', exact: true }).fill('0');
    await drawn(page);
    expect([await page.textContent('.status'), await picture(page)]).toEqual([
      'frame 0',
      'knight idle 0, warlock idle 0',
    ]);
  });

  test.each([
    ['0', 'knight attack 3'],
    ['6', 'knight attack 2'],
  ])('seven frames after a hit with a hit-stop of %s, it shows %s', async (count, image) => {
    const page = await openPaused();
    await page.locator('#hit-stop').fill(count);
    await play(page, `a${ticks(20)}`);
    expect(await picture(page)).toContain(image);
  });

  test.each(['10', '144'])('at %s Hz and across a stall, the hit keeps its frame', async (rate) => {
    const page = await open('index.html?paused');
    await page.clock.install();
    await page.reload();
    await page.locator(READY['index.html']).waitFor();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.locator('#rate').selectOption(rate);
    await page.keyboard.type('sdp');
    await page.clock.runFor(350);
    expect(await page.locator('.status').textContent()).toBe('frame 1');
    await page.clock.runFor(490);
    const shown = new Set();
    for (let screenFrame = 0; screenFrame < 10; screenFrame++) {
      await page.clock.runFor(16);
      shown.add(await page.locator('.status').textContent());
    }
    expect(shown.size <= 3).toBe(rate === '10');
    expect(await verdict(page)).toBe('Hit on frame 41, 1 frame early: the spell is cancelled.');
  });
});

test('the swarm reports the time of its animations, for the chosen number of sprites', async () => {
  const page = await open('swarm.html');
  await page.locator('#frame-time:text("ms")').waitFor();
  expect(await page.locator('#frame-time').textContent()).toMatch(/^\d+\.\d\d ms$/);
  await page.locator('#count').selectOption('2000');
  expect(await page.locator('#size').textContent()).toBe('2,000');
});
