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
import { expect, test } from 'vitest';
import { digest } from '../../src/saving/digest.ts';
import { SECTIONS } from '../../src/saving/format.ts';
import { after, lasting, setUp } from '../actor/support.js';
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
const json = snapshot(saved.stage, saved.targets);

/** Runs restores that must fail, then checks that the game goes on as if they had not been tried. */
function expectUnharmed(attempt) {
  const [tried, untouched] = [game(2), game(2)];
  attempt((file, targets = tried.targets) => restore(tried.stage, file, targets), tried);
  for (const { stage } of [tried, untouched]) run(stage, 3);
  expect(checksum(tried.stage)).toBe(checksum(untouched.stage));
  expect([tried.target, tried.log]).toEqual([untouched.target, untouched.log]);
}

function edited(change) {
  const file = JSON.parse(json);
  change(file);
  return file;
}

/** As a faulty tool might write it: changed, with digests that match. */
const rewritten = (change) =>
  edited((file) => {
    change(file);
    for (const name of SECTIONS) file.digests[name] = digest(file[name]);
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
  [edited((file) => file.stage.frame++), 'in stage: it has been altered or damaged'],
  [edited((file) => file.animations.pop()), 'in animations: it has been altered or damaged'],
  [edited((file) => delete file.actors), 'in actors: it must be an object, not undefined'],
  [edited((file) => delete file.digests), '"digests" must be an object'],
  [edited((file) => (file.version = 2)), 'version 2, and this release reads up to 1'],
  ['{"frames": []}', '"format" must be "cueframe-snapshot"'],
  ['null', 'A snapshot must be an object, not null'],
  [undefined, 'A snapshot must be an object, not undefined'],
  [
    json.replace('"table":[', `$&${'['.repeat(1e5)}${']'.repeat(1e5)},`),
    'in table: it nests over 1000 deep',
  ],
  [json.replace('"stage":{', '$&"__proto__":{"fps":1},'), 'in stage: it has been altered'],
])('a damaged or foreign file is refused, with the place (%#)', (file, message) => {
  expectUnharmed((open) => expectRefusal(() => open(file), message));
});

const slideIn = (file) => file.animations.find(({ id }) => id === 'slide');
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
  [(file) => (tweenIn(file)[2] = ['__proto__']), '"__proto__" cannot be animated'],
  [(file) => (file.groups[0].parent = 0), 'in groups[0]'],
  [(file) => (file.actors[0].move = 'kick'), 'in actors[0]: "hero": there is no move "kick"'],
  [(file) => (slideIn(file).target = 'toString'), 'the target "toString" is missing'],
  [(file) => (slideIn(file).id = 'effects'), 'the id "effects" is used twice'],
  [(file) => (slideIn(file).state = null), 'in animations[0]: its state does not fit its action'],
  [(file) => (slideIn(file).state[0] = 99), 'in animations[0]: its state does not fit its action'],
])('a file whose digests match but whose contents are wrong is refused (%#)', (change, message) => {
  expectUnharmed((open) => expectRefusal(() => open(rewritten(change)), message));
});

test('a missing target is refused by name', () => {
  expectUnharmed((open, { target }) => {
    expectRefusal(() => open(json, { heor: target }), 'in actors[0]: the target "hero" is missing');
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
