import * as cue from 'cueframe';
import { describe, expect, test } from 'vitest';
import { after, lasting, setUp } from '../actor/support.js';
import { expectRefusal, run, sample } from '../support.js';

const { Stage, by, checkpoint, custom, frames, rollback, sequence, syncTest, track } = cue;

function game(cheat = () => {}) {
  const hero = { image: '', x: 0, hp: 100, shots: [] };
  const { stage, actor } = setUp(
    { jab: { action: after(3, 'hit'), priority: 1 } },
    { target: hero },
  );
  track(stage, 'hero', hero);
  const [played, sounds] = [[], []];
  stage.on('hit', ({ frame, replayed }) => {
    hero.hp--;
    if (!replayed) sounds.push(frame);
  });
  const step = (frame) => {
    played.push(frame);
    if (frame % 10 === 1) actor.play('jab');
    if (frame % 7 === 0) {
      hero.shots.push({ x: 0 });
      const fly = sequence(by({ x: 5 }, frames(5)), cue.emit('hit'));
      stage.play(hero.shots.at(-1), fly, { onEnd: () => hero.shots.shift() });
    }
    cheat({ frame, hero, stage, actor });
    stage.step();
  };
  return { stage, hero, step, played, sounds };
}

describe('syncTest', () => {
  test('a sound game passes, and ends as an unbroken run does, having sounded each event once', () => {
    const [tested, plain] = [game(), game()];
    syncTest(tested.stage, tested.step, { frames: 60, distance: 6 });
    for (let frame = 1; frame <= 60; frame++) plain.step(frame);
    expect([tested.hero, tested.sounds]).toEqual([plain.hero, plain.sounds]);
    expect(cue.checksum(tested.stage)).toBe(cue.checksum(plain.stage));
  });

  test('after each frame it plays the last `distance` again', () => {
    const { stage, step, played } = game();
    syncTest(stage, step, { frames: 4, distance: 2 });
    expect(played.join('')).toBe('11' + '212' + '323' + '434');
  });

  test.each([
    [({ hero }, n) => (hero.hp -= n), 'hero.hp was 96 at first, and 95 in the replay'],
    [({ hero }, n) => (hero.shots[0].spin = n), 'hero.shots.0.spin was 1 at first, and 2'],
    [({ hero }, n) => n > 1 && (hero.late = true), 'hero.late was missing at first, and true'],
    [({ actor }, n) => (actor.speed = n + 1), 'in the actor on hero, speed was 2 at first, and 3'],
    [({ stage }, n) => stage.play({}, lasting(9 * n)), 'on target 1, action.duration was 0.15'],
    [({ stage }, n) => n > 1 && stage.play({}, lasting(9)), 'was there only in the replay'],
  ])('it names the first frame and value that differ (%#)', (cheat, message) => {
    let unsaved = 0;
    const { stage, step } = game((scene) => scene.frame === 14 && cheat(scene, ++unsaved));
    expectRefusal(() => syncTest(stage, step, { frames: 30, distance: 4 }), message);
    expect(stage.frame).toBe(14);
    unsaved = 0;
    const again = game((scene) => scene.frame === 14 && cheat(scene, ++unsaved));
    expectRefusal(() => syncTest(again.stage, again.step), 'frame 14 differs');
  });

  test('bad input is refused', () => {
    const stage = new Stage();
    expectRefusal(() => syncTest(stage, () => {}), 'step(1) must step the stage once');
    expectRefusal(() => syncTest(stage, null), 'step must be a function');
    expectRefusal(() => syncTest(stage, run, { distance: 0 }), 'distance must be');
    expectRefusal(() => syncTest(stage, run, { frames: 1.5 }), 'frames must be');
  });
});

describe("a custom's state", () => {
  const falling = (saveState) =>
    custom({
      duration: Infinity,
      saveState,
      start: (body) => ({ body, motion: { speed: 0 } }),
      update: (_, __, { body, motion }) => (body.y += ++motion.speed),
    });

  test.each([
    [true, [6, 10]],
    [undefined, [8, 14]],
  ])('with saveState %s, a replay gives %j', (saveState, expected) => {
    const [stage, body] = [new Stage(), { y: 0 }];
    stage.play(body, falling(saveState));
    run(stage, 2);
    const saved = checkpoint(stage);
    run(stage, 2);
    rollback(stage, saved);
    expect(body.y).toBe(10);
    body.y = 3;
    expect(sample(stage, 2, () => body.y)).toEqual(expected);
  });

  test.each([true, false])('syncTest passes only with it (%s)', (saveState) => {
    const [stage, body] = [new Stage(), { y: 0 }];
    track(stage, 'body', body);
    stage.play(body, falling(saveState));
    const work = () => syncTest(stage, () => stage.step(), { frames: 20, distance: 3 });
    if (!saveState) return expectRefusal(work, 'body.y was');
    work();
    expect(body.y).toBe(210);
  });

  test('two that were equal when saved are still two after a restore', () => {
    const moves = { fall: { action: falling(true) } };
    const [old, fresh] = [0, 1].map(() => {
      const [stage, bodies] = [new Stage(), [{ y: 0 }, { y: 0 }]];
      track(stage, 'bodies', bodies);
      for (const body of bodies) new cue.Actor(stage, body, { moves, rest: 'fall' });
      return { stage, bodies };
    });
    run(old.stage, 2);
    cue.restore(fresh.stage, cue.snapshot(old.stage));
    expect(cue.checksum(fresh.stage)).toBe(cue.checksum(old.stage));
    syncTest(fresh.stage, () => fresh.stage.step(), { frames: 2 });
    expect(fresh.bodies).toEqual([{ y: 10 }, { y: 10 }]);
  });

  test('saveState must be true or false', () => {
    expectRefusal(() => falling('yes'), 'custom(): saveState must be true or false');
  });
});
