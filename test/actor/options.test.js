import {
  bezier,
  by,
  call,
  emit,
  ensure,
  frames,
  jump,
  parallel,
  repeat,
  sequence,
  set,
  shake,
  to,
} from 'cueframe';
import { describe, expect, test } from 'vitest';
import { expectRefusal, run, sample } from '../support.js';
import { after, clip, framesOf, lasting, setUp } from './support.js';

describe('frames', () => {
  const hurt = { action: clip('hurt', 2), priority: 2, restart: true };

  test('asked in tick 12 with 20 frames and a freeze of 4, it exits as finished on tick 36', () => {
    const { actor, target, log, during, runTo } = setUp({ hurt });
    during(12, () => (actor.play('hurt', { frames: 20 }), actor.freezeFrames(4)));
    runTo(35);
    expect([actor.current, target.image, actor.moveFrame]).toEqual(['hurt', 'hurt1', 19]);
    runTo(36);
    expect(log.slice(2)).toEqual(['36 exit hurt finished', '36 enter idle followed']);
  });

  test.each([1, 3])(
    'cut short at speed %i, it ends on the values and events of that frame',
    (speed) => {
      const outcomes = [];
      const steps = parallel(
        by({ x: 20 }, frames(20)),
        to({ glow: 40 }, frames(20)),
        after(5, 'a'),
        after(6, 'b'),
      );
      const action = ensure(steps, (_, outcome) => outcomes.push(outcome));
      const { stage, actor, target } = setUp({ lunge: { action } });
      const heard = [framesOf(stage, 'a'), framesOf(stage, 'b')];
      actor.speed = speed;
      actor.play('lunge', { frames: 5 });
      run(stage, 20);
      expect([target.x, target.glow, outcomes]).toEqual([5, 10, ['finished']]);
      expect(heard).toEqual([[Math.ceil(5 / speed)], []]);
    },
  );

  test('an endless move with frames ends, is followed by its next, and yields to no equal', () => {
    const { actor, log, runTo } = setUp({
      dizzy: { action: repeat(clip('dizzy', 2)), priority: 1, next: 'rise' },
      rise: { action: lasting(3), priority: 1 },
    });
    actor.play('dizzy', { frames: 10 });
    expect(actor.can('rise')).toBe(false);
    runTo(10);
    expect(log.slice(2)).toEqual(['10 exit dizzy finished', '10 enter rise followed']);
  });

  test.each([
    [10, 20],
    [20, 10],
  ])("of one tick's requests with %i and %i frames, the larger wins", (...lengths) => {
    const { actor, log, during, runTo } = setUp({ hurt: { ...hurt, bufferFrames: 5 } });
    during(1, () => lengths.forEach((length) => actor.play('hurt', { frames: length })));
    runTo(40);
    expect(log.slice(2, 4)).toEqual(['1 refused hurt outranked', '21 exit hurt finished']);
  });

  test('the options stay with a buffered request', () => {
    const { actor, log, runTo } = setUp({
      swing: { action: lasting(4), priority: 1 },
      kick: { action: lasting(30), bufferFrames: 9 },
    });
    actor.play('swing');
    expect(actor.play('kick', { frames: 7, startFrame: 2 })).toBe('buffered');
    runTo(20);
    expect(log.slice(3, 5)).toEqual(['4 enter kick buffered', '9 exit kick finished']);
  });

  test.each([
    [{ frames: -1 }, 'play(): frames must be'],
    [{ frames: 1.5 }, 'a whole number'],
    [{ startFrame: NaN }, 'play(): startFrame must be'],
    [{ frames: 1e15 }, 'play(): frames must be at most 1e9'],
    [{ startFrame: 1e15 }, 'play(): startFrame must be at most 1e9'],
    [{ frame: 3 }, 'Did you mean "frames"?'],
    [{ frames: 3, speed: 2 }, 'has no field "speed"'],
  ])('%j is refused', (options, message) => {
    expectRefusal(() => setUp({ hurt }).actor.play('hurt', options), message);
  });
});

describe('startFrame', () => {
  const stride = parallel(clip('shoot', 4, { 0: 'early', 2: 'late' }), by({ x: 32 }, frames(16)));

  test('it goes on from that frame, with earlier events unfired, and adds only what is left', () => {
    const { stage, actor, target, log } = setUp({ shoot: { action: stride } });
    const heard = [framesOf(stage, 'early'), framesOf(stage, 'late')];
    actor.play('shoot', { startFrame: 6 });
    expect([actor.moveFrame, target.x]).toEqual([6, 0]);
    const seen = sample(stage, 3, () => `${target.image} ${target.x}`);
    expect(seen).toEqual(['shoot1 2', 'shoot1 4', 'shoot2 6']);
    run(stage, 10);
    expect([heard, target.x, log[2]]).toEqual([[[], [3]], 20, '10 exit shoot finished']);
  });

  test('whole steps and passes that lie before it add nothing, but a set and a to have their say', () => {
    let calls = 0;
    const pass = sequence(
      call(() => calls++),
      by({ x: 4 }, frames(4)),
    );
    const action = parallel(
      repeat(pass),
      sequence(set({ image: 'aim' }), to({ glow: 20 }, frames(20))),
    );
    const { stage, actor, target, during } = setUp({ walk: { action } });
    during(1, () => actor.play('walk', { startFrame: 10 }));
    run(stage, 2);
    expect([target, calls]).toEqual([{ image: 'aim', x: 1, glow: 11 }, 0]);
  });

  test('a shake that is entered half-way is still taken back in full', () => {
    const { stage, actor, target } = setUp({ reel: { action: shake({ x: 9 }, frames(20)) } });
    actor.play('reel', { startFrame: 7 });
    run(stage, 20);
    expect(target.x).toBe(0);
  });

  test('past the end, the move finishes on the next tick, having added and fired nothing', () => {
    const { stage, actor, target, log } = setUp({
      shoot: { action: sequence(stride, emit('end')) },
    });
    const heard = framesOf(stage, 'end');
    actor.play('shoot', { startFrame: 99 });
    run(stage, 1);
    expect([target.x, heard, log[2]]).toEqual([0, [], '1 exit shoot finished']);
  });
});

describe('force', () => {
  const moves = {
    dead: { action: lasting(2), priority: 9, final: true },
    block: { action: repeat(lasting(4)), priority: 5 },
    jab: { action: lasting(4), bufferFrames: 20 },
  };

  test.each([1, 5])('it is allowed over a final move, %i frames in', (count) => {
    const { actor, runTo } = setUp(moves);
    actor.play('dead');
    runTo(count);
    expect([actor.play('idle'), actor.play('idle', { force: true })]).toEqual([
      'refused',
      'started',
    ]);
    expect(actor.play('jab')).toBe('started');
  });

  test('it beats an unforced request of any priority, and leaves nothing in the buffer', () => {
    const { actor, log, during, runTo } = setUp(moves);
    actor.play('block');
    actor.play('jab');
    during(2, () => (actor.play('dead'), actor.play('idle', { force: true }), actor.play('jab')));
    runTo(30);
    expect(log.slice(2)).toEqual([
      '2 exit block interrupted',
      '2 enter idle requested',
      '2 refused dead outranked',
      '2 refused jab priority',
      '2 refused jab replaced',
    ]);
  });

  test('it restarts the present move, and does nothing for an actor that is disposed of', () => {
    const { actor, runTo } = setUp(moves);
    actor.play('block');
    runTo(3);
    expect([actor.play('block', { force: true }), actor.moveFrame]).toEqual(['started', 0]);
    actor.dispose();
    expect(actor.play('block', { force: true })).toBe('refused');
  });
});

describe('mirror', () => {
  const arc = [0, 10, 20, 30].map((x) => ({ x, y: x / 10 }));
  const play = (action, facing, mirror = true) => {
    const target = { image: '', x: 0, y: 0, scale: { x: 0 }, ...(facing && { facing }) };
    const { stage, actor } = setUp({ dash: { action, mirror } }, { target });
    actor.play('dash');
    return sample(stage, 8, () => structuredClone(target));
  };

  test.each([
    ['by', by({ x: 30, y: 3 }, frames(8), 'quadOut')],
    ['a relative jump', jump({ x: 30 }, 5, frames(8), { relative: true })],
    ['a relative path', bezier(arc, frames(8), { relative: true })],
    ['a nested by', ensure(repeat(by({ x: () => 15 }, frames(4)), 2), () => {})],
  ])('the x of %s is multiplied by facing, and y is not', (_, action) => {
    const [right, left] = [play(action, 1), play(action, -1)];
    expect(left.map(({ x, y }) => [-x, y])).toEqual(right.map(({ x, y }) => [x, y]));
    expect(left.at(-1).x).toBe(-30);
  });

  test('a to, a nested x, a move without mirror and a target without facing are left alone', () => {
    const action = parallel(to({ x: 8 }, frames(8)), by({ scale: { x: 8 } }, frames(8)));
    expect(play(action, -1).at(-1)).toMatchObject({ x: 8, scale: { x: 8 } });
    expect(play(by({ x: 8 }, frames(8)), -1, false).at(-1).x).toBe(8);
    expect(play(by({ x: 8 }, frames(8)), undefined).at(-1).x).toBe(8);
  });

  test('facing is read as each step begins', () => {
    const walk = { action: repeat(by({ x: 2 }, frames(2))), mirror: true };
    const { stage, actor, target, during } = setUp(
      { walk },
      { target: { image: '', x: 0, facing: 1 } },
    );
    actor.play('walk');
    during(1, () => (target.facing = -1));
    expect(sample(stage, 4, () => target.x)).toEqual([1, 2, 1, 0]);
  });
});

describe('a bound method that serves as a listener', () => {
  class EngineAnimation {
    key = 'walk';
    frames = [{}, {}];
  }

  test.each([
    ['a time', () => 16.7],
    ['a name', () => 'keydown'],
    ['null', () => null],
    ['a DOM event', () => new Event('click')],
    ['a stage event', () => ({ name: 'hit', data: 1, frame: 3 })],
    ["an engine's animation", () => new EngineAnimation()],
    ['its own target', (target) => Object.assign(target, { force: 12, frames: 2 })],
  ])('play takes %s for no options', (_, argumentFor) => {
    const { actor, target, log, runTo } = setUp({ jump: { action: lasting(5) } });
    actor.play.bind(actor, 'jump')(argumentFor(target));
    runTo(5);
    expect(log).toContain('5 exit jump finished');
  });

  test('on takes the index from forEach for no options', () => {
    const { stage, actor } = setUp({ jump: { action: emit('leap') } });
    const heard = [];
    [() => heard.push('enter')].forEach(actor.on.bind(actor, 'enter'));
    [() => heard.push('leap')].forEach(stage.on.bind(stage, 'leap'));
    actor.play('jump');
    stage.step();
    expect(heard.slice(0, 2)).toEqual(['enter', 'leap']);
  });
});
