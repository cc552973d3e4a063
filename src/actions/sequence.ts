import { Chain, type Past } from '../timeline/chain.js';
import type { Run, Scope } from '../timeline/run.js';
import { type Action, Composite, type Step, type TargetOfAll, asSteps, flatten } from './action.js';
import { Wait } from './wait.js';

/** An empty wait is left out, or it would keep the step after it from opening the action. */
const counts = (step: Step): boolean => step.length > 0 || !(step instanceof Wait);

export class Sequence extends Composite {
  private layout: readonly Step[] | undefined = undefined;
  private tails: number[] | undefined = undefined;

  constructor(children: readonly Step[]) {
    const length = children.reduce((sum, child) => sum + child.length, 0);
    super(length, children, Sequence);
  }

  /** Laid out on first use, so that building a long sequence pair by pair takes linear time. */
  override get steps(): readonly Step[] {
    if (this.layout) return this.layout;
    const { children } = this;
    const isFlat = children.every((step) => counts(step) && !(step instanceof Sequence));
    const steps = isFlat ? children : flatten(this).filter(counts);
    return (this.layout = steps.length ? steps : [new Wait(0)]);
  }

  /** Summed from the end, because an endless step leaves nothing to subtract from. */
  lengthAfter(index: number): number {
    const { steps } = this;
    if (index === steps.length - 1) return 0;
    let sum = 0;
    this.tails ??= [...steps].reverse().map(({ length }) => (sum += length));
    return this.tails[steps.length - 2 - index]!;
  }

  spawn(scope: Scope): Run {
    return new SequenceRun(this, scope);
  }
}

class SequenceRun extends Chain<Sequence> {
  /** The action's, kept here to save a cache miss at each step. */
  private readonly steps: readonly Step[];

  constructor(action: Sequence, scope: Scope) {
    super(action, scope, action.steps[0]!);
    this.steps = action.steps;
  }

  protected stepAt(index: number): Step | undefined {
    const { steps } = this;
    return index < steps.length ? steps[index] : undefined;
  }

  /** If it is the body of a loop that has settled down, the past of a whole pass. */
  private get usualPast(): Past | undefined {
    return (this.scope as { usualPast?: Past }).usualPast;
  }

  protected override remember(): void {
    if (!this.usualPast) super.remember();
  }

  protected override recall(): Past | undefined {
    let past = this.usualPast;
    if (!past) return this.past;
    for (let step = this.steps.length - 1; step > this.index; step--) past = past!.earlier;
    return past;
  }

  protected remaining(): number {
    return this.action.lengthAfter(this.index);
  }
}

/** Plays actions one after another. Time left over from one goes to the next. */
export function sequence<Target = unknown>(...actions: Action<NoInfer<Target>>[]): Action<Target>;
export function sequence<Target = unknown>(
  actions: readonly Action<NoInfer<Target>>[],
): Action<Target>;
export function sequence<All extends readonly Action<never>[]>(
  ...actions: All
): Action<TargetOfAll<All>>;
export function sequence<All extends readonly Action<never>[]>(
  actions: All,
): Action<TargetOfAll<All>>;
export function sequence(...actions: readonly unknown[]): Action {
  return new Sequence(asSteps('sequence', actions));
}
