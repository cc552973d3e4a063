import type { Description } from '../description.js';
import { loadNumber, register } from '../runtime/access.js';
import type { Scope } from '../runtime/context.js';
import type { Rest } from '../runtime/property.js';
import type { Run } from '../runtime/run.js';
import { ByRun, type ByState, type Share } from './by-run.js';
import type { Form } from './form.js';
import { PropertyAction } from './property-action.js';

/** Offsets are multiples of 1/2^30, so that their sums and differences round to nothing. */
const GRID = 0x40000000;

/** An offset that is lent to a property, and taken back however the step ends. */
export class Wobble extends PropertyAction {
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

  /** Adding and subtracting would leave rounding behind, so it starts from the rest value. */
  protected override addUpTo(share: Share, index: number): void {
    const total = Math.round(register[0]! * GRID) / GRID;
    const change = total - share.added;
    if (!change) return;
    const property = share.property!;
    this.fetch(property, index);
    const held = register[0]!;
    const rest = (property.rest ??= { value: held - property.loans, shown: held });
    if (rest.shown !== held) rest.value = held - property.loans;
    share.added = total;
    property.loans += change;
    register[0] = rest.shown = rest.value + property.loans;
    this.store(property, index);
    if (property.hasCarrier) property.carry(share, change);
    if (this.phase !== 'running') return;
    // A setter may keep something other than it was given.
    loadNumber(property.holder, property.key, property.site);
    if (Number.isFinite(register[0])) rest.shown = register[0]!;
  }

  override attach(): void {
    super.attach();
    this.shares.forEach(({ property, added }, index) => {
      const rest = this.loadedRests[index];
      property?.addLender(added);
      if (property && rest) property.rest = { ...rest };
    });
    this.loadedRests = [];
  }

  override detach(ending: boolean): void {
    const { animation, target } = this.scope;
    const { stage } = animation;
    if (ending && this.phase === 'running' && !stage.released?.has(target)) {
      stage.isolate(() => this.takeBack());
    }
    for (const { property, added } of this.shares) property?.removeLender(added);
    super.detach(ending);
  }

  private takeBack(): void {
    this.shares.forEach((share, index) => {
      register[0] = 0;
      if (share.property) this.addUpTo(share, index);
    });
  }

  /** All the wobbles on a property share its rest value. */
  override get sharesState(): boolean {
    return this.phase === 'running';
  }

  override save(): WobbleState {
    const rests = this.shares.map(({ property }, index) =>
      property ? property.rest && { ...property.rest } : this.loadedRests[index],
    );
    return { ...super.save(), rests };
  }

  override load(state: WobbleState): void {
    super.load(state);
    this.loadedRests = state.rests;
  }
}
