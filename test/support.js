import { CueframeError } from 'cueframe';
import { expect } from 'vitest';

export function run(stage, ticks) {
  for (let tick = 0; tick < ticks; tick++) stage.step();
}

/** Runs `ticks` ticks, and gives what `read` returns after each. */
export function sample(stage, ticks, read) {
  return Array.from({ length: ticks }, () => (stage.step(), read()));
}

export function expectRefusal(work, message) {
  let thrown;
  try {
    work();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(CueframeError);
  expect(thrown.message).toMatch(message);
}

/** Whether all that `refs` point to is freed by one collection. */
export async function isFreed(...refs) {
  // A WeakRef keeps its object alive until the end of the job that made or read it.
  await new Promise((resolve) => setTimeout(resolve));
  globalThis.gc();
  return refs.every((ref) => ref.deref() === undefined);
}
