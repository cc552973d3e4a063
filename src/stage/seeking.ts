import { describe, didYouMean, fail } from '../errors.js';
import { isHeld } from '../runtime/held.js';
import { KEY_BEFORE_START, instantKey, timeOfKey } from '../runtime/keys.js';
import { DETOUR, SEEK, UNDO } from '../runtime/modes.js';
import { type Run, refresh } from '../runtime/run.js';
import { type Undone, combine, leavesGap } from '../runtime/undone.js';
import type { Acting } from './acting.js';

/** An animation that is acting. A setter or a function value may end it on the way. */
interface Traveller {
  readonly root: Run;
  readonly stage: { readonly released: object | undefined };
  readonly extras: { readonly recycled: object | undefined } | undefined;
  readonly isLive: boolean;
  furthest: number | undefined;
  countMark(): void;
}

/** A `defer` keeps its own list of recycled guests. */
const mayHaveDroppedParts = ({ stage, extras, root }: Traveller): boolean =>
  !!stage.released || !!extras?.recycled || root.action.traits.isOpenEnded;

/** Moves an animation's values, and only its values, to `time`. */
export function travel(
  animation: Traveller,
  acting: Acting,
  time: number,
  goesBack: boolean,
): void {
  const { root } = animation;
  // A dropped part's marks are gone after a restore, so they must not count as played here either.
  if (mayHaveDroppedParts(animation)) root.visit(refresh);
  // Time 0 is before the first tick, so even the opening instants lie ahead of it.
  const isStart = Math.round(time) === 0;
  const key = isStart ? KEY_BEFORE_START : instantKey(Math.round(time));
  const cross = (forward: boolean): Undone => {
    animation.countMark();
    acting.time = timeOfKey(forward ? root.ahead : root.behind);
    if (forward) return root.cross(true, SEEK);
    return root.cross(false, root.behind > key ? UNDO : DETOUR);
  };

  if (root.behind > key)
    animation.furthest = Math.max(animation.furthest ?? 0, timeOfKey(root.behind));
  let undone: Undone;
  while (animation.isLive && root.behind > (leavesGap(undone) ? KEY_BEFORE_START : key)) {
    undone = combine(undone, cross(false));
  }
  // It has gone back to the start, and must play on from the same values as it did then.
  if (animation.isLive && leavesGap(undone) && !isStart) root.open('play');
  while (animation.isLive && root.ahead <= key) cross(true);
  if (!animation.isLive) return;
  acting.time = Math.min(time, root.length);
  if (isStart) root.open('play');
  else root.render(goesBack ? UNDO : SEEK, false);
}

/** After a seek forward from `since`: if only holds are left to wait for, it stops where the rest ended. */
export function stopAtHold(root: Run, acting: Acting, since: number): void {
  if (!root.action.traits.isOpenEnded || root.ahead < Infinity || !isHeld(root)) return;
  const { time } = acting;
  let stop = Math.max(since, timeOfKey(root.behind));
  root.visit((run) => (stop = Math.max(stop, time + timeLeftOf(run, time))));
  acting.time = Math.min(time, stop);
}

/** How long a run goes on with no hold being passed. A wait, or a follower, has no mark to tell it. */
function timeLeftOf(run: Run, time: number): number {
  const { scope, length } = run;
  if (length === Infinity) return run.isEndless && !isHeld(run) ? Infinity : -Infinity;
  // On a bent or backward time, the run around it answers.
  const { slope = 0 } = scope;
  return slope > 0 ? Math.round((length - scope.localTime(time)) / slope) : -Infinity;
}

/** Infinity while a hold or a `defer` comes first. Of two labels with one name, the first counts. */
export function timeOfLabel(root: Run, name: string): number {
  const labels = root.labels();
  const label = labels.find((other) => other.name === name);
  if (label) return label.time;
  const hint = didYouMean(
    name,
    labels.map((other) => other.name),
  );
  fail(`seek(): the animation has no label ${describe(name)} that it can reach.${hint}`);
}
