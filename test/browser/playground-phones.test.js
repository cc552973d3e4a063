import { describe, expect, test } from 'vitest';
import { PHONES, onPhone, sidewaysOverflow, useBuiltPlayground } from './built-playground.js';
import { centerOf, drawn, swipe, touch } from './touch.js';

const openPage = useBuiltPlayground();

const READY = {
  'index.html': '#arena[aria-label]',
  'brawler.html': '#view[aria-label]',
  'rig.html': '#layer-base span',
};

async function open(path, options) {
  const page = await openPage(path, options);
  await page.locator(READY[path]).first().waitFor();
  return page;
}

/** The names of the controls that no scrolling puts in view together with all of `companions`. */
function outOfReach(page, controls, companions) {
  return page.locator(controls).evaluateAll((all, selectors) => {
    const isInView = (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const root = element.getRootNode();
      return [top + 2, bottom - 2].every((y) =>
        element.contains(root.elementFromPoint((left + right) / 2, y)),
      );
    };
    const wanted = selectors.map((selector) => document.querySelector(selector));
    const canReach = (control) => {
      for (let y = 0; y < document.documentElement.scrollHeight; y += 8) {
        scrollTo(0, y);
        if ([control, ...wanted].every(isInView)) return true;
      }
      return false;
    };
    if (!all.length) return ['there are no controls'];
    return all.filter((control) => !canReach(control)).map((one) => one.id || one.textContent);
  }, companions);
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

test.each([
  ['index.html', 'main :is(button, input, select), .log', ['#arena', '#verdict']],
  ['rig.html', 'main :is(button, input, select)', ['#scene']],
  ['brawler.html', '#pad button', ['#screen']],
])(
  'on %s, each control is seen with the picture, on any phone',
  async (path, controls, picture) => {
    const page = await open(path, onPhone(PHONES[0]));
    const SIZES = [320, 360, 390, 430].flatMap((short) => {
      const long = Math.round(short * (short > 360 ? 2.16 : 1.78));
      return [`${short}×${long}`, `${long}×${short}`];
    });
    for (const size of ['390×720', '667×375', '667×300', '768×1024', ...SIZES]) {
      const [width, height] = size.split('×').map(Number);
      await page.setViewportSize({ width, height });
      await drawn(page);
      expect(
        [await sidewaysOverflow(page), await outOfReach(page, controls, picture)],
        size,
      ).toEqual([0, []]);
    }
  },
);

describe.each(PHONES)('at $width×$height', ({ width, height }) => {
  const screen = onPhone({ width, height });

  /** The duel, `count` frames into a round in which the hit and the spell both land. */
  async function openDuel(count) {
    const page = await open('index.html', screen);
    await page.locator('#lead').fill('0');
    await page.keyboard.type(`d${'n'.repeat(count)}`);
    await drawn(page);
    return page;
  }

  test('the duel opens with its result line and buttons in view, and taps play a round', async () => {
    const page = await open('index.html', screen);
    for (const part of [page.locator('#verdict'), page.getByRole('button', { name: 'Duel' })]) {
      const box = await part.boundingBox();
      expect(box.y + box.height).toBeLessThanOrEqual(height);
    }
    await page.getByRole('button', { name: 'Duel' }).tap();
    await page.getByText('the game is paused').waitFor();
    await button(page, 'Play').tap();
    await page.getByText('1 frame early: the spell is cancelled.').waitFor();
  });

  test('a swipe up from the lanes scrolls the page, and the duel plays on', async () => {
    const page = await openDuel(40);
    await button(page, 'Play').tap();
    const lane = page.locator('.chart');
    await lane.evaluate((chart) => chart.scrollIntoView({ block: 'end' }));
    const before = await page.evaluate(() => scrollY);
    await swipe(page, await centerOf(lane), { right: 6, down: -90 });
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(before + 40);
    expect(await page.locator('#pause').getAttribute('aria-pressed')).toBe('false');
  });

  test('a slider is moved by a tap or a sideways drag, and not by a swipe up', async () => {
    const page = await open('index.html', screen);
    const lead = page.locator('#lead');
    await lead.fill('8');
    await lead.evaluate((slider) => slider.scrollIntoView({ block: 'nearest' }));
    const chosen = async () => [await lead.inputValue(), await page.textContent('#lead-value')];
    await lead.tap();
    expect(await chosen()).toEqual(['0', 'same frame']);
    const { x, y, width: length } = await lead.boundingBox();
    await swipe(page, await centerOf(lead), { right: -length / 2 });
    expect(await chosen()).toEqual(['-8', '8 frames late']);
    await swipe(page, { x: x + length / 2, y: y + 8 }, { right: 4, down: -60 });
    expect((await lead.boundingBox()).y).toBeLessThan(y);
    expect(await chosen()).toEqual(['-8', '8 frames late']);
  });

  test("the duel's entries are shown whole", async () => {
    const page = await openDuel(41);
    expect(await page.locator('li.now').count()).toBeGreaterThanOrEqual(7);
    const cut = await page
      .locator('.log, .log span')
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    expect(cut).toBe(0);
  });

  test('the brawler takes two fingers at once, and lets go when they lift', async () => {
    const page = await open('brawler.html', screen);
    const sees = (words) => page.locator(`#view[aria-label^="${words}"]`).waitFor();
    await page.locator('#pad').scrollIntoViewIfNeeded();
    const [left, jump] = await Promise.all(
      ['left', 'jump'].map((name) => centerOf(page.locator(`[data-button=${name}]`))),
    );
    const xOf = async () => Number(/\d+/.exec(await page.getAttribute('#view', 'aria-label')));
    const start = await xOf();
    const fingers = await touch(page, left, jump);
    await sees('jump');
    await sees('run');
    await fingers.lift();
    await sees('idle');
    expect(await xOf()).toBeLessThan(start);
    await page.locator('#pause').tap();
    await button(page, 'Resume').tap();
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('on the rig page, a tap attacks', async () => {
    const page = await open('rig.html', screen);
    await page.selectOption('#crowd', '0');
    await page.locator('#attack').tap();
    await expect.poll(() => page.textContent('#layer-arms'), { timeout: 60_000 }).toMatch('Chop');
  });
});
