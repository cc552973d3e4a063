import { UNITS_PER_SECOND } from '../time.js';
import type { Outcome } from './context.js';
import { Leaf, type Phase } from './leaf.js';
import { type Mode, SEEK } from './modes.js';
import { GameValue } from './state.js';

export interface SampledState {
  readonly phase: Phase;
  readonly started: boolean;
  readonly lastProgress: number | undefined;
  readonly data: GameValue;
}

/** A leaf that other code plays: it is started, told its progress on each tick, and stopped. */
export abstract class SampledRun<Data> extends Leaf<SampledState> {
  /** What `start` returned. */
  protected data: Data | undefined = undefined;
  protected lastProgress: number | undefined = undefined;
  /** `start` has run and `stop` has not. Seeking back into an ended step runs neither. */
  private started = false;

  protected abstract start(): Data;

  /** `progress` is 0 to 1, or seconds if the run is endless. */
  protected abstract update(progress: number, mode: Mode, cause: UpdateCause): void;

  protected abstract stop(outcome: Outcome): void;

  protected enter(forward: boolean): void {
    const { phase } = this;
    this.lastProgress = undefined;
    if (forward) this.scope.catchUp(SEEK);
    if (this.phase !== phase) return;
    this.phase = 'running';
    if (!forward) return;
    this.data = this.start();
    this.started = true;
    if (this.phase !== 'running') this.cleanUp('cancelled');
  }

  protected leave(forward: boolean, mode: Mode): void {
    this.update(forward ? 1 : 0, mode, 'leaving');
    this.cleanUp(forward ? 'finished' : 'cancelled');
  }

  override settle(): boolean {
    return this.phase === 'running';
  }

  override render(mode: Mode, isCatchUp: boolean): void {
    const { length } = this;
    if (this.phase !== 'running' || length === 0) return;
    const progress = this.elapsed() / (length < Infinity ? length : UNITS_PER_SECOND);
    this.update(progress, mode, isCatchUp ? 'catchUp' : 'render');
  }

  override cleanUp(outcome: Outcome): void {
    if (!this.started) return;
    this.started = false;
    this.scope.animation.stage.isolate(() => this.stop(outcome));
  }

  save(): SampledState {
    const { phase, started, lastProgress, data } = this;
    return { phase, started, lastProgress, data: new GameValue(data) };
  }

  load(state: SampledState): void {
    this.phase = state.phase;
    this.started = state.started;
    this.lastProgress = state.lastProgress;
    this.data = state.data.value as Data;
  }
}

/** A `render` is news even at the same progress as the last update. The other two are not. */
export type UpdateCause = 'render' | 'catchUp' | 'leaving';
