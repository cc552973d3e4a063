import { Actor, Stage, call, defineMoves, repeat, sequence, to, wait } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support.js';
import { after, clip, framesOf, lasting, setUp } from './support.js';

const moves = {
  walk: { action: repeat(clip('walk', 2)) },
  run: { action: repeat(clip('run', 2)) },
  crawl: { action: lasting(10), priority: -1 },
  jab: { action: lasting(10), priority: 1 },
  kick: { action: lasting(10), priority: 1 },
  hurt: { action: lasting(10), priority: 2, restart: true },
  die: { action: clip('die', 1), priority: 1, final: true, exit: { glow: 9 } },
};

describe('who may interrupt whom', () => {
  test('an actor starts in its rest move', () => {
    const { actor, target, runTo } = setUp(moves);
    expect(actor.current).toBe('idle');
    runTo(1);
    expect(target.image).toBe('idle0');
  });

  test.each([
    ['crawl', 'idle', 'started'],
    ['hurt', 'jab', 'started'],
    ['run', 'walk', 'started'],
    ['idle', 'walk', 'started'],
    ['hurt', 'hurt', 'started'],
    ['kick', 'jab', 'priority'],
    ['crawl', 'walk', 'priority'],
    ['idle', 'jab', 'priority'],
    ['jab', 'jab', 'playing'],
    ['idle', 'idle', 'playing'],
    ['hurt', 'die', 'final'],
  ])('%s over %s: %s', (asked, current, result) => {
    const { actor, log, runTo } = setUp(moves);
    actor.play(current);
    runTo(2);
    const allowed = result === 'started';
    expect(actor.can(asked)).toBe(allowed);
    expect(actor.play(asked)).toBe(allowed ? 'started' : 'refused');
    expect(log.at(-1)).toBe(
      allowed ? `2 enter ${asked} requested` : `2 refused ${asked} ${result}`,
    );
    expect([actor.current, actor.moveFrame]).toEqual(allowed ? [asked, 0] : [current, 2]);
  });

  test('asking for a looping move on every frame is harmless, even if it has a buffer', () => {
    const { stage, actor, target, log, runTo } = setUp({
      walk: { ...moves.walk, bufferFrames: 5 },
    });
    stage.onTick(() => actor.play('walk'));
    runTo(6);
    expect([target.image, actor.moveFrame]).toEqual(['walk1', 5]);
    expect(log.filter((line) => line.includes('enter'))).toEqual(['1 enter walk requested']);
  });

  test('nothing interrupts or follows a final move, and its exit values are written', () => {
    const { stage, actor, target, log, runTo } = setUp(moves);
    actor.play('die');
    runTo(30);
    expect(actor.play('hurt')).toBe('refused');
    expect(log.slice(2)).toEqual(['4 exit die finished', '30 refused hurt final']);
    expect([actor.current, target.image, target.glow, stage.size]).toEqual(['die', 'die0', 9, 0]);
  });

  test.each([2, 3, 4, 5, 6])('cancelInto [3, 5] is inclusive: asked on frame %i', (frame) => {
    const combo = { ...moves, jab: { ...moves.jab, cancelInto: { crawl: [3, 5] } } };
    const expected = frame >= 3 && frame <= 5 ? 'crawl' : 'jab';
    const [between, inside] = [setUp(combo), setUp(combo)];
    inside.during(frame, () => inside.actor.play('crawl'));
    for (const { actor, runTo } of [between, inside]) {
      actor.play('jab');
      runTo(frame);
    }
    between.actor.play('crawl');
    expect([between.actor.current, inside.actor.current]).toEqual([expected, expected]);
  });
});

describe('requests during a tick', () => {
  test.each([
    [['jab', 'hurt', 'kick'], 'hurt'],
    [['kick', 'jab'], 'jab'],
    [['jab', 'kick'], 'jab'],
  ])('of %j, %s wins at its end: by priority, then by the order of the moves', (asked, winner) => {
    const { actor, log, during, runTo } = setUp(moves);
    let seen;
    during(1, () => (seen = [...asked.map((name) => actor.play(name)), actor.current]));
    runTo(1);
    expect(seen).toEqual([...asked.map(() => 'pending'), 'idle']);
    const losers = asked.filter((name) => name !== winner);
    expect(log).toEqual([
      '1 exit idle interrupted',
      `1 enter ${winner} requested`,
      ...losers.map((name) => `1 refused ${name} outranked`),
    ]);
  });

  test('the old move plays out the whole tick of its interruption', () => {
    const action = sequence(
      lasting(3),
      call(() => actor.play('hurt')),
      after(0, 'last'),
      after(1, 'late'),
    );
    const { stage, actor, runTo } = setUp({ ...moves, jab: { action } });
    const heard = [framesOf(stage, 'last'), framesOf(stage, 'late')];
    actor.play('jab');
    runTo(10);
    expect(heard).toEqual([[3], []]);
  });

  test("requests made while deciding wait for the next tick's end, whichever actor they ask", () => {
    const { stage, actor, log, during, runTo } = setUp(moves);
    const other = setUp(moves, { stage });
    actor.on(
      'enter',
      ({ move }) => move === 'jab' && [actor, other.actor].map((a) => a.play('hurt')),
    );
    during(1, () => [actor, other.actor].map((a) => a.play('jab')));
    runTo(1);
    expect([actor.current, other.actor.current]).toEqual(['jab', 'jab']);
    runTo(2);
    expect([log.at(-1), other.log.at(-1)]).toEqual(Array(2).fill('2 enter hurt requested'));
  });

  test('listeners that keep asking for moves cannot hang the stage', () => {
    const { actor, log, runTo } = setUp(moves);
    actor.on('enter', () => actor.play('hurt'));
    actor.play('hurt');
    runTo(3);
    expect(log.filter((line) => line.includes('enter'))).toHaveLength(4);
  });

  test('on the tick that ends a move, requests are judged against the move that would follow', () => {
    const chain = { ...moves, hurt: { ...moves.hurt, next: 'kick' } };
    for (const [first, winner] of [
      ['kick', 'jab'],
      ['hurt', 'kick'],
    ]) {
      const { actor, log, during, runTo } = setUp(chain);
      actor.play(first);
      during(10, () => actor.play('jab'));
      runTo(10);
      expect(log[2]).toBe(`10 exit ${first} finished`);
      expect(actor.current).toBe(winner);
    }
  });
});

describe('the buffer', () => {
  const buffering = {
    ...moves,
    kick: { ...moves.kick, bufferFrames: 3 },
    sweep: { ...moves.kick, bufferFrames: 3 },
  };
  const jabbing = (more) => {
    const scene = setUp({ ...buffering, ...more });
    scene.actor.play('jab');
    scene.log.length = 0;
    return scene;
  };

  test.each([
    [6, '9 refused kick expired'],
    [7, '10 enter kick buffered'],
  ])('a request refused on frame %i is tried up to 3 frames later: %s', (frame, line) => {
    const between = jabbing();
    between.runTo(frame);
    expect(between.actor.play('kick')).toBe('buffered');
    const inside = jabbing();
    inside.during(frame, () => inside.actor.play('kick'));
    for (const { log, runTo } of [between, inside]) {
      runTo(40);
      expect(log.filter((entry) => entry.includes('kick'))[0]).toBe(line);
      expect(log.filter((entry) => /(enter|refused) kick/.test(entry))).toHaveLength(1);
    }
  });

  test('a buffered request is used on the first frame of a cancel window', () => {
    const { actor, log, runTo } = jabbing({ jab: { ...moves.jab, cancelInto: { kick: [3, 9] } } });
    runTo(1);
    actor.play('kick');
    runTo(3);
    expect(log).toEqual(['3 exit jab interrupted', '3 enter kick buffered']);
  });

  test('only the newest request is kept', () => {
    const { actor, log, runTo } = jabbing();
    runTo(8);
    actor.play('kick');
    actor.play('sweep');
    actor.play('walk');
    runTo(10);
    expect([log[0], log.at(-1)]).toEqual(['8 refused kick replaced', '10 enter sweep buffered']);
  });

  test("of one tick's requests, the one that would win is kept", () => {
    const { actor, log, during, runTo } = jabbing();
    during(8, () => ['sweep', 'kick', 'sweep'].map((name) => actor.play(name)));
    runTo(10);
    expect(log.at(-1)).toBe('10 enter kick buffered');
  });

  test('a buffered request competes by priority, and stays buffered if it loses', () => {
    const { actor, log, during, runTo } = jabbing({ hurt: { action: lasting(1), priority: 2 } });
    runTo(9);
    actor.play('kick');
    during(10, () => ['walk', 'hurt'].map((name) => actor.play(name)));
    runTo(11);
    expect(log.filter((line) => line.includes('enter'))).toEqual([
      '10 enter hurt requested',
      '11 enter kick buffered',
    ]);
  });

  test('a move may be buffered over itself, and then plays once more', () => {
    const { actor, log, runTo } = setUp(buffering);
    actor.play('kick');
    runTo(8);
    expect(actor.play('kick')).toBe('buffered');
    runTo(40);
    expect(log.filter((line) => line.includes('enter')).slice(1)).toEqual([
      '10 enter kick buffered',
      '20 enter idle followed',
    ]);
  });
});

describe('bad input', () => {
  const idle = { action: lasting(1) };

  test.each([
    [{ action: 3 }, 'Move "jab": action must be an action, not 3.'],
    [{ ...idle, priorty: 1 }, 'Did you mean "priority"?'],
    [{ ...idle, priority: NaN }, 'Move "jab": priority must be a finite number'],
    [{ ...idle, bufferFrames: -1 }, 'bufferFrames must be a finite number, 0 or more'],
    [{ ...idle, next: 'idel' }, 'next: there is no move "idel". Did you mean "idle"?'],
    [{ ...idle, cancelInto: { toString: [1, 2] } }, 'there is no move "toString"'],
    [{ ...idle, cancelInto: { idle: [5, 2] } }, 'cancelInto.idle: last must be'],
    [{ ...idle, windows: { active: 3 } }, 'windows.active must be [first, last]'],
    [{ ...idle, exit: 'off' }, 'exit must be an object'],
    [null, 'Move "jab" must be an object'],
  ])('defineMoves refuses a bad move by name (%#)', (jab, message) => {
    expectRefusal(() => defineMoves({ idle, jab }), message);
  });

  test('an actor refuses at once a property that any of its moves needs and the target lacks', () => {
    const stage = new Stage();
    for (const jab of [{ action: to({ alhpa: 0 }, 1) }, { ...idle, exit: { alhpa: 1 } }]) {
      const create = () => new Actor(stage, { alpha: 1 }, { moves: { idle, jab }, rest: 'idle' });
      expectRefusal(create, '"alhpa" is not a property of the target. Did you mean "alpha"?');
    }
    expect(stage.size).toBe(0);
  });

  test('bad arguments are refused, and the actor goes on', () => {
    const { stage, actor } = setUp(moves);
    expectRefusal(() => new Actor(stage, {}, { moves: { idle }, rest: 'rest' }), 'no move "rest"');
    expectRefusal(() => new Actor({}, {}, { moves, rest: 'walk' }), 'must be a Stage');
    expectRefusal(() => actor.play('jba'), 'Did you mean "jab"?');
    expectRefusal(() => actor.can('constructor'), 'no move "constructor"');
    expectRefusal(() => actor.freezeFrames(1.5), 'a whole number');
    expectRefusal(() => (actor.speed = -1), '0 or more');
    expectRefusal(() => actor.on('hit', () => {}), 'enter, exit or refused');
    expect(actor.play('jab')).toBe('started');
  });
});

test('asking again for the move in the buffer is no refusal', () => {
  const { actor, log } = setUp({
    block: { action: wait(1), priority: 2 },
    jab: { action: wait(1), priority: 1, bufferFrames: 5 },
  });
  actor.play('block');
  expect([actor.play('jab'), actor.play('jab')]).toEqual(['buffered', 'buffered']);
  expect(log.filter((line) => line.includes('refused'))).toEqual([]);
});
