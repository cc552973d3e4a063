import { Actor, Stage, by, frames, repeat } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { expectRefusal, run, sample } from '../support.js';
import { clip, lasting, setUp } from './support.js';

const moves = {
  swing: { action: by({ x: 20 }, frames(20)), priority: 1 },
  jab: { action: lasting(3), bufferFrames: 3 },
};

function inGroup() {
  const stage = new Stage();
  const outer = stage.group();
  const scene = setUp(moves, { stage, group: outer.group() });
  scene.actor.play('swing');
  return { ...scene, outer };
}

describe("an actor's group", () => {
  test("its speed multiplies the actor's, and its pause holds the move", () => {
    const { stage, actor, target, outer } = inGroup();
    outer.speed = 0.5;
    actor.speed = 4;
    run(stage, 2);
    outer.pause();
    run(stage, 5);
    expect([target.x, actor.moveFrame]).toEqual([4, 4]);
  });

  test.each(['during', 'after'].flatMap((when) => [2, 3, 6, 7].map((frame) => [when, frame])))(
    'a pause of 10 ticks from %s tick %i delays a freeze and a buffer by just that',
    (when, frame) => {
      const { actor, log, outer, during, runTo } = inGroup();
      during(2, () => (actor.freezeFrames(4), actor.play('jab')));
      const at = (tick, work) => (when === 'during' ? during(tick, work) : (runTo(tick), work()));
      at(frame, () => outer.pause());
      at(frame + 10, () => outer.resume());
      runTo(40);
      expect(log.slice(2, 4)).toEqual(['19 refused jab expired', '34 exit swing finished']);
    },
  );

  test('what is no group, or is of another stage, is refused', () => {
    expectRefusal(() => setUp(moves, { group: {} }), 'Actor(): group must be a group');
    expectRefusal(() => setUp(moves, { group: new Stage().group() }), 'is of another stage');
  });
});

test('after freezeFrames(4) in tick 12, frozen is true in onTick of 13 to 16', () => {
  const { stage, actor, during, runTo } = setUp(moves);
  const frozen = [];
  during(12, () => actor.freezeFrames(4));
  stage.onTick((frame) => actor.frozen && frozen.push(frame));
  runTo(20);
  expect(frozen).toEqual([13, 14, 15, 16]);
});

describe('effects', () => {
  const knock = ({ actor, target }) => actor.effects.play(target, by({ glow: 8 }, frames(8)));

  test.each([1, 2])('knock-back from tick %i waits out a freeze from tick 1', (frame) => {
    const scene = setUp(moves);
    scene.during(1, () => scene.actor.freezeFrames(3));
    scene.during(frame, () => knock(scene));
    expect(sample(scene.stage, 6, () => scene.target.glow)).toEqual([0, 0, 0, 0, 1, 2]);
  });

  test("they stop with the actor's group, and a freeze leaves the game's own settings alone", () => {
    const scene = inGroup();
    const { stage, actor, target, outer } = scene;
    knock(scene);
    actor.effects.speed = 2;
    actor.freezeFrames(1);
    run(stage, 2);
    outer.pause();
    run(stage, 2);
    expect([target.glow, actor.effects.speed, actor.effects.state]).toEqual([2, 2, 'playing']);
  });

  test('dispose cancels them', () => {
    const scene = setUp(moves);
    const animation = knock(scene);
    scene.actor.dispose();
    expect([animation.state, scene.stage.size]).toEqual(['cancelled', 0]);
  });

  test('a second actor in them shares the hit-stop: it shows a new move, and its buffer waits', () => {
    const { stage, actor, runTo } = setUp(moves);
    const torso = new Actor(
      stage,
      { image: '' },
      {
        moves: {
          idle: { action: repeat(clip('idle', 1)) },
          aim: { action: clip('aim', 1), priority: 1 },
          jab: { ...moves.jab, bufferFrames: 4 },
        },
        rest: 'idle',
        group: actor.effects,
      },
    );
    actor.freezeFrames(5);
    torso.play('aim');
    torso.play('jab');
    runTo(3);
    expect([torso.target.image, torso.moveFrame, torso.frozen]).toEqual(['aim0', 0, true]);
    runTo(9);
    expect(torso.current).toBe('jab');
  });
});
