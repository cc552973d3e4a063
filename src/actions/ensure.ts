import { checkFunction } from '../errors.js';
import { ENDED, RUNNING, WAITING } from '../timeline/leaf.js';
import type { Mode, Opening, Outcome, Owed, Run, Scope } from '../timeline/run.js';
import { FIRE, RETRACE, SYNC, UNDO } from '../timeline/run.js';
import { Wrapper } from '../timeline/wrapper.js';
import { type Action, Composite, type Step, asStep } from './action.js';

export class Ensure extends Composite {
  readonly cleanup: Owed['cleanup'];

  constructor(body: Step, cleanup: Owed['cleanup']) {
    super(body.length, [body]);
    this.cleanup = cleanup;
  }

  spawn(scope: Scope): Run {
    return new EnsureRun(this, scope, this.children[0]!);
  }

  override reversed(reverse: (step: Step) => Step): Step {
    return new Ensure(reverse(this.children[0]!), this.cleanup);
  }
}

/** Adds an instant at each end of its body: one arms the cleanup, the other runs it. */
class EnsureRun extends Wrapper<Ensure> {
  private phase: number = WAITING;
  private armed = false;

  override get length(): number {
    return this.inner.length;
  }

  override get ahead(): number {
    if (this.phase === RUNNING) return Math.min(this.inner.ahead, this.length);
    return this.phase === WAITING ? 0 : Infinity;
  }

  override get behind(): number {
    if (this.phase === RUNNING) return Math.max(this.inner.behind, 0);
    return this.phase === ENDED ? this.length : -Infinity;
  }

  override open(why: Opening): void {
    if (why === 'play') this.arm(0);
    super.open(why);
  }

  override cross(forward: boolean, mode: Mode): void {
    const { inner } = this;
    if (this.phase !== RUNNING) {
      this.phase = RUNNING;
      this.arm(forward ? mode : UNDO);
    } else if (forward ? inner.ahead < Infinity : inner.behind > -Infinity) {
      inner.cross(forward, mode);
    } else {
      this.phase = forward ? ENDED : WAITING;
      if (!this.armed) return;
      if (mode & FIRE) {
        this.sync(SYNC);
        this.cleanUp('finished');
      } else {
        // A seek calls nothing. The cleanup waits for this step to resume, or for the end.
        const { rewinds } = this.host;
        rewinds.owed = [...rewinds.owed, { target: this.target, cleanup: this.action.cleanup }];
        this.armed = false;
      }
    }
  }

  /** Only on the first arrival, so that going over the same ground never cleans up twice. */
  private arm(mode: Mode): void {
    if (this.armed) return;
    const { host, target } = this;
    const { rewinds } = host;
    const debt = rewinds.owed.find((o) => o.cleanup === this.action.cleanup && o.target === target);
    if (debt) rewinds.owed = rewinds.owed.filter((other) => other !== debt);
    this.armed = !!debt || (!(mode & (UNDO | RETRACE)) && host.hostTime() > rewinds.furthest);
  }

  override cleanUp(outcome: Outcome): void {
    if (!this.armed) return;
    this.armed = false;
    const { cleanup } = this.action;
    this.host.world.isolate(() => cleanup(this.target, outcome));
  }

  override save(): unknown {
    return [this.phase, this.armed, this.inner.save()];
  }

  override load(state: unknown): void {
    let inner;
    [this.phase, this.armed, inner] = state as [number, boolean, unknown];
    this.inner.load(inner);
  }
}

/** Once the action's start is reached, `cleanup` runs exactly once, however the action ends. */
export function ensure<Target>(
  action: Action<NoInfer<Target>>,
  cleanup: (target: Target, outcome: Outcome) => void,
): Action<Target>;
export function ensure<Target>(
  action: Action<Target>,
  cleanup: (target: Target, outcome: Outcome) => void,
): Action<Target>;
export function ensure(action: Action<never>, cleanup: Owed['cleanup']): Action {
  checkFunction('ensure(): cleanup', cleanup);
  return new Ensure(asStep('ensure(): action', action), cleanup);
}
