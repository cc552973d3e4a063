import type { Scope } from '../runtime/context.js';
import { SEEK } from '../runtime/modes.js';
import { inWrittenOrder } from '../runtime/play-order.js';
import type { Claimant, Property, Rider } from '../runtime/property.js';
import type { ShareRun } from './share.js';

/** Root motion rides with no run of this kind. */
const runOf = (rider: Rider & { readonly run?: ShareRun }): ShareRun | never[] => rider.run ?? [];

/**
 * Before a step reads a property, lets the rest of its animation write it as of this instant, so
 * that the result does not depend on where the ticks fall. Returns what shakes have lent to it.
 */
export function catchUpOn(property: Property | undefined, scope: Scope, reader?: Claimant): number {
  if (!property) return 0;
  const { animation } = scope;
  const { owner } = property;
  const tween = owner !== reader && owner?.animation === animation ? owner : undefined;
  const riders = property.ridersIn(animation);
  if (tween || riders.length > 0) {
    // First, since a setter may end the animation.
    const runs = inWrittenOrder(riders.flatMap(runOf));
    scope.catchUp(SEEK);
    // A part of a stagger catches up only itself, and these may be outside it.
    tween?.catchUp?.();
    for (const run of runs) run.catchUp();
  }
  property.onTurnLane?.copyBack();
  return property.loans;
}
