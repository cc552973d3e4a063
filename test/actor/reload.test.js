import {
  by,
  call,
  checkpoint,
  ensure,
  frames,
  from,
  parallel,
  recycle,
  repeat,
  rollback,
  to,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { expectRefusal, run } from '../support.js';
import { after, clip, framesOf, lasting, setUp } from './support.js';

const idle = { action: repeat(clip('idle', 2)) };
const swing = (name, length) => ({
  action: parallel(
    clip(name, length / 4),
    by({ x: length }, frames(length)),
    after(3, 'early'),
    after(10, 'late'),
  ),
  priority: 1,
});

function swinging(moves = { swing: swing('old', 12) }) {
  const scene = setUp(moves);
  scene.actor.play('swing');
  scene.runTo(6);
  scene.log.length = 0;
  return scene;
}

describe('setMoves', () => {
  test.each(['between ticks', 'in onTick'])(
    '%s, the move goes on from the same frame, in silence',
    (when) => {
      const { stage, actor, target, log, during, runTo } = swinging();
      const heard = [framesOf(stage, 'early'), framesOf(stage, 'late')];
      const reload = () => actor.setMoves({ idle, swing: swing('new', 20) });
      actor.flag('hit');
      if (when === 'in onTick') during(7, reload);
      runTo(7);
      if (when !== 'in onTick') reload();
      expect([actor.moveFrame, target.image, target.x, actor.hasFlag('hit')]).toEqual([
        7,
        'new1',
        7,
        true,
      ]);
      runTo(20);
      expect([heard, target.x, log[0]]).toEqual([[[], [10]], 20, '20 exit swing finished']);
    },
  );

  test.each([
    ['to', () => to({ glow: 12 }, frames(12)), 7],
    ['from', () => from({ glow: 12 }, frames(12)), 5],
  ])('a %s goes on between the same two values', (_, make, glow) => {
    const { stage, actor, target } = swinging({ swing: { action: make() } });
    actor.setMoves({ idle, swing: { action: make() } });
    run(stage, 1);
    expect(target.glow).toBeCloseTo(glow);
  });

  test('a move whose action is the same is not disturbed, and its new rules hold at once', () => {
    let cleanups = 0;
    const action = ensure(lasting(12), () => cleanups++);
    const { actor } = swinging({ swing: { action, priority: 1 } });
    actor.setMoves({ idle, swing: { action, windows: { open: [6, 6] }, interruptible: true } });
    expect([cleanups, actor.inWindow('open'), actor.can('idle')]).toEqual([0, true, true]);
  });

  test('a freeze, the frames of the play and the buffer carry over', () => {
    const kick = { action: lasting(5), bufferFrames: 30 };
    const { actor, log, runTo } = setUp({ swing: swing('old', 12), kick });
    actor.play('swing', { frames: 8 });
    actor.play('kick');
    actor.freezeFrames(3);
    runTo(1);
    actor.setMoves({ idle, swing: swing('new', 20), kick: { ...kick, action: lasting(2) } });
    runTo(20);
    expect(log.slice(2, 5)).toEqual([
      '11 exit swing finished',
      '11 enter kick buffered',
      '13 exit kick finished',
    ]);
  });

  test('a move that is gone exits to rest, and a buffered one is dropped', () => {
    const kick = { action: lasting(5), bufferFrames: 30 };
    const { actor, target, log } = swinging({
      swing: { ...swing('old', 12), exit: { glow: 3 } },
      kick,
    });
    actor.play('kick');
    actor.setMoves({ idle });
    expect(log).toEqual([
      '6 refused kick dropped',
      '6 exit swing cancelled',
      '6 enter idle followed',
    ]);
    expect(target.glow).toBe(3);
  });

  test.each([
    [{ swing: swing('new', 20) }, 'setMoves(): rest: there is no move "idle"'],
    [{ idle, swing: { action: by({ z: 1 }, 1) } }, '"z" is not a property'],
  ])('moves that do not fit are refused, and change nothing', (moves, message) => {
    const { actor, log, runTo } = swinging();
    expectRefusal(() => actor.setMoves(moves), message);
    runTo(12);
    expect(log[0]).toBe('12 exit swing finished');
  });

  test("it is refused inside a move's own callback", () => {
    const { stage, actor } = setUp({ swing: { action: call(() => actor.setMoves({ idle })) } });
    actor.play('swing');
    expectRefusal(() => stage.step(), 'Call it between ticks, or in onTick');
  });

  test('a rollback brings back the moves of its checkpoint', () => {
    const { stage, actor, log, runTo } = swinging();
    const saved = checkpoint(stage);
    actor.setMoves({ idle, swing: swing('new', 20) });
    rollback(stage, saved);
    runTo(12);
    expect(log[0]).toBe('12 exit swing finished');
  });
});

describe('recycle', () => {
  const moves = {
    swing: { action: lasting(4), priority: 1, next: 'dead' },
    dead: { action: lasting(1), final: true },
    kick: { action: lasting(5), bufferFrames: 30 },
  };
  const rest = ({ stage, target }) => recycle(stage, target);

  test('it empties the buffer, the flags and the freeze at once', () => {
    const scene = setUp(moves);
    const { actor, log, runTo } = scene;
    actor.play('swing');
    actor.play('kick');
    actor.flag('hit');
    actor.freezeFrames(9);
    rest(scene);
    runTo(3);
    expect(log.slice(2)).toEqual([
      '0 exit swing cancelled',
      '0 refused kick dropped',
      '0 enter idle followed',
    ]);
    expect([actor.moveFrame, actor.frozen, actor.hasFlag('hit')]).toEqual([3, false, false]);
  });

  test('it works from a final move that has ended', () => {
    const scene = setUp(moves);
    scene.actor.play('dead');
    scene.runTo(5);
    rest(scene);
    expect([scene.actor.current, scene.actor.play('kick')]).toEqual(['idle', 'started']);
  });

  test("from the actor's own exit listener, it takes the place of what would have followed", () => {
    const scene = setUp(moves);
    scene.actor.play('swing');
    scene.actor.on('exit', ({ move }) => move === 'swing' && rest(scene));
    scene.runTo(9);
    expect([scene.log.slice(2), scene.stage.size]).toEqual([
      ['4 exit swing finished', '4 enter idle followed'],
      1,
    ]);
  });
});
