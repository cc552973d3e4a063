import { Chain } from '../timeline/chain.js';
import type { Run, Scope } from '../timeline/run.js';
import { type Action, Composite, type Step, type TargetOfAll, asSteps, flatten } from './action.js';
import { Wait } from './wait.js';

export class Sequence extends Composite {
  /** For each step, the length of those after it. */
  readonly remaining: number[] = [];
  private layout: Step[] | undefined = undefined;

  constructor(children: readonly Step[]) {
    const length = children.reduce((sum, child) => sum + child.length, 0);
    super(length, children, Sequence);
  }

  /** Laid out on first use, so that building a long sequence pair by pair takes linear time. */
  override get steps(): readonly Step[] {
    if (!this.layout) {
      // An empty wait must not keep the step after it from opening the action.
      const steps = flatten(this).filter((step) => step.length || !(step instanceof Wait));
      this.layout = steps.length ? steps : [new Wait(0)];
      for (let index = this.layout.length, sum = 0; index--; sum += this.layout[index]!.length) {
        this.remaining.push(sum);
      }
      this.remaining.reverse();
    }
    return this.layout;
  }

  spawn(scope: Scope): Run {
    return new SequenceRun(this, scope, this.steps[0]!);
  }
}

class SequenceRun extends Chain<Sequence> {
  protected stepAt(index: number): Step | undefined {
    const { steps } = this.action;
return index < steps.length ? steps[index] : undefined;
  }

  protected remaining(): number {
    return this.action.remaining[this.index]!;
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
