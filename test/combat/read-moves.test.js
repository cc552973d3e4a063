import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import {
  Stage,
  back,
  bezier,
  by,
  color,
  emit,
  frameData,
  jump,
  parallel,
  repeat,
  sequence,
  set,
  shake,
  snapshot,
  spring,
  to,
} from 'cueframe';
import { readMoves } from 'cueframe/combat';
import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../src/actor/moves.js';
import { BOX_FIELDS, MOVE_FIELDS } from '../../src/combat/file/move.js';
import { FILE_FIELDS } from '../../src/combat/read-moves.js';
import { rulesDigest } from '../../src/saving/outline.js';
import { expectRefusal, run } from '../support.js';
import { BODY, FIST, setUp, sheet, sheetText } from './support.js';

const FILE = {
  format: 'cueframe-moves',
  version: 1,
  boxes: { body: BODY },
  moves: {
    idle: { clip: 'idle', loop: true },
    jab: {
      clip: 'jab',
      frames: [4, 4, 4],
      events: { 1: 'swish' },
      action: { $: 'by', props: { x: 6 }, duration: 0.1, easing: 'quadOut' },
      priority: 1,
      mirror: true,
      bufferFrames: 4,
      cancelOn: { hit: { hurt: [7, null] } },
      windows: { invulnerable: [0, 2] },
      boxes: { hit: [FIST] },
      data: { stun: 20, note: 'a // b, ] /* "c" */ é' },
    },
    hurt: {
      action: { $: 'wait', duration: 0.2 },
      onlyFrom: ['jab'],
      next: 'idle',
      exit: { y: 0 },
      boxes: { hurt: ['body'] },
    },
  },
};
const TEXT = JSON.stringify(FILE, null, 2);
const withJab = (fields) => ({
  ...FILE,
  moves: { ...FILE.moves, jab: { ...FILE.moves.jab, ...fields } },
});
const digestOf = (source) => rulesDigest(rulesOf(readMoves(source, { sheet })));

test('a move plays its clip with its own frame counts beside its action, and hits', () => {
  const moves = readMoves(TEXT, { sheet });
  const { stage, hits, add } = setUp(moves);
  const hero = add('hero', 0, { facing: -1 });
  add('foe', -25, { y: -10 });
  hero.play('jab');
  run(stage, 5);
  expect([hits, hero.target.image, hero.data]).toEqual([
    ['5 hero>foe'],
    'HIT',
    FILE.moves.jab.data,
  ]);
  run(stage, 1);
  expect(hero.target.x).toBe(-6);
  expect(frameData(moves.jab)).toMatchObject({ length: 12, events: [{ name: 'swish', frame: 5 }] });
  expect(moves.jab.cancelOn).toEqual({ hit: { hurt: [7, Infinity] } });
  expect([moves.idle.action.duration, moves.hurt.boxes]).toEqual([Infinity, { hurt: [BODY] }]);
});

test("slices give a move's boxes, in its own timing, unless the file gives that kind or says no", () => {
  const boxesOf = (fields) => readMoves(withJab(fields), { sheet }).jab.boxes;
  expect(boxesOf({ boxes: undefined }).hit[0].frames).toEqual([5, 8]);
  expect(boxesOf({})).toEqual({ hurt: [{ x: -2, y: -20, w: 6, h: 20 }], hit: [FIST] });
  expect(boxesOf({ slices: false })).toEqual({ hit: [FIST] });
});

test('fps is the rate that frames count, and show takes the images', () => {
  const shown = [];
  const moves = readMoves(FILE, { sheet, fps: 30, show: (_, image) => shown.push(image) });
  const stage = new Stage({ fps: 30 });
  stage.play({ x: 0 }, moves.jab.action);
  run(stage, 12);
  expect([shown, stage.size]).toEqual([['wind', 'HIT', 'back'], 0]);
});

test('an action that a snapshot has written is read back the same', () => {
  const arc = [0, 1, 2, 3].map((x) => ({ x, y: x }));
  const action = sequence(
    parallel(to({ tint: color('#f00') }, 1, back('Out')), shake({ y: 2 }, 1), spring({ x: 1 })),
    jump({ x: 3 }, 2, 1, { relative: true }),
    bezier(arc, 1),
    set({ x: Infinity }),
    emit('land', 3),
    repeat(by({ x: 1 }, 1), 2),
  );
  const write = (played) => {
    const [stage, target] = [new Stage(), { x: 0, y: 0, tint: 0 }];
    stage.play(target, played);
    return JSON.parse(snapshot(stage, { target })).actions[0];
  };
  const { all } = readMoves({ version: 1, moves: { all: { action: write(action) } } });
  expect(write(all.action)).toEqual(write(action));
});

test.each([
  ['parsed JSON', FILE],
  ['bytes with a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  [
    'comments and CRLF',
    `/* "Moves",\n */ ${TEXT.replaceAll(',\n', ', // it\'s "a" }\r\n')} // end`,
  ],
  ['trailing commas', TEXT.replace(/\n(\s*[}\]])/g, ', /* more? */\n$1')],
])('it takes %s', (_, source) => {
  expect(digestOf(source)).toBe(digestOf(TEXT));
});

describe('a fault is refused with its place', () => {
  test.each([
    [{ priorty: 1 }, 'moves.jab.priorty: there is no field "priorty". Did you mean "priority"?'],
    [{ clip: 'jba' }, 'moves.jab.clip: The sheet has no clip named "jba". Nearest: "jab"'],
    [{ next: 'idel' }, 'moves.jab.next: there is no move "idel". Did you mean "idle"?'],
    [{ onlyFrom: ['idle', 'hrut'] }, 'moves.jab.onlyFrom[1]: there is no move "hrut"'],
    [{ cancelInto: { kick: [1, 2] } }, 'moves.jab.cancelInto.kick: there is no move'],
    [{ cancelOn: { hit: { kick: [1, 2] } } }, 'moves.jab.cancelOn.hit.kick: there is no move'],
    [
      { windows: { open: [5, 13] } },
      'moves.jab.windows.open: frame 13 is outside the move, which has 12',
    ],
    [{ windows: { open: [13, null] } }, 'frame 13 is outside'],
    [{ windows: { open: [5, 4] } }, 'moves.jab.windows.open[1] must be 5 or more'],
    [{ windows: { invulnerible: [1, 2] } }, 'Did you mean "invulnerable"?'],
    [
      { boxes: { hit: [{ ...FIST, frames: [9, 14] }] } },
      'moves.jab.boxes.hit[0].frames: frame 14 is outside',
    ],
    [{ boxes: { hit: [{ ...FIST, w: undefined }] } }, 'moves.jab.boxes.hit[0].w is missing'],
    [{ boxes: { hrut: [BODY] } }, 'Did you mean "hurt"?'],
    [
      { boxes: { hurt: ['bdoy'] } },
      'moves.jab.boxes.hurt[0]: there is no box "bdoy". Did you mean "body"?',
    ],
    ...['hits', 'hitt', 'hit ', 'hitbox', 'Hit_Boxes'].map((kind) => [
      { boxes: { [kind]: [BODY] } },
      'Did you mean "hit"?',
    ]),
    ...['ivnulnerable', 'nvulnerable', 'invuln'].map((name) => [
      { windows: { [name]: [1, 2] } },
      'Did you mean "invulnerable"?',
    ]),
    [{ cancelOn: { Hit: { idle: [1, 2] } } }, 'moves.jab.cancelOn.Hit: an arena knows nothing'],
    [{ boxes: { hit: [{ ...FIST, frames: [0, 0] }] } }, 'hit[0].frames: frame 0 is never shown'],
    [{ events: { 1: { name: 'step', dta: 1 } } }, 'there is no field "dta". Did you mean "data"?'],
    [{ events: { 1: ['a', { nam: 'b' }] } }, 'moves.jab.events["1"][1].nam: there is no field'],
    [{ frames: [4, 4] }, 'moves.jab.frames has 2 numbers, but the clip has 3 images'],
    [{ events: { 3: 'late' } }, 'moves.jab: flipbook(): an event is on image 3'],
    [{ clip: undefined }, 'moves.jab.frames: it needs a "clip"'],
    [{ mirror: 'left' }, 'moves.jab.mirror must be true or false'],
    [{ action: 'by' }, 'moves.jab.action must be an action'],
    [
      { action: { $: 'sequence', actions: [{ $: 'wiat' }] } },
      'moves.jab.action.actions[0]: a file can hold no action',
    ],
    [{ action: { $: 'call' } }, 'moves.jab.action: a file can hold no action'],
    [
      { action: { $: 'by', props: { x: 1 }, duration: 1, easng: 'quadIn' } },
      'moves.jab.action.easng: there is no field "easng". Did you mean "easing"?',
    ],
    [
      { action: { $: 'by', props: { x: 1 }, duration: -1 } },
      'moves.jab.action: by(): duration must be',
    ],
  ])('%j', (fields, message) => {
    expectRefusal(() => readMoves(withJab(fields), { sheet }), message);
  });

  test.each([
    [
      { ...FILE, version: 2, colours: 1 },
      'version: it is 2, and this release reads up to 1. Upgrade',
    ],
    [{ ...FILE, version: undefined }, 'version is missing'],
    [{ ...FILE, format: 'cueframe-snapshot' }, 'format must be "cueframe-moves"'],
    [{ version: 1, moves: {} }, 'moves: there are none'],
    [{ version: 1, moves: { idle: {} } }, 'moves.idle: a move needs a "clip" or an "action"'],
    [TEXT.replace('"hurt": {', '"idle": {'), 'moves.idle: it is written twice'],
    [
      '// one\n/* two */ { "version": 1 "moves": {} }',
      /line 2, column 26: expected .* but found [^E]*$/,
    ],
    ['{ "version": 1 /* open', 'The comment at line 1, column 16 has no "*/"'],
    [TEXT.slice(0, 40), 'truncated'],
    [sheetText(), 'This is a sprite sheet'],
    [
      '{ "version": 1, "moves": { "idle": { "clip": "idle", "data": { "a": 1, "a": 2 } } } }',
      'moves.idle.data.a: it is written twice',
    ],
    ['art/moves.json', '"art/moves.json" is the name of a file'],
    [new Blob([TEXT]), 'readMoves(): source must be'],
    [Promise.resolve(TEXT), 'readMoves(): source must be'],
    ['', 'is empty'],
    [undefined, 'source must be the text, bytes or parsed JSON'],
  ])('in the whole file (%#)', (source, message) => {
    expectRefusal(() => readMoves(source, { sheet }), message);
  });

  test('a clip needs a sheet', () => {
    expectRefusal(() => readMoves(FILE), 'moves.idle.clip: a clip needs a sheet');
  });
});

test("names of the game's own are kept, though they are like an arena's", () => {
  const windows = { vulnerable: [1, 2], isVulnerable: [1, 2], invulnerableToThrows: [1, 2] };
  const boxes = { hilt: [BODY], thrust: [BODY], push: [BODY] };
  const { jab } = readMoves(withJab({ windows, boxes, cancelOn: { held: {} } }), { sheet });
  expect(jab).toMatchObject({ windows, boxes, cancelOn: { held: {} } });
});

test('a move may be named as a property of every object is', () => {
  const moves = readMoves('{ "version": 1, "moves": { "__proto__": { "clip": "idle" } } }', {
    sheet,
  });
  expect(Object.keys(moves)).toEqual(['__proto__']);
});

describe('the JSON Schema', () => {
  const schema = JSON.parse(readFileSync('moves.schema.json', 'utf8'));
  const isValid = new Ajv().compile(schema);

  test('it has just the fields that the reader takes', () => {
    const { move, box } = schema.definitions;
    expect([schema, move, box].map(({ properties }) => Object.keys(properties).sort())).toEqual(
      [FILE_FIELDS, MOVE_FIELDS, BOX_FIELDS].map((fields) => [...fields].sort()),
    );
  });

  test('it accepts a good file, and refuses a misspelt field or a short range', () => {
    const files = [FILE, withJab({ priorty: 1 }), withJab({ windows: { open: [1] } })];
    expect(files.map((file) => isValid(file))).toEqual([true, false, false]);
  });
});
