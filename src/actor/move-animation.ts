// The animation of a move: how it is set up, and what its clock says in frames.

import type { ActionCore } from '../actions/action.js';
import { isHeld } from '../runtime/held.js';
import { beginKey, instantKey } from '../runtime/keys.js';
import type { AnimationCore } from '../stage/animation-core.js';
import { UNITS_PER_SECOND } from '../time.js';
import { Lasting } from './lasting.js';
import type { Rule } from './moves.js';
import { type PassedHold, passAgain } from './passed-holds.js';
import { within } from './ranges.js';
import type { ActorState } from './state.js';

type State = Readonly<ActorState>;

/** What the present move plays. `tickLength` is in units. */
export function actionOf(
  { move, frames }: Pick<State, 'move' | 'frames'>,
  tickLength: number,
): ActionCore {
  return frames === undefined ? move!.action : new Lasting(frames * tickLength, move!.action);
}

export function markAsMove(
  animation: AnimationCore,
  { mirror }: Rule,
  onHeard: (animation: AnimationCore) => void,
): void {
  const extras = animation.ensureExtras();
  // Whenever a move stands still at its start, it shows its first image.
  extras.beginsWhenHeld = true;
  extras.isMirrored = mirror;
  extras.onHeard = onHeard;
}

/** Seeks to a time in units. What its `by` steps would add or take back on the way is left out. */
export function skipTo(
  animation: AnimationCore,
  time: number,
  passed: readonly PassedHold[] = [],
): void {
  try {
    for (const hold of passed) {
      seekOrWait(animation, Math.min(hold.units, time));
      if (animation.isLive) passAgain(animation, hold);
    }
    seekOrWait(animation, time);
  } finally {
    animation.ensureExtras().skipsTo = undefined;
  }
}

/** A seek stops where a hold begins. A move that had run so long would have waited there. */
function seekOrWait(animation: AnimationCore, time: number): void {
  animation.ensureExtras().skipsTo = time;
  if (Math.round(animation.now) === time) return;
  animation.seek(time / UNITS_PER_SECOND);
  if (animation.isLive && animation.now < time && isHeld(animation.root))
    animation.restartClock(time);
}

/** In units, as of the end of the present tick, so that all of a tick's listeners agree on it. */
export function moveTime({ animation }: State): number {
  return animation ? Math.round(animation.clock.timeAt(animation.stage.scheduler.time)) : 0;
}

/** The same in frames, with any fraction. */
export function exactFrames(state: State): number {
  const { animation } = state;
  return animation ? moveTime(state) / animation.stage.scheduler.tickLength : 0;
}

/** The whole frames that the move has run, which cancels go by. */
export function framesRun(state: State): number {
  const frames = exactFrames(state);
  return state.animation?.isLive ? Math.floor(frames) : Math.ceil(frames);
}

/** The frame that is on show, which windows and boxes go by. It is 0 only before the first tick. */
export function frameShown(state: State): number {
  return Math.ceil(exactFrames(state)) || (hasBegun(state) ? 1 : 0);
}

export function hasBegun(state: State): boolean {
  const { animation } = state;
  if (!animation?.isLive) return animation !== undefined;
  return state.hasBegun || animation.root.behind > instantKey(0) || hasBegunUnmarked(animation);
}

/** An action that opens with a wait has no mark at its start, so only its clock can tell. */
function hasBegunUnmarked({ root, clock, stage }: AnimationCore): boolean {
  const hasNoMark = root.behind <= instantKey(0) && root.ahead > beginKey(0);
  return hasNoMark && !clock.stopped && clock.anchor < stage.scheduler.time;
}

/** On the tick that finishes a move its windows and boxes still count; a cancel ends them at once. */
export function isShowing({ animation }: State): boolean {
  return animation !== undefined && (animation.isLive || animation.state === 'finished');
}

export function isInWindow(state: State, name: string): boolean {
  const range = isShowing(state) ? state.move!.windows.get(name) : undefined;
  return range !== undefined && within(range, frameShown(state));
}
