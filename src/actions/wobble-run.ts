import type { Description } from '../description.js';
import { register } from '../runtime/access.js';
import type { Scope } from '../runtime/context.js';
import type { Rest } from '../runtime/property.js';
import type { Run } from '../runtime/run.js';
import type { Blend } from './blend.js';
import { ByRun, type ByState } from './by-run.js';
import type { Form } from './form.js';
import { Loan } from './loan.js';
import { PropertyAction } from './property-action.js';
import type { Share } from './share.js';

/** An offset that is lent to a property, and taken back however the step ends. */
export class Wobble extends PropertyAction {
  override get adds(): boolean {
    return true;
  }

  spawn(scope: Scope): Run {
    return new WobbleRun(this, scope);
  }

  protected reformed(form: Form, shorthand: Description): PropertyAction {
    return new Wobble(form, this.length, this.values, shorthand);
  }
}

export interface WobbleState extends ByState {
  readonly rests: readonly (Readonly<Rest> | undefined)[];
}

class WobbleRun extends ByRun {
  /** What was loaded, until `attach` gives it to the properties. */
  private loadedRests: WobbleState['rests'] = [];

  protected override createShare(index: number, amount: number | Blend): Share {
    return new Loan(this, index, amount);
  }

  override attach(): void {
    super.attach();
    this.loadedRests.forEach((rest, index) => {
      const { property } = this.shares[index]!;
      if (property && rest) property.rest = { ...rest };
    });
    this.loadedRests = [];
  }

  override detach(ending: boolean): void {
    if (ending) this.takeBackLoans();
    super.detach(ending);
  }

  override takeBackLoans(): void {
    const { animation, target } = this.scope;
    const { stage } = animation;
    this.leaveLane();
    if (this.phase === 'running' && !stage.isReleased(target)) stage.isolate(() => this.takeBack());
  }

  private takeBack(): void {
    for (const share of this.shares) {
      register[0] = 0;
      if (share.property) share.addUpTo();
    }
  }

  /** All the wobbles on a property share its rest value. */
  override get sharesState(): boolean {
    return this.phase === 'running';
  }

  override save(): WobbleState {
    const state = super.save();
    const rests = this.shares.map(({ property }, index) =>
      property ? property.rest && { ...property.rest } : this.loadedRests[index],
    );
    return { ...state, rests };
  }

  override load(state: WobbleState): void {
    super.load(state);
    this.loadedRests = state.rests;
  }
}
