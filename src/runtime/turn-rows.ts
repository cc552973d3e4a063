import type { KnownCurve } from '../easing/curves.js';
import { Arena } from './arena.js';
import type { Formula, FormulaRow } from './formula.js';
import type { Line } from './group-lines.js';
import { RowOrder } from './row-order.js';
import type { Holder } from './sites.js';
import { STILL, timingOf } from './timing-code.js';

/** Whoever has a row of the turn lane. */
export interface TurnRowOwner {
  /** Writing its row has thrown. */
  abort(error: unknown): void;
}

/** Whoever has a row of properties. The lane visits it only when something is unusual. */
export interface PropertyRowOwner extends TurnRowOwner, FormulaRow {
  readonly easing: KnownCurve;
  keyAt(index: number): string;
  /** Reads a property into the register, or throws if it holds no number. */
  readAt(index: number): void;
  /** Throws, because the value in the register is not finite. */
  refuseAt(index: number): void;
}

/** The work of a row that has no properties. */
export interface Task {
  perform(owner: TurnRowOwner, holder: Holder, row: number): void;
}

/** What a row does with the values that it works out. */
export type Effect = typeof ASSIGNS | typeof DELEGATES | typeof ADDS | typeof LENDS;
export const ASSIGNS = 0;
/** Nothing: its formula does the writing. Its cells are those of a row that assigns. */
export const DELEGATES = 1;
export const ADDS = 2;
/** It adds offsets that will be taken back, as a shake does. */
export const LENDS = 3;

// A row's numbers: its line, and then a cell for each property.
const ORIGIN = 0;
export const SPAN = 1;
export const CELLS = 2;

// A cell that assigns: the progress that it last wrote, or NaN, and then its formula's numbers.
export const LAST_PROGRESS = 0;
export const ASSIGNED_FORMULA = 1;

// A cell that adds or lends: what it has added, what the property would hold without that, what it
// should hold if nothing else has written, and then its formula's numbers.
export const ADDED = 0;
export const BASE = 1;
export const SHOWN = 2;
export const ADDED_FORMULA = 3;

// A row's four codes. Its timing and its sites are packed as in a plain lane.
const TIMING = 0;
export const SITES = 1;
export const START = 2;
/** Its effect in the lowest two bits, and the size of a cell above. */
export const LAYOUT = 3;

/** How the properties of a row are written. */
export interface Recipe {
  readonly effect: Effect;
  /** Undefined for a straight way, whose two numbers are its start and its goal. */
  readonly formula: Formula | undefined;
}

const cellSizeOf = ({ effect, formula }: Recipe): number =>
  (effect < ADDS ? ASSIGNED_FORMULA : ADDED_FORMULA) + (formula ? formula.size : 2);

/** The storage of the turn lane. A row is up to five properties of one holder, or only a task. */
export class TurnRows {
  readonly arena: Arena = new Arena();
  /** How many rows have properties. */
  movingCount = 0;
  protected codes: Int32Array = new Int32Array(0);
  protected readonly holders: (Holder | undefined)[] = [];
  protected readonly owners: (TurnRowOwner | undefined)[] = [];
  protected readonly formulas: (Formula | undefined)[] = [];
  protected readonly tasks: (Task | undefined)[] = [];
  protected readonly order: RowOrder = new RowOrder();

  get hasRows(): boolean {
    return !this.order.isEmpty;
  }

  /** A row with no properties. It follows the rows that its animation already has. */
  add(owner: TurnRowOwner, holder: Holder, order: number, task?: Task): number {
    const row = this.order.add(order);
    const { codes } = this;
    if (row * 4 === codes.length) (this.codes = new Int32Array(row * 8 + 64)).set(codes);
    this.codes[row * 4 + TIMING] = STILL;
    this.holders[row] = holder;
    this.owners[row] = owner;
    this.formulas[row] = undefined;
    this.tasks[row] = task;
    return row;
  }

  /** Gives a row its line, and a cell for each of the sites. */
  move(row: number, line: Line, sites: number, recipe: Recipe): void {
    const { codes, arena } = this;
    const { easing, cells } = this.owners[row] as PropertyRowOwner;
    const start = arena.take(CELLS + cells.length * cellSizeOf(recipe));
    arena.numbers[start + ORIGIN] = line.origin;
    arena.numbers[start + SPAN] = line.span;
    codes[row * 4 + TIMING] = timingOf(easing.curveId, line.groupSlot);
    codes[row * 4 + SITES] = sites;
    codes[row * 4 + START] = start;
    codes[row * 4 + LAYOUT] = recipe.effect | (cellSizeOf(recipe) << 2);
    this.formulas[row] = recipe.formula;
    this.movingCount++;
  }

  remove(row: number): void {
    const { codes } = this;
    if (codes[row * 4 + TIMING] !== STILL) {
      const start = codes[row * 4 + START]!;
      const { cells } = this.owners[row] as PropertyRowOwner;
      this.arena.giveBack(start, this.cellAt(row, cells.length) - start);
      this.movingCount--;
    }
    codes[row * 4 + TIMING] = STILL;
    this.holders[row] = this.owners[row] = this.formulas[row] = this.tasks[row] = undefined;
    this.order.remove(row);
  }

  /** Where a cell starts in the arena. */
  cellAt(row: number, index: number): number {
    const { codes } = this;
    return codes[row * 4 + START]! + CELLS + index * (codes[row * 4 + LAYOUT]! >> 2);
  }
}
