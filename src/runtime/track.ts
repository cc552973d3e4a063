import type { PlayableAction } from './run.js';

/** The forms of the last track compiled. Tracks made by one line of code share one list. */
let lastForms: readonly (object | undefined)[] = [];
const MAX_FORMS_SHARED = 64;

/** The steps of a sequence or a repeat, compiled. All the plays of its action share it. */
export class Track {
  readonly steps: readonly PlayableAction[];
  /**
   * The plain tweens among the steps, laid out flat, so that passing to one touches none of its
   * objects. Each has its form here, and `stride` numbers: its length, then its goals.
   */
  readonly forms: readonly (object | undefined)[];
  readonly numbers: readonly number[];
  readonly stride: number;
  /** For each step, the length of those after it. Worked out when first asked for. */
  private tails: number[] | undefined = undefined;
  private knownLastEndless: number | undefined = undefined;

  constructor(steps: readonly PlayableAction[]) {
    this.steps = steps;
    const rows = steps.map((step) => step.inRow);
    const stride = (this.stride =
      1 + rows.reduce((most, row) => Math.max(most, row?.goals.length ?? 0), 0));
    const numbers = new Array<number>(stride > 1 ? steps.length * stride : 1).fill(0.5);
    rows.forEach((row, index) => {
      if (!row) return;
      numbers[index * stride] = steps[index]!.length;
      row.goals.forEach((goal, at) => (numbers[index * stride + 1 + at] = goal));
    });
    this.numbers = numbers;
    const isLikeLast =
      rows.length === lastForms.length &&
      rows.every((row, index) => row?.form === lastForms[index]);
    this.forms = isLikeLast ? lastForms : rows.map((row) => row?.form);
    if (rows.length <= MAX_FORMS_SHARED) lastForms = this.forms;
  }

  /** The length of the rest of a pass. */
  lengthAfter(index: number): number {
    if (index === this.steps.length - 1) return 0;
    return (this.tails ??= this.sumTails())[index]!;
  }

  /** The index of the last endless step, or -1. */
  get lastEndless(): number {
    return (this.knownLastEndless ??= this.steps.findLastIndex((step) => step.isEndless));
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
  /** How many passes it makes over the steps: 1 for a sequence. */
  readonly times: number;
}
