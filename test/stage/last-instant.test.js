// What happens at a tick's last instant goes in the order in which animations were started.
import { Stage, by, call, catmullRom, ease, frames, sequence, to, wait, yoyo } from 'cueframe';
import { describe, expect, test } from 'vitest';
import { run, sample } from '../support.js';

const slide = to({ x: 64 }, frames(64));
const nudge = by({ x: 64 }, frames(64));

describe('an onUpdate', () => {
  test('sees the values of animations started before it, and not yet those of later ones', () => {
    const stage = new Stage();
    const targets = Array.from({ length: 30 }, () => ({ x: 0 }));
    let seen = [];
    const onUpdate = () => seen.push(targets.filter(({ x }) => x === stage.frame).length);
    targets.forEach((target, index) => {
      if (index % 3 === 0) stage.play(target, nudge);
      else stage.play(target, index % 3 === 1 ? slide : ease(slide, 'linear'), { onUpdate });
    });
    run(stage, 3);
    seen = [];
    stage.step();
    expect(seen).toEqual(targets.flatMap((_, index) => (index % 3 === 0 ? [] : index + 1)));
  });

  test('keeps its place among calls, and among steps that began before or after its own', () => {
    const stage = new Stage();
    const log = [];
    const watch = (name, action) =>
      stage.play({ x: 0 }, action, { onUpdate: () => log.push(name) });
    watch('late', sequence(wait(frames(2)), slide));
    stage.play(
      {},
      sequence(
        wait(frames(5)),
        call(() => log.push('call')),
      ),
    );
    watch('early', slide);
    run(stage, 4);
    log.length = 0;
    stage.step();
    expect(log).toEqual(['late', 'call', 'early']);
  });

  test('that seeks its own animation has returned before the seek is made', () => {
    const stage = new Stage();
    const seen = [];
    const animation = stage.play({ x: 0 }, slide, {
      onUpdate(target) {
        if (target.x === 3) animation.seek(frames(10));
        seen.push([target.x, animation.time]);
      },
    });
    run(stage, 4);
    expect(seen).toEqual([1, 2, 3, 10, 11].map((x) => [x, frames(x)]));
  });

  test('that cancels a later animation keeps it from writing in that tick', () => {
    const stage = new Stage();
    const other = { x: 0 };
    stage.play({ x: 0 }, slide, { onUpdate: ({ x }) => x === 3 && stage.cancel(other) });
    stage.play(other, nudge);
    run(stage, 5);
    expect(other.x).toBe(2);
  });

  test('that throws fails its own animation alone', () => {
    const errors = [];
    const stage = new Stage({ onError: (error) => errors.push(error.message) });
    const other = { x: 0 };
    const onUpdate = ({ x }) => {
      if (x === 3) throw new Error('boom');
    };
    const animation = stage.play({ x: 0 }, slide, { onUpdate });
    stage.play(other, nudge);
    expect(sample(stage, 4, () => other.x)).toEqual([1, 2, 3, 4]);
    expect([animation.state, errors]).toEqual(['failed', ['boom']]);
  });
});

test('a by of two properties writes no more once a setter has cancelled it', () => {
  const stage = new Stage();
  let x = 0;
  const target = {
    get x() {
      return x;
    },
    set x(value) {
      if ((x = value) === 3) stage.cancel(target);
    },
    y: 0,
  };
  stage.play(target, by({ x: 64, y: 64 }, frames(64)));
  run(stage, 5);
  expect([target.x, target.y]).toEqual([3, 2]);
});

test('a by that a getter pauses adds each part of its amount once', () => {
  const stage = new Stage();
  let x = 0;
  let pauses = false;
  // An element of an array has no site of its own, and so is found by its key.
  const get = () => (pauses && animation.pause(), x);
  const set = (value) => (x = value);
  const target = Object.defineProperty({}, 0, { get, set });
  const animation = stage.play(target, by({ 0: 64 }, frames(64)));
  run(stage, 3);
  pauses = true;
  stage.step();
  pauses = false;
  animation.resume();
  run(stage, 64);
  expect(x).toBe(64);
});

test.each(['linear', 'backInOut', 'bounceOut'])(
  'a path at a constant speed is played where it is sought, with the easing %s',
  (easing) => {
    const points = [0, 3, 3, 40, 7].map((x) => ({ x, y: x * x }));
    for (const seconds of [0.3, 12]) {
      const path = yoyo(catmullRom(points, seconds, { constantSpeed: true, easing }));
      const stage = new Stage();
      const [played, sought] = [0, 1].map(() => ({ x: 0, y: 0 }));
      stage.play(played, path);
      const animation = stage.play(sought, path);
      animation.pause();
      for (let frame = 1; frames(frame) < 2 * seconds; frame++) {
        stage.step();
        animation.seek(frames(frame));
        expect(played).toEqual(sought);
      }
    }
  },
);
