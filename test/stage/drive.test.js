import { Stage, call, drive, frames, wait } from 'cueframe';
import { afterEach, expect, test, vi } from 'vitest';
import { expectRefusal } from '../support.js';

afterEach(() => vi.unstubAllGlobals());

/** A 60 Hz display that draws when told to. */
function display() {
  const waiting = new Map();
  let [lastId, now] = [0, 0];
  vi.stubGlobal('requestAnimationFrame', (callback) => (waiting.set(++lastId, callback), lastId));
  vi.stubGlobal('cancelAnimationFrame', (id) => waiting.delete(id));
  const draw = (count) => {
    while (count--) {
      now += 1000 / 60;
      for (const [id, callback] of [...waiting]) {
        waiting.delete(id);
        callback(now);
      }
    }
  };
  return { waiting, draw };
}

test('it sleeps while nothing plays, and does not catch the sleep up', () => {
  const { waiting, draw } = display();
  const stage = new Stage();
  const drawn = vi.fn();
  drive(stage, drawn);
  expect(waiting.size).toBe(0);
  for (const frame of [3, 6]) {
    stage.play({}, wait(frames(3)));
    draw(100);
    expect([stage.frame, waiting.size]).toEqual([frame, 0]);
  }
  expect(drawn).toHaveBeenCalledTimes(8);
});

test("a resume, a script and the dispatcher's items each wake it", () => {
  const { waiting, draw } = display();
  const stage = new Stage();
  drive(stage);
  const animation = stage.play({}, wait(frames(1)));
  animation.pause();
  const wakers = [
    () => animation.resume(),
    () =>
      stage.run(function* () {
        yield;
      }),
    () => stage.dispatcher.add({ nextActionFrame: 0, doAction() {}, needToPushBack: () => false }),
  ];
  wakers.forEach((wake, index) => {
    draw(5);
    expect([stage.frame, waiting.size]).toEqual([index, 0]);
    wake();
  });
  draw(5);
  expect(stage.frame).toBe(3);
});

test('it outlives an error, and ends when stopped', () => {
  const { waiting, draw } = display();
  const stage = new Stage();
  const stop = drive(stage);
  expectRefusal(() => drive(stage), 'already driven');
  stage.play({}, wait(9));
  stage.play(
    {},
    call(() => null.x),
  );
  expect(() => draw(2)).toThrow(TypeError);
  draw(1);
  stop();
  stage.play({}, wait(9));
  expect([stage.frame, waiting.size]).toEqual([2, 0]);
});

test('without a display it says what to do', () => {
  expectRefusal(() => drive(new Stage()), 'stage.advance()');
});
