// On which frames of a move a box is there.

import type { ActionCore } from '../actions/action.js';
import { Composite } from '../actions/composite.js';
import type { BoxRule } from '../actor/boxes.js';
import type { Rule } from '../actor/moves.js';
import { within } from '../actor/ranges.js';

/** Allows for rounding in the length of a clip that is no whole number of frames. */
const SLACK = 1e-6;

/** Whether the action's first flipbook is inside a repeat. Undefined if it has none. */
function repeatsImages(action: ActionCore): boolean | undefined {
  if (action.kind === 'flipbook') return false;
  if (!(action instanceof Composite)) return undefined;
  for (const step of action.steps) {
    const repeats = repeatsImages(step);
    if (repeats !== undefined) return repeats || action.kind === 'repeat';
  }
  return undefined;
}

const looping = new WeakMap<Rule, boolean>();

function loops(move: Rule): boolean {
  if (!looping.has(move)) looping.set(move, repeatsImages(move.action) ?? move.action.isEndless);
  return looping.get(move)!;
}

/** `frame` is the one on show. */
export function isThere(move: Rule, { frames, clipFrames }: BoxRule, frame: number): boolean {
  if (clipFrames === undefined || frame <= clipFrames) return within(frames, frame);
  const passesBefore = Math.ceil(frame / clipFrames - SLACK) - 1;
  const inClip = loops(move) ? frame - passesBefore * clipFrames : clipFrames;
  return within(frames, Math.ceil(inClip - SLACK));
}

/** Whether it appears after frame `from` and by frame `to`, even if it is gone again by then. */
export function appears(move: Rule, box: BoxRule, from: number, to: number): boolean {
  const { frames, clipFrames } = box;
  const first = frames[0];
  if (to < first || to <= from) return false;
  if (from < first) return true;
  if (clipFrames === undefined || !loops(move)) return false;
  const appearancesBy = (frame: number): number =>
    Math.ceil((frame - first + 1) / clipFrames - SLACK);
  return appearancesBy(to) > appearancesBy(from);
}
