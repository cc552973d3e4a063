import { checkFunction, checkString } from '../errors.js';
import { Leaf, RUNNING } from '../timeline/leaf.js';
import { FIRE, type Mode, type Run, SYNC, type Scope } from '../timeline/run.js';
import { type Action, Step } from './action.js';

/** An instant that reaches out to the game. Seeking passes it in silence. */
abstract class Cue extends Step {
  spawn(scope: Scope): Run {
    return new CueRun(this, scope);
  }

  abstract fire(scope: Scope): void;
}

/** Values come up to the instant on one mark and it fires on the next, so a cancel can part them. */
class CueRun extends Leaf<Cue> {
  protected enter(_forward: boolean, mode: Mode): void {
    this.phase = RUNNING;
    if (mode & FIRE) this.scope.sync(SYNC | FIRE);
  }

  protected leave(_forward: boolean, mode: Mode): void {
    if (mode & FIRE) this.action.fire(this.scope);
  }
}

export class Call extends Cue {
  readonly callback: (target: never) => void;

  constructor(callback: (target: never) => void) {
    super(0);
    this.callback = callback;
  }

  fire({ host, target }: Scope): void {
    const { callback } = this;
    host.world.observer?.('call', host, callback);
    callback(target as never);
  }

  override gatherChecks(): boolean {
    return false;
  }
}

export class Emit extends Cue {
  readonly name: string;
  readonly data: unknown;

  constructor(name: string, data: unknown) {
    super(0);
    this.name = name;
    this.data = data;
  }

  fire({ host, target }: Scope): void {
    host.world.emit(this.name, this.data, target);
  }
}

/** Calls a function with the target, which holds this animation's values as of that instant. */
export function call<Target = unknown>(callback: (target: Target) => void): Action<Target> {
  return new Call(checkFunction('call(): callback', callback));
}

/** Sends an event to `stage.on(name, …)`. Unlike a `call` it is plain data, so it can be saved. */
export function emit(name: string, data?: unknown): Action {
  return new Emit(checkString('emit(): name', name), data);
}
