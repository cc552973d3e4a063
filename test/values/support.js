import { Stage } from 'cueframe';
import { expect } from 'vitest';

/** Plays an action to its end, and gives what `read` finds in the target after each tick. */
export function trace(target, action, read = ({ x }) => x) {
  const stage = new Stage();
  const seen = [];
  for (stage.play(target, action); stage.size; seen.push(read(target))) stage.step();
  return seen;
}

export function expectClose(actual, expected, digits = 9) {
  expect(actual).toEqual(expected.map((value) => expect.closeTo(value, digits)));
}
