// On which frames of a move a box is there.

import type { BoxRule } from '../actor/boxes.js';
import { type Rule, isEndless } from '../actor/moves.js';
import { within } from '../actor/ranges.js';

/** Allows for rounding in the length of a clip that is no whole number of frames. */
const SLACK = 1e-6;

const loops = (move: Rule): boolean => move.action.kind === 'repeat' || isEndless(move);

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
