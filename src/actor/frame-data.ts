import type { ActionCore } from '../actions/action.js';
import { Emit } from '../actions/call.js';
import { Composite } from '../actions/composite.js';
import { Flipbook } from '../actions/flipbook.js';
import { Repeat } from '../actions/repeat.js';
import { Sequence } from '../actions/sequence.js';
import { Wait } from '../actions/wait.js';
import { fail, rethrow } from '../errors.js';
import { observe } from '../stage/observer.js';
import { Stage } from '../stage/stage.js';
import { type Move, toRule } from './moves.js';
import type { FrameRange } from './ranges.js';

/** A move's timing, in ticks from when it is entered, at speed 1. */
export interface FrameData {
  /** The tick on which it ends, or `Infinity`. */
  readonly length: number;
  /** In the order they fire. An endless repeat gives those of its first pass. */
  readonly events: readonly { readonly name: string; readonly frame: number }[];
  readonly windows: Readonly<Record<string, FrameRange>>;
  readonly cancelInto: Readonly<Record<string, FrameRange>>;
}

const MAX_FRAMES = 1_000_000;

/** The action's timing and events, without anything that needs a target or runs the user's code. */
function skeleton(action: ActionCore): ActionCore {
  if (action instanceof Emit) return action;
  if (action instanceof Flipbook) return new Flipbook(action.images, () => {});
  if (!(action instanceof Composite)) return new Wait(action.length < Infinity ? action.length : 0);
  if (action instanceof Repeat && action.times === Infinity) return skeleton(action.body);
  // What follows an endless step is never reached.
  const endless =
    action instanceof Sequence ? action.steps.findIndex((step) => step.length === Infinity) : -1;
  const reached = endless < 0 ? action.steps : action.steps.slice(0, endless + 1);
  return action.withSteps(reached.map(skeleton));
}

/** A move's length, and the frames of its events and windows, found by playing it on no target. */
export function frameData(move: Move, { fps }: { fps?: number } = {}): FrameData {
  const { action, windows, cancelInto } = toRule('frameData', 0, move);
  const errors: unknown[] = [];
  const stage = new Stage({ fps, onError: (error) => errors.push(error) });
  const timing = skeleton(action);
  if (timing.duration * stage.fps > MAX_FRAMES)
    fail(`frameData(): a move has at most ${MAX_FRAMES} frames.`);

  const events: { name: string; frame: number }[] = [];
  observe(stage.core(), { emitting: ({ name, frame }) => events.push({ name, frame }) });
  for (stage.play({}, timing); stage.size;) stage.step();
  rethrow(errors);
  return {
    length: action.length < Infinity ? stage.frame : Infinity,
    events,
    windows: Object.fromEntries(windows),
    cancelInto: Object.fromEntries(cancelInto),
  };
}
