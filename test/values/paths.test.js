import { bezier, by, catmullRom, frames, jump, parallel, reverse } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support.js';
import { expectClose, trace } from './support.js';

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const follow = (action, start = { x: 0, y: 0 }) => trace(start, action, ({ x, y }) => [x, y]);
const arch = points([0, 0], [0, 80], [80, 80], [80, 0]);

describe('jump', () => {
  test('it adds a parabola to a straight line, and lands exactly', () => {
    const seen = follow(jump({ x: 0.4, y: 8 }, 100, frames(4)));
    expectClose(seen.flat(), [0.1, 77, 0.2, 104, 0.3, 81, 0.4, 8]);
    expect(seen[3]).toEqual([0.4, 8]);
  });

  test('with no y it comes down where it left, after each hop', () => {
    const seen = follow(jump({ x: 4 }, -10, frames(4), { hops: 2 }), { x: 0, y: 5 });
    expectClose(seen.flat(), [1, -5, 2, 5, 3, -5, 4, 5]);
  });

  test('a relative jump stacks with other motion, and can be reversed', () => {
    const hop = jump({ x: 10, y: 2 }, 5, frames(2), { relative: true });
    expectClose(
      follow(parallel(hop, by({ y: 100 }, frames(2))), { x: 1, y: 1 }).flat(),
      [6, 57, 11, 103],
    );
    expectClose(follow(reverse(hop), { x: 10, y: 2 }).flat(), [5, 6, 0, 0]);
  });
});

describe('paths', () => {
  test("a Bézier follows Bernstein's polynomials, whatever the target held", () => {
    const seen = follow(bezier(arch, frames(4)), { x: 500, y: 500 });
    expectClose(seen.flat(), [12.5, 45, 40, 60, 67.5, 45, 80, 0]);
  });

  test('several curves share the time equally, and each ends on its point', () => {
    const seen = follow(bezier([...arch, ...points([80, -5], [90, -5], [90.1, 0.3])], frames(4)));
    expect([seen[1], seen[3]]).toEqual([
      [80, 0],
      [90.1, 0.3],
    ]);
  });

  test('Catmull-Rom passes through every point, on any axes', () => {
    const stops = [0, 10, 30, 20].map((z) => ({ z }));
    const seen = trace({ z: 0 }, catmullRom(stops, frames(6)), ({ z }) => z);
    // Half-way along a segment it is (9 (b + c) - (a + d)) / 16.
    expectClose(seen, [3.75, 10, 21.25, 30, 26.25, 20]);
  });

  test.each([bezier, catmullRom])(
    'at constant speed each tick covers one distance (%#)',
    (make) => {
      const uneven = points([0, 0], [15, 1], [70, 20], [300, 40]);
      const spread = (constantSpeed) => {
        const seen = [[0, 0], ...follow(make(uneven, frames(60), { constantSpeed }))];
        const strides = seen
          .slice(1)
          .map(([x, y], n) => Math.hypot(x - seen[n][0], y - seen[n][1]));
        expect(seen.at(-1)).toEqual([300, 40]);
        return Math.max(...strides) / Math.min(...strides);
      };
      expect(spread(false)).toBeGreaterThan(10);
      expect(spread(true)).toBeLessThan(1.02);
    },
  );

  test('a path that stands still gives no NaN', () => {
    const still = catmullRom(points([1, 2], [1, 2]), frames(2), {
      constantSpeed: true,
      face: 'turn',
    });
    expectClose(trace({ x: 0, y: 0, turn: 0 }, still, Object.values).flat(), [1, 2, 0, 1, 2, 0]);
  });

  test('face turns a property along the path, in radians or degrees', () => {
    const facing = (options) =>
      trace(
        { x: 0, y: 0, turn: 0 },
        bezier(arch, frames(4), { face: 'turn', ...options }),
        ({ turn }) => turn,
      );
    const quarter = Math.atan2(120, 90);
    expectClose(facing(), [quarter, 0, -quarter, -Math.PI / 2], 3);
    expectClose(facing({ degrees: true, faceOffset: 90 }), [143.13, 90, 36.87, 0], 2);
  });

  test('it faces the right way where a control point lies on an end', () => {
    const path = bezier(points([0, 0], [0, 0], [0, 9], [0, 9]), frames(2), {
      face: 'turn',
      degrees: true,
    });
    expectClose(
      trace({ x: 0, y: 0, turn: 0 }, path, ({ turn }) => turn),
      [90, 90],
    );
  });

  test('it faces the right way where a curve all but stops, far from the origin', () => {
    const line = points([5000, 5000], [5003, 5004], [5003, 5004], [5003, 5004]);
    const path = bezier(line, frames(2), { face: 'turn' });
    const seen = trace({ x: 0, y: 0, turn: 0 }, path, ({ turn }) => turn);
    expectClose(seen, [Math.atan2(4, 3), Math.atan2(4, 3)], 4);
  });

  test('a relative path starts where the target is', () => {
    const path = catmullRom(points([100, 100], [110, 120]), frames(2), { relative: true });
    expectClose(follow(path, { x: 1, y: 2 }).flat(), [6, 12, 11, 22]);
  });

  test('a reversed path visits the same points backwards', () => {
    expectClose(
      follow(reverse(bezier(arch, frames(4)))).flat(),
      [67.5, 45, 40, 60, 12.5, 45, 0, 0],
    );
  });

  test.each([
    [() => bezier(arch.slice(1), 1), 'needs 4, 7, 10 or more points'],
    [() => catmullRom(arch.slice(3), 1), 'needs 2 or more points'],
    [() => catmullRom([{ x: 0, y: 0 }, { x: 1 }], 1), '"y" of point 1 must be a finite number'],
    [() => catmullRom([{ z: 0 }, { z: 1 }], 1, { face: 'turn' }), 'needs points with x and y'],
    [() => bezier(arch, 1, 'quadOut'), 'bezier(): options must be an object, not "quadOut"'],
    [() => jump({ x: 1 }, 1, 1, 'quadOut'), 'jump(): options must be an object'],
    [() => jump({ x: 1 }, NaN, 1), 'jump(): height'],
    [() => jump({ x: 1 }, 1, 1, { hops: 0 }), 'jump(): hops'],
  ])('bad input is refused by name (%#)', (make, message) => {
    expectRefusal(make, message);
  });
});
