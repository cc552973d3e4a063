import type { Borrower, StageContext } from '../runtime/context.js';
import { inPlayOrder } from '../runtime/play-order.js';

/** Tells the runs that move a guest that it has been released or recycled, and returns them. */
export function endBorrowing(stage: StageContext, guest: object): readonly Borrower[] {
  const borrowers = inPlayOrder([...(stage.borrowers.get(guest) ?? [])]);
  for (const borrower of borrowers) borrower.letGo();
  return borrowers;
}
