import { checkFunction, checkObject, checkWhole, fail, reject } from '../errors.js';
import type { AnyStage } from '../stage/stage.js';
import { Panel } from './panel/panel.js';
import { type Rewind, Tape } from './rewinding/tape.js';
import { Recording, type Trace } from './trace.js';
import { Transport } from './rewinding/transport.js';

/** Options of `mountTimeline`. */
export interface TimelineOptions<State = unknown> {
  /** With this, scrubbing takes the game back too. Without it, it moves through the trace alone. */
  rewind?: Rewind<State> | undefined;
}

/** A timeline panel on a page. Its methods do what its controls do. */
export interface Timeline {
  /** The frame under the cursor: the newest, unless it has been scrubbed. */
  readonly frame: number;
  /** A game that calls `stage.step` itself should not do so while this is true. */
  readonly paused: boolean;
  /**
   * Holds the stage, by setting its speed to 0.
   *
   * @example
   * // In a browser:
   * const stage = new Stage();
   * const panel = mountTimeline(document.body, record(stage));
   * stage.on('hit', () => panel.pause()); // a breakpoint
   */
  pause(): void;
  /**
   * Lets the game go on from the frame that it is on.
   *
   * @example
   * // In a browser:
   * const panel = mountTimeline(document.body, record(new Stage()));
   * addEventListener('focus', () => panel.resume());
   */
  resume(): void;
  /**
   * Pauses, and goes one frame on: through what is recorded, or by a tick if the game has acted or
   * is at the end.
   *
   * @example
   * // In a browser:
   * const panel = mountTimeline(document.body, record(new Stage()));
   * addEventListener('keydown', ({ key }) => key === '.' && panel.step());
   */
  step(): void;
  /**
   * Pauses, and moves the cursor to a recorded frame, or the nearest one.
   *
   * @example
   * // In a browser:
   * const panel = mountTimeline(document.body, record(new Stage()));
   * panel.seek(panel.frame - 60); // one second back, at 60 frames a second
   */
  seek(frame: number): void;
  /**
   * Resumes the stage and takes the panel off the page. The trace goes on.
   *
   * @example
   * // In a browser:
   * const panel = mountTimeline(document.body, record(new Stage()));
   * panel.unmount();
   */
  unmount(): void;
}

/**
 * Adds a panel to `parent` that draws a trace, with a lane for each target. It counts in the
 * stage's frames.
 *
 * @example
 * // In a browser:
 * const stage = new Stage();
 * const hero = { x: 0 };
 * mountTimeline(document.body, record(stage, { names: { hero } }), {
 *   rewind: { save: () => ({ ...hero }), load: (saved) => Object.assign(hero, saved) },
 * });
 */
export function mountTimeline<State>(
  parent: Element,
  trace: Trace,
  options: TimelineOptions<State> = {},
): Timeline {
  if (typeof document === 'undefined')
    fail('mountTimeline() needs a page. Print the trace instead.');
  if (typeof parent?.append !== 'function') reject('mountTimeline(): parent', 'an element', parent);
  if (!(trace instanceof Recording)) reject('mountTimeline(): trace', 'from record()', trace);
  const { stage } = trace.live ?? fail('mountTimeline(): the trace has been stopped.');
  const { rewind } = checkObject('mountTimeline(): options', options);
  const transport = new Transport(stage, trace, rewind && tapeOf(stage, rewind));

  let request: number | undefined;
  let mounted = true;
  const draw = (): void => {
    request = undefined;
    panel.draw(transport.whyTraceOnly);
  };
  const drawSoon = (): void => void (request ??= requestAnimationFrame(draw));
  const control = (work: () => void): void => {
    if (!mounted) return;
    drawSoon();
    work();
  };
  const resizes = new ResizeObserver(drawSoon);

  const timeline: Timeline = {
    get frame() {
      return transport.frame;
    },
    get paused() {
      return transport.paused;
    },
    pause: () => control(() => transport.pause()),
    resume: () => control(() => transport.resume()),
    step: () => control(() => transport.step()),
    seek: (frame) => control(() => transport.seek(checkWhole('seek(): frame', frame))),
    unmount() {
      mounted = false;
      transport.close();
      trace.watchers.delete(drawSoon);
      resizes.disconnect();
      if (request !== undefined) cancelAnimationFrame(request);
      panel.host.remove();
    },
  };
  const panel = new Panel(timeline, trace.journal);
  parent.append(panel.host);
  trace.watchers.add(drawSoon);
  resizes.observe(panel.host);
  draw();
  return timeline;
}

function tapeOf<State>(stage: AnyStage, rewind: Rewind<State>): Tape<State> {
  const { save, load, frames = 600 } = checkObject('mountTimeline(): rewind', rewind);
  checkFunction('mountTimeline(): rewind.save', save);
  checkFunction('mountTimeline(): rewind.load', load);
  return new Tape(stage, rewind, checkWhole('mountTimeline(): rewind.frames', frames, 1));
}
