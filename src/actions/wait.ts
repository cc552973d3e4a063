import type { Scope } from '../runtime/context.js';
import { Run } from '../runtime/run.js';
import { toUnits } from '../time.js';
import { type Action, ActionCore } from './action.js';
import type { ActionFormat } from './format.js';

export class Wait extends ActionCore {
  get kind(): string {
    return 'wait';
  }

  spawn(scope: Scope): Run {
    return new WaitRun(this, scope);
  }

  reversed(): ActionCore {
    return this;
  }
}

/** It has a length and no marks. */
export class WaitRun extends Run<undefined> {
  readonly action: ActionCore;

  constructor(action: ActionCore, scope: Scope) {
    super(scope);
    this.action = action;
  }

  get length(): number {
    return this.action.length;
  }

  save(): undefined {}

  load(): void {}

  override isIn(): boolean {
    return true;
  }
}

/**
 * Does nothing for `duration` seconds, and costs nothing meanwhile.
 *
 * @example
 * const fadeLater = sequence(wait(2), to({ alpha: 0 }, 0.5));
 * console.log(fadeLater.duration); // 2.5
 */
export function wait(duration: number): Action {
  return new Wait(toUnits('wait(): duration', duration));
}

export const waitFormat: ActionFormat<Wait, undefined> = {
  describe: ({ duration }) => ({ duration }),
  // An endless one stands for the part of a target that has been released.
  make: ({ duration }) => (duration === Infinity ? new Wait(Infinity) : wait(duration!)),
  writePlace: () => ({}),
  readPlace: () => undefined,
};
