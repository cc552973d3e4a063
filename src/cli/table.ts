import { printable } from '../printable.js';

/** A longer cell sticks out, rather than push every other row off the screen. */
const WIDEST_COLUMN = 48;

/** Lines up rows of cells. `isNumber` tells the columns that are set to the right. */
export function align(
  rows: readonly (readonly (string | number)[])[],
  isNumber: (column: number) => boolean,
): string[] {
  // Escaped before it is measured, so that the columns line up.
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = cells[0]!.map((_, column) =>
    Math.min(
      WIDEST_COLUMN,
      cells.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
    ),
  );
  const pad = (cell: string, column: number): string =>
    isNumber(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!);
  return cells.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
