/* global cueframe, inspector, stage, door, camera, trace, start, timeline */
import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { useSite } from './harness.js';

const manual = readFileSync(new URL('../../docs/inspector.md', import.meta.url), 'utf8');
const blocksOf = (fence) =>
  [...manual.matchAll(new RegExp(`^\`\`\`${fence}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);
const examples = [blocksOf('ts')[0], ...blocksOf('ts browser')];

const servesExamples = {
  name: 'examples',
  resolveId: (id) => (id.startsWith('/example-') ? id : undefined),
  async load(id) {
    const code = examples[/^\/example-(\d+)\.js$/.exec(id)?.[1]];
    return code && (await transformWithOxc(code, 'example.ts')).code;
  },
};
const site = useSite({ root: 'test/inspector/page', plugins: [servesExamples] });

async function open(options) {
  const { page } = await site.open('/index.html');
  if (options) await page.evaluate((given) => start(given), options);
  return page;
}

const press = (page, name) => page.getByRole('button', { name }).click();
const shows = (page, status) => page.getByText(status, { exact: true }).waitFor();
const state = (page) => page.evaluate(() => [timeline.frame, stage.frame, Math.round(door.x)]);
const advance = (page, count) => page.evaluate((n) => stage.advance(n / 60), count);
const runExample = (page, index) =>
  page.addScriptTag({ type: 'module', url: `/example-${index}.js` });

test("the manual's trace is what its example prints", async () => {
  const page = await open();
  const printed = page.waitForEvent('console', (message) => message.type() === 'log');
  await runExample(page, 0);
  expect(`${(await printed).text()}\n`).toBe(blocksOf('text')[0]);
});

test("the manual's timeline draws a running game", async () => {
  expect(examples).toHaveLength(2);
  const page = await open();
  await runExample(page, 1);
  await page.getByText(/^frame \d\d+$/).waitFor();
  expect(await page.locator('.lane').allTextContents()).toEqual(['coinbob']);
});

test('each target has a lane, with bars and marks on their frames', async () => {
  const page = await open({});
  await page.evaluate(() => {
    stage.play(door, cueframe.wait(1), { id: 'glow' });
    stage.play({ label: 'key' }, cueframe.wait(1));
    stage.advance(10 / 60);
    stage.find('open').cancel();
  });
  await shows(page, 'frame 40');
  expect(await page.locator('.lane .name').allTextContents()).toEqual(['door', 'key #2']);
  const bar = await page.getByTitle('cancelled open by game code').boundingBox();
  const mark = await page.getByTitle('16: fired creak by open').boundingBox();
  const glow = await page.getByTitle('glow').boundingBox();
  const frameAt = (x) => Math.round(((x - bar.x) / bar.width) * 40);
  expect([mark.x, mark.x + mark.width, glow.x].map(frameAt)).toEqual([15, 16, 30]);
  expect(glow.y).toBeGreaterThanOrEqual(bar.y + bar.height);
});

test('Pause holds the stage, Step runs one tick, and Play gives the speed back', async () => {
  const page = await open({});
  await page.evaluate(() => (stage.speed = 2));
  await press(page, 'Pause');
  expect(await advance(page, 5)).toBe(0);
  await press(page, 'Step');
  expect(await state(page)).toEqual([31, 31, 31]);
  await press(page, 'Play');
  expect(await advance(page, 5)).toBe(10);
});

test('without rewind, scrubbing moves through the trace and leaves the game alone', async () => {
  const page = await open({});
  await shows(page, 'frame 30');
  await page.getByRole('slider').fill('15');
  await shows(page, 'frame 15 (trace only)');
  expect(await state(page)).toEqual([15, 30, 30]);
  expect(await page.getByRole('listitem').count()).toBe(1);
  await press(page, 'Step');
  await shows(page, 'frame 16 (trace only)');
  expect(await page.locator('.now').textContent()).toBe('16 door fired creak by open');
  await press(page, 'Play');
  await shows(page, 'frame 30');
});

test('with rewind, a drag takes the game to any frame, even in the middle of an advance', async () => {
  const page = await open({ rewinds: true });
  await shows(page, 'frame 30');
  const { x, y, width } = await page.locator('.bar').boundingBox();
  const moveTo = (frame) => page.mouse.move(x + ((frame - 0.5) / 30) * width, y + 5);
  await moveTo(7);
  await page.mouse.down();
  expect(await state(page)).toEqual([7, 7, 7]);
  await moveTo(22);
  await page.mouse.up();
  await press(page, 'Back');
  expect(await state(page)).toEqual([21, 21, 21]);
  await page.evaluate(() => timeline.seek(999));
  await press(page, 'Step');
  expect(await state(page)).toEqual([31, 31, 31]);
  expect(await page.evaluate(() => String(trace))).not.toMatch(/undone|rewound/);
});

test('playing on from an earlier frame abandons the later ones', async () => {
  const page = await open({ rewinds: true });
  await page.evaluate(() => (timeline.seek(10), stage.cancel(door), timeline.resume()));
  await advance(page, 10);
  await shows(page, 'frame 20');
  expect(await page.locator('.mark').count()).toBe(0);
  expect(await page.evaluate(() => String(trace))).toContain('fired creak by open [undone]');
  await page.evaluate(() => timeline.seek(15));
  expect(await state(page)).toEqual([15, 15, 10]);
});

test('the game is not taken to a frame that has expired, or away from a running script', async () => {
  const page = await open({ rewinds: true, kept: 5 });
  await page.evaluate(() => timeline.seek(24));
  expect(await state(page)).toEqual([24, 30, 30]);
  const script = await page.evaluate(() => {
    const running = stage.run(function* () {
      yield;
    });
    timeline.seek(28);
    return running.state;
  });
  expect([script, await state(page)]).toEqual(['playing', [28, 30, 30]]);
});

test('names that hold HTML stay text', async () => {
  const page = await open({});
  const html = '<img src=x onerror="console.error(1)">';
  await page.evaluate((name) => {
    trace.name(door, name);
    stage.play(door, cueframe.emit(name), { id: name });
    stage.step();
  }, html);
  await shows(page, 'frame 31');
  expect(await page.locator('.lane .name').textContent()).toBe(html);
  expect(await page.locator('img').count()).toBe(0);
});

test('a crowd is drawn in a bounded number of lanes, and a loop outlasts its entries', async () => {
  const page = await open({});
  await page.evaluate(() => {
    for (let index = 0; index < 3000; index++) stage.play({}, cueframe.wait(9));
    stage.step();
  });
  await shows(page, '2977 more not shown');
  expect(await page.locator('.lane').count()).toBe(24);
  await page.evaluate(() => trace.clear());
  await page.getByTitle('open').waitFor();
});

test('unmounting resumes the stage, removes the panel, and leaves the handle harmless', async () => {
  const page = await open({ rewinds: true });
  await page.evaluate(() => (timeline.pause(), timeline.unmount(), timeline.seek(3)));
  expect(await advance(page, 2)).toBe(2);
  expect([await page.locator('.panel').count(), await page.evaluate(() => stage.frame)]).toEqual([
    0, 32,
  ]);
});

test('bad input is refused by name, and mounts nothing', async () => {
  const page = await open();
  const messages = await page.evaluate(() =>
    [
      [null, trace],
      [document.body, stage],
      [document.body, trace, { rewind: { save() {} } }],
    ].map((args) => {
      try {
        return inspector.mountTimeline(...args);
      } catch (error) {
        return error.message;
      }
    }),
  );
  expect(messages).toEqual([
    'mountTimeline(): parent must be an element, not null.',
    'mountTimeline(): trace must be from record(), not an object.',
    'mountTimeline(): rewind.load must be a function, not undefined.',
  ]);
  expect(await page.locator('.panel').count()).toBe(0);
});

test('holds, takeovers and errors are drawn, and scrubbing back arms a hold again', async () => {
  const page = await open();
  await page.evaluate(() => {
    const { at, by, defer, follow, frames, race, scrub, sequence, to, until, wait } = cueframe;
    const camera = (globalThis.camera = { x: 0, roll: 0 });
    trace.name(camera, 'camera');
    trace.name(stage, 'stage');
    const rewind = {
      save: () => [{ ...door }, { ...camera }],
      load: (saved) => [door, camera].forEach((it, index) => Object.assign(it, saved[index])),
    };
    globalThis.timeline = inspector.mountTimeline(document.body, trace, { rewind });
    const slide = defer(() => to({ x: 60 }, 1));
    const knock = race(until('knock'), until('kick'));
    stage.play(door, cueframe.timeline(wait(frames(5)), at('>', knock), slide), { id: 'open' });
    stage.play(camera, to({ x: -60 }, 1), { id: 'pan' });
    stage.play(camera, scrub(by({ roll: 100 }, 100), 'x'));
    stage.advance(frames(15));
    stage.play(camera, follow(door, 'x', { halfLife: 0 }), { id: 'track' });
    stage.advance(frames(5));
    stage.emit('knock');
    stage.play(
      door,
      sequence(
        wait(frames(9)),
        defer(() => '<b>'),
      ),
      { id: 'creak' },
    );
    stage.advance(frames(8));
    try {
      stage.advance(frames(2));
    } catch {
      // The trace has it.
    }
  });
  const seen = () => page.evaluate(() => [door.x, camera.x, camera.roll].map(Math.round));
  await shows(page, 'frame 30');
  expect(await page.locator('.bar.hold.passed').textContent()).toBe('until knock');
  expect(await page.locator('.bar.hold.dropped').textContent()).toBe('until kick');
  const whole = await page.getByTitle('open', { exact: true }).boundingBox();
  const hold = await page.getByTitle("passed until knock by stage's knock").boundingBox();
  const frameAt = (x) => Math.round(((x - whole.x) / whole.width) * 30);
  expect([hold.x, hold.x + hold.width].map(frameAt)).toEqual([5, 20]);
  expect(await page.getByTitle('16: took x by track (from pan)').count()).toBe(1);
  expect(await page.locator('li.failed').textContent()).toMatch(/defer\(\).*not "<b>"/);

  const before = await page.evaluate(() => String(trace));
  await page.evaluate(() => timeline.seek(10));
  expect(await seen()).toEqual([0, -10, 90]);
  await page.evaluate(() => timeline.seek(25));
  expect(await seen()).toEqual([5, 5, 4]);
  expect(await page.evaluate(() => String(trace))).toBe(before);

  await page.evaluate(() => (timeline.seek(18), timeline.resume()));
  await advance(page, 20);
  await shows(page, 'frame 38');
  expect(await seen()).toEqual([0, 0, 0]);
  expect(await page.locator('.bar.hold.playing').count()).toBe(2);
  expect(await page.locator('.bar.hold').count()).toBe(2);
});
