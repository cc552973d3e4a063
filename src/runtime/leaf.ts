import type { Scope } from './context.js';
import { FIRST_BEGINNING, endKey } from './keys.js';
import type { Mode } from './modes.js';
import { Run } from './run.js';
import type { Undone } from './undone.js';

/** A run that has been cut short is `ended` too, which is how it notices a cancel from a callback. */
export type Phase = 'waiting' | 'running' | 'ended';

export function keyAhead(phase: Phase, length: number): number {
  if (phase === 'ended') return Infinity;
  if (length === 0) return 0;
  return phase === 'running' ? endKey(length) : FIRST_BEGINNING;
}

export function keyBehind(phase: Phase, length: number): number {
  if (phase === 'waiting') return -Infinity;
  if (length === 0) return 0;
  return phase === 'running' ? FIRST_BEGINNING : endKey(length);
}

/** A run with two marks: where it begins and where it ends. At zero length, both are instants. */
export abstract class Leaf<State> extends Run<State> {
  length: number;
  phase: Phase;

  // Written out here and in other hot classes: the implicit one spreads `arguments`, which is slow.
  constructor(scope: Scope, length: number) {
    super(scope);
    this.length = length;
    this.phase = 'waiting';
  }

  override get ahead(): number {
    return keyAhead(this.phase, this.length);
  }

  override get behind(): number {
    return keyBehind(this.phase, this.length);
  }

  override cross(forward: boolean, mode: Mode): Undone {
    if (this.phase === 'running') {
      this.leave(forward, mode);
      this.phase = forward ? 'ended' : 'waiting';
    } else this.enter(forward, mode);
    return undefined;
  }

  /** Comes in at the beginning or, backwards, at the end. Sets the phase to `running`. */
  protected abstract enter(forward: boolean, mode: Mode): void;

  protected abstract leave(forward: boolean, mode: Mode): void;

  /** Units since its beginning. Outside its length only where an `ease` overshoots. */
  elapsed(): number {
    const { scope } = this;
    return scope.localTime(scope.animation.now);
  }

  override detach(_ending: boolean): void {
    this.phase = 'ended';
  }
}
