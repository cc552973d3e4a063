import { toUnits } from '../time.js';
import { Run, type Scope } from '../timeline/run.js';
import { type Action, Step } from './action.js';

export class Wait extends Step {
  spawn(scope: Scope): Run {
    return new Run(this, scope);
  }
}

/** Does nothing for `duration` seconds, and costs nothing meanwhile. */
export function wait(duration: number): Action {
  return new Wait(toUnits('wait(): duration', duration));
}
