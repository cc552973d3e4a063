import type { Description } from '../description.js';
import { easeInPlace } from '../easing/curves.js';
import { checkNumber, fail } from '../errors.js';
import { loadNumber, register, storeNumber } from '../runtime/access.js';
import type { Scope } from '../runtime/context.js';
import { Leaf, type Phase } from '../runtime/leaf.js';
import { SEEK } from '../runtime/modes.js';
import type { Property, Rider } from '../runtime/property.js';
import type { Run } from '../runtime/run.js';
import { Blend, type Mixing } from './blend.js';
import type { Form } from './form.js';
import { PropertyAction } from './property-action.js';

export class By extends PropertyAction {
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

/** One property of a `by`. */
export class Share implements Rider, Mixing<number> {
  readonly animation: object;
  readonly from = 0;
  /** The whole amount. */
  readonly goal: number;
  readonly blend: Blend | undefined;
  eased = 0;
  /** The part of the amount that has been added so far. */
  added = 0;
  /** What the property would hold without `added`. */
  base = 0;
  /** Set while it rides. */
  property: Property | undefined = undefined;

  constructor(animation: object, amount: number | Blend) {
    this.animation = animation;
    this.blend = amount instanceof Blend ? amount : undefined;
    this.goal = amount instanceof Blend ? (amount.goal as number) : amount;
  }

  /** How much of the amount is due at `eased`. */
  portion(): number {
    return this.blend ? (this.blend.mix(this, 0) as number) : this.goal * this.eased;
  }
}

/** Adds, on each tick, only what has changed since the last: so it stacks with anything. */
export class ByRun extends Leaf<ByState> {
  readonly action: PropertyAction;
  protected shares: Share[] = [];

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
    return new Share(scope.animation, amount);
  }

  protected leave(forward: boolean): void {
    register[0] = forward ? 1 : 0;
    this.advance();
    this.detach(false);
    // Passes that add the same must end in the same state, or a loop could not remember them all.
    for (const share of this.shares) share.base = 0;
  }

  override settle(): boolean {
    return this.phase === 'running';
  }

  override render(): void {
    if (this.phase !== 'running' || this.length === 0) return;
    register[0] = this.elapsed() / this.length;
    this.advance();
  }

  /** Goes to the progress in the register. */
  private advance(): void {
    const { shares } = this;
    const { easing, backwards } = this.action.form;
    if (backwards) register[0] = 1 - register[0]!;
    easeInPlace(easing, register);
    const eased = register[0]!;
    for (let index = 0; index < shares.length && this.phase === 'running'; index++) {
      const share = shares[index]!;
      share.eased = 1;
      const whole = backwards ? share.portion() : 0;
      share.eased = eased;
      register[0] = share.portion() - whole;
      this.addUpTo(share, index);
    }
  }

  /** Makes the total in the register what the share has added. */
  protected addUpTo(share: Share, index: number): void {
    const total = register[0]!;
    const { added } = share;
    if (total === added) return;
    const property = share.property!;
    this.fetch(property, index);
    // While nothing else writes, it starts from the same base, and so ends exactly on base + amount.
    if (register[0] !== share.base + added) share.base = register[0]! - added;
    share.added = total;
    register[0] = share.base + total;
    this.store(property, index);
    if (property.hasCarrier) property.carry(share, total - added);
  }

  /** Reads a property into the register. */
  protected fetch({ holder, key, site }: Property, index: number): void {
    loadNumber(holder, key, site);
    if (!Number.isFinite(register[0])) register[0] = this.action.form.readAt(index, holder);
  }

  /** Writes the register to a property. */
  protected store({ holder, key, site }: Property, index: number): void {
    if (!Number.isFinite(register[0])) checkNumber(this.action.form.labelAt(index), register[0]);
    storeNumber(holder, key, site);
  }

  override attach(): void {
    if (this.phase !== 'running') return;
    const { form } = this.action;
    const { animation, target } = this.scope;
    const holders = form.keys.map((_, index) => form.holderAt(index, target));
    if (this.phase !== 'running') return;
    this.shares.forEach((share, index) => {
      share.property = animation.stage.claims.property(holders[index]!, form.keys[index]!);
      share.property.addRider(share);
    });
  }

  override detach(_ending: boolean): void {
    for (const share of this.shares) {
      share.property?.removeRider(share);
      share.property = undefined;
    }
    this.phase = 'ended';
  }

  save(): ByState {
    const shares = this.shares.map(({ blend, goal, added, base }) => ({
      amount: blend ?? goal,
      added,
      base,
    }));
    return { phase: this.phase, shares };
  }

  load({ phase, shares }: ByState): void {
    this.phase = phase;
    this.shares = shares.map(({ amount, added, base }) =>
      Object.assign(new Share(this.scope.animation, amount), { added, base }),
    );
  }
}
