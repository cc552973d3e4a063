import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { describe, expect, test } from 'vitest';
import { useSite } from './harness.js';

const [, example] = /^```ts browser\n(.*?)^```/ms.exec(readFileSync('docs/dom.md', 'utf8'));

const site = useSite({
  root: 'test/browser/dom',
  plugins: [
    {
      name: 'example',
      resolveId: (id) => (id === '/example.js' ? id : undefined),
      load: (id) => (id === '/example.js' ? transformWithOxc(example, 'example.ts') : undefined),
    },
  ],
});

const open = async () => (await site.open('/', { viewport: { width: 800, height: 600 } })).page;

/** Runs `work(kit, input)` in a fresh page. It is sent as text, so it sees nothing around it. */
async function inPage(work, input) {
  return (await open()).evaluate(`(${work})(kit, ${JSON.stringify(input)})`);
}

test('values start from the computed style, and reading writes nothing', async () => {
  const cases = [
    ['', { x: 0, y: 0, scale: 1, rotation: 0, opacity: 1, width: 100, left: 0, maxHeight: 40 }],
    [
      'transform: translate(10px, 50%) rotate(30deg) scale(2, 3)',
      { x: 10, y: 20, rotation: 30, scaleX: 2, scaleY: 3 },
    ],
    ['translate: -50% 4px; rotate: 45deg; scale: 2', { x: -50, y: 4, rotation: 45, scale: 2 }],
    ['transform: scaleX(-1)', { scaleX: -1, scaleY: 1, rotation: 0 }],
    ['transform: scale(0)', { scaleX: 0, scaleY: 0, rotation: 0 }],
    [
      'display: none; transform: translateY(-30px) scale(0.5)',
      { y: -30, scale: 0.5, display: 'none' },
    ],
    ['display: none; transform: translateX(-100%)', { x: -100 }],
    [
      'opacity: 0.25; padding: 2em; font-size: 10px',
      { opacity: 0.25, padding: 20, paddingTop: 20 },
    ],
    [
      'color: blue; background: rgb(255 0 0 / 0.5)',
      { color: '#0000ff', backgroundColor: '#ff000080' },
    ],
    ['color: oklch(1 0 0)', { color: '#ffffff', backgroundColor: '#00000000' }],
  ];
  const found = await inPage(
    ({ add, styleOf, pick }, cases) =>
      cases.map(([css, wanted]) => {
        const element = add(css);
        return [css, pick(styleOf(element), Object.keys(wanted)), element.getAttribute('style')];
      }),
    cases,
  );
  expect(found).toEqual(cases.map((each) => [...each, null]));
});

test('moving an element keeps the rest of its transform', async () => {
  const errors = await inPage(({ add, styleOf, flushStyles }) =>
    [
      'transform: rotate(200deg) skewX(20deg) scale(2, -3)',
      'transform: perspective(300px) translateX(9px) rotateY(40deg)',
      'translate: calc(50% + 3px) 4px; rotate: x 30deg; scale: 2 3; transform: rotate(10deg)',
    ].map((css) => {
      const element = add(css);
      const before = element.getBoundingClientRect();
      styleOf(element).x += 25;
      flushStyles();
      const after = element.getBoundingClientRect();
      after.x -= 25;
      return Math.max(
        ...['x', 'y', 'width', 'height'].map((key) => Math.abs(after[key] - before[key])),
      );
    }),
  );
  for (const error of errors) expect(error).toBeLessThan(0.02);
});

test('an animation shows its transform, colours and lengths, and leaves other inline styles', async () => {
  const shown = await inPage(async ({ add, styleOf, Stage, to, color, drawn, pick }) => {
    const element = add('background: #000');
    element.style.cursor = 'pointer';
    const stage = new Stage();
    const goals = { x: 20, scale: 3, rotation: 180, opacity: 0, width: 200 };
    stage.play(styleOf(element), to({ ...goals, backgroundColor: color('#c80000') }, 1));
    for (let tick = 0; tick < 30; tick++) stage.step();
    await drawn();
    return pick(getComputedStyle(element), [
      'transform',
      'opacity',
      'width',
      'backgroundColor',
      'cursor',
    ]);
  });
  expect(shown).toEqual({
    transform: 'matrix(0, 2, -2, 0, 10, 0)',
    opacity: '0.5',
    width: '150px',
    backgroundColor: 'rgb(100, 0, 0)',
    cursor: 'pointer',
  });
});

test('numbers are read and written in the chosen units', async () => {
  const { read, width, inline } = await inPage(({ add, styleOf, flushStyles, pick }) => {
    const parent = add(
      'width: 400px; height: 200px; padding: 50px; font-size: 10px; position: relative',
    );
    const element = add(
      'font-size: 20px; margin-left: 80px; transform: translateX(50px) rotate(90deg); --glow: 2rem; --ink: red',
      parent,
    );
    const units = {
      width: '%',
      height: 'em',
      fontSize: 'em',
      marginLeft: 'vw',
      x: '%',
      rotation: 'turn',
      '--glow': 'px',
      '--ink': 'color',
      '--new': '',
    };
    const style = styleOf(element, { units });
    const read = pick(style, Object.keys(units));
    read.top = styleOf(add('position: absolute; top: 30px', parent), { units: { top: '%' } }).top;
    Object.assign(style, { width: 50, '--glow': 4, '--ink': 'lime', '--new': 0.5 });
    flushStyles();
    return { read, width: element.offsetWidth, inline: element.style.cssText };
  });
  expect(read).toEqual({
    width: 25,
    height: 2,
    fontSize: 2,
    marginLeft: 10,
    x: 50,
    rotation: 0.25,
    top: 10,
    '--glow': 32,
    '--ink': '#ff0000',
    '--new': 0,
  });
  expect([width, inline]).toEqual([200, 'width: 50%; --glow: 4px; --ink: #00ff00; --new: 0.5;']);
});

describe('each frame has one write, which shows its last tick', () => {
  test.for(['drive', 'a loop of three ticks', 'two loops', 'a fast timer'])(
    'under %s',
    async (driver) => {
      const frames = await inPage(
        async ({ add, styleOf, Stage, to, drive, watch, drawn }, driver) => {
          const element = add();
          const style = styleOf(element);
          const stage = new Stage({ fps: 240 });
          const frames = watch(element, () => ({
            lag: style.x - new DOMMatrix(getComputedStyle(element).transform).e,
          }));
          await drawn();
          await drawn();
          stage.play(style, to({ x: 2400, opacity: 0, width: 0 }, 100));
          const loop = (ticks) =>
            requestAnimationFrame(() => {
              loop(ticks);
              for (let tick = 0; tick < ticks; tick++) stage.step();
            });
          if (driver === 'drive') drive(stage);
          else if (driver === 'a fast timer') setInterval(() => stage.step(), 1);
          else (driver === 'two loops' ? [1, 1] : [3]).forEach(loop);
          while (frames.length < 20) await drawn();
          return frames;
        },
        driver,
      );
      expect(Math.max(...frames.map(({ writes }) => writes))).toBe(1);
      expect(frames.filter(({ writes }) => writes).length).toBeGreaterThan(10);
      expect(Math.max(...frames.map(({ lag }) => Math.abs(lag)))).toBeLessThan(0.01);
    },
  );
});

test('a value that has not changed is not written again', async () => {
  const writes = await inPage(({ add, styleOf, flushStyles }) => {
    const element = add();
    const observer = new MutationObserver(() => {});
    observer.observe(element, { attributes: true });
    return [1, 1, 2].map((value) => {
      Object.assign(styleOf(element), { x: value, width: value });
      flushStyles();
      return observer.takeRecords().length;
    });
  });
  expect(writes).toEqual([1, 0, 1]);
});

test("a change that the game's ResizeObserver flushes is drawn in that frame, with no error", async () => {
  const seen = await inPage(async ({ add, styleOf, flushStyles }) => {
    const [watched, element] = [add(), add()];
    const errors = [];
    addEventListener('error', ({ message }) => errors.push(message));
    const opacity = await new Promise((done) => {
      new ResizeObserver(() => {
        requestAnimationFrame(() => done(element.style.opacity));
        styleOf(element).opacity = 0.5;
        flushStyles();
      }).observe(watched);
    });
    return { opacity, errors };
  });
  expect(seen).toEqual({ opacity: '0.5', errors: [] });
});

test('an inline style that other code changes is read again', async () => {
  const read = await inPage(({ add, styleOf, flushStyles }) => {
    const element = add();
    const style = Object.assign(styleOf(element), { opacity: 0.5, rotation: 720, width: -5 });
    flushStyles();
    const kept = [style.rotation, style.width, element.style.width];
    element.style.cssText = 'opacity: 0.75; transform: translateX(7px)';
    return [...kept, style.opacity, style.rotation, style.x, style.width];
  });
  expect(read).toEqual([720, -5, '0px', 0.75, 0, 7, 100]);
});

test('an inline shorthand with var() survives', async () => {
  const margin = await inPage(({ add, styleOf, flushStyles }) => {
    const element = add('--space: 9px');
    element.style.margin = 'var(--space)';
    for (const value of [1, 2, 3]) {
      Object.assign(styleOf(element), { marginTop: value, x: value });
      flushStyles();
    }
    return getComputedStyle(element).margin;
  });
  expect(margin).toBe('3px 9px 9px');
});

test('the target is the same each time, and works through a proxy and a rollback', async () => {
  const seen = await inPage(({ add, styleOf, Stage, to, checkpoint, rollback, flushStyles }) => {
    const element = add();
    const style = styleOf(element);
    const stage = new Stage();
    stage.play(new Proxy(style, {}), to({ width: 160 }, 1));
    stage.step();
    const saved = checkpoint(stage);
    stage.step();
    rollback(stage, saved);
    stage.step();
    flushStyles();
    return [style === styleOf(element, { units: { x: '%' } }), element.offsetWidth];
  });
  expect(seen).toEqual([true, 102]);
});

test('an animation that never ends keeps no removed element alive', async () => {
  const page = await open();
  await page.evaluate(async () => {
    const { add, styleOf, Stage, repeat, by, drawn } = window.kit;
    const element = add();
    window.stage = new Stage();
    window.stage.play(styleOf(element), repeat(by({ x: 1, width: 1 }, 1)));
    window.stage.step();
    window.weak = new WeakRef(element);
    element.remove();
    await drawn();
    await drawn();
  });
  await page.requestGC();
  expect(await page.evaluate(() => (window.stage.step(), !window.weak.deref()))).toBe(true);
});

test('a mistake is named, and changes nothing', async () => {
  const { messages, y } = await inPage(({ add, styleOf, refusal, Stage, to }) => {
    const element = add('transform: translateY(20px)');
    const style = styleOf(element, { units: { width: '%' } });
    const messages = [
      () => styleOf(document.querySelectorAll('div')),
      () => styleOf(element, { units: { y: '%', width: 'px' } }),
      () => styleOf(element, { units: { widht: '%' } }),
      () => styleOf(element, { units: { x: 'deg' } }),
      () => (style.x = '10px'),
      () => (style.color = 'red; display: none'),
      () => (style.display = 'nothing'),
      () => new Stage().play(style, to({ opactiy: 0 }, 1)),
    ].map(refusal);
    return { messages, y: style.y };
  });
  expect(messages).toEqual(
    [
      /one element, not a list/,
      /"width".*already in "%"/,
      /Did you mean "width"/,
      /unit of "x" must be one of "px"/,
      /"x" must be a finite number/,
      /"color" must be a CSS colour/,
      /"display" must be a keyword/,
      /Did you mean "opacity"/,
    ].map(({ source }) => expect.stringMatching(new RegExp(`^CueframeError: .*${source}`))),
  );
  expect(y).toBe(20);
});

test("the manual's example opens its menu and fills its bar", async () => {
  const page = await open();
  await page.evaluate(() => {
    document.body.innerHTML = '<nav id="menu">Play</nav><div id="health" style="width: 0"></div>';
  });
  // As text, because Vitest would rewrite the import.
  await page.evaluate(`import('/example.js').then(() => {})`);
  await page.waitForFunction(() => document.querySelector('#health').offsetWidth === 600);
  expect(await page.getAttribute('#menu', 'style')).toMatch(/opacity: 1;.*translate\(0px, 0px\)/);
});
