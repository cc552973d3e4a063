import { DeferRun } from '../actions/defer.js';
import { checkObject } from '../errors.js';
import { endBorrowing } from './borrowers.js';
import { Guests } from './guests.js';
import { withRecycled } from './recycled-targets.js';
import { inOrder } from './roster.js';
import { type AnyStage, coreOf } from './stage.js';
import type { StageCore } from './stage-core.js';

const guestsByStage = new WeakMap<StageCore, Guests>();

/**
 * For an object that goes back to a pool: ends all that moves it, its share of a `stagger`
 * included, and puts its actors at rest. Unlike after `release`, it can be played again, and a
 * rollback undoes this.
 *
 * @example
 * const stage = new Stage();
 * const bullet = { x: 0 };
 * const flight = stage.play(bullet, by({ x: 500 }, 1));
 * recycle(stage, bullet);
 * console.log(flight.state); // cancelled
 */
export function recycle(stage: AnyStage, target: object): void {
  const core = coreOf('recycle', stage);
  checkObject('recycle(): target', target);
  core.guard.perform(() => {
    if (core.isReleased(target)) return;
    // Listed first, so that what a cleanup starts is the object's next life, and plays on.
    const own = inOrder(core.roster.ofTarget(target));
    core.observer?.recycling?.(target);
    try {
      for (const part of core.savedParts.values()) part.letGo?.(target);
      endParts(core, target);
      for (const animation of own) animation.cancel();
      core.cast?.rest(target);
    } finally {
      core.observer?.recycled?.(target);
    }
  });
}

/** The parts that are under way end now, and those still to come are passed over as waits. */
function endParts(stage: StageCore, target: object): void {
  if (!guestsByStage.has(stage)) guestsByStage.set(stage, new Guests(stage));
  for (const host of guestsByStage.get(stage)!.hostsOf(target)) {
    if (host.hasLetGoOf(target)) continue;
    const keeper = host instanceof DeferRun ? host : host.ensureExtras();
    keeper.recycled = withRecycled(keeper.recycled, target);
    host.animation.wake();
  }
  endBorrowing(stage, target);
}
