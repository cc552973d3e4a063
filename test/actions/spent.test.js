// A tween that has lost all its properties is kept as a few numbers, and nothing of that may show.
import {
  Actor,
  Stage,
  by,
  checkpoint,
  checksum,
  defineMoves,
  restore,
  rollback,
  sequence,
  snapshot,
  spring,
  to,
  wait,
} from 'cueframe';
import { describe, expect, test, vi } from 'vitest';
import { isFreed, run, sample } from '../support.js';

const LOST_ON_FRAME = 10;

/** The first is under way as the second takes over, so that a spring has a velocity to keep. */
function overtaken(make, options) {
  const stage = new Stage();
  const ball = { x: 0, y: 0 };
  stage.play(ball, make({ x: -50, y: 20 }));
  run(stage, 3);
  const action = make({ x: 100, y: -40 });
  const animation = stage.play(ball, action, { id: 'loser', ...options });
  stage.play(ball, by({ y: 3 }, 0.05));
  run(stage, LOST_ON_FRAME);
  stage.play(ball, to({ x: 7, y: 7 }, 0.05));
  run(stage, 5);
  return { stage, ball, animation, action: new WeakRef(action), duration: action.duration };
}

/** What the ball does if the loser is played again from its start. */
function replay({ stage, ball }) {
  stage.find('loser').seek(0);
  return sample(stage, 20, () => ({ ...ball }));
}

function savedProperties({ stage, ball }) {
  const found = [];
  JSON.parse(snapshot(stage, { ball }), (key, value) => {
    if (key === 'properties') found.push(value);
    return value;
  });
  return found;
}

describe.each([
  ['a to', (goal) => to(goal, 1, 'quadOut')],
  ['a spring', (goal) => spring(goal, { stiffness: 200, damping: 20, mass: 2 })],
])('%s that has lost everything', (_, make) => {
  test('lets go of its action', async () => {
    const { action, animation } = overtaken(make);
    expect(await isFreed(action)).toBe(true);
    expect(animation.state).toBe('playing');
  });

  test('writes nothing, calls its onUpdate and finishes on time', () => {
    const [onEnd, onUpdate] = [vi.fn(), vi.fn()];
    const { stage, ball, animation, duration } = overtaken(make, { onEnd, onUpdate });
    while (animation.state === 'playing') stage.step();
    const ticks = Math.ceil(duration * 60 - 1e-9);
    expect(onEnd.mock.calls).toEqual([['finished']]);
    expect([stage.frame - 3, onUpdate.mock.calls.length]).toEqual([ticks, ticks]);
    expect(ball).toEqual({ x: 7, y: 7 });
  });

  describe.each([
    ['while it runs', 0],
    ['after its end', 200],
  ])('%s', (_, ticks) => {
    /** A step of a sequence is never packed. */
    function packedAndNot() {
      const games = [make, (goal) => sequence(make(goal))].map((maker) =>
        overtaken(maker, { keep: true }),
      );
      for (const { stage } of games) run(stage, ticks);
      return games;
    }

    test('plays again when it is sought', () => {
      const [packed, inFull] = packedAndNot().map(replay);
      expect(packed).toEqual(inFull);
      expect(packed.at(-1).x).toBeGreaterThan(50);
    });

    test('is saved whole', () => {
      const [packed, inFull] = packedAndNot().map(savedProperties);
      expect(packed).toEqual(inFull);
      expect(packed.at(-1).y).toMatchObject({ standing: 'lost', carried: 3 });
    });

    test('is restored', () => {
      const [game, twin] = packedAndNot();
      const targets = { ball: game.ball };
      const text = snapshot(game.stage, targets);
      const stage = new Stage();
      restore(stage, text, targets);
      expect(snapshot(stage, targets)).toBe(text);
      expect(replay({ stage, ball: game.ball })).toEqual(replay(twin));
    });
  });

  test("as an actor's move, it is restored and ends on time", () => {
    const moves = defineMoves({ idle: { action: wait(9) }, dash: { action: make({ x: 100 }) } });
    const games = [0, 1].map(() => {
      const stage = new Stage();
      const ball = { x: 0 };
      return { stage, ball, actor: new Actor(stage, ball, { moves, rest: 'idle' }) };
    });
    const [saved, restored] = games;
    saved.actor.play('dash');
    run(saved.stage, 5);
    saved.stage.play(saved.ball, to({ x: 7 }, 0.05));
    run(saved.stage, 5);
    restore(restored.stage, snapshot(saved.stage, { ball: saved.ball }), { ball: restored.ball });
    const [expected, got] = games.map(({ stage, actor }) =>
      sample(stage, 200, () => [actor.current, checksum(stage)]),
    );
    expect(got).toEqual(expected);
    expect([got[0][0], got.at(-1)[0]]).toEqual(['dash', 'idle']);
  });

  test('comes back from a rollback', () => {
    const [game, twin] = [0, 1].map(() => overtaken(make));
    const saved = checkpoint(game.stage);
    run(game.stage, 200);
    rollback(game.stage, saved);
    expect(replay(game)).toEqual(replay(twin));
  });
});
