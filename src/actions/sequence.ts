import type { Scope } from '../runtime/context.js';
import type { Run } from '../runtime/run.js';
import { Track } from '../runtime/track.js';
import { TrackRun, type TrackState } from '../runtime/track-run.js';
import type { Action, ActionCore, Mirror, TargetOfAll } from './action.js';
import { Composite, asActions, flatten } from './composite.js';
import { type ActionFormat, readList } from './format.js';
import { readTrackPlace, writeTrackPlace } from './track-place.js';
import { Wait } from './wait.js';

/** An empty wait is left out, or it would keep the step after it from opening the action. */
const counts = (step: ActionCore): boolean => step.length > 0 || !(step instanceof Wait);

const isSequence = (action: ActionCore): boolean => action instanceof Sequence;

export class Sequence extends Composite {
  private compiled: Track | undefined = undefined;

  constructor(children: readonly ActionCore[]) {
    const length = children.reduce((sum, child) => sum + child.length, 0);
    super(length, children, Sequence);
  }

  get kind(): string {
    return 'sequence';
  }

  get times(): number {
    return 1;
  }

  /** Compiled on first use, so that building a long sequence pair by pair takes linear time. */
  get track(): Track {
    if (this.compiled) return this.compiled;
    const { children } = this;
    const isFlat = children.every((step) => counts(step) && !isSequence(step));
    const steps = isFlat ? children : flatten(this, isSequence).filter(counts);
    return (this.compiled = new Track(steps.length ? steps : [new Wait(0)]));
  }

  override get steps(): readonly ActionCore[] {
    return this.track.steps as readonly ActionCore[];
  }

  spawn(scope: Scope): Run {
    return new TrackRun(this, scope);
  }

  reversed(mirror: Mirror): ActionCore {
    return new Sequence(this.steps.map(mirror).reverse());
  }

  withSteps(steps: readonly ActionCore[]): ActionCore {
    return new Sequence(steps);
  }
}

/**
 * Plays actions one after another. If one ends within a tick, the next gets the rest of that tick.
 *
 * @example
 * const stage = new Stage();
 * const coin = { y: 0, alpha: 1 };
 * stage.play(coin, sequence(to({ y: -40 }, 0.5), to({ alpha: 0 }, 1)));
 * stage.advance(1);
 * console.log(coin); // { y: -40, alpha: 0.5 }
 */
export function sequence<Target = unknown>(...actions: Action<NoInfer<Target>>[]): Action<Target>;
/** Plays an array of actions one after another. */
export function sequence<Target = unknown>(
  actions: readonly Action<NoInfer<Target>>[],
): Action<Target>;
/** Plays actions one after another. The target needs the properties of them all. */
export function sequence<All extends readonly Action<never>[]>(
  ...actions: All
): Action<TargetOfAll<All>>;
/** Plays an array of actions one after another. The target needs the properties of them all. */
export function sequence<All extends readonly Action<never>[]>(
  actions: All,
): Action<TargetOfAll<All>>;
export function sequence(...actions: readonly unknown[]): Action {
  return new Sequence(asActions('sequence', actions));
}

export const sequenceFormat: ActionFormat<Sequence, TrackState> = {
  describe: ({ steps }) => ({ actions: steps }),
  make: ({ actions }) => sequence(readList('sequence(): actions', actions) as Action[]),
  writePlace: writeTrackPlace,
  readPlace: readTrackPlace,
};
