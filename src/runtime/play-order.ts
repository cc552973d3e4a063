// A rollback makes runs anew, so they join any list in another order than they first did. Whatever
// goes through such a list must sort it by where the runs stand.

import type { ListedRun, Scope } from './context.js';
import { Run } from './run.js';

/** Sorts runs by the order in which their animations were started, and those of one as written. */
export function inPlayOrder<Listed extends ListedRun>(runs: Listed[]): Listed[] {
  runs.sort((a, b) => a.scope.animation.order - b.scope.animation.order);
  for (let start = 0, end = 1; start < runs.length; start = end++) {
    const { animation } = runs[start]!.scope;
    while (runs[end]?.scope.animation === animation) end++;
    const root = animation.root as Run | undefined;
    // Most are alone, and need no walk through their animation. One that has ended has no root.
    if (end - start === 1 || !root) continue;
    const sorted = asWritten(root, runs.slice(start, end));
    sorted.forEach((run, index) => (runs[start + index] = run));
  }
  return runs;
}

/** The same for live runs of one animation. It walks only the smallest run that holds them all. */
export function inWrittenOrder<Listed extends ListedRun>(runs: Listed[]): Listed[] {
  if (runs.length < 2) return runs;
  let around = runs[0]!.scope;
  for (const { scope } of runs)
    while (around instanceof Run && !isWithin(scope, around)) around = around.scope;
  return asWritten(around instanceof Run ? around : (around.animation.root as Run), runs);
}

const isWithin = (scope: Scope, outer: Scope): boolean =>
  scope === outer || (scope instanceof Run && isWithin(scope.scope, outer));

/** From left to right, and a run before those inside it. What has ended comes first. */
function asWritten<Listed extends ListedRun>(root: Run, runs: Listed[]): Listed[] {
  const turns = new Map<object, number>();
  root.visit((run) => turns.set(run, turns.size));
  // A visit comes to a run after those inside it, so each run has a span of turns that ends with its own.
  const spans = runs.map((run) => {
    const last = turns.get(run);
    if (last === undefined) return { run, first: -1, last: -1 };
    let first = last + 1;
    (run as Listed & Run).visit(() => first--);
    return { run, first, last };
  });
  return spans.sort((a, b) => a.first - b.first || b.last - a.last).map(({ run }) => run);
}
