/* global cueframe, inspector, stage, door, trace, start, timeline, hero, state, saved */
// The panel as it is mounted in a user's own game.
import { describe, expect, test } from 'vitest';
import { PHONES, onPhone } from './built-playground.js';
import { useSite } from './harness.js';
import { centerOf, drawn, swipe } from './touch.js';

const site = useSite({ root: 'test/inspector/page' });

/**
 * Opens a game on frame 40. Its hero attacked on frames 0 and 30, for 20 frames each. The door's x
 * is the frame, and is tracked. `state` is saved by the game.
 */
async function open(screen) {
  const { page } = await site.open('/index.html', screen);
  await page.evaluate(() => {
    const { Actor, defineMoves, frames, repeat, to, track, wait } = cueframe;
    document.head.innerHTML += '<meta name="viewport" content="width=device-width">';
    document.body.style.paddingBottom = '200vh';
    const moves = defineMoves({
      idle: { action: repeat(wait(1)) },
      attack: { action: wait(frames(20)), priority: 1, bufferFrames: 15 },
      cast: { action: wait(frames(20)), priority: 1 },
    });
    globalThis.hero = new Actor(stage, {}, { moves, rest: 'idle' });
    globalThis.state = { keys: new Set(), score: 0 };
    trace.name(hero.target, 'hero');
    track(stage, 'door', Object.assign(door, { y: 0 }));
    globalThis.timeline = inspector.mountTimeline(document.body, trace, {
      rewind: {
        save: () => structuredClone(state),
        load: (copy) => Object.assign(state, structuredClone(copy)),
      },
    });
    stage.play(door, to({ x: 6000 }, 100), { id: 'open' });
    hero.play('attack');
    stage.advance(frames(30));
    hero.play('attack');
    stage.advance(frames(10));
  });
  await drawn(page);
  return page;
}

const press = (page, name) => page.getByRole('button', { name }).click();
const seek = (page, frame) => page.evaluate((to) => timeline.seek(to), frame);
const advance = (page, count) => page.evaluate((n) => stage.advance(n / 60), count);
const framesOf = (page) => page.evaluate(() => [timeline.frame, stage.frame]);

async function read(page, selector) {
  await drawn(page);
  return page.locator(selector).allTextContents();
}

async function newestFrame(page) {
  await drawn(page);
  return Number(await page.getByRole('slider').getAttribute('max'));
}

describe('acting in the past', () => {
  const ACTS = {
    'buffers a move': () => hero.play('attack'),
    'forces a move': () => hero.play('cast', { force: true }),
    'flags a move': () => hero.flag('hit'),
    'freezes an actor': () => hero.freezeFrames(9),
    'changes a speed': () => (stage.find('open').speed = 2),
    'seeks an animation': () => stage.find('open').seek(50),
    'pauses an animation': () => stage.find('open').pause(),
    'cancels an animation': () => stage.cancel(door),
    'plays an animation': () => stage.play(door, cueframe.to({ y: 9 }, 1)),
    'changes tracked data': () => (door.y = 5),
    'changes a number of its own': () => (state.score = 7),
    'changes a set of its own': () => state.keys.add('A'),
  };
  const fingerprint = (page) =>
    page.evaluate(() => [stage.frame, cueframe.checksum(stage), state.score, [...state.keys]]);

  test.each(Object.keys(ACTS))('a game that %s goes on from that, and keeps it', async (name) => {
    const page = await open();
    await seek(page, 11);
    const unchanged = await fingerprint(page);
    await seek(page, 10);
    await page.evaluate(ACTS[name]);
    await press(page, 'Step');
    const stepped = await fingerprint(page);
    expect(stepped).not.toEqual(unchanged);
    expect([stepped[0], await newestFrame(page)]).toEqual([11, 11]);

    await press(page, 'Play');
    await advance(page, 14);
    const played = await fingerprint(page);
    await seek(page, 10);
    await press(page, 'Step');
    expect([await fingerprint(page), await newestFrame(page)]).toEqual([stepped, 25]);
    await press(page, 'Back');
    await press(page, 'Play');
    await advance(page, 15);
    expect(await fingerprint(page)).toEqual(played);
  });

  test('a buffered attack follows the one that is playing, step by step', async () => {
    const page = await open();
    await seek(page, 17);
    expect(await page.evaluate(() => hero.play('attack'))).toBe('buffered');
    expect(await newestFrame(page)).toBe(17);
    for (let step = 0; step < 3; step++) await press(page, 'Step');
    expect(await read(page, 'li.now')).toEqual([
      '20 hero finished attack',
      '20 hero started attack by game code (buffered on frame 17)',
    ]);
  });

  test.each([
    ['before Play', () => (timeline.seek(25), hero.play('cast'), timeline.resume())],
    ['just after Play', () => (timeline.seek(25), timeline.resume(), hero.play('cast'))],
    [
      'while it runs',
      () => (timeline.seek(22), timeline.resume(), stage.advance(3 / 60), hero.play('cast')),
    ],
  ])('an act made %s is there on coming back to its frame', async (_, act) => {
    const page = await open();
    await page.evaluate(`(${act})(); stage.advance(10 / 60)`);
    await seek(page, 25);
    await press(page, 'Play');
    await advance(page, 10);
    expect(await page.evaluate(() => [hero.current, hero.moveFrame])).toEqual(['cast', 10]);
    expect((await read(page, 'li')).slice(-3)).toEqual([
      '20 hero started idle',
      '25 hero cancelled idle by cast',
      '25 hero started cast by game code',
    ]);
  });

  test('a change is kept by a scrub away and back, and only looking abandons nothing', async () => {
    const page = await open();
    await seek(page, 10);
    await page.evaluate(() => (state.score = 7));
    for (const frame of [3, 40, 0, 10]) await seek(page, frame);
    expect([await page.evaluate(() => state.score), await newestFrame(page)]).toEqual([7, 40]);
  });

  test('what was started on frame 0 plays again from there', async () => {
    const page = await open();
    await page.getByRole('slider').fill('0');
    await press(page, 'Play');
    await advance(page, 5);
    expect(await page.evaluate(() => [hero.current, Math.round(door.x)])).toEqual(['attack', 5]);
  });

  test("a loop that calls step does not do a frame's work twice, and keeps a key's act", async () => {
    const page = await open();
    const loop = (count) =>
      page.evaluate((left) => {
        while (left--) {
          stage.emit('turn');
          state.score++;
          stage.step();
        }
        return [state.score, hero.hasFlag('key'), hero.frozen];
      }, count);
    await loop(3);
    await page.evaluate(() => (hero.flag('key'), hero.freezeFrames(9)));
    expect(await loop(2)).toEqual([5, true, true]);
    for (const frame of [44, 43]) {
      await page.evaluate((to) => (timeline.seek(to), timeline.resume()), frame);
      expect(await loop(45 - frame)).toEqual([5, true, true]);
    }
  });
});

describe('a frame that the game cannot reach', () => {
  const warning = async (page) => (await read(page, '[role=status]')).join();

  test('one over ten seconds old says so, and input takes the cursor to where it acts', async () => {
    const page = await open();
    for (let second = 0; second < 11; second++) await advance(page, 60);
    await seek(page, 100);
    expect([await framesOf(page), await warning(page)]).toEqual([[100, 100], '']);
    await press(page, 'Back');
    expect(await warning(page)).toBe(
      'Frame 99 is too old: only the last 600 frames are kept. The game is on frame 100, and input acts there.',
    );
    await page.evaluate(() => hero.play('cast'));
    expect([await framesOf(page), await warning(page)]).toEqual([[100, 100], '']);
  });

  test.each([
    [
      'from before the panel',
      () => (stage.advance(0.1), start({ rewinds: true })),
      'Frame 2 is too old: the oldest that is saved is frame 6. The game is on frame 36',
    ],
    ['with no rewind', () => start(), 'This timeline has no "rewind" option'],
    [
      'with a script running',
      () => {
        start({ rewinds: true });
        stage.run(function* intro() {
          yield;
        });
      },
      'Frame 30 was not saved: the running script "intro" cannot be saved.',
    ],
    [
      'of a stopped trace',
      () => (start({ rewinds: true }), trace.stop()),
      'The trace has been stopped',
    ],
  ])('one %s says why', async (_, setUp, reason) => {
    const { page } = await site.open('/index.html');
    await page.evaluate(setUp);
    await page.getByRole('slider').fill('2');
    expect(await warning(page)).toContain(reason);
  });
});

describe('the entries', () => {
  /** The lines of the cursor's frame that lie wholly within the list's box. */
  const legible = (page) =>
    page.locator('.log').evaluate((list) => {
      const box = list.getBoundingClientRect();
      const isWhole = (line) => {
        const { top, bottom } = line.getBoundingClientRect();
        const fits = [line, ...line.children].every((one) => one.scrollWidth <= one.clientWidth);
        return fits && top >= box.top - 1 && bottom <= box.bottom + 1;
      };
      return [...list.querySelectorAll('.now')].filter(isWhole).map((line) => line.textContent);
    });

  async function emitMany(page, count) {
    await page.evaluate((total) => {
      for (let index = 0; index < total; index++) stage.emit(`e${index}`, 0, { target: door });
    }, count);
    await drawn(page);
  }

  test('seven on one frame are all in view', async () => {
    const page = await open();
    await emitMany(page, 7);
    expect(await legible(page)).toHaveLength(7);
    expect(await read(page, '.caption')).toEqual(['7 entries on this frame']);
  });

  test('any number can be scrolled through, and a redraw keeps the place', async () => {
    const page = await open();
    await emitMany(page, 500);
    expect(await read(page, '.caption')).toEqual([
      '500 entries on this frame: scroll for the rest',
    ]);
    expect((await legible(page))[0]).toBe('40 door fired e0');
    await page.locator('.log').press('End');
    await expect.poll(() => legible(page), { timeout: 60_000 }).toContain('40 door fired e499');
    await press(page, 'Pause');
    await drawn(page);
    expect(await legible(page)).toContain('40 door fired e499');
  });

  test('on a phone, long names wrap, and a swipe scrolls the list', async () => {
    const page = await open(onPhone(PHONES[0]));
    await page.evaluate(() => trace.name(door, 'the_great_door_of_the_keep'));
    await emitMany(page, 4);
    await page.evaluate(() => stage.emit('long'.repeat(30), 0, { target: door }));
    await drawn(page);
    expect((await legible(page)).join()).not.toContain('longlong');
    await swipe(page, await centerOf(page.locator('.log')), { down: -200 });
    await expect.poll(async () => (await legible(page)).at(-1)).toContain('long'.repeat(30));
  });

  test('every kind of refusal is a sentence', async () => {
    const page = await open();
    await page.evaluate(() => {
      const { Actor, defineMoves, recycle, repeat, wait } = cueframe;
      const move = (rules) => ({ action: wait(1), priority: 1, ...rules });
      const moves = defineMoves({
        idle: { action: repeat(wait(1)) },
        cast: move(),
        kick: move(),
        jab: move({ bufferFrames: 1 }),
        hook: move({ bufferFrames: 1 }),
        combo: move({ onlyFrom: ['jab'] }),
        die: move({ priority: 9, final: true }),
      });
      const actor = new Actor(stage, {}, { moves, rest: 'idle' });
      const play = (...names) => names.forEach((name) => actor.play(name));
      const stop = stage.onTick(() => (play('cast', 'kick'), stop()));
      stage.step();
      play('cast', 'kick', 'combo', 'jab', 'hook');
      stage.step();
      play('jab');
      actor.play('cast', { force: true });
      play('hook');
      recycle(stage, actor.target);
      play('die', 'cast');
      actor.dispose();
      play('kick');
    });
    expect(await read(page, 'li.refused .phrase')).toEqual([
      'kick was refused, because cast was asked for too, and won.',
      'cast was refused, because it is already playing.',
      'kick was refused, because its priority is too low to interrupt cast.',
      'combo was refused, because it may not start from cast.',
      'jab was refused, because hook took its place in the buffer.',
      'hook was refused, because its time in the buffer ran out during cast.',
      'jab was refused, because a forced move emptied the buffer.',
      'hook was refused, because its target was recycled, or the move was taken away.',
      'cast was refused, because die is a final move.',
      'kick was refused, because the actor was disposed of.',
    ]);
    expect(await page.getByTitle('41: cast was refused, because it is already').count()).toBe(1);
  });

  test('no line of an abandoned future stays, after a scrub or a rollback by the game', async () => {
    const page = await open();
    const before = await read(page, 'li');
    await page.evaluate(() => {
      globalThis.saved = cueframe.checkpoint(stage);
      hero.play('cast');
      stage.emit('shout');
      stage.advance(0.5);
      cueframe.rollback(stage, saved);
    });
    expect(await read(page, 'li')).toEqual(before);
    await seek(page, 25);
    await press(page, 'Play');
    await advance(page, 30);
    expect(await read(page, 'li')).toEqual(before.filter((line) => parseInt(line) <= 25));
  });

  test('a buffered move does not take its frame from an abandoned request', async () => {
    const page = await open();
    await page.evaluate(() => {
      hero.play('attack');
      stage.advance(5 / 60);
      hero.play('attack');
      timeline.seek(42);
      timeline.resume();
      stage.advance(8 / 60);
    });
    expect((await read(page, 'li')).at(-1)).toContain('(buffered on frame 40)');
  });
});

describe.each(PHONES)('by touch at $width×$height', (viewport) => {
  async function openLanes() {
    const page = await open(onPhone(viewport));
    const bar = await page.getByTitle('open', { exact: true }).boundingBox();
    const pointAt = (frame) => ({ x: bar.x + ((frame - 0.5) / 40) * bar.width, y: bar.y + 5 });
    return { page, pointAt };
  }

  test.each(['lanes', 'slider'])('a swipe up from the %s only scrolls the page', async (part) => {
    const { page, pointAt } = await openLanes();
    const from = part === 'lanes' ? pointAt(10) : await centerOf(page.getByRole('slider'));
    await swipe(page, from, { right: 5, down: -120 });
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(10);
    expect(await page.evaluate(() => [timeline.paused, stage.frame])).toEqual([false, 40]);
  });

  test('the slider follows a tap, and a sideways drag', async () => {
    const { page } = await openLanes();
    const middle = await centerOf(page.getByRole('slider'));
    await page.touchscreen.tap(middle.x, middle.y);
    await drawn(page);
    expect(await framesOf(page)).toEqual([20, 20]);
    await swipe(page, middle, { right: 1 - middle.x });
    expect([await framesOf(page), await page.getByRole('slider').inputValue()]).toEqual([
      [0, 0],
      '0',
    ]);
  });

  test('a tap goes to its frame, and a sideways drag scrubs', async () => {
    const { page, pointAt } = await openLanes();
    await page.touchscreen.tap(pointAt(30).x, pointAt(30).y);
    await drawn(page);
    expect(await framesOf(page)).toEqual([30, 30]);
    await swipe(page, pointAt(35), { right: pointAt(12).x - pointAt(35).x, down: -12 });
    expect([await framesOf(page), await page.evaluate(() => scrollY)]).toEqual([[12, 12], 0]);
  });
});
