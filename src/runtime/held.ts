import type { Run } from './run.js';

/** Whether it waits at a hold that no amount of time will take it past. */
export function isHeld(root: Run): boolean {
  const holds = new Set<Run>();
  root.visit((run) => {
    if (run.isHolding) holds.add(run);
    else if (holds.size > 0 && run.bypassesHolds) run.visit((inner) => holds.delete(inner));
  });
  return holds.size > 0;
}
