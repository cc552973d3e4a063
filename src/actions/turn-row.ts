import type { KnownCurve } from '../easing/curves.js';
import { checkNumber } from '../errors.js';
import { register } from '../runtime/access.js';
import type { Scope } from '../runtime/context.js';
import type { Line } from '../runtime/group-lines.js';
import type { Property } from '../runtime/property.js';
import { SITE_BITS, groupsOf } from '../runtime/row-layout.js';
import type { TurnLane } from '../runtime/turn-lane.js';
import type { PropertyRowOwner, Recipe } from '../runtime/turn-rows.js';
import type { Form } from './form.js';

/** One property of a row: a channel or a share. */
export interface Cell extends Recipe {
  readonly property: Property | undefined;
  /** Its place in its action's form. */
  readonly index: number;
  /** Writes down its numbers. */
  writeCell(numbers: Float64Array, at: number): void;
  /** Learns from them what the lane has done. */
  readCell(numbers: Float64Array, at: number): void;
}

const canShareRow = (a: Cell, b: Cell): boolean =>
  a.property!.holder === b.property!.holder && a.formula === b.formula && a.effect === b.effect;

/** Some properties of one object that are written alike, while they are on the turn lane. */
export class TurnRow implements PropertyRowOwner {
  readonly cells: readonly Cell[];
  private readonly scope: Scope;
  private readonly row: number;
  private readonly form: Form;

  /** Puts the cells on the lane, in as few rows as hold them. */
  static cover(scope: Scope, form: Form, line: Line, cells: readonly Cell[]): TurnRow[] {
    return groupsOf(cells, canShareRow).map((group) => new TurnRow(scope, form, line, group));
  }

  private constructor(scope: Scope, form: Form, line: Line, cells: readonly Cell[]) {
    this.cells = cells;
    this.scope = scope;
    this.form = form;
    const { lane } = this;
    const first = cells[0]!;
    const row = (this.row = lane.add(this, first.property!.holder, scope.animation.order));
    let sites = 0;
    for (let index = 0; index < cells.length; index++)
      sites |= cells[index]!.property!.site << (index * SITE_BITS);
    lane.move(row, line, sites, first);
    for (let index = 0; index < cells.length; index++) {
      cells[index]!.writeCell(lane.arena.numbers, lane.cellAt(row, index));
      cells[index]!.property!.onTurnLane = this;
    }
  }

  private get lane(): TurnLane {
    return this.scope.animation.stage.lanes.turnLane;
  }

  copyBack(): void {
    const { cells, lane, row } = this;
    for (let index = 0; index < cells.length; index++)
      cells[index]!.readCell(lane.arena.numbers, lane.cellAt(row, index));
  }

  remove(): void {
    this.copyBack();
    this.lane.remove(this.row);
    for (const { property } of this.cells)
      if (property!.onTurnLane === this) property!.onTurnLane = undefined;
  }

  get easing(): KnownCurve {
    return this.form.easing;
  }

  keyAt(index: number): string {
    return this.form.keys[this.cells[index]!.index]!;
  }

  readAt(index: number): void {
    const cell = this.cells[index]!;
    register[0] = this.form.readAt(cell.index, cell.property!.holder);
  }

  refuseAt(index: number): void {
    checkNumber(this.form.labelAt(this.cells[index]!.index), register[0]);
  }

  abort(error: unknown): void {
    this.scope.animation.abort(error);
  }
}
