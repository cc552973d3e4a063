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

/** Whether what `ref` points to is freed by a collection. */
export async function isFreed(ref) {
  // A WeakRef keeps its object alive until the end of the job that made or read it.
  await new Promise((resolve) => setTimeout(resolve));
  globalThis.gc();
  return ref.deref() === undefined;
}
