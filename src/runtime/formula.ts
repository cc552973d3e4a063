/** How a property's value follows from a few numbers, which spares a lane the visit to its objects. */
export interface Formula {
  /** How many numbers it needs. */
  readonly size: number;
  /** Turns the eased progress in the register into the value. Its numbers start at `at`. */
  apply(numbers: Float64Array, at: number, row?: FormulaRow, index?: number): void;
}

/** For a formula that needs more than its numbers: the property is `cells[index]`. */
export interface FormulaRow {
  readonly cells: readonly object[];
}
