import { checkObject } from '../errors.js';
import { type Mode, type Opening, Run, type Scope } from '../timeline/run.js';
import { Wrapper } from '../timeline/wrapper.js';
import { type Action, Composite, type Step, asStep } from './action.js';
import { Sequence } from './sequence.js';
import { Wait } from './wait.js';

export class WithTarget extends Composite {
  readonly target: object;
  /** Set on one of a `stagger`'s parts, which stands alone: when it starts, in units. */
  readonly delay: number | undefined;

  constructor(body: Step, target: object, delay: number | undefined) {
    super(body.length + (delay ?? 0), [body]);
    this.target = target;
    this.delay = delay;
  }

  spawn(scope: Scope): Run {
    return new WithTargetRun(this, scope, this.children[0]!, this.target);
  }

  override check(_target: object, first: boolean): void {
    super.check(this.target, first);
  }

  override gatherChecks(checks: Map<unknown, Step>): boolean {
    checks.set(this, this);
    return super.gatherChecks(new Map());
  }

  override reversed(reverse: (step: Step) => Step): Step {
    const { delay } = this;
    const part = new WithTarget(reverse(this.children[0]!), this.target, delay && 0);
    return delay ? new Sequence([part, new Wait(delay)]) : part;
  }
}

class WithTargetRun extends Wrapper<WithTarget> {
  private readonly delay = this.action.delay ?? 0;
  private dropped = false;

  constructor(action: WithTarget, scope: Scope, body: Step, target: object) {
    super(action, scope, body, target);
    this.host.world.observer?.('target', target);
  }

  override get length(): number {
    return this.delay + this.inner.length;
  }

  override get ahead(): number {
    return this.delay + this.inner.ahead;
  }

  override get behind(): number {
    return this.delay + this.inner.behind;
  }

  override innerTime(hostTime: number): number {
    return this.scope.innerTime(hostTime) - this.delay;
  }

  /** If each of a stagger's n parts synced all the others, it would take n² writes. */
  override sync(mode: Mode): void {
    if (this.action.delay === undefined) super.sync(mode);
    else this.render(mode);
  }

  /** False once the target is destroyed. The body is then a wait, and the rest plays on. */
  private isAlive(): boolean {
    if (!this.host.world.released?.has(this.target)) return true;
    if (!this.dropped) {
      this.dropped = true;
      const { inner } = this;
      this.inner = new Remains(inner);
      inner.visit((run) => run.detach(true));
      inner.visit((run) => run.cleanUp('cancelled'));
    }
    return false;
  }

  override open(why: Opening): void {
    if (this.isAlive()) super.open(why === 'play' && this.delay ? 'delayed' : why);
  }

  override cross(forward: boolean, mode: Mode): void {
    this.isAlive();
    super.cross(forward, mode);
  }

  override settle(): boolean {
    this.host.world.borrowers.add(this.host);
    return this.isAlive() && super.settle();
  }

  override render(mode: Mode): void {
    if (this.isAlive()) super.render(mode);
  }

  override load(state: unknown): void {
    if (!this.host.world.released?.has(this.target)) super.load(state);
  }
}

/** A wait in place of a dropped run. It keeps the two keys that outer runs may have cached. */
class Remains extends Run {
  private keyAhead: number;
  private keyBehind: number;

  constructor(run: Run) {
    super(new Wait(run.length), run.scope);
    this.keyAhead = run.ahead;
    this.keyBehind = run.behind;
  }

  override get ahead(): number {
    return this.keyAhead;
  }

  override get behind(): number {
    return this.keyBehind;
  }

  override cross(forward: boolean): void {
    if (forward) this.keyAhead = Infinity;
    else this.keyBehind = -Infinity;
  }
}

/** Plays part of an action on another object. */
export function withTarget<Other extends object>(
  other: Other,
  action: Action<NoInfer<Other>>,
): Action {
  checkObject('withTarget(): target', other);
  return new WithTarget(asStep('withTarget(): action', action), other, undefined);
}
