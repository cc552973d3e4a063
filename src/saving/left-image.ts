// A move owns its target's image, also once its flipbooks are over: through the rest of a
// hit-stun, a wait that ends an attack, or a death. This finds the image that they have left.

import type { ActionCore } from '../actions/action.js';
import { Composite } from '../actions/composite.js';
import { Flipbook } from '../actions/flipbook.js';
import { type Book, FlipbookRun } from '../actions/flipbook-run.js';
import { PropertyAction } from '../actions/property-action.js';
import type { Run } from '../runtime/run.js';
import { TrackRun } from '../runtime/track-run.js';

/** `unknown` where something else may have changed the image since, and undefined if nothing has shown one. */
export type LeftImage = { readonly book: Book; readonly image: unknown } | 'unknown' | undefined;

/** These play their steps forwards, to the end, and on their own target. */
const IN_ORDER = ['sequence', 'repeat', 'parallel', 'speed', 'ease', 'ensure'];

export const setsImage = (step: ActionCore): boolean =>
  step instanceof PropertyAction && step.form.keys.includes('image');

/** What an action leaves when it has been played to its end. */
export function imageAfter(action: ActionCore): LeftImage {
  if (action instanceof Flipbook) return { book: action, image: action.images.at(-1)!.value };
  if (!(action instanceof Composite)) return setsImage(action) ? 'unknown' : undefined;
  const steps = [...action.steps];
  if (action.kind === 'parallel') steps.sort((a, b) => a.length - b.length);
  const left = imageAfterAll(steps);
  return left && !IN_ORDER.includes(action.kind) ? 'unknown' : left;
}

function imageAfterAll(steps: readonly ActionCore[]): LeftImage {
  for (let index = steps.length - 1; index >= 0; index--) {
    const left = imageAfter(steps[index]!);
    if (left) return left;
  }
  return undefined;
}

/** What the steps behind have left, in a move that is under way. */
export function imageLeftBy(root: Run): LeftImage {
  let left: LeftImage;
  // Inner runs come first, and what they have shown is the more recent.
  root.visit((run) => {
    if (left || run.scope.target !== root.scope.target) return;
    if (run instanceof FlipbookRun) left = imageOfEnded(run);
    else if (run instanceof TrackRun) left = imageBeforeStep(run);
  });
  return left;
}

function imageOfEnded(run: FlipbookRun): LeftImage {
  const { mirrored, played } = run.save();
  if (played === 0) return undefined;
  const { images, marks } = run.action.reel;
  if (mirrored || played < marks.length) return 'unknown';
  return { book: run.action, image: images.at(-1)!.value };
}

function imageBeforeStep(run: TrackRun): LeftImage {
  const steps = run.action.track.steps as readonly ActionCore[];
  const { index, pass } = run.save();
  if ((run.slope ?? 1) < 0 || setsImage(steps[index]!)) return 'unknown';
  return imageAfterAll(steps.slice(0, index)) ?? (pass > 0 ? imageAfterAll(steps) : undefined);
}
