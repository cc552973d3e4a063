import { checkWhole, fail } from '../errors.js';
import type { Scope } from '../runtime/context.js';
import { RepeatRun } from '../runtime/repeat-run.js';
import type { Run } from '../runtime/run.js';
import { Track } from '../runtime/track.js';
import type { TrackState } from '../runtime/track-run.js';
import { type Action, type ActionCore, type Mirror, asAction } from './action.js';
import { Decorator } from './composite.js';
import type { ActionFormat } from './format.js';
import { Sequence } from './sequence.js';
import { readTrackPlace, writeTrackPlace } from './track-place.js';
import { Wait } from './wait.js';

export class Repeat extends Decorator {
  readonly times: number;
  private compiled: Track | undefined = undefined;

  constructor(body: ActionCore, times: number) {
    super(body.length * times, body);
    this.times = times;
  }

  get kind(): string {
    return 'repeat';
  }

  override get isEndless(): boolean {
    return this.times === Infinity || super.isEndless;
  }

  /** A sequence that is repeated needs no run of its own: its steps become the repeat's. */
  get track(): Track {
    const { body } = this;
    return body instanceof Sequence ? body.track : (this.compiled ??= new Track(this.children));
  }

  spawn(scope: Scope): Run {
    return new RepeatRun(this, scope);
  }

  reversed(mirror: Mirror): ActionCore {
    return new Repeat(mirror(this.body), this.times);
  }

  withSteps([body]: readonly ActionCore[]): ActionCore {
    return new Repeat(body!, this.times);
  }
}

/**
 * Plays an action `times` times in all, or for ever. `repeat(a, 3)` is exactly `sequence(a, a, a)`.
 *
 * @example
 * const turn = by({ angle: 360 }, 0.5);
 * console.log(repeat(turn, 3).duration, repeat(turn).duration); // 1.5 Infinity
 */
export function repeat<Target>(action: Action<Target>, times: number = Infinity): Action<Target> {
  const body = asAction('repeat(): action', action);
  if (times !== Infinity) checkWhole('repeat(): times', times, 0);
  else if (!body.length)
    fail('repeat(): an endless repeat of zero length would never yield. Add a wait.');
  return times ? new Repeat(body, times) : new Wait(0);
}

export const repeatFormat: ActionFormat<Repeat, TrackState> = {
  describe: ({ body, times }) => ({ action: body, times: times < Infinity ? times : undefined }),
  make: ({ action, times }) => repeat(action!, times),
  writePlace: writeTrackPlace,
  readPlace: readTrackPlace,
};
