import type { Form } from '../actions/form.js';
import { Tween, type TweenRun } from '../actions/tween-run.js';
import type { TweenState } from '../actions/tween-state.js';
import type { OwedCleanup } from '../runtime/context.js';
import type { AnimationCore } from '../stage/animation-core.js';
import type { Clock } from '../stage/clock.js';
import { NO_CLEANUPS } from '../stage/extras.js';

const SLAB_NUMBERS = 512;

// Entries take their numbers from a slab until it is full. It is freed with the last of them.
let slab = /* @__PURE__ */ new Float64Array(0);
let used = 0;

/**
 * The entry of a lone plain tween with no options. A game starts thousands of those at once, so it
 * keeps only their numbers, and makes the action and the state when they are asked for.
 */
export class RowEntry {
  readonly animation: AnimationCore;
  readonly clock: Clock;
  readonly target: object;
  isWanted: boolean;
  hash: unknown;
  private readonly isWaiting: boolean;
  private readonly form: Form;
  private readonly length: number;
  private readonly numbers: Float64Array;
  private readonly at: number;

  constructor(animation: AnimationCore, run: TweenRun) {
    this.animation = animation;
    this.clock = animation.clock;
    this.target = animation.target;
    this.isWanted = false;
    this.hash = undefined;
    this.isWaiting = run.phase === 'waiting';
    this.form = run.form;
    this.length = run.length;
    const count = 2 * run.form.keys.length;
    if (used + count > slab.length) {
      slab = new Float64Array(SLAB_NUMBERS);
      used = 0;
    }
    this.numbers = slab;
    this.at = used;
    run.copyRow(slab, used);
    used += count;
  }

  get action(): Tween {
    const goals = this.form.keys.map((_, index) => this.numbers[this.at + 2 * index + 1]);
    return new Tween(this.form, this.length, goals);
  }

  get state(): TweenState {
    if (this.isWaiting) return { phase: 'waiting', starts: undefined, inFull: undefined };
    const starts = this.form.keys.map((_, index) => this.numbers[this.at + 2 * index]!);
    return { phase: 'running', starts, inFull: undefined };
  }

  get options(): undefined {
    return undefined;
  }

  get furthest(): undefined {
    return undefined;
  }

  get owedCleanups(): readonly OwedCleanup[] {
    return NO_CLEANUPS;
  }

  get recycled(): undefined {
    return undefined;
  }

  get unsavable(): undefined {
    return undefined;
  }
}
