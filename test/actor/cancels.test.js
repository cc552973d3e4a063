import { defineMoves } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support.js';
import { lasting, setUp } from './support.js';

const moves = {
  jab: {
    action: lasting(18),
    priority: 1,
    restart: true,
    cancelInto: { cross: [10, 18] },
    cancelOn: { hit: { special: [7, 18] } },
    data: { damage: 3 },
  },
  cross: { action: lasting(9), priority: 1, onlyFrom: ['jab'], bufferFrames: 30 },
  special: { action: lasting(9), priority: 1, onlyFrom: ['jab'], bufferFrames: 30 },
  hurt: { action: lasting(2), priority: 2 },
};

function jabbing(more) {
  const scene = setUp({ ...moves, ...more });
  scene.actor.play('jab');
  scene.log.length = 0;
  return scene;
}

describe('flags and data', () => {
  test('a flag marks one play: its exit listeners still see it, and the next play does not', () => {
    const { actor } = jabbing();
    const seen = [];
    for (const kind of ['exit', 'enter']) actor.on(kind, () => seen.push(actor.hasFlag('hit')));
    actor.flag('hit');
    expect([actor.hasFlag('hit'), actor.hasFlag('other')]).toEqual([true, false]);
    actor.play('jab');
    expect(seen).toEqual([true, false]);
  });

  test("data is the current move's", () => {
    const { actor, runTo } = jabbing();
    expect(actor.data).toBe(moves.jab.data);
    runTo(18);
    expect(actor.data).toBeUndefined();
  });

  test.each([
    [5, 7],
    [9, 9],
    [18, 18],
  ])('with the flag set on tick %i, a buffered cancel comes on tick %i', (flagged, entered) => {
    const { actor, log, during, runTo } = jabbing();
    actor.play('special');
    during(flagged, () => actor.flag('hit'));
    runTo(20);
    expect(log[1]).toBe(`${entered} enter special buffered`);
  });
});

describe('onlyFrom', () => {
  test('a special that needs a hit does not slip out on the tick that ends a miss', () => {
    const { actor, log, runTo } = jabbing();
    actor.play('special');
    runTo(40);
    expect(log).toEqual([
      '18 exit jab finished',
      '18 enter idle followed',
      '18 refused special onlyFrom',
    ]);
  });

  test('on the tick that ends a move its cancels still count, and a tick later they do not', () => {
    const entered = (frame) => {
      const { actor, during, runTo } = jabbing();
      during(frame, () => actor.play('cross'));
      runTo(frame);
      return actor.current;
    };
    expect([entered(18), entered(19)]).toEqual(['cross', 'idle']);
  });

  test.each([
    ['before', 2],
    ['with', 3],
  ])('a second hit that is asked for %s the hurt never plays alone', (_, frame) => {
    const { actor, log, during, runTo } = jabbing();
    during(frame, () => actor.play('cross'));
    during(3, () => actor.play('hurt'));
    runTo(40);
    expect(log.filter((line) => line.includes('cross'))).toEqual([
      expect.stringMatching(/^3 refused/),
    ]);
  });

  test('it only restricts, and force and next ignore it', () => {
    const { actor, runTo } = jabbing({ hurt: { ...moves.hurt, next: 'cross' } });
    expect(actor.can('cross')).toBe(false);
    actor.play('hurt');
    runTo(2);
    expect([actor.current, actor.play('special', { force: true })]).toEqual(['cross', 'started']);
  });
});

test('any other request is allowed over an interruptible move, which still needs restart for itself', () => {
  const { actor } = setUp({
    land: { action: lasting(9), priority: 5, interruptible: true },
    walk: { action: lasting(9), priority: -1 },
  });
  actor.play('land');
  expect(['land', 'walk', 'idle'].map((name) => actor.can(name))).toEqual([false, true, true]);
});

test.each([
  [{ onlyFrom: ['jba'] }, 'Move "jab": onlyFrom: there is no move "jba". Did you mean "jab"?'],
  [{ onlyFrom: 'jab' }, 'onlyFrom must be an array'],
  [{ cancelOn: { hit: { kick: [1, 2] } } }, 'cancelOn.hit: there is no move "kick"'],
  [{ cancelOn: { hit: [1, 2] } }, 'cancelOn.hit.0 must be [first, last]'],
  [{ boxes: { hit: { x: 0 } } }, 'boxes.hit must be an array of boxes'],
  [{ boxes: { hit: [{ x: 0, y: 0, w: -1, h: 1 }] } }, 'boxes.hit[0].w must be above 0'],
  [{ boxes: { hit: [{ x: 0, y: 0, w: 1, h: 1, frame: [1, 2] }] } }, 'Did you mean "frames"?'],
])('a move with %j is refused', (fields, message) => {
  expectRefusal(() => defineMoves({ jab: { action: lasting(1), ...fields } }), message);
});
