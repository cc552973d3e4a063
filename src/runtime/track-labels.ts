import type { Scope } from './context.js';
import type { Note } from './history.js';
import { type LabelTime, type PlayableAction, type Run, labelsIn, resume } from './run.js';

/** Where a pass of a track stands. */
interface Pass {
  readonly steps: readonly PlayableAction[];
  /** The current step: its index, when it began, and its run. */
  readonly index: number;
  readonly start: number;
  readonly inner: Run;
  /** The steps behind it. */
  readonly notes: Note | undefined;
}

/** In order, up to any endless step. */
export function labelsOfPass(scope: Scope, pass: Pass): LabelTime[] {
  const { steps, inner } = pass;
  const byStep: LabelTime[][] = [];
  const gather = (index: number, run: Run, start: number): void => {
    byStep[index] = labelsIn(run, (time) => start + time);
  };
  let { start, notes } = pass;
  for (let index = pass.index - 1; notes; index--, notes = notes.earlier) {
    const ended = resume(steps[index]!, scope, notes.state);
    gather(index, ended, (start -= ended.length));
  }
  gather(pass.index, inner, pass.start);
  start = pass.start + inner.length;
  let isReached = !inner.isEndless;
  for (let index = pass.index + 1; isReached && index < steps.length; index++) {
    const step = steps[index]!;
    if (step.traits.hasLabels) gather(index, step.spawn(scope), start);
    start += step.length;
    isReached = !step.isEndless;
  }
  return byStep.flat();
}
