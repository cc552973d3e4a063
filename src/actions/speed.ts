import { checkPositive } from '../errors.js';
import type { Run, Scope } from '../timeline/run.js';
import { Wrapper } from '../timeline/wrapper.js';
import { type Action, Composite, type Step, asStep } from './action.js';

export class Speed extends Composite {
  readonly factor: number;

  constructor(body: Step, factor: number) {
    super(Math.round(body.length / factor), [body]);
    this.factor = factor;
  }

  spawn(scope: Scope): Run {
    return new SpeedRun(this, scope, this.children[0]!);
  }

  override reversed(reverse: (step: Step) => Step): Step {
    return new Speed(reverse(this.children[0]!), this.factor);
  }
}

class SpeedRun extends Wrapper<Speed> {
  override get length(): number {
    return Math.round(this.inner.length / this.action.factor);
  }

  override get ahead(): number {
    return this.outerKey(this.inner.ahead);
  }

  override get behind(): number {
    return this.outerKey(this.inner.behind);
  }

  override get slope(): number {
    return this.scope.slope * this.action.factor;
  }

  override innerTime(hostTime: number): number {
    return this.scope.innerTime(hostTime) * this.action.factor;
  }

  /** Scales a key's time and keeps its quarter. A step squeezed to nothing stays inside the run. */
  private outerKey(key: number): number {
    if (!Number.isFinite(key)) return key;
    const time = Math.round(key);
    return Math.max(0, Math.min(Math.round(time / this.action.factor) + (key - time), this.length));
  }
}

/** Plays an action `factor` times as fast. */
export function speed<Target>(action: Action<Target>, factor: number): Action<Target> {
  return new Speed(asStep('speed(): action', action), checkPositive('speed(): factor', factor));
}
