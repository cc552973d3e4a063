import type { KnownCurve } from '../easing/curves.js';
import { checkNumber } from '../errors.js';
import { loadNumber, register, storeNumber } from '../runtime/access.js';
import type { Scope } from '../runtime/context.js';
import type { Line } from '../runtime/group-lines.js';
import type { Property, Rider } from '../runtime/property.js';
import type { Holder } from '../runtime/sites.js';
import type { Kernel, TurnLane, TurnRowOwner } from '../runtime/turn-lane.js';
import { Blend, type Mixing } from './blend.js';
import { fillRow, formulaOf } from './formulas.js';
import type { PropertyAction } from './property-action.js';

/** What a share needs of its run. */
export interface ShareRun {
  readonly action: PropertyAction;
  readonly scope: Scope;
  noteCompany(): void;
}

// In a row, these follow the numbers of its formula.
export const ADDED = 6;
const BASE = 7;

/** `Share.addUpTo`, for a row. */
const ADD: Kernel = {
  write(lane, row, at) {
    const { numbers } = lane;
    const share = lane.owners[row] as Share;
    lane.formulas[row]!.apply(numbers, at, share);
    const total = register[0]!;
    const added = numbers[at + ADDED]!;
    const holder = lane.holders[row];
    if (total === added || !holder) return;
    const key = lane.keys[row]!;
    const site = lane.siteOf(row);
    fetch(share, holder, key, site);
    if (register[0] !== numbers[at + BASE]! + added) numbers[at + BASE] = register[0]! - added;
    numbers[at + ADDED] = total;
    register[0] = numbers[at + BASE]! + total;
    store(share, holder, key, site);
  },
};

/** Reads a property into the register. It looks at the share only to word an error. */
export function fetch(share: Share, holder: Holder, key: string, site: number): void {
  loadNumber(holder, key, site);
  if (!Number.isFinite(register[0]))
    register[0] = share.run.action.form.readAt(share.index, holder);
}

export function store(share: Share, holder: Holder, key: string, site: number): void {
  if (!Number.isFinite(register[0]))
    checkNumber(share.run.action.form.labelAt(share.index), register[0]);
  storeNumber(holder, key, site);
}

/** One property of a `by`. */
export class Share implements Rider, Mixing<number>, TurnRowOwner {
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
  private turnRow: number | undefined = undefined;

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
    const { holder, key, site } = property;
    fetch(this, holder, key, site);
    // While nothing else writes, it starts from the same base, and so ends exactly on base + amount.
    if (register[0] !== this.base + added) this.base = register[0]! - added;
    this.added = total;
    register[0] = this.base + total;
    store(this, holder, key, site);
    if (property.hasCarrier) property.carry(this, total - added);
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

  get easing(): KnownCurve {
    return this.run.action.form.easing;
  }

  abort(error: unknown): void {
    this.run.scope.animation.abort(error);
  }

  protected get kernel(): Kernel {
    return ADD;
  }

  private get turnLane(): TurnLane {
    return this.run.scope.animation.stage.lanes.turnLane;
  }

  enterTurnLane(line: Line): void {
    const { turnLane, blend } = this;
    const { order } = this.run.scope.animation;
    this.turnRow = turnLane.add(this, this.property!, line, order, this.kernel, formulaOf(blend));
    const at = turnLane.numbersOf(this.turnRow);
    fillRow(blend, this, turnLane.numbers, at);
    this.writeRow(turnLane.numbers, at);
    this.property!.onTurnLane = this;
  }

  leaveTurnLane(): void {
    this.copyBack();
    this.turnLane.remove(this.turnRow!);
    this.turnRow = this.property!.onTurnLane = undefined;
  }

  copyBack(): void {
    if (this.turnRow !== undefined)
      this.readRow(this.turnLane.numbers, this.turnLane.numbersOf(this.turnRow));
  }

  protected writeRow(numbers: Float64Array, at: number): void {
    numbers[at + ADDED] = this.added;
    numbers[at + BASE] = this.base;
  }

  protected readRow(numbers: Float64Array, at: number): void {
    this.added = numbers[at + ADDED]!;
    this.base = numbers[at + BASE]!;
  }
}
