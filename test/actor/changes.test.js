import {
  Actor,
  Stage,
  by,
  call,
  ensure,
  frames,
  from,
  parallel,
  release,
  repeat,
  sequence,
  shake,
  snapshot,
  to,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { isFreed, sample } from '../support.js';
import { clip, lasting, setUp } from './support.js';

const hurt = { action: clip('hurt', 2), priority: 9 };
const raise = () => {
  throw new Error('broken');
};

describe('from one move to the next', () => {
  test('a move shows its last values on the tick it ends, and the next its first image a tick later', () => {
    const action = parallel(clip('jab', 1), to({ x: 8 }, frames(4)));
    const { stage, actor, target } = setUp({ jab: { action, next: 'hurt' }, hurt });
    actor.play('jab');
    const seen = sample(stage, 13, () => `${actor.current} ${target.image} ${target.x}`);
    expect(seen.slice(2, 5)).toEqual(['jab jab0 6', 'hurt jab0 8', 'hurt hurt0 8']);
    expect(seen.slice(11)).toEqual(['idle hurt1 8', 'idle idle0 8']);
  });

  test("exit values, then the next move's opening from, overwrite the last values", () => {
    const { actor, target, runTo } = setUp({
      jab: { action: to({ x: 8, glow: 1 }, frames(4)), exit: { x: 2, glow: 0 }, next: 'land' },
      land: { action: from({ x: 50 }, frames(2)) },
    });
    actor.play('jab');
    runTo(4);
    expect(target).toMatchObject({ x: 50, glow: 0 });
    runTo(6);
    expect(target.x).toBe(2);
  });

  test('a change runs cleanups, exit values, the exit event, then the enter event', () => {
    const seen = [];
    const action = ensure(to({ glow: 4 }, frames(4)), ({ glow }, outcome) =>
      seen.push([outcome, glow]),
    );
    const { actor, target, runTo } = setUp({ jab: { action, exit: { glow: 0 } }, hurt });
    actor.play('jab');
    for (const kind of ['enter', 'exit']) actor.on(kind, () => seen.push([kind, target.glow]));
    runTo(2);
    actor.play('hurt');
    expect(seen).toEqual([
      ['cancelled', 2],
      ['exit', 0],
      ['enter', 0],
    ]);
  });

  test('an exit value is where a shake of that property comes to rest', () => {
    const { stage, actor, target, runTo } = setUp({ jab: { action: lasting(3), exit: { x: 5 } } });
    stage.play(target, shake({ x: 10 }, frames(20)));
    actor.play('jab');
    runTo(20);
    expect(target.x).toBeCloseTo(5, 12);
  });

  test('a rest move that ends starts again with no gap', () => {
    const { stage, target } = setUp({ idle: { action: by({ x: 3 }, frames(3)) } });
    expect(sample(stage, 7, () => Math.round(target.x))).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  test('moves of zero length that follow each other take a tick each', () => {
    const { actor, log, runTo } = setUp({ ping: { action: lasting(0), next: 'ping' } });
    actor.play('ping');
    runTo(3);
    expect(log.filter((line) => line.includes('enter'))).toHaveLength(4);
  });

  test('two actors share a target, each with its own move', () => {
    const legs = setUp({ idle: { action: repeat(by({ x: 1 }, frames(1))) } });
    const torso = setUp({ hurt }, legs);
    torso.actor.play('hurt');
    legs.runTo(5);
    torso.actor.dispose();
    legs.runTo(9);
    expect(legs.target).toMatchObject({ x: 9, image: 'hurt1' });
  });
});

describe('failures and cancels', () => {
  const catching = () => {
    const errors = [];
    return { errors, stage: new Stage({ onError: (error) => errors.push(error.message) }) };
  };

  test('a failed move exits to rest, not to its next, and writes its exit values', () => {
    const { stage, errors } = catching();
    const jab = { action: sequence(lasting(2), call(raise)), next: 'hurt', exit: { glow: 7 } };
    const { actor, target, log, runTo } = setUp({ jab, hurt }, { stage });
    actor.play('jab');
    runTo(5);
    expect(log.slice(2)).toEqual(['2 exit jab failed', '2 enter idle followed']);
    expect([errors, target.glow]).toEqual([['broken'], 7]);
  });

  test('a move that cannot even start fails likewise', () => {
    const { stage, errors } = catching();
    const { actor, log, runTo } = setUp({ jab: { action: from({ x: raise }, 1) } }, { stage });
    actor.play('jab');
    runTo(5);
    expect(log.slice(2)).toEqual(['1 exit jab failed', '1 enter idle followed']);
    expect(errors).toEqual(['broken']);
  });

  test('a failed rest move is not entered again until it is asked for', () => {
    const { stage, errors } = catching();
    const { actor, runTo } = setUp({ idle: { action: call(raise) }, hurt }, { stage });
    runTo(5);
    actor.play('hurt');
    runTo(20);
    expect([actor.current, errors.length]).toEqual([undefined, 1]);
    expect(actor.play('idle')).toBe('started');
    runTo(30);
    expect(errors).toHaveLength(2);
  });

  test('an actor whose constructor throws is not left on the stage', () => {
    const stage = new Stage();
    const idle = { action: from({ x: raise }, 1) };
    expect(() => setUp({ idle }, { stage })).toThrow('broken');
    expect(JSON.parse(snapshot(stage)).actors).toEqual([]);
  });

  test('a listener that throws stops neither the change nor the other listeners', () => {
    const { actor, log } = setUp({ hurt });
    actor.on('exit', raise);
    expect(() => actor.play('hurt')).toThrow('broken');
    expect(log).toEqual(['0 exit idle interrupted', '0 enter hurt requested']);
    expect(actor.play('hurt')).toBe('refused');
  });

  test('a move cancelled by the stage exits at once, and rest follows at the end of a tick', () => {
    const { stage, actor, target, log, runTo } = setUp({ hurt: { ...hurt, exit: { glow: 7 } } });
    actor.play('hurt');
    stage.cancel(target);
    expect([target.glow, stage.size]).toEqual([7, 0]);
    runTo(1);
    expect(log.slice(2)).toEqual(['0 exit hurt cancelled', '1 enter idle followed']);
  });

  test('a move that the cleanup of a cancelled move asks for plays to its end', () => {
    const jab = { action: ensure(lasting(9), () => actor.play('hurt')) };
    const { stage, actor, target, log, runTo } = setUp({ jab, hurt });
    actor.play('jab');
    stage.cancel(target);
    runTo(8);
    expect(log.slice(2, 5)).toEqual([
      '0 exit jab cancelled',
      '0 enter hurt requested',
      '8 exit hurt finished',
    ]);
  });
});

describe('dispose', () => {
  test('it ends the move, refuses what waits and what is asked later, and is harmless twice', () => {
    const { stage, actor, target, log, during, runTo } = setUp({
      hurt: { ...hurt, exit: { glow: 7 } },
      jab: { action: lasting(3), bufferFrames: 20 },
    });
    actor.play('hurt');
    actor.play('jab');
    during(2, () => (actor.play('idle'), actor.dispose(), actor.dispose()));
    runTo(30);
    expect([actor.can('jab'), actor.play('jab')]).toEqual([false, 'refused']);
    expect(log.slice(2)).toEqual([
      '2 exit hurt disposed',
      '2 refused idle disposed',
      '2 refused jab disposed',
      '30 refused jab disposed',
    ]);
    expect([actor.current, target.glow, stage.size]).toEqual([undefined, 7, 0]);
  });

  test.each(['exit', 'enter'])('from an %s listener it leaves nothing playing', (kind) => {
    const { stage, actor, runTo } = setUp({ hurt });
    actor.on(kind, () => actor.dispose());
    actor.play('hurt');
    runTo(20);
    expect([actor.current, stage.size]).toEqual([undefined, 0]);
  });

  test('a released target gets no exit values', () => {
    const { stage, actor, target, log } = setUp({ hurt: { ...hurt, exit: { glow: 7 } } });
    actor.play('hurt');
    release(stage, target);
    expect([log.at(-1), target.glow, stage.size]).toEqual(['0 exit hurt disposed', 0, 0]);
  });

  test('afterwards the stage holds no reference to the target', async () => {
    const stage = new Stage();
    const ref = (() => {
      const moves = { hurt: { ...hurt, exit: { image: '' } } };
      const actor = new Actor(stage, { image: '' }, { moves, rest: 'hurt' });
      stage.step();
      actor.freezeFrames(9);
      actor.dispose();
      return new WeakRef(actor.target);
    })();
    expect(await isFreed(ref)).toBe(true);
    expect(stage.size).toBe(0);
  });
});
