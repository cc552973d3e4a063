import type { Run } from './run.js';

/** A step that a detour has backed out of. A new run in its place would not know what it has learnt. */
export interface KeptStep {
  readonly pass: number;
  readonly index: number;
  readonly start: number;
  readonly run: Run;
  /** A hold had opened it, and will not again. */
  readonly wasOpened: boolean;
  readonly later: KeptStep | undefined;
}

export const hasLearnt = (step: Run): boolean => hasPart(step, (run) => run.hasLearnt);

export const showsOpening = (step: Run): boolean => hasPart(step, (run) => run.showsOpening);

function hasPart(step: Run, test: (run: Run) => boolean): boolean {
  let isFound = false;
  step.visit((run) => (isFound ||= test(run)));
  return isFound;
}
