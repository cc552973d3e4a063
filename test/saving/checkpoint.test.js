import {
  Actor,
  Stage,
  by,
  call,
  checkpoint,
  checksum,
  emit,
  ensure,
  frames,
  parallel,
  release,
  restore,
  rollback,
  sequence,
  set,
  snapshot,
  to,
  wait,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { after, clip, lasting, setUp } from '../actor/support.js';
import { expectRefusal, isFreed, run, sample } from '../support.js';

describe('rollback', () => {
  test('a checkpoint can be used many times, callbacks included', () => {
    const [stage, seen] = [new Stage(), []];
    const action = sequence(
      lasting(5),
      call(() => seen.push(stage.frame)),
    );
    stage.play({}, action, { onEnd: (outcome) => seen.push(outcome) });
    run(stage, 2);
    const saved = checkpoint(stage);
    for (let round = 0; round < 3; round++) {
      run(stage, 9);
      rollback(stage, saved);
      expect([stage.frame, stage.dispatcher.frame, saved.frame, stage.size]).toEqual([2, 2, 2, 1]);
    }
    expect(seen).toEqual(Array(3).fill([5, 'finished']).flat());
  });

  test('handles that were live are live again, and done keeps its first outcome', async () => {
    const [stage, target] = [new Stage(), { x: 0 }];
    const animation = stage.play(target, to({ x: 10 }, frames(10)), { id: 'slide' });
    run(stage, 4);
    const saved = checkpoint(stage);
    animation.cancel();
    rollback(stage, saved);
    expect([animation.state, animation.time]).toEqual(['playing', frames(4)]);
    expect(stage.find('slide')).toBe(animation);
    run(stage, 6);
    expect([animation.state, target.x, await animation.done]).toEqual([
      'finished',
      10,
      'cancelled',
    ]);
  });

  test('animations started since become cancelled, with no onEnd or cleanup', async () => {
    const [stage, seen] = [new Stage(), []];
    const saved = checkpoint(stage);
    const note = () => seen.push('ran');
    const animation = stage.play({}, ensure(lasting(5), note), { id: 'late', onEnd: note });
    stage.step();
    rollback(stage, saved);
    run(stage, 9);
    expect([animation.state, await animation.done]).toEqual(['cancelled', 'cancelled']);
    expect([seen, stage.size, stage.find('late')]).toEqual([[], 0, undefined]);
  });

  test.each([
    [1, 0],
    [0, 1],
  ])('rollbacks in a row, to checkpoint %i and then %i, leave nothing asleep', (first, second) => {
    const [stage, target] = [new Stage(), { x: 0 }];
    const animation = stage.play(target, to({ x: 64 }, frames(64)));
    const saves = [0, 1].map(() => (run(stage, 10), checkpoint(stage)));
    animation.cancel();
    rollback(stage, saves[first]);
    rollback(stage, saves[second]);
    stage.step();
    expect(target.x).toBe(saves[second].frame + 1);
  });

  test("it puts back groups' settings and the stage's speed, but not the remainder of advance", () => {
    const [stage, target] = [new Stage(), { x: 0 }];
    const group = stage.group();
    group.play(target, by({ x: 8 }, frames(8)));
    group.speed = 0.5;
    const saved = checkpoint(stage);
    stage.advance(frames(0.25));
    group.pause();
    [group.speed, stage.speed] = [3, 2];
    rollback(stage, saved);
    stage.step();
    expect([group.state, group.speed, stage.speed, stage.alpha]).toEqual(['playing', 0.5, 1, 0.25]);
    expect(target.x).toBe(0.5);
  });

  test('an actor disposed since is back, and one created since is disposed, in silence', () => {
    const old = setUp({ jab: { action: lasting(9) } });
    const { stage } = old;
    old.actor.play('jab');
    const saved = checkpoint(stage);
    old.actor.dispose();
    const young = setUp({}, { stage });
    old.log.length = 0;
    rollback(stage, saved);
    expect([old.actor.current, young.actor.current, stage.size]).toEqual(['jab', undefined, 1]);
    run(stage, 9);
    expect([old.log, young.log]).toEqual([['9 exit jab finished', '9 enter idle followed'], []]);
  });

  test('a target released since is never written again', () => {
    const { stage, actor, target } = setUp({ jab: { action: clip('jab', 3) } });
    stage.play(target, to({ x: 9 }, 1));
    const saved = checkpoint(stage);
    release(stage, Object.freeze(target));
    rollback(stage, saved);
    run(stage, 5);
    expect([stage.size, actor.play('jab')]).toEqual([0, 'refused']);
  });

  test.each(['before', 'after'])("the game may put its dispatcher's items back %s it", (when) => {
    const [stage, seen] = [new Stage(), []];
    const item = {
      nextActionFrame: 5,
      doAction: () => seen.push(stage.frame),
      needToPushBack: () => false,
    };
    const saved = checkpoint(stage);
    stage.dispatcher.add(item);
    run(stage, 9);
    if (when === 'before') stage.dispatcher.add(item);
    rollback(stage, saved);
    if (when === 'after') stage.dispatcher.add(item);
    run(stage, 20);
    expect(seen).toEqual([5, 5]);
  });

  test('an item that a jump forward passes runs on the next tick', () => {
    const [stage, seen] = [new Stage(), []];
    const [early, late] = [checkpoint(stage), (run(stage, 9), checkpoint(stage))];
    rollback(stage, early);
    stage.dispatcher.add({
      nextActionFrame: 5,
      doAction: () => seen.push(stage.frame),
      needToPushBack: () => false,
    });
    rollback(stage, late);
    run(stage, 3);
    expect(seen).toEqual([10]);
  });

  test('once its checkpoints are dropped, the stage holds no reference to a target', async () => {
    const stage = new Stage();
    const ref = (() => {
      const target = { x: 0 };
      const before = checkpoint(stage);
      stage.play(target, sequence(emit('hit'), to({ x: 1 }, 1)));
      const during = checkpoint(stage);
      stage.step();
      rollback(stage, during);
      rollback(stage, before);
      return new WeakRef(target);
    })();
    stage.step();
    expect(await isFreed(ref)).toBe(true);
  });
});

describe('refusals', () => {
  test.each([
    ['checkpoint', (stage) => checkpoint(stage)],
    ['rollback', (stage, saved) => rollback(stage, saved)],
    ['snapshot', (stage) => snapshot(stage)],
    ['restore', (stage) => restore(stage, snapshot(new Stage()))],
    ['checksum', (stage) => checksum(stage)],
  ])('%s is refused inside a tick, and for what is not a stage', (name, use) => {
    const stage = new Stage();
    const saved = checkpoint(stage);
    stage.onTick(() => use(stage, saved));
    expectRefusal(() => stage.step(), `${name}() cannot run inside a tick`);
    expectRefusal(() => use({}, saved), `${name}(): stage must be a Stage`);
  });

  test('a rollback takes only a checkpoint of its own stage', () => {
    expectRefusal(() => rollback(new Stage(), checkpoint(new Stage())), 'of another stage');
    expectRefusal(() => rollback(new Stage(), { frame: 0 }), 'must be a checkpoint');
  });

  test('a running script is refused by name, and a rollback cancels one started since', () => {
    const [stage, seen] = [new Stage(), []];
    const saved = checkpoint(stage);
    const script = stage.run(function* cutscene() {
      yield stage.play({}, lasting(3));
      seen.push('went on');
    });
    for (const save of [checkpoint, snapshot]) {
      expectRefusal(() => save(stage), 'the running script "cutscene" cannot be saved');
    }
    rollback(stage, saved);
    run(stage, 5);
    expect([script.state, seen]).toEqual(['cancelled', []]);
  });
});

describe('checksum', () => {
  function sumAfter(change) {
    const scene = setUp({ jab: { action: lasting(9), priority: 1, bufferFrames: 5 } });
    const group = scene.stage.group({ id: 'effects' });
    const slide = scene.stage.play(scene.target, to({ x: 9 }, 1));
    scene.actor.play('jab');
    change({ ...scene, group, slide });
    scene.stage.step();
    return checksum(scene.stage);
  }

  test('it differs for any difference in what the stage holds', () => {
    const changes = [
      () => {},
      ({ stage }) => stage.step(),
      ({ stage }) => stage.step(0.001),
      ({ target }) => (target.x = Number.MIN_VALUE),
      ({ slide }) => slide.pause(),
      ({ slide }) => slide.cancel(),
      ({ slide }) => slide.seek(0.5),
      ({ slide }) => (slide.speed = 2),
      ({ group }) => group.pause(),
      ({ actor }) => actor.play('jab'),
      ({ actor }) => actor.freezeFrames(3),
      ({ actor }) => actor.freezeFrames(4),
      ({ actor }) => (actor.speed = 2),
      ({ stage }) => stage.play({}, after(5, 'hit')),
      ({ stage }) => stage.play({}, after(5, 'miss')),
      ({ stage }) =>
        stage.play(
          {},
          ensure(lasting(5), () => {}),
        ),
      ({ stage }) =>
        stage.play(
          {},
          ensure(lasting(6), () => {}),
        ),
    ];
    expect(new Set(changes.map(sumAfter)).size).toBe(changes.length);
    expect(changes.map(sumAfter)).toEqual(changes.map(sumAfter));
  });

  test("it ignores what is the game's own: objects, listeners and pace", () => {
    const sum = sumAfter(({ stage, target }) => {
      stage.advance(0.001);
      stage.onTick(() => {});
      [stage.speed, target.glow] = [2, 5];
    });
    expect(sum).toBe(sumAfter(() => {}));
  });

  test('it changes nothing, and copes with data that contains itself', () => {
    const [stage, target, loop] = [new Stage(), { x: 0 }, []];
    loop.push(loop, loop, { loop });
    stage.play(target, sequence(to({ x: 4 }, frames(4)), emit('end', loop)));
    expect(sample(stage, 3, () => (checksum(stage), target.x))).toEqual([1, 2, 3]);
  });
});

test("a checksum is the same whether a target holds a move's array or a copy of it", () => {
  const sumWith = (copy) => {
    const [stage, tags] = [new Stage(), ['armed']];
    const action = sequence(set({ tags }), wait(1));
    new Actor(stage, { tags: copy(tags) }, { moves: { idle: { action } }, rest: 'idle' });
    stage.step();
    return checksum(stage);
  };
  expect(sumWith((tags) => [...tags])).toBe(sumWith((tags) => tags));
});

test('a call at the end of a tick sees the same of other animations after a rollback', () => {
  const [stage, hero, seen] = [new Stage(), { x: 0 }, []];
  const onFrame = (frame, action) => sequence(wait(frames(frame)), action);
  stage.play(hero, onFrame(1, by({ x: 8 }, frames(8))));
  stage.play(
    hero,
    onFrame(
      2,
      call(() => seen.push(hero.x)),
    ),
  );
  stage.play(
    hero,
    parallel(
      to({ x: 100 }, frames(10)),
      onFrame(
        2,
        call(() => {}),
      ),
    ),
  );
  stage.step();
  const [moment, x] = [checkpoint(stage), hero.x];
  stage.step();
  rollback(stage, moment);
  hero.x = x;
  stage.step();
  expect(seen).toEqual([21, 21]);
});
