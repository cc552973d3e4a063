import { readFileSync } from 'node:fs';
import {
  CueframeError,
  Stage,
  checksum,
  frames,
  release,
  restore,
  sequence,
  snapshot,
  to,
} from 'cueframe';
import { beforeAll, describe, expect, test } from 'vitest';
import { contentDigest } from '../../src/saving/content-digest.ts';
import { digest } from '../../src/saving/digest.ts';
import { SECTIONS } from '../../src/saving/format.ts';
import { OLD_SECTIONS } from '../../src/saving/version1/file.ts';
import { after, lasting, setUp } from '../actor/support.js';
import { isLong, thinned } from '../depth.js';
import { expectRefusal, run } from '../support.js';

function game(ticks) {
  const scene = setUp({ jab: { action: lasting(20) } });
  const { stage, actor, target } = scene;
  const slide = sequence(to({ x: 9 }, frames(9)), after(2, 'hit'));
  stage.group({ id: 'effects' }).play(target, slide, { id: 'slide' });
  actor.play('jab');
  run(stage, ticks);
  return { ...scene, targets: { hero: target } };
}

const saved = game(5);
const VERSION_2 = snapshot(saved.stage, saved.targets);
/** The same game, as the first release saved it. */
const VERSION_1 = readFileSync(new URL('fixtures/v1.small.json', import.meta.url), 'utf8').trim();

/** Runs restores that must fail, then checks that the game goes on as if they had not been tried. */
function expectUnharmed(attempt) {
  const [tried, untouched] = [game(2), game(2)];
  attempt((file, targets = tried.targets) => restore(tried.stage, file, targets), tried);
  for (const { stage } of [tried, untouched]) run(stage, 3);
  expect(checksum(tried.stage)).toBe(checksum(untouched.stage));
  expect([tried.target, tried.log]).toEqual([untouched.target, untouched.log]);
}

function edited(json, change) {
  const file = JSON.parse(json);
  change(file);
  return file;
}

/** As a faulty tool might write it: changed, with digests that match. */
const rewritten = (json, change) =>
  edited(json, (file) => {
    change(file);
    const [sections, digestOf] =
      file.version === 1 ? [OLD_SECTIONS, digest] : [SECTIONS, contentDigest];
    for (const name of sections) file.digests[name] = digestOf(file[name]);
  });

const slideIn = (file) => file.animations.find(({ id }) => id === 'slide');

describe.each([
  [1, VERSION_1],
  [2, VERSION_2],
])('a version %i snapshot', (_, json) => {
  test('undamaged, it opens', () => {
    const { stage, targets } = game(2);
    restore(stage, json, targets);
    stage.step();
    expect([stage.frame, targets.hero.x]).toEqual([6, 6]);
  });

  test('a file cut short anywhere is refused as truncated', () => {
    expectUnharmed((open) => {
      for (let length = 0; length < json.length; length++) {
        expectRefusal(() => open(json.slice(0, length)), 'truncated or not JSON');
      }
    });
  });

  test('a file with any one character changed is refused', () => {
    expectUnharmed((open) => {
      for (let at = 0; at < json.length; at++) {
        const other = json[at] === '7' ? '8' : '7';
        expect(() => open(json.slice(0, at) + other + json.slice(at + 1))).toThrow(CueframeError);
      }
    });
  });

  test.each([
    [edited(json, (file) => file.stage.frame++), 'in stage: it has been altered or damaged'],
    [
      edited(json, (file) => file.animations.pop()),
      'in animations: it has been altered or damaged',
    ],
    [edited(json, (file) => delete file.actors), 'in actors: it must be an object, not undefined'],
    [edited(json, (file) => delete file.digests), '"digests" must be an object'],
    [edited(json, (file) => (file.version = 3)), 'version 3, and this release reads up to 2'],
    ['{"frames": []}', '"format" must be "cueframe-snapshot"'],
    ['null', 'A snapshot must be an object, not null'],
    [undefined, 'A snapshot must be an object, not undefined'],
    [
      json.replace('"groups":[', `$&${'['.repeat(1e5)}${']'.repeat(1e5)},`),
      'in groups: it nests over 1000 deep',
    ],
    [edited(json, (file) => file.groups.push(file.groups)), 'in groups: it nests over 1000 deep'],
    [json.replace('"stage":{', '$&"__proto__":{"fps":1},'), 'in stage: it has been altered'],
  ])('a damaged or foreign file is refused, with the place (%#)', (file, message) => {
    expectUnharmed((open) => expectRefusal(() => open(file), message));
  });

  test.each([
    [(file) => (file.groups[0].parent = 0), 'in groups[0]'],
    [(file) => (file.groups = {}), 'in groups: it must be an array'],
    [(file) => (file.actors[0].move = 'kick'), 'in actors[0]: "hero": there is no move "kick"'],
    [(file) => (file.actors[0].shape = '0'), 'in actors[0]: the move "jab" has been redefined'],
    [(file) => (slideIn(file).target = 'toString'), 'the target "toString" is missing'],
    [(file) => (slideIn(file).id = 'effects'), 'the id "effects" is used twice'],
    [(file) => (slideIn(file).group = 7), 'in animations[0]: group must be a known group'],
  ])(
    'a file whose digests match but that cites what is not there is refused (%#)',
    (change, message) => {
      expectUnharmed((open) => expectRefusal(() => open(rewritten(json, change)), message));
    },
  );

  test('a missing target is refused by name', () => {
    expectUnharmed((open, { target }) => {
      expectRefusal(
        () => open(json, { heor: target }),
        'in actors[0]: the target "hero" is missing',
      );
      expectRefusal(() => open(json, { hero: {} }), '"hero" has no actor 1');
    });
  });

  test('a stage that was not set up as before is refused', () => {
    const open =
      ({ stage, target }) =>
      () =>
        restore(stage, json, { hero: target });
    const moves = { jab: { action: lasting(20) } };
    expectRefusal(open(setUp(moves, { stage: new Stage({ fps: 30 }) })), 'saved at 60 fps');

    const crowded = setUp(moves);
    setUp(moves, { stage: crowded.stage });
    expectRefusal(open(crowded), 'it has 1 actors, but the stage has 2');

    const regrouped = setUp(moves);
    regrouped.stage.group().group({ id: 'effects' });
    expectRefusal(open(regrouped), 'the group "effects" inside other groups');

    const destroyed = setUp(moves);
    release(destroyed.stage, destroyed.target);
    expectRefusal(open(destroyed), 'the target "hero" has been destroyed');
  });
});

const tweenIn = (file) => file.table.find(([kind]) => kind === 'part');

test.each([
  [(file) => (file.stage.time = -1), 'in stage: time must be'],
  [
    (file) => file.table.unshift(['teleport', 1]),
    'in table[0]: A kind must be one that this release knows',
  ],
  [(file) => file.table.unshift(['constructor', 1]), 'in table[0]: A kind must be'],
  [
    (file) => file.table.unshift(['yoyo', { ref: 0 }]),
    'in table[0]: A value must be of a known form',
  ],
  [
    (file) => (tweenIn(file)[2] = ['__proto__']),
    /in table\[\d\]: .*"__proto__" cannot be animated/,
  ],
  [(file) => (tweenIn(file)[3] = []), 'in table[1]: A tween has one or two properties'],
  [
    (file) => file.table.push(['sequence', [slideIn(file).action]]),
    'A sequence cannot hold a sequence',
  ],
  [(file) => (slideIn(file).action = { ref: 0 }), 'in animations[0]: A step must be an action'],
  [(file) => (slideIn(file).state[3] = [7]), 'in animations[0]: its state does not fit its action'],
  [(file) => (slideIn(file).state = null), 'in animations[0]: its state does not fit its action'],
  [(file) => (slideIn(file).state[0] = 99), 'in animations[0]: its state does not fit its action'],
])(
  'a version 1 file whose digests match but whose contents are wrong is refused (%#)',
  (change, message) => {
    expectUnharmed((open) => expectRefusal(() => open(rewritten(VERSION_1, change)), message));
  },
);

const stepIn = (file) => file.actions[0].actions[0];
const placeIn = (file) => slideIn(file).place;

test.each([
  [(file) => (file.stage.units = -1), 'in stage: units must be'],
  [
    (file) => (stepIn(file).$ = 'teleport'),
    'in actions[0]: A kind must be one that this release can make',
  ],
  [(file) => (stepIn(file).$ = 'constructor'), 'in actions[0]: A kind must be'],
  [(file) => (stepIn(file).$ = 'call'), 'in actions[0]: A kind must be'],
  [(file) => (stepIn(file).duration = -1), 'in actions[0]: to(): duration must be'],
  [
    (file) => (stepIn(file).props = JSON.parse('{"__proto__":{"x":1}}')),
    '"__proto__" cannot be animated',
  ],
  [
    (file) => file.data.push({ $: 'data', index: 0 }),
    'in data[0]: index must be that of earlier data',
  ],
  [(file) => delete file.groups[0].clock, 'a group that has animations must have a clock'],
  [(file) => (slideIn(file).action = 1), 'in animations[0]: action must be one of the actions'],
  [
    (file) => (slideIn(file).place = null),
    'in animations[0]: The place of a sequence must be an object',
  ],
  [(file) => (placeIn(file).steps = []), 'in animations[0]: there are 0 steps in a pass of 3'],
  [(file) => (placeIn(file).steps[0].phase = 'over'), 'in animations[0]: phase must be one of'],
  [(file) => (placeIn(file).steps[0].from = {}), 'the property "x" is missing'],
  [(file) => (placeIn(file).steps[0].from.x = 'left'), 'from.x must be'],
  [(file) => delete placeIn(file).steps[0].from, 'the property "x" is missing'],
])(
  'a version 2 file whose digests match but whose contents are wrong is refused (%#)',
  (change, message) => {
    expectUnharmed((open) => expectRefusal(() => open(rewritten(VERSION_2, change)), message));
  },
);

test('a version 1 table that unfolds to too many steps is refused', () => {
  const file = rewritten(VERSION_1, (old) => {
    for (let level = 0; level < 60; level++) {
      const last = { ref: old.table.length - 1 };
      old.table.push([level % 2 ? 'sequence' : 'parallel', [last, last]]);
    }
    slideIn(old).action = { ref: old.table.length - 1 };
  });
  expectUnharmed((open) => expectRefusal(() => open(file), 'in animations[0]'));
});

describe.runIf(isLong)('a large version 1 file with an array for every few characters', () => {
  let text;
  beforeAll(() => {
    const states = Array(600_000).fill([10_000, [], [], '"]']);
    const file = rewritten(VERSION_1, ({ table }) => table.push(['object', [['states', states]]]));
    text = JSON.stringify(file);
  });

  test('it opens, however it is spaced', () => {
    const { stage, targets } = game(2);
    restore(stage, `\uFEFF${text.replace(/(:|"\w+",|\})/g, '$1\r\n ')}`, targets);
    expect(stage.frame).toBe(5);
  });

  test.each([
    ['altered', () => text.replace('[10000,', '[10001,')],
    ['given another section', () => text.replace('{', '{"more":[],')],
  ])('it is refused before it is parsed, if it has been %s', (_, changed) => {
    expectUnharmed((open) => expectRefusal(() => open(changed()), 'too many arrays and objects'));
  });
});

describe.each([
  ['text', (text) => text],
  ['bytes', (text) => Buffer.from(text)],
])('40 MB of brackets, as %s, are refused before they are parsed', (_, store) => {
  const cases = [
    ['deep', () => '['.repeat(2e7) + ']'.repeat(2e7), 'it nests over 1000 deep'],
    ['padded', () => '[[[[]]]],'.repeat(9e5) + ' '.repeat(3.2e7) + '0', 'too many arrays'],
    ['shallow', () => '[[[]]],'.repeat(6e6) + '0', 'too many arrays and objects'],
  ];

  test.each(thinned(cases, { oneIn: 3 }))('%s ones', (_, brackets, message) => {
    const file = store(VERSION_2.replace('"data":[', () => `"data":[${brackets()}`));
    expectUnharmed((open) => expectRefusal(() => open(file), message));
  });
});
