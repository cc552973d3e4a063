import type { AnimationCore } from '../../stage/animation-core.js';
import type { StageCore } from '../../stage/stage-core.js';
import type { Cause } from '../entry.js';
import type { AnimationSpans } from './animation-spans.js';

const GAME: Cause = { what: 'game code' };
export const RELEASE: Cause = { what: 'release()' };
export const RECYCLE: Cause = { what: 'recycle()' };
export const FINISH: Cause = { what: 'finish()' };
export const DISPOSE: Cause = { what: 'dispose()' };

/** Knows which of the user's callbacks is running, since that is the cause of what happens. */
export class Causes {
  /** The events whose listeners are running, and calls of `recycle`, innermost last. */
  private readonly entered: { cause: Cause; acting: AnimationCore | undefined }[] = [];
  private readonly stage: StageCore;
  private readonly spans: AnimationSpans;

  constructor(stage: StageCore, spans: AnimationSpans) {
    this.stage = stage;
    this.spans = spans;
  }

  get acting(): AnimationCore | undefined {
    return this.stage.acting.animation as AnimationCore | undefined;
  }

  enter(cause: Cause): void {
    this.entered.push({ cause, acting: this.acting });
  }

  exit(): void {
    this.entered.pop();
  }

  innermost(): Cause {
    const { acting } = this;
    const newest = this.entered.at(-1);
    if (newest && newest.acting === acting) return newest.cause;
    const span = acting && this.spans.find(acting);
    return span ? { track: span.track, what: span.name } : GAME;
  }
}
