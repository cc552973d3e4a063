import type { PlayableAction } from './run.js';

/** A sequence, a repeat, or a repeat of a sequence, compiled to one flat row of steps. */
export class Track {
  readonly steps: readonly PlayableAction[];
  /** How many passes it makes over the steps: 1 for a sequence. */
  readonly times: number;
  /** For each step, the length of those after it. Worked out when first asked for. */
  private tails: number[] | undefined = undefined;

  constructor(steps: readonly PlayableAction[], times: number) {
    this.steps = steps;
    this.times = times;
  }

  /** The length of the rest of a pass. */
  lengthAfter(index: number): number {
    if (index === this.steps.length - 1) return 0;
    return (this.tails ??= this.sumTails())[index]!;
  }

  get passLength(): number {
    return this.steps[0]!.length + this.lengthAfter(0);
  }

  /** From the end, because an endless step leaves nothing to subtract from. */
  private sumTails(): number[] {
    const { steps } = this;
    const tails = steps.map(() => 0);
    for (let index = steps.length - 1; index > 0; index--) {
      tails[index - 1] = tails[index]! + steps[index]!.length;
    }
    return tails;
  }
}

export interface TrackAction extends PlayableAction {
  readonly track: Track;
}
