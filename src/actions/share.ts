import { checkNumber } from '../errors.js';
import { loadNumber, register, storeNumber } from '../runtime/access.js';
import type { Scope } from '../runtime/context.js';
import type { Formula } from '../runtime/formula.js';
import type { Property, Rider } from '../runtime/property.js';
import { ADDED, ADDED_FORMULA, ADDS, BASE, type Effect, SHOWN } from '../runtime/turn-rows.js';
import { Blend, type Mixing } from './blend.js';
import { fillRow, formulaOf } from './formulas.js';
import type { PropertyAction } from './property-action.js';
import type { Cell } from './turn-row.js';

/** What a share needs of its run. */
export interface ShareRun {
  readonly action: PropertyAction;
  readonly scope: Scope;
  noteCompany(): void;
  /** Adds what is due at the present instant. */
  catchUp(): void;
}

/** One property of a `by`. */
export class Share implements Rider, Mixing<number>, Cell {
  readonly run: ShareRun;
  readonly index: number;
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

  constructor(run: ShareRun, index: number, amount: number | Blend) {
    this.run = run;
    this.index = index;
    this.blend = amount instanceof Blend ? amount : undefined;
    this.goal = amount instanceof Blend ? (amount.goal as number) : amount;
  }

  get animation(): object {
    return this.run.scope.animation;
  }

  /** How much of the amount is due at `eased`. */
  portion(): number {
    return this.blend ? (this.blend.mix(this, 0) as number) : this.goal * this.eased;
  }

  /** Makes the total in the register what it has added. */
  addUpTo(): void {
    const total = register[0]!;
    const { added } = this;
    if (total === added) return;
    const property = this.property!;
    this.fetch(property);
    // While nothing else writes, it starts from the same base, and so ends exactly on base + amount.
    if (register[0] !== this.base + added) this.base = register[0]! - added;
    this.added = total;
    register[0] = this.base + total;
    this.store(property);
    if (property.hasCarrier) property.carry(this, total - added);
  }

  /**
   * Passes that add the same should end in the same state, or a loop could not remember them all.
   * So an ended share keeps its base only if taking the amount away again would not give it.
   */
  forgetBase(): void {
    const { base, added } = this;
    if (base + added - added === base) this.base = 0;
  }

  /** Reads the property into the register. */
  protected fetch({ holder, key, site }: Property): void {
    loadNumber(holder, key, site);
    if (!Number.isFinite(register[0]))
      register[0] = this.run.action.form.readAt(this.index, holder);
  }

  protected store({ holder, key, site }: Property): void {
    if (!Number.isFinite(register[0]))
      checkNumber(this.run.action.form.labelAt(this.index), register[0]);
    storeNumber(holder, key, site);
  }

  join(property: Property): void {
    this.property = property;
    property.addRider(this);
  }

  leave(): void {
    this.property?.removeRider(this);
    this.property = undefined;
  }

  // On the turn lane, which takes it only while nothing else writes its property

  get isAlone(): boolean {
    return this.property!.writerCount === 1;
  }

  noteCompany(): void {
    this.run.noteCompany();
  }

  get effect(): Effect {
    return ADDS;
  }

  get formula(): Formula | undefined {
    return formulaOf(this.blend);
  }

  writeCell(numbers: Float64Array, at: number): void {
    numbers[at + ADDED] = this.added;
    numbers[at + BASE] = this.base;
    numbers[at + SHOWN] = this.base + this.added;
    fillRow(this.blend, this, numbers, at + ADDED_FORMULA);
  }

  readCell(numbers: Float64Array, at: number): void {
    this.added = numbers[at + ADDED]!;
    this.base = numbers[at + BASE]!;
  }
}
