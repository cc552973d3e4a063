import type { StageContext } from '../runtime/context.js';
import { inPlayOrder } from '../runtime/play-order.js';

/** Tells the runs that move a guest that it has been released or recycled. */
export function endBorrowing(stage: StageContext, guest: object): void {
  for (const borrower of inPlayOrder([...(stage.borrowers.get(guest) ?? [])])) borrower.letGo();
}
