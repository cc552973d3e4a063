import type { AnimationContext, Scope } from './context.js';
import type { Line } from './group-lines.js';

const line = { origin: 0.5, span: 0.5, groupSlot: 0 };

/**
 * The line of a run with this scope and length, good until the next call. Undefined if its progress
 * is no straight line, or is so slow that the line cannot be written down.
 */
export function lineOf(scope: Scope, length: number): Line | undefined {
  const { animation, slope } = scope;
  if (slope === undefined) return undefined;
  return lineFrom(animation, scope.localTime(animation.clock.base), slope, length);
}

/** The same, for a run whose own time is `base` when its animation's clock is at its base. */
export function lineFrom(
  animation: AnimationContext,
  base: number,
  slope: number,
  length: number,
): Line | undefined {
  if (!animation.isAdvancing) return undefined;
  const { groupAnchor, speed, groupSlot } = animation.clock;
  const rate = slope * speed;
  line.origin = groupAnchor - base / rate;
  line.span = length / rate;
  line.groupSlot = groupSlot;
  return Number.isFinite(line.origin + line.span) && line.span !== 0 ? line : undefined;
}

/** The same, for the turn lane. A run that is too late for this tick is settled again in the next. */
export function turnLineOf(scope: Scope, length: number): Line | undefined {
  const { animation } = scope;
  const found = lineOf(scope, length);
  if (!found || !animation.stage.lanes.turnLane.hasBegun) return found;
  animation.wake();
  return undefined;
}
