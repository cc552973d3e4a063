import type { Description } from '../description.js';
import { easeInPlace } from '../easing/curves.js';
import { checkNumber, fail } from '../errors.js';
import { register } from '../runtime/access.js';
import type { LaneName, Scope } from '../runtime/context.js';
import type { Line } from '../runtime/group-lines.js';
import type { Applicant } from '../runtime/lanes.js';
import { Leaf, type Phase } from '../runtime/leaf.js';
import { type Mode, SEEK } from '../runtime/modes.js';
import { turnLineOf } from '../runtime/line.js';
import type { Run } from '../runtime/run.js';
import { Blend } from './blend.js';
import type { Form } from './form.js';
import { PropertyAction } from './property-action.js';
import { scaled } from './scaled.js';
import { Share, type ShareRun } from './share.js';
import { TurnRow } from './turn-row.js';

export class By extends PropertyAction {
  override get adds(): boolean {
    return true;
  }

  spawn(scope: Scope): Run {
    return new ByRun(this, scope);
  }

  protected reformed(form: Form, shorthand: Description): PropertyAction {
    return new By(form, this.length, this.values, shorthand);
  }
}

export interface ShareState {
  readonly amount: number | Blend;
  readonly added: number;
  readonly base: number;
}

export interface ByState {
  readonly phase: Phase;
  /** Empty until it has begun. */
  readonly shares: readonly ShareState[];
}

const isAlone = (share: Share): boolean => share.isAlone;

/** Adds, on each tick, only what has changed since the last: so it stacks with anything. */
export class ByRun extends Leaf<ByState> implements ShareRun, Applicant {
  readonly action: PropertyAction;
  protected shares: Share[] = [];
  /** Set while it is on the turn lane. */
  private rows: readonly TurnRow[] | undefined = undefined;

  constructor(action: PropertyAction, scope: Scope) {
    super(scope, action.length);
    this.action = action;
  }

  protected enter(forward: boolean): void {
    const { phase } = this;
    if (forward) this.shares = this.action.values.map((given, index) => this.shareOf(given, index));
    // A function of the target may have cancelled the animation.
    if (this.phase !== phase) return;
    this.phase = 'running';
    this.attach();
  }

  private shareOf(given: unknown, index: number): Share {
    const { action, scope } = this;
    if (typeof given === 'function') scope.catchUp(SEEK);
    const amount = action.resolve(given, scope.target, index);
    if (amount instanceof Blend && typeof amount.goal !== 'number') {
      fail(`${action.form.labelAt(index)}: use this value with to().`);
    }
    return this.createShare(index, scope.animation.isMirrored ? this.faced(amount, index) : amount);
  }

  private faced(amount: number | Blend, index: number): number | Blend {
    const { form } = this.action;
    if (form.kind !== 'by' || form.keys[index] !== 'x' || form.paths[index]!.length) return amount;
    const { facing = 1 } = this.scope.animation.target as { facing?: unknown };
    return facing === 1 ? amount : scaled(amount, checkNumber("The target's facing", facing));
  }

  protected createShare(index: number, amount: number | Blend): Share {
    return new Share(this, index, amount);
  }

  protected leave(forward: boolean): void {
    this.leaveLane();
    register[0] = forward ? 1 : 0;
    this.advance();
    this.detach(false);
    for (const share of this.shares) share.forgetBase();
  }

  override settle(): boolean {
    if (this.phase !== 'running') return false;
    if (!this.isOnLane && !this.findLine()) return true;
    this.scope.animation.stage.lanes.apply(this);
    return false;
  }

  /** Undefined if it cannot go on the turn lane. */
  private findLine(): Line | undefined {
    if (this.action.form.backwards || !this.shares.every(isAlone)) return undefined;
    return turnLineOf(this.scope, this.length);
  }

  enterTurnLane(): void {
    const line = this.phase === 'running' && !this.isOnLane && this.findLine();
    if (line) this.rows = TurnRow.cover(this.scope, this.action.form, line, this.shares);
  }

  private get isOnLane(): boolean {
    return this.rows !== undefined;
  }

  override leaveLane(): LaneName | undefined {
    if (!this.rows) return undefined;
    for (const row of this.rows) row.remove();
    this.rows = undefined;
    return 'turn';
  }

  leaveTurnLane(): void {
    this.leaveLane();
  }

  noteCompany(): void {
    const { animation } = this.scope;
    if (this.leaveLane()) animation.wakeOffLane(this, 'turn');
    else if (this.phase === 'running' && animation.isAdvancing) animation.wake();
  }

  catchUp(): void {
    if (this.leaveLane()) this.scope.animation.wake();
    this.render(SEEK, true);
  }

  override get sharesState(): boolean {
    return this.isOnLane;
  }

  override render(_mode: Mode, isCatchUp: boolean): void {
    if (this.phase !== 'running' || this.length === 0 || (this.isOnLane && !isCatchUp)) return;
    this.leaveLane();
    register[0] = this.elapsed() / this.length;
    this.advance();
  }

  /** Goes to the progress in the register. */
  private advance(): void {
    const { shares } = this;
    const { easing, backwards, kind } = this.action.form;
    const isSkipped = this.scope.animation.skipsTo !== undefined && kind === 'by';
    if (backwards) register[0] = 1 - register[0]!;
    easeInPlace(easing, register);
    const eased = register[0]!;
    for (let index = 0; index < shares.length && this.phase === 'running'; index++) {
      const share = shares[index]!;
      share.eased = 1;
      const whole = backwards ? share.portion() : 0;
      share.eased = eased;
      register[0] = share.portion() - whole;
      if (isSkipped) share.added = register[0];
      else share.addUpTo();
    }
  }

  override attach(): void {
    if (this.phase !== 'running') return;
    const { form } = this.action;
    const { animation, target } = this.scope;
    const holders = form.keys.map((_, index) => form.holderAt(index, target));
    if (this.phase !== 'running') return;
    const { claims } = animation.stage;
    this.shares.forEach((share, index) =>
      share.join(claims.property(holders[index]!, form.keys[index]!)),
    );
  }

  override detach(_ending: boolean): void {
    this.leaveLane();
    this.phase = 'ended';
    for (const share of this.shares) share.leave();
  }

  save(): ByState {
    if (this.rows) for (const row of this.rows) row.copyBack();
    const shares = this.shares.map(({ blend, goal, added, base }) => ({
      amount: blend ?? goal,
      added,
      base,
    }));
    return { phase: this.phase, shares };
  }

  load({ phase, shares }: ByState): void {
    this.phase = phase;
    this.shares = shares.map(({ amount, added, base }, index) =>
      Object.assign(this.createShare(index, amount), { added, base }),
    );
  }
}
