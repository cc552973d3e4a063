import { printable } from '../printable.js';
import type { TraceEntry } from './entry.js';

/** What happened, without the frame and the target: `cancelled cast by hurt`. */
export function phrase({ kind, name, by, detail, undone }: TraceEntry): string {
  const words = [kind, name, by && `by ${by}`, detail && `(${detail})`, undone && '[undone]'];
  return printable(words.filter(Boolean).join(' '));
}

/** A line for each entry, with frames and targets in columns. */
export function toText(entries: readonly TraceEntry[], dropped: number): string {
  const widest = (cell: (entry: TraceEntry) => string): number =>
    entries.reduce((width, entry) => Math.max(width, cell(entry).length), 0);
  const frameWidth = widest(({ frame }) => String(frame));
  const targetWidth = widest(({ target }) => printable(target));
  const lines = entries.map((entry) => {
    const frame = String(entry.frame).padStart(frameWidth);
    return `${frame}  ${printable(entry.target).padEnd(targetWidth)}  ${phrase(entry)}`;
  });
  if (dropped) lines.unshift(`(${dropped} earlier ${dropped > 1 ? 'entries' : 'entry'} dropped)`);
  return lines.join('\n');
}
