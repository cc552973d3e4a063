// What Aseprite's export options do to the frames that tags, cels and slices point at.
import { readSheet } from 'cueframe/sheets';
import { describe, expect, test } from 'vitest';
import { runs } from '../depth.js';
import { aseprite, clipsOf, eventsOf, millisecondsOf, rect, refusal, seeded } from './files.js';
import { EVERY_CHOICE, FORMATS, randomExport, verdictOn } from './random-exports.js';
import { ordinaryTwinsOf } from './twins.js';

/** Frames as "a 0|a 1", and tags as "idle 0-1, run 2-3". */
function read(frames, tags, meta = {}, options = undefined) {
  const frameTags = [...tags.matchAll(/(\w[\w ]*) (\d+)-(\d+)/g)].map(([, name, from, to]) => ({
    name,
    from: Number(from),
    to: Number(to),
  }));
  return readSheet(aseprite(frames.split('|'), { frameTags, ...meta }), options);
}

const own = (frames) => frames.replace(/\||$/g, '.aseprite$&');
const layer = (name, ...cels) => ({ name, cels: cels.map(([frame, data]) => ({ frame, data })) });
const slice = (name, frame, x, pivot) => ({
  name,
  keys: [{ frame, bounds: rect(x, 0, 2, 2), pivot }],
});

describe('several sprites in one sheet', () => {
  const FRAMES = 'bat 0|bat 1|toad 0|toad 1|toad 2';
  const TAGS = 'flap 0-1, sit 0-0, hop 1-2';

  test.each([
    FRAMES,
    own(FRAMES),
    'bat_flap:0|bat_flap:1|toad_sit:0|toad_hop:0|toad_hop:1',
    'flap0|flap1|sit0|hop1|hop2',
    'bat/001.png|bat/002.png|toad/001.png|toad/002.png|toad/003.png',
    '0-bat2|1-bat2|0-toad2|1-toad2|2-toad2',
  ])("tags count from their own sprite's first frame in %s", (frames) => {
    const [a, b, c, d, e] = frames.split('|');
    const sheet = read(frames, TAGS);
    expect(clipsOf(sheet)).toEqual({ flap: [a, b], sit: [c], hop: [d, e] });
    expect(sheet.warnings).toEqual([]);
  });

  test.each(['0|1|0|1|2', 'bat|bat|toad|toad|toad'])('the names %s are enough', (frames) => {
    const sheet = read(frames, TAGS);
    expect(clipsOf(sheet).hop.map((name) => sheet.frame(name).x)).toEqual([30, 40]);
  });

  test('sprites of one frame each get their own tags', () => {
    expect(clipsOf(read('coin1|coin2', 'gold 0-0, silver 0-0'))).toEqual({
      gold: ['coin1'],
      silver: ['coin2'],
    });
  });

  test('a tag that fits two sprites gets a warning, unless its name holds a title', () => {
    const frames = 'bat 0|bat 1|bat 2|toad 0|toad 1|toad 2|toad 3';
    expect(read(frames, 'hop 1-2').warnings).toEqual([
      expect.stringMatching(/several sprites.*"hop".*--filename-format/),
    ]);
    const sheet = read(frames, 'toad_hop 1-2');
    expect([clipsOf(sheet), sheet.warnings]).toEqual([{ toad_hop: ['toad 1', 'toad 2'] }, []]);
  });

  test('where tags could be shared out in two ways, each sprite gets some, with a warning', () => {
    const sheet = read(FRAMES, 'flap 0-1, hop 1-2');
    expect(clipsOf(sheet)).toEqual({ flap: ['bat 0', 'bat 1'], hop: ['toad 1', 'toad 2'] });
    expect(sheet.warnings).toEqual([expect.stringMatching(/several sprites.*"flap"/)]);
  });

  test('keys that a formatter has sorted do not shift the tags', () => {
    const toad = Array.from({ length: 11 }, (_, n) => `toad ${n}`);
    const sheet = read(['bat 0', ...toad].sort().join('|'), 'hang 0-0, hop 0-10');
    expect(clipsOf(sheet)).toEqual({ hang: ['bat 0'], hop: toad });
  });

  test("cels and slices count from their own sprite's first frame", () => {
    const sheet = read(FRAMES, TAGS, {
      layers: [layer('Layer 1', [1, 'squeak']), layer('Layer 1', [1, 'croak'])],
      slices: [slice('box', 1, 3, { x: 2, y: 0 }), slice('box', 0, 7, { x: 1, y: 0 })],
    });
    expect(['flap', 'hop'].map((name) => eventsOf(sheet.clip(name)))).toEqual([
      [[], ['squeak']],
      [['croak'], []],
    ]);
    const boxes = sheet.frames.map(({ name }) => sheet.slice('box', name)?.x);
    expect(boxes).toEqual([undefined, 3, 7, 7, 7]);
    expect(sheet.frames.map(({ anchor }) => anchor?.x)).toEqual([undefined, 0.5, 0.8, 0.8, 0.8]);
  });

  test('a layer or slice that either sprite could own gets a warning', () => {
    const layers = [layer('a'), layer('fx', [1, 'hit']), layer('b')];
    const sheet = read(FRAMES, TAGS, { layers, slices: [slice('box', 1, 3)] });
    expect(sheet.warnings).toEqual([
      expect.stringMatching(/several sprites.*layers "fx"/),
      expect.stringMatching(/several sprites.*slices "box"/),
    ]);
    expect([sheet.slice('box', 'toad 0'), sheet.slice('box', 'toad 1')?.x]).toEqual([undefined, 3]);
  });

  test('untagged sprites with the same names are not shuffled together', () => {
    expect(clipsOf(read('0|1|0|1', ''))).toEqual({
      default: ['0', '1'],
      'default#2': ['0#2', '1#2'],
    });
  });
});

describe('Split Tags', () => {
  const TAGS = 'open 0-1, shut 3-4, creak 4-5';
  const FRAMES = 'gate #open 0|gate #open 1|gate #shut 0|gate #shut 1|gate #creak 0|gate #creak 1';

  test.each([FRAMES, own(FRAMES), 'gate 0|gate 1|gate 0|gate 1|gate 0|gate 1'])(
    'each tag is its own frames in %s',
    (frames) => {
      const sheet = read(frames, TAGS);
      const places = Object.values(clipsOf(sheet)).map((c) => c.map((n) => sheet.frame(n).x / 10));
      expect(places.join(' ')).toBe('0,1 2,3 4,5');
      expect(sheet.warnings.filter((text) => !text.includes('share a name'))).toEqual([]);
    },
  );

  test('a cel or slice is on every copy of its frame', () => {
    const meta = { layers: [layer('fx', [4, 'bang'])], slices: [slice('box', 4, 3)] };
    const sheet = read(FRAMES, TAGS, meta);
    expect(sheet.clipNames.map((name) => eventsOf(sheet.clip(name)).join())).toEqual([
      ',',
      ',bang',
      'bang,',
    ]);
    expect(sheet.frames.map(({ name }) => sheet.slice('box', name)?.x).join()).toBe(',,,3,3,3');
  });
});

describe('Split Layers', () => {
  const layers = [layer('body', [0, 'step']), layer('sword', [1, 'hit'])];

  test.each([
    [own('hero (body) 0|hero (body) 1|hero (sword) 0|hero (sword) 1'), {}],
    ['body-0|body-1|sword-0|sword-1', { layers }],
    ['body/cut0|body/cut1|sword/cut0|sword/cut1', {}],
  ])("each layer gets its clips in %s, and the tag's name is the first's", (frames, meta) => {
    const [a, b, c, d] = frames.split('|');
    const sheet = read(frames, 'cut 0-1', meta);
    expect(clipsOf(sheet)).toEqual({ cut: [a, b], 'body/cut': [a, b], 'sword/cut': [c, d] });
    expect(sheet.warnings).toEqual([]);
  });

  test("a layer's clip has its own events, and the tag's clip has them all", () => {
    const sheet = read('body-0|body-1|sword-0|sword-1', 'cut 0-1', { layers });
    expect(sheet.clipNames.map((name) => eventsOf(sheet.clip(name)).join())).toEqual([
      'step,hit',
      'step,',
      ',hit',
    ]);
  });

  test('layers that are told only by their likeness get a warning', () => {
    const sheet = read('body-0|body-1|sword-0|sword-1', 'cut 0-1');
    expect(clipsOf(sheet)['sword/cut']).toEqual(['sword-0', 'sword-1']);
    expect(sheet.warnings).toEqual([expect.stringContaining('Split Layers')]);
  });
});

describe('frames that are left out', () => {
  test('an empty frame between tags shifts nothing', () => {
    const sheet = read('h 0|h 1|h 3|h 4', 'a 0-1, b 3-4', { layers: [layer('fx', [3, 'hit'])] });
    expect([clipsOf(sheet), sheet.warnings]).toEqual([
      { a: ['h 0', 'h 1'], b: ['h 3', 'h 4'] },
      [],
    ]);
    expect(eventsOf(sheet.clip('b'))).toEqual([['hit'], []]);
  });

  test.each([
    ['h 1|h 2|h 3', 'h 1', 'h 2,h 3'],
    ['h 0|h 1|h 3', 'h 0,h 1', 'h 3'],
    ['h 0|h 1|h 2', 'h 0,h 1', 'h 2'],
  ])('the clip that lost a frame of %s is short, with a warning', (frames, a, b) => {
    const sheet = read(own(frames), 'a 0-1, b 2-3');
    const clips = Object.values(clipsOf(sheet)).map((c) => c.join().replaceAll('.aseprite', ''));
    expect(clips).toEqual([a, b]);
    expect(sheet.warnings).toEqual([expect.stringMatching(/are short.*Ignore Empty/)]);
  });

  test('tags that an old version has already moved are left where they are, with a warning', () => {
    const sheet = read('h 0|h 1|h 3|h 4', 'a 0-1, b 2-3', { version: '1.2.16' });
    expect(clipsOf(sheet).b).toEqual(['h 3', 'h 4']);
    expect(sheet.warnings).toEqual([expect.stringContaining('Ignore Empty')]);
  });

  test.each([own('h #walk 0|h #walk 1|h #walk 2'), 'h 0|h 1|h 2'])(
    'an export of one tag as %s has that clip and no other',
    (frames) => {
      const sheet = read(frames, 'idle 0-1, walk 2-4, die 5-5');
      expect(clipsOf(sheet)).toEqual({ walk: frames.split('|') });
      expect(sheet.warnings).toContainEqual(expect.stringMatching(/"idle", "die".*one tag/));
    },
  );
});

test.each([
  ['idle_0|idle_1|run_0|run_1', 'stand 0-1, move 2-3'],
  ['idle_0|idle_1|run_0|run_1', 'move 2-3, stand 0-1'],
  ['idle_0|idle_1|run_0|run_1', 'idle 0-1, move 2-3, all 0-3'],
  ['attack10|attack11|attack20|attack21', 'attack1 0-1, attack2 2-3'],
  ['h 1|h 2|h 3|h 4', 'a 0-1, b 2-3'],
  [own('run 0|run 1|run 2|run 3'), 'idle 0-1, run 2-3'],
])('%s with %s is one sprite in file order', (frames, tags) => {
  const sheet = read(frames, tags);
  for (const [, name, from, to] of tags.matchAll(/(\w+) (\d+)-(\d+)/g)) {
    expect(clipsOf(sheet)[name]).toEqual(frames.split('|').slice(+from, +to + 1));
  }
  expect(sheet.warnings).toEqual([]);
});

describe('frames that fit the tags by chance', () => {
  test.each([
    ['toad 0|slime 1|slime 2|slime 3', 'hit 0-3'],
    ['bat 1|bat 2|toad 0', 'idle 0-2'],
    ['sword 0|fx 0|body 0', 'run 0-0, hurt 1-2'],
    ['bat 0|bat 1|toad 0|toad 1', 'fly 0-1, hop 1-2'],
    ['bat-002|bat-003|bat-004|bat-005', 'run 0-1, hit 2-3'],
    ['door 0|bat die 0|bat hit 0|bat hit 1', 'idle 0-0, die 1-1, hit 2-3'],
    ['toad 0|toad 0', 'hurt 0-0'],
  ])('%s with %s gets a warning that names an option', (frames, tags) => {
    expect(read(frames, tags).warnings.join()).toMatch(/Ignore Empty|Split Layers/);
  });

  test("a tag whose frames were all empty does not play another sprite's", () => {
    const frames = 'bat_fly:0|bat_fly:1|door_open:0|door_open:1';
    const sheet = read(frames, 'fly 0-1, shut 0-0, open 1-2');
    expect(sheet.clipNames).toEqual(['fly', 'open']);
    expect(sheet.warnings).toEqual([expect.stringMatching(/"shut".*Ignore Empty/)]);
  });

  test("a tag that lost an empty frame does not borrow another tag's", () => {
    const sheet = read('hurt1|hurt2|run0|run1', 'hurt 0-2, run 0-1');
    expect(clipsOf(sheet)).toEqual({ hurt: ['hurt1', 'hurt2'], run: ['run0', 'run1'] });
    expect(sheet.warnings).toEqual([expect.stringMatching(/short: "hurt"/)]);
  });

  test('an outer tag goes with its inner ones, not with an untagged sprite of its length', () => {
    const sheet = read('bat__:0|bat__:1|toad_a:0|toad_b:0', 'all 0-1, a 0-0, b 1-1');
    expect([clipsOf(sheet).all, sheet.warnings]).toEqual([['toad_a:0', 'toad_b:0'], []]);
  });
});

describe('random projects', () => {
  const verdictsOn = (options) => {
    const below = seeded(1);
    return Array.from({ length: runs({ quick: 25, long: 100 }) }, () =>
      verdictOn(randomExport(options, below)),
    );
  };
  const layers = { splitLayers: true, listLayers: true };

  describe.each([undefined, '{title}_{layer}_{tag}:{tagframe}', '{title} {layer} {tag} {frame}'])(
    'named %s',
    (format) => {
      test.each([
        {},
        { splitTags: true },
        { oneTag: true },
        layers,
        { splitTags: true, ...layers },
        { splitTags: true, spriteCount: 2 },
      ])('are always right with %j', (options) => {
        expect(new Set(verdictsOn({ format, ...options }))).toEqual(new Set(['right']));
      });
    },
  );

  test.each(FORMATS)(
    'named %s are misread in silence only if an ordinary one is the same',
    (format) => {
      const below = seeded(2);
      const unexplained = EVERY_CHOICE.flatMap((options) =>
        Array.from({ length: runs({ quick: 1, long: 3 }) }, () =>
          randomExport({ format, ...options }, below),
        ),
      ).filter(
        (made) =>
          made.entries.length > 0 &&
          !/^(right|warned)$/.test(verdictOn(made)) &&
          ![...ordinaryTwinsOf(made)].some((twin) => verdictOn(twin) === 'right'),
      );
      expect(unexplained.map(({ file }) => file)).toEqual([]);
    },
  );

  test.each([{ spriteCount: 3 }, { ignoreEmpty: true }, { spriteCount: 2, ...layers }])(
    'with %j are mostly right, and otherwise get a warning',
    (options) => {
      const verdicts = verdictsOn(options);
      expect(verdicts.filter((verdict) => !/^(right|warned)$/.test(verdict))).toEqual([]);
      expect(verdicts.filter((verdict) => verdict === 'right').length).toBeGreaterThan(
        0.8 * verdicts.length,
      );
    },
  );
});

test.each([
  [rect(0, 0, 16, 16), [12, 32, 0, 0]],
  [rect(3, 5, 16, 16), [12, 32, 3, 5]],
])('Inner Padding is cut off art at %j', (spriteSourceSize, expected) => {
  const record = { frame: rect(10, 30, 20, 20), spriteSourceSize, duration: 100 };
  const { frames } = readSheet({
    frames: { a: { ...record, sourceSize: { w: 32, h: 32 } } },
    meta: { slices: [slice('feet', 0, 8, { x: 0, y: 16 })] },
  });
  const [x, y, offsetX, offsetY] = expected;
  expect(frames).toMatchObject([
    { x, y, w: 16, h: 16, offsetX, offsetY, anchor: { x: 0.25, y: 0.5 } },
  ]);
});

describe('an event on frames in a row', () => {
  const layers = [layer('sword', [1, 'hit'], [2, 'hit'], [3, 'hit'], [5, 'hit'])];
  const held = (frameTags, options) =>
    read('a0|a1|a2|a3|a4|a5', '', { layers, frameTags }, options);
  const fired = (sheet, name) => eventsOf(sheet.clip(name, { repeats: true })).join();

  test('fires on each, with a warning that false silences', () => {
    const sheet = held([]);
    expect(fired(sheet, 'a')).toBe(',hit,hit,hit,,hit');
    expect(sheet.warnings).toEqual([expect.stringMatching(/"hit".*Linked cels.*mergeHeldEvents/)]);
    const meant = held([], { mergeHeldEvents: false });
    expect([fired(meant, 'a'), meant.warnings]).toEqual([',hit,hit,hit,,hit', []]);
  });

  test.each([
    [{ from: 0, to: 5 }, ',hit,,,,hit'],
    [{ from: 2, to: 4 }, 'hit,,'],
    [{ from: 0, to: 4, direction: 'reverse' }, ',hit,,,'],
    [{ from: 0, to: 3, direction: 'pingpong' }, ',hit,,,,'],
    [{ from: 1, to: 2, repeat: 2 }, 'hit,,hit,'],
  ])('merged, it fires where the clip %j first meets it', (tag, expected) => {
    const sheet = held([{ name: 't', ...tag }], { mergeHeldEvents: true });
    expect([fired(sheet, 't'), sheet.warnings]).toEqual([expected, []]);
  });

  test('it is merged in a file with no tags too', () => {
    expect(fired(held([], { mergeHeldEvents: true }), 'a')).toBe(',hit,,,,hit');
  });

  test('cels with other data, or on other layers, cannot be linked', () => {
    const cels = [1, 2].map((frame) => ({ frame, data: 'hit', properties: { damage: frame } }));
    const apart = [{ name: 'a', cels }, layer('b', [0, 'hit'])];
    const sheet = read('a0|a1|a2', '', { layers: apart });
    expect(sheet.warnings).toEqual([]);
  });

  test('the option must be true or false', () => {
    expect(refusal(() => held([], { mergeHeldEvents: 'yes' }))).toMatch(/mergeHeldEvents must be/);
  });
});

test.each([[['hero.aseprite']], [['crouch', 'leap', 'land']]])(
  'the untagged frames %j are the clip "default", with their timing and events',
  (names) => {
    const sheet = readSheet(aseprite(names, { layers: [layer('fx', [0, 'go'])] }, [30, 40, 50]));
    expect([clipsOf(sheet), sheet.warnings]).toEqual([{ default: names }, []]);
    expect(millisecondsOf(sheet.clip('default'))).toEqual([30, 40, 50].slice(0, names.length));
    expect(eventsOf(sheet.clip('default'))[0]).toEqual(['go']);
  },
);
