import type { Borrower, Scope } from '../runtime/context.js';
import type { Run } from '../runtime/run.js';
import type { StageCore } from './stage-core.js';

/**
 * Tells the runs that move a guest that it has been released or recycled. Their order decides that
 * of cleanups, and when a hold is given up. So it follows from where they stand, and not from when
 * they were listed, which a rollback changes.
 */
export function endBorrowing(stage: StageCore, guest: object): void {
  const byAnimation = new Map<Borrower['animation'], Borrower[]>();
  for (const borrower of stage.borrowers.get(guest) ?? []) {
    const others = byAnimation.get(borrower.animation);
    if (others) others.push(borrower);
    else byAnimation.set(borrower.animation, [borrower]);
  }
  const inOrder = [...byAnimation]
    .sort(([a], [b]) => a.order - b.order)
    .flatMap(([{ root }, borrowers]) => outermostFirst(root as Run, borrowers));
  for (const borrower of inOrder) borrower.letGo();
}

/** Those that are equally deep come in the order in which they were written. */
function outermostFirst(root: Run, borrowers: Borrower[]): Borrower[] {
  // Most are alone, and the walk would make releasing all of a stagger quadratic.
  if (borrowers.length === 1) return borrowers;
  const places = new Map<object, number>();
  root.visit((run) => places.set(run, places.size));
  const placeOf = (borrower: Borrower): number => places.get(borrower) ?? -1;
  return borrowers.sort((a, b) => depthOf(a) - depthOf(b) || placeOf(a) - placeOf(b));
}

function depthOf({ scope, animation }: Borrower): number {
  let depth = 0;
  for (; scope !== animation; depth++) scope = (scope as Scope & Run).scope;
  return depth;
}
