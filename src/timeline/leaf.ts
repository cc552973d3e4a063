import { EDGE, type Mode, type Plan, Run, type Scope } from './run.js';

export const WAITING = 0;
export const RUNNING = 1;
export const ENDED = 2;

/** A run with two marks: where it begins and where it ends. At zero length, both are instants. */
export abstract class Leaf<A extends Plan> extends Run<A> {
  phase: number;

  // Written out here and in other hot classes: the implicit one spreads `arguments`, which is slow.
  constructor(action: A, scope: Scope) {
    super(action, scope);
    this.phase = WAITING;
  }

  override get ahead(): number {
    if (this.phase === ENDED) return Infinity;
    const { length } = this.action;
    return length && (this.phase === RUNNING ? length - EDGE : EDGE);
  }

  override get behind(): number {
    const { length } = this.action;
    if (this.phase === RUNNING) return length && EDGE;
    return this.phase === ENDED ? length && length - EDGE : -Infinity;
  }

  override cross(forward: boolean, mode: Mode): void {
    if (this.phase === RUNNING) {
      this.leave(forward, mode);
      this.phase = forward ? ENDED : WAITING;
    } else this.enter(forward, mode);
  }

  /** Comes in at the beginning or, backwards, at the end. Sets the phase to RUNNING. */
  protected abstract enter(forward: boolean, mode: Mode): void;

  protected abstract leave(forward: boolean, mode: Mode): void;

  /** Units since its beginning. Outside its length only where an `ease` overshoots. */
  elapsed(): number {
    return this.scope.innerTime(this.scope.host.hostTime());
  }

  override detach(_ending: boolean): void {
    this.phase = ENDED;
  }

  override save(): unknown {
    return this.phase;
  }

  override load(state: unknown): void {
    this.phase = state as number;
  }
}
