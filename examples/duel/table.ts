import type { Duel, Pose, Row } from './duel.js';

/** How many frames are shown on either side of the spell's. */
const CONTEXT_FRAMES = 3;

/** Names come from the user's file, and must not move the cursor or recolour the terminal. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (character) =>
    encodeURIComponent(character),
  );
}

/** One duel as lines of text: a row for each frame, and then what came of it. */
export function tabulate(duel: Duel, everyFrame: boolean): string[] {
  const pose = ({ move, image }: Pose): string => `${(move ?? '').padEnd(6)}  ${plain(image)}`;
  const cells = duel.rows
    .filter(({ frame }) => everyFrame || Math.abs(frame - duel.spellDueFrame) <= CONTEXT_FRAMES)
    .map((row) => [String(row.frame), pose(row.hero), pose(row.monster), row.events.join(', ')]);
  return [...align([['frame', 'hero', 'monster', 'events'], ...cells]), verdict(duel)];
}

function align(rows: string[][]): string[] {
  const widths = rows.reduce(
    (widest, row) => row.map((cell, column) => Math.max(cell.length, widest[column] ?? 0)),
    [] as number[],
  );
  const pad = (cell: string, column: number): string =>
    column ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  return rows.map((row) => `  ${row.map(pad).join(' | ')}`.trimEnd());
}

function verdict({ rows, spellDueFrame }: Duel): string {
  const rowWith = (event: string): Row | undefined =>
    rows.find((row) => row.events.includes(event));
  const spell = rowWith('spell');
  const fate = spell
    ? `fires on frame ${spell.frame}`
    : `due on frame ${spellDueFrame} never fires`;
  return `  The hit lands on frame ${rowWith('hit')?.frame}. The spell ${fate}.`;
}
