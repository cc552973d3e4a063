import type { ActionCore } from '../actions/action.js';
import { Emit } from '../actions/call.js';
import { Composite } from '../actions/composite.js';
import { Flipbook } from '../actions/flipbook.js';
import { Parallel } from '../actions/parallel.js';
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
  /** The tick on which it ends. `Infinity` if it is endless, or has a hold or a `defer`. */
  readonly length: number;
  /** In the order they fire. An endless repeat gives those of its first pass, and no hold is passed. */
  readonly events: readonly { readonly name: string; readonly frame: number }[];
  readonly windows: Readonly<Record<string, FrameRange>>;
  readonly cancelInto: Readonly<Record<string, FrameRange>>;
}

const MAX_FRAMES = 1_000_000;

/** The action's timing and events, without anything that needs a target or runs the user's code. */
function skeleton(action: ActionCore): ActionCore {
  if (action instanceof Emit) return action;
  if (action.timing) return action.timing();
  if (action instanceof Flipbook) return new Flipbook(action.reel, () => {});
  if (!(action instanceof Composite) || action.kind === 'scrub') return new Wait(action.length);
  return action.withSteps(action.steps.map(skeleton));
}

/** Of a skeleton that never ends, what can be told: a first pass, and what comes before a hold. */
function bounded(action: ActionCore): ActionCore {
  if (action.length < Infinity) return action;
  if (!(action instanceof Composite)) return new Wait(0);
  if (action instanceof Repeat) return bounded(action.body);
  const { steps } = action;
  if (action.kind === 'race') return new Parallel(steps.map(bounded));
  if (!(action instanceof Sequence)) return action.withSteps(steps.map(bounded));
  const last = steps.findIndex((step) => step.length === Infinity);
  return new Sequence(steps.slice(0, last + 1).map(bounded));
}

/**
 * A move's length, and the times of its events and windows, all in frames at `fps` frames a second:
 * 60 by default. It runs none of the game's code.
 *
 * @example
 * const jab = { action: flipbook(['wind', 'hit', 'back'], { fps: 15, events: { 1: 'hit' } }) };
 * const { length, events } = frameData(jab);
 * console.log(length, events); // 12 [ { name: 'hit', frame: 5 } ]
 */
export function frameData(move: Move, { fps }: { fps?: number } = {}): FrameData {
  const { action, windows, cancelInto } = toRule('frameData', 0, move);
  const errors: unknown[] = [];
  const stage = new Stage({ fps, onError: (error) => errors.push(error) });
  const timing = bounded(skeleton(action));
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
