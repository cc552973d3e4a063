import { Stage, checkpoint, checksum, emit, restore, rollback, snapshot, to, wait } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { isFreed, run } from '../support.js';

const settingsOf = (groups) => groups.map(({ state, speed }) => `${state} ${speed}`);

describe.each([
  ['slowed', undefined, (group) => ((group.speed = 0.5), group.cancel())],
  ['paused', undefined, (group) => (group.pause(), group.cancel())],
  ['left to finish', undefined, (group) => (group.speed = 50)],
  ['named and disposed', 'level', (group) => ((group.speed = 0.5), group.dispose())],
])('a group that was %s', (_, id, end) => {
  /** Keeps nothing but weak references to the group, and to one inside it. */
  function useGroup(stage, between) {
    const group = stage.group({ id });
    const inner = group.group();
    inner.speed = 2;
    inner.play({ x: 0 }, to({ x: 1 }, 1));
    stage.step();
    between();
    end(group);
    between();
    run(stage, 3);
    // The stage sweeps out ended animations, which know their groups, a batch at a time.
    for (let count = 0; count < 20; count++) stage.play({}, wait(1)).cancel();
    return [new WeakRef(group), new WeakRef(inner)];
  }

  test.each([
    ['once it is dropped', () => {}],
    ['with the checkpoints that knew it', (stage) => checkpoint(stage)],
    ['after a rollback', (stage) => rollback(stage, checkpoint(stage))],
  ])('is freed %s', async (_, between) => {
    const stage = new Stage();
    const refs = useGroup(stage, () => between(stage));
    expect(await isFreed(...refs)).toBe(true);
    expect(stage.size).toBe(0);
  });

  test('is not kept by a later checkpoint, and leaves no trace in a snapshot', async () => {
    const [stage, unused] = [new Stage(), new Stage()];
    const refs = useGroup(stage, () => checkpoint(stage));
    const later = checkpoint(stage);
    expect(await isFreed(...refs)).toBe(true);
    rollback(stage, later);
    run(unused, stage.frame);
    expect(snapshot(stage, {}).length).toBe(snapshot(unused, {}).length);
  });
});

describe('dispose', () => {
  test('cancels the animations of a group and of those inside it, and frees its id', () => {
    const stage = new Stage();
    const group = stage.group({ id: 'level' });
    const animations = [group, group.group()].map((one) => one.play({}, wait(1)));
    group.speed = 3;
    group.dispose();
    expect(animations.map(({ state }) => state)).toEqual(['cancelled', 'cancelled']);
    expect(stage.find('level')).toBeUndefined();
    expect(stage.group({ id: 'level' }).speed).toBe(1);
  });

  test('leaves alone whatever has the id since', () => {
    const stage = new Stage();
    const old = stage.group({ id: 'level' });
    old.dispose();
    const heir = stage.group({ id: 'level' });
    old.speed = 2;
    old.dispose();
    expect(stage.find('level')).toBe(heir);
  });

  test.each([
    ['nothing', () => undefined],
    ['a new group', (stage) => stage.group({ id: 'level' })],
    ['an animation', (stage) => stage.play({}, wait(9), { id: 'level' })],
  ])(
    'is taken back by a rollback, and done again by one forwards, where %s took the id',
    (_, take) => {
      const stage = new Stage();
      const group = stage.group({ id: 'level' });
      const animation = group.play({}, wait(1));
      const [before, sumBefore] = [checkpoint(stage), checksum(stage)];
      group.dispose();
      const heir = take(stage);
      const [after, sumAfter] = [checkpoint(stage), checksum(stage)];
      for (let round = 0; round < 2; round++) {
        rollback(stage, before);
        expect(stage.find('level') === group).toBe(true);
        expect([animation.state, checksum(stage)]).toEqual(['playing', sumBefore]);
        rollback(stage, after);
        expect(stage.find('level') === heir).toBe(true);
        expect([animation.state, checksum(stage)]).toEqual(['cancelled', sumAfter]);
      }
    },
  );

  test('is taken back by a restore, which makes the group anew', () => {
    const [stage, target] = [new Stage(), { x: 0 }];
    const group = stage.group({ id: 'level' });
    group.speed = 2;
    group.play(target, to({ x: 8 }, 4));
    const json = snapshot(stage, { target });
    group.dispose();
    restore(stage, json, { target });
    stage.step(1);
    expect([stage.find('level').speed, target.x]).toEqual([2, 4]);
  });

  test('is taken back by a rollback over a restore that made the group anew', () => {
    const stage = new Stage();
    const group = stage.group({ id: 'level' });
    group.speed = 2;
    const [saved, json] = [checkpoint(stage), snapshot(stage, {})];
    group.dispose();
    restore(stage, json, {});
    const [anew, restored] = [stage.find('level'), checkpoint(stage)];
    rollback(stage, saved);
    expect(stage.find('level') === group).toBe(true);
    rollback(stage, restored);
    expect(stage.find('level') === anew).toBe(true);
  });
});

test('a rollback takes back the settings of empty groups with no id, back and forwards', () => {
  const stage = new Stage();
  const groups = [stage.group(), stage.group(), stage.group().group()];
  const saves = [];
  const save = () => saves.push([checkpoint(stage), settingsOf(groups)]);
  const visit = (order) => {
    for (const index of order) {
      groups[index % 3].speed = 99;
      rollback(stage, saves[index][0]);
      expect(settingsOf(groups), `checkpoint ${index}`).toEqual(saves[index][1]);
    }
  };
  for (let index = 0; index < 5; index++) {
    save();
    groups[index % 3].speed = index;
    groups[index % 3].speed += 0.5;
    groups[(index + 1) % 3][index % 2 ? 'resume' : 'pause']();
  }
  visit([0, 4, 2, 2, 3, 1]);
  groups[2].pause();
  save();
  visit([4, 5, 0, 5, 3]);
});

test('an event name is forgotten with its last listener, and can be listened for again', () => {
  const stage = new Stage();
  const { byName } = stage.core().listeners;
  const heard = [];
  const [first, second] = [1, 2].map(() => stage.on('hit', () => heard.push('old')));
  first();
  expect(byName.size).toBe(1);
  second();
  expect(byName.size).toBe(0);
  stage.on('hit', () => heard.push('new'));
  second();
  stage.play({}, emit('hit'));
  stage.step();
  expect(heard).toEqual(['new']);
});
