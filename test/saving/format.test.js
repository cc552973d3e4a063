// Version 2 speaks of actions as they were written, and of properties by their names.
import * as cue from 'cueframe';
import { describe, expect, test } from 'vitest';
import { makerOf } from '../../src/saving/kinds.ts';
import { setUp } from '../actor/support.js';
import { run, sample } from '../support.js';
import { createActor } from './fixtures/actor.js';
import { follow, showcase } from './showcase.js';

const { Stage, by, checksum, frames, from, fromTo, parallel, release, restore } = cue;
const { sequence, snapshot, stagger, to, wait, withTarget } = cue;

const newTarget = () => ({ x: 1, y: 2, z: 3, u: 4, v: 5, scale: { x: 6, y: 7 }, image: '' });

/** The same data, with the keys of every object in the opposite order. */
function mirrored(json) {
  if (Array.isArray(json)) return json.map(mirrored);
  if (json?.constructor !== Object) return json;
  const entries = Object.entries(json).map(([key, value]) => [key, mirrored(value)]);
  return Object.fromEntries(entries.reverse());
}

/** Saves a move three ticks in, and opens it in a game that has `redefined` for that move. */
function reopened(action, redefined) {
  const [old, fresh] = [action, redefined].map((move) =>
    setUp({ move: { action: move } }, { target: newTarget() }),
  );
  old.actor.play('move');
  run(old.stage, 3);
  restore(fresh.stage, snapshot(old.stage, { hero: old.target }), { hero: fresh.target });
  Object.assign(fresh.target, structuredClone(old.target));
  return [old, fresh];
}

const valuesOver = ({ stage, target }, ticks) =>
  sample(stage, ticks, () => structuredClone(target));

describe('a move whose properties are now written in another order', () => {
  const two = { x: 10, y: 20 };
  const nested = { x: 10, scale: { x: 30, y: 40 }, y: 20 };
  const five = { x: 10, y: 20, z: 30, u: 40, v: 50 };
  const LONG = frames(8);

  test.each([
    ['to', two, (props) => to(props, LONG)],
    ['to, nested', nested, (props) => to(props, LONG)],
    ['to, with five keys', five, (props) => to(props, LONG)],
    ['by', five, (props) => by(props, LONG, 'quadIn')],
    ['from', nested, (props) => from(props, LONG)],
    ['fromTo', nested, (props) => fromTo(props, { y: 1, scale: { y: 2, x: 3 }, x: 4 }, LONG)],
    ['fromTo, in its goal', two, (props) => fromTo({ x: -1, y: -2 }, props, LONG)],
    ['set', nested, (props) => cue.yoyo(sequence(cue.set(props), wait(LONG / 2)))],
    ['spring', five, (props) => cue.spring(props)],
    ['punch', nested, (props) => cue.punch(props, LONG)],
    ['jump', five, (props) => cue.jump(props, 9, LONG)],
  ])('goes on as before: %s', (_, props, make) => {
    const [old, fresh] = reopened(make(props), make(mirrored(props)));
    const expected = valuesOver(old, 8);
    expect(expected[0]).not.toEqual(expected[7]);
    expect(valuesOver(fresh, 8)).toEqual(expected);
  });

  test('swings as it is now written if it is a shake, and leaves no offset behind', () => {
    const shakes = [nested, mirrored(nested)].map((sizes) => cue.shake(sizes, LONG));
    const [, fresh] = reopened(...shakes);
    const [unchanged] = reopened(shakes[1], shakes[1]);
    expect(valuesOver(fresh, 5)).toEqual(valuesOver(unchanged, 5));
    expect(fresh.target).toEqual(newTarget());
  });
});

test('a snapshot whose keys were reordered continues bit for bit', () => {
  const scene = showcase();
  const { stage, targets } = scene;
  // What these two do depends on the order of their keys.
  const points = [0.1, 0.7, 3.3].map((n) => ({ z: n * n, x: 1 / n, y: n }));
  Object.assign(targets, { shaken: newTarget(), led: newTarget() });
  stage.play(targets.shaken, cue.shake({ x: 1, scale: { y: 2, x: 3 }, y: 4 }, 1));
  stage.play(targets.led, cue.catmullRom(points, 1, { constantSpeed: true }));
  const copy = { stage: new Stage(), targets: structuredClone(targets) };
  createActor(copy.stage, copy.targets.hero);
  restore(copy.stage, mirrored(JSON.parse(snapshot(stage, targets))), copy.targets);
  expect(follow(copy, [13, 20, 40, 90])).toEqual(follow(scene, [13, 20, 40, 90]));
});

describe('an action is stored as it was written', () => {
  const targets = { hero: newTarget(), sword: newTarget() };
  const sword = { $: 'target', name: 'sword' };
  const [nudge, NUDGE] = [by({ x: 1 }, 2), { $: 'by', props: { x: 1 }, duration: 2 }];
  const [pause, PAUSE] = [wait(0.5), { $: 'wait', duration: 0.5 }];
  const points = [0, 1, 4, 9].map((x) => ({ x, y: -x || 0 }));
  const order = ['x', 'y'];
  const goal = (value, json) => [to({ x: value }, 1), { $: 'to', props: { x: json }, duration: 1 }];
  const eased = (easing, json) => [by({ x: 1 }, 2, easing), { ...NUDGE, easing: json }];
  const all = { x: 1, y: 2, z: 3, scale: { x: 4 } };

  const FORMS = [
    [to(all, 1, 'quadIn'), { $: 'to', props: all, duration: 1, easing: 'quadIn' }],
    [from({ x: 5 }, 1), { $: 'from', props: { x: 5 }, duration: 1 }],
    [fromTo({ x: 5 }, { x: 6 }, 1), { $: 'fromTo', start: { x: 5 }, goal: { x: 6 }, duration: 1 }],
    [nudge, NUDGE],
    [cue.set({ image: 'a', x: null }), { $: 'set', props: { image: 'a', x: null } }],
    [pause, PAUSE],
    [cue.until('go', { own: true }), { $: 'until', name: 'go', own: true }],
    [cue.race(nudge, pause), { $: 'race', actions: [NUDGE, PAUSE] }],
    [cue.scrub(nudge, 'y'), { $: 'scrub', action: NUDGE, key: 'y' }],
    [
      cue.timeline(cue.label('a'), pause, cue.at('a+=1', nudge)),
      {
        $: 'timeline',
        entries: [{ $: 'label', name: 'a' }, PAUSE, { $: 'at', position: 'a+=1', entry: NUDGE }],
      },
    ],
    [
      cue.follow(targets.sword, 'x', { halfLife: 2, offset: 3 }),
      { $: 'follow', leader: sword, keys: ['x'], halfLife: 2, offset: { x: 3 } },
    ],
    [
      cue.follow(targets.sword, order, { duration: 2, easing: 'quadIn' }),
      { $: 'follow', leader: sword, keys: order, duration: 2, easing: 'quadIn' },
    ],
    [cue.emit('hit', 3), { $: 'emit', name: 'hit', data: 3 }],
    [
      cue.flipbook(['a', 'b'], { fps: 4, events: { 1: ['hit', { name: 'step', data: 1 }] } }),
      {
        $: 'flipbook',
        images: [
          { image: 'a', duration: 0.25 },
          { image: 'b', duration: 0.25, events: ['hit', { name: 'step', data: 1 }] },
        ],
      },
    ],
    [sequence(nudge, pause), { $: 'sequence', actions: [NUDGE, PAUSE] }],
    [parallel(nudge, pause), { $: 'parallel', actions: [NUDGE, PAUSE] }],
    [cue.repeat(nudge), { $: 'repeat', action: NUDGE }],
    [cue.repeat(nudge, 3), { $: 'repeat', action: NUDGE, times: 3 }],
    [cue.yoyo(nudge), { $: 'yoyo', action: NUDGE }],
    [cue.reverse(nudge), { $: 'reverse', action: NUDGE }],
    [cue.speed(nudge, 2), { $: 'speed', action: NUDGE, factor: 2 }],
    [cue.ease(nudge, 'sineIn'), { $: 'ease', action: NUDGE, easing: 'sineIn' }],
    [
      cue.reverse(cue.ease(pause, 'sineIn')),
      { $: 'ease', action: PAUSE, easing: 'sineIn', backwards: true },
    ],
    [withTarget(targets.sword, nudge), { $: 'withTarget', target: sword, action: NUDGE }],
    [
      stagger([targets.sword], nudge, () => 0.5),
      { $: 'stagger', parts: [{ $: 'withTarget', target: sword, action: NUDGE, delay: 0.5 }] },
    ],
    [
      cue.jump({ x: 5 }, 9, 1, { hops: 2, relative: true }),
      { $: 'jump', goal: { x: 5 }, height: 9, duration: 1, hops: 2, relative: true },
    ],
    [
      cue.bezier(points, 1, { face: 'z', degrees: true, faceOffset: 90 }),
      { $: 'bezier', points, order, duration: 1, face: 'z', degrees: true, faceOffset: 90 },
    ],
    [
      cue.catmullRom(points, 1, { constantSpeed: true, relative: true }),
      { $: 'catmullRom', points, order, duration: 1, constantSpeed: true, relative: true },
    ],
    [
      cue.spring({ x: 5 }, { mass: 2 }),
      { $: 'spring', props: { x: 5 }, stiffness: 170, damping: 26, mass: 2 },
    ],
    [
      cue.shake({ x: 5, y: 6 }, 1, { seed: 7 }),
      { $: 'shake', sizes: { x: 5, y: 6 }, duration: 1, frequency: 30, seed: 7, order },
    ],
    [cue.punch({ x: 5 }, 1), { $: 'punch', sizes: { x: 5 }, duration: 1, swings: 3 }],

    goal(cue.color('#f80'), { $: 'color', value: '#f80' }),
    goal(cue.degrees(90), { $: 'degrees', value: 90 }),
    goal(cue.radians(1), { $: 'radians', value: 1 }),
    goal(cue.snap(9, 3), { $: 'snap', value: 9, step: 3 }),
    goal(cue.quaternion({ x: 0, y: 1, z: 0, w: 0 }), {
      $: 'quaternion',
      value: { x: 0, y: 1, z: 0, w: 0 },
    }),
    goal(cue.keyframes([4]), { $: 'keyframes', stops: [{ value: 4, at: 1, easing: 'linear' }] }),
    eased(cue.cubicBezier(0, 1, 0.5, 2), { $: 'cubicBezier', x1: 0, y1: 1, x2: 0.5, y2: 2 }),
    eased(cue.steps(4, 'start'), { $: 'steps', count: 4, jump: 'start' }),
    eased(cue.back('In', 2), { $: 'back', direction: 'In', overshoot: 2 }),
    eased(cue.elastic('Out', 2, 0.5), {
      $: 'elastic',
      direction: 'Out',
      amplitude: 2,
      period: 0.5,
    }),
  ].map(([action, json]) => ({ action, json, title: JSON.stringify(json).slice(0, 70) }));

  test.for(FORMS)('and is the same after a restore: $title', ({ action, json }) => {
    const [stage, other] = [new Stage(), new Stage()];
    stage.play(targets.hero, action);
    const text = snapshot(stage, targets);
    expect(JSON.parse(text).actions).toEqual([json]);
    restore(other, text, targets);
    expect(snapshot(other, targets)).toBe(text);
  });

  test('and those are all the kinds that a game can store', () => {
    const listed = JSON.stringify(FORMS.map(({ json }) => json));
    const storable = Object.keys(cue).filter(makerOf);
    expect(storable).toContain('to');
    expect(storable.filter((kind) => !listed.includes(`"$":"${kind}"`))).toEqual([]);
  });
});

describe('whatever snapshot() writes, restore() opens', () => {
  function armed() {
    const sword = newTarget();
    const swing = parallel(withTarget(sword, by({ x: 8 }, frames(8))), to({ x: 9 }, frames(8)));
    const scene = setUp({ swing: { action: swing } }, { target: newTarget() });
    return { ...scene, sword };
  }

  test.each([
    ['at once', 0, false],
    ['a tick later', 1, false],
    ['into a game that has released it too', 1, true],
  ])("a move saved after its other target's release: %s", (_, ticks, isReleased) => {
    const [old, fresh] = [armed(), armed()];
    old.actor.play('swing');
    run(old.stage, 2);
    release(old.stage, old.sword);
    run(old.stage, ticks);
    if (isReleased) release(fresh.stage, fresh.sword);
    restore(fresh.stage, snapshot(old.stage, { hero: old.target }), { hero: fresh.target });
    Object.assign(fresh.target, structuredClone(old.target));
    expect(valuesOver(fresh, 8)).toEqual(valuesOver(old, 8));
    expect([fresh.target.x, fresh.sword]).toEqual([9, newTarget()]);
  });

  test.each([
    ['"$"', { $: 1, scale: { $: 2 } }],
    ['"kind"', { kind: 1 }],
    ['a dot', { 'scale.x': 1, scale: { x: 2 } }],
    ['"constructor"', { constructor: 1, toString: 2 }],
  ])('a property named with %s', (_, props) => {
    const zeroed = () => JSON.parse(JSON.stringify(props).replace(/\d/g, '0'));
    const [old, fresh] = [0, 1].map(() => ({ stage: new Stage(), target: zeroed() }));
    old.stage.play(old.target, cue.yoyo(to(props, frames(4))));
    run(old.stage, 2);
    restore(fresh.stage, snapshot(old.stage, { it: old.target }), { it: fresh.target });
    run(fresh.stage, 2);
    expect(fresh.target).toEqual(props);
    run(fresh.stage, 4);
    expect(fresh.target).toEqual(zeroed());
  });
});

test("after the release of one of a stagger's targets, a rollback gives the checkpoint's checksum", () => {
  const [stage, first, second] = [new Stage(), newTarget(), newTarget()];
  stage.play({}, stagger([first, second], to({ x: 9 }, frames(8)), frames(1)));
  run(stage, 3);
  release(stage, second);
  const [saved, sum] = [cue.checkpoint(stage), checksum(stage)];
  run(stage, 7);
  expect(checksum(stage)).not.toBe(sum);
  cue.rollback(stage, saved);
  expect(checksum(stage)).toBe(sum);
});
