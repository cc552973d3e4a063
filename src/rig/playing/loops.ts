import { Yoyo } from '../../actions/yoyo.js';
import type { Scope } from '../../runtime/context.js';
import { TrackRun } from '../../runtime/track-run.js';
import { Wrapper } from '../../runtime/wrapper.js';

/** Where a step stands in the repeats that play it end to end. */
export interface LoopPlace {
  readonly isLaterPass: boolean;
  readonly hasNextPass: boolean;
  /** The next pass starts where the clip does, as it would not after a yoyo's turn. */
  readonly wraps: boolean;
}

/** For a step of `length` units that is about to begin. */
export function loopPlaceOf(scope: Scope, length: number): LoopPlace {
  const { now } = scope.animation;
  let isLaterPass = false;
  let hasNextPass = false;
  let turns = false;
  let span = length;
  for (let outer: Scope = scope; outer instanceof Wrapper; outer = outer.scope) {
    if (outer instanceof TrackRun) {
      if (outer.action.track.passLength !== span) break;
      // Half a pass is allowed for, because a speed rounds times.
      const elapsed = outer.scope.localTime(now);
      isLaterPass ||= elapsed > span / 2;
      hasNextPass ||= outer.length - elapsed > span * 1.5;
    }
    turns ||= outer.action instanceof Yoyo;
    span = outer.action.length;
  }
  return { isLaterPass, hasNextPass, wraps: hasNextPass && !turns };
}
