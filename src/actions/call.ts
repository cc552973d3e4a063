import { checkFunction, checkString } from '../errors.js';
import type { Scope } from '../runtime/context.js';
import { Leaf, type Phase } from '../runtime/leaf.js';
import { type Mode, PLAY } from '../runtime/modes.js';
import type { Run } from '../runtime/run.js';
import { GameValue } from '../runtime/state.js';
import { type Action, ActionCore } from './action.js';
import { type ActionFormat, readPhase } from './format.js';

/** An instant that reaches out to the game. Seeking passes it in silence. */
abstract class Cue extends ActionCore {
  spawn(scope: Scope): Run {
    return new CueRun(this, scope);
  }

  reversed(): ActionCore {
    return this;
  }

  abstract fire(scope: Scope): void;
}

/** Values come up to the instant on one mark and it fires on the next, so a cancel can part them. */
class CueRun extends Leaf<Phase> {
  readonly action: Cue;

  constructor(action: Cue, scope: Scope) {
    super(scope, 0);
    this.action = action;
  }

  protected enter(_forward: boolean, mode: Mode): void {
    this.phase = 'running';
    if (mode.fires) this.scope.catchUp(PLAY);
  }

  protected leave(_forward: boolean, mode: Mode): void {
    if (mode.fires) this.action.fire(this.scope);
  }

  save(): Phase {
    return this.phase;
  }

  load(phase: Phase): void {
    this.phase = phase;
  }

  override isIn(phase: Phase): boolean {
    return this.phase === phase;
  }
}

export class Call extends Cue {
  readonly callback: (target: never) => void;

  constructor(callback: (target: never) => void) {
    super(0);
    this.callback = callback;
  }

  get kind(): string {
    return 'call';
  }

  fire({ animation, target }: Scope): void {
    const { callback } = this;
    animation.stage.observer?.called?.(animation, callback);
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

  get kind(): string {
    return 'emit';
  }

  fire({ animation, target }: Scope): void {
    animation.emit(this.name, this.data, target);
  }
}

/**
 * A step that calls a function with the target, and takes no time. The target holds this
 * animation's values as of that instant.
 *
 * @example
 * const stage = new Stage();
 * const report = call((coin: { x: number }) => console.log(coin.x)); // 100
 * stage.play({ x: 0 }, sequence(to({ x: 100 }, 0.5), report));
 * stage.advance(1);
 */
export function call<Target = unknown>(callback: (target: Target) => void): Action<Target> {
  return new Call(checkFunction('call(): callback', callback));
}

/**
 * A step that sends an event to the listeners of `stage.on(name, …)`, and takes no time. Unlike a
 * `call` it is plain data, so it can be saved.
 *
 * @example
 * const stage = new Stage();
 * stage.on('blast', ({ data, frame }) => console.log(data, frame)); // { damage: 8 } 30
 * stage.play({}, sequence(wait(0.5), emit('blast', { damage: 8 })));
 * stage.advance(1);
 */
export function emit(name: string, data?: unknown): Action {
  return new Emit(checkString('emit(): name', name), data);
}

export const callFormat: ActionFormat<Call, Phase> = {
  describe: ({ callback }) => ({ callback }),
  make: undefined,
  writePlace: (_action, phase) => ({ phase }),
  readPlace: (_action, place) => readPhase(place),
};

export const emitFormat: ActionFormat<Emit, Phase> = {
  describe: ({ name, data }) => ({ name, data: data === undefined ? data : new GameValue(data) }),
  make: ({ name, data }) => emit(name!, data),
  writePlace: (_action, phase) => ({ phase }),
  readPlace: (_action, place) => readPhase(place),
};
