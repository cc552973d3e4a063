import type { StageCore } from '../../stage/stage-core.js';

/** How far a layer moved in the latest tick. It is only for drawing in between, and is never saved. */
export class LastTick {
  age = 0;
  /** Of the newest voice, as are the weights. */
  time = 0;
  readonly weights: number[] = [];
  private frame: number | undefined = undefined;
  private readonly stage: StageCore;

  constructor(stage: StageCore) {
    this.stage = stage;
  }

  /** False if the layer stood still in that tick, or has been sought since. */
  get isLatest(): boolean {
    return this.frame === this.stage.frame;
  }

  /** Comes before adding to it. */
  open(): void {
    const { stage } = this;
    if (stage.isTicking && this.isLatest) return;
    this.frame = stage.isTicking ? stage.frame : undefined;
    this.age = 0;
    this.forgetVoice();
  }

  forgetVoice(): void {
    const { weights } = this;
    this.time = 0;
    for (let index = 0; index < weights.length; index++) weights[index] = 0;
  }

  forget(): void {
    this.frame = undefined;
  }
}
