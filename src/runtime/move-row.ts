import type { Scope } from './context.js';
import type { Lane } from './lane.js';

/** With the bound on an easing's result, this keeps what a lane computes finite. */
export const fitsLane = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) < 1e200;

/**
 * Sets a row moving, in step with a run of this scope and length. False if the run's progress is
 * not a straight line in its group's time, or is so slow that the line cannot be written down.
 */
export function moveRow(
  lane: Lane,
  row: number,
  curveId: number | undefined,
  scope: Scope,
  length: number,
): boolean {
  const { animation, slope } = scope;
  if (slope === undefined || !animation.canUseLane) return false;
  const { base, groupAnchor, speed, groupSlot } = animation.clock;
  const rate = slope * speed;
  const origin = groupAnchor - scope.localTime(base) / rate;
  const span = length / rate;
  if (!Number.isFinite(origin + span) || span === 0) return false;
  lane.move(row, curveId, groupSlot, origin, span);
  return true;
}
