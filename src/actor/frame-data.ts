import { Composite, type Step } from '../actions/action.js';
import { Emit } from '../actions/call.js';
import { Ease } from '../actions/ease.js';
import { Flipbook } from '../actions/flipbook.js';
import { Parallel } from '../actions/parallel.js';
import { Repeat } from '../actions/repeat.js';
import { Sequence } from '../actions/sequence.js';
import { Speed } from '../actions/speed.js';
import { Wait } from '../actions/wait.js';
import { Yoyo } from '../actions/yoyo.js';
import { fail, rethrow } from '../errors.js';
import { Stage } from '../stage/stage.js';
import { type FrameRange, type Move, toRule } from './moves.js';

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
function skeleton(step: Step): Step {
  if (step instanceof Emit) return step;
  if (step instanceof Flipbook) return new Flipbook(step.images, () => {});
  if (!(step instanceof Composite)) return new Wait(step.length < Infinity ? step.length : 0);
  // What follows an endless step is never reached.
  const reached =
    step instanceof Sequence && step.steps.findIndex((s) => s.length === Infinity) + 1;
  const steps = step.steps.slice(0, reached || undefined).map(skeleton);
  const body = steps[0]!;
  if (step instanceof Sequence) return new Sequence(steps);
  if (step instanceof Parallel) return new Parallel(steps);
  if (step instanceof Repeat) return step.times < Infinity ? new Repeat(body, step.times) : body;
  if (step instanceof Speed) return new Speed(body, step.factor);
  if (step instanceof Ease) return new Ease(body, step.easing, step.backwards);
  if (step instanceof Yoyo) return new Yoyo(body);
  return new Sequence([new Wait((step as { delay?: number }).delay ?? 0), body]);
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
  stage.engine.observer = (happening, event) => {
    if (happening === 'emit') events.push({ name: (event as Emit).name, frame: stage.frame });
  };
  for (stage.play({}, timing); stage.size;) stage.step();
  rethrow(errors);
  return {
    length: action.length < Infinity ? stage.frame : Infinity,
    events,
    windows: Object.fromEntries(windows),
    cancelInto: Object.fromEntries(cancelInto),
  };
}
