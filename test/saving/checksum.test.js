import * as cue from 'cueframe';
import { expect, test } from 'vitest';
import { lasting, setUp } from '../actor/support.js';
import { run } from '../support.js';

const { Stage, checkpoint, checksum, emit, restore, rollback, sequence, snapshot, to } = cue;

function expectAllToDiffer(variants, sumOf) {
  const sums = variants.map(sumOf);
  expect(sums.map((sum) => sums.indexOf(sum))).toEqual(variants.map((_, index) => index));
  expect(variants.map(sumOf)).toEqual(sums);
}

test('it covers the rules of every move, playing or not', () => {
  const variants = [
    {},
    { priority: 1 },
    { restart: true },
    { bufferFrames: 2 },
    { windows: { open: [1, 2] } },
    { windows: { open: [1, 3] } },
    { cancelInto: { idle: [1, 2] } },
    { next: 'jab' },
    { final: true },
    { exit: { x: 1 } },
    { data: { damage: 1 } },
    { action: lasting(10) },
  ];
  expectAllToDiffer(variants, (rules) =>
    checksum(setUp({ jab: { action: lasting(9), ...rules } }).stage),
  );
});

test('it tells which animations share a target, a group or an actor', () => {
  const variants = [
    ({ stage, a }) => [stage.play(a, lasting(5)), stage.play(a, lasting(5))],
    ({ stage, a, b }) => [stage.play(a, lasting(5)), stage.play(b, lasting(5))],
    ({ stage, a, target }) => [stage.play(a, lasting(5)), stage.play(target, lasting(5))],
    ({ stage, a }) => stage.play(a, cue.withTarget(a, lasting(5))),
    ({ stage, a, b }) => stage.play(a, cue.withTarget(b, lasting(5))),
    ({ stage, a }) => stage.play(a, emit('hit', a)),
    ({ stage, a, target }) => stage.play(a, emit('hit', target)),
    ({ stage, a }) => stage.play(a, lasting(5)),
    ({ stage, a }) => stage.play(a, lasting(5), { keep: true }),
    ({ stage, a }) => stage.group().play(a, lasting(5)),
    ({ actor, a }) => actor.effects.play(a, lasting(5)),
  ];
  expectAllToDiffer(variants, (play) => {
    const scene = { ...setUp({}), a: {}, b: {} };
    play(scene);
    return checksum(scene.stage);
  });
});

test.each([
  ['data that the game changes', ({ data }) => data.damage++],
  ['data that becomes a target', ({ stage, data }) => stage.play(data, lasting(9))],
  ['the release of a target whose step is past', ({ stage, past }) => cue.release(stage, past)],
  ['the release of one whose step is to come', ({ stage, next }) => cue.release(stage, next)],
])('an earlier checksum leaves no trace after %s', (_, change) => {
  const sumOf = (isAskedBefore) => {
    const scene = { stage: new Stage(), data: { damage: 1 }, past: { x: 0 }, next: { x: 0 } };
    const { stage, data, past, next } = scene;
    const slide = (target) => cue.withTarget(target, to({ x: 1 }, cue.frames(2)));
    stage.play({}, sequence(slide(past), lasting(60), slide(next), emit('hit', data)));
    run(stage, 5);
    const before = isAskedBefore && checksum(stage);
    change(scene);
    expect(checksum(stage)).not.toBe(before);
    return checksum(stage);
  };
  expect(sumOf(true)).toBe(sumOf(false));
});

test('a part joins checkpoints, snapshots and checksums, and is hashed once for each state', () => {
  const withPart = (leader) => {
    const stage = new Stage();
    const part = {
      state: { leader, count: 1 },
      writes: 0,
      save: () => part.state,
      load: (state) => (part.state = state),
      write: ({ leader: target, count }, writer) => (
        part.writes++,
        { target: writer.target(target), count: writer.encode(count) }
      ),
      read: ({ target, count }, reader) => ({
        leader: reader.target(target),
        count: reader.decode(count),
      }),
    };
    stage.core().savedParts.set('crowd', part);
    return { stage, part };
  };
  const [hero, twin] = [{}, {}];
  const { stage, part } = withPart(hero);
  const [saved, sum] = [checkpoint(stage), checksum(stage)];
  expect([checksum(stage), part.writes]).toEqual([sum, 1]);

  part.state = { leader: hero, count: Infinity };
  expect(checksum(stage)).not.toBe(sum);
  const other = withPart({});
  restore(other.stage, snapshot(stage, { hero }), {}, { spawn: () => twin });
  expect([other.part.state.leader === twin, other.part.state.count]).toEqual([true, Infinity]);
  expect(checksum(other.stage)).toBe(checksum(stage));
  expect(() => restore(new Stage(), snapshot(stage, { hero }), { hero })).toThrow('in parts.crowd');

  rollback(stage, saved);
  expect(checksum(stage)).toBe(sum);
});
